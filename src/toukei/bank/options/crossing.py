"""Making five options from combinations of the values of one or more slots.

The five cells of the grid are chosen without regard to which is right, and the right values are then put into
the cell at the planned position. So no option shares more with the others for being the answer.
"""

import math
from collections.abc import Sequence
from itertools import product

from toukei.bank.errors import Location, Redraw
from toukei.bank.options.option_set import OPTIONS
from toukei.bank.options.slots import Level, Stock
from toukei.bank.rng import Rng
from toukei.i18n import Message


def cross(stocks: Sequence[Stock], position: int, rng: Rng, location: Location) -> list[tuple[Level, ...]]:
    """Five options in printing order, each with a value for every slot."""
    if len(stocks) == 1 and stocks[0].most >= OPTIONS:
        return [(level,) for level in stocks[0].lay(OPTIONS, position, rng)]
    counts = _counts(stocks, rng, location)
    grid = list(product(*map(range, counts)))
    while True:
        cells = sorted(rng.sample(grid, OPTIONS))
        used = [sorted(set(column)) for column in zip(*cells, strict=True)]
        if all(len(levels) >= min(count, 2) for levels, count in zip(used, counts, strict=True)):
            break
    columns = []
    for slot, (stock, levels) in enumerate(zip(stocks, used, strict=True)):
        laid = stock.lay(len(levels), levels.index(cells[position][slot]), rng)
        columns.append([laid[levels.index(cell[slot])] for cell in cells])
    return list(zip(*columns, strict=True))


def _counts(stocks: Sequence[Stock], rng: Rng, location: Location) -> list[int]:
    """How many values each slot shows: few, and named mistakes before fillers."""
    counts = [min(stock.most, 2) for stock in stocks]
    while math.prod(counts) < OPTIONS:
        can_grow = [slot for slot, stock in enumerate(stocks) if counts[slot] < stock.most]
        if not can_grow:
            message = Message("the mistakes do not make five different options")
            raise Redraw(location, message, Message("List more mistakes, or keep them from coinciding."))
        counts[rng.choice([slot for slot in can_grow if counts[slot] <= stocks[slot].named] or can_grow)] += 1
    return counts
