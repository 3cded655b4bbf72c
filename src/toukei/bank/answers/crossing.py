"""Options made by crossing the levels of one or more slots.

The five cells of the grid are chosen without regard to which is right, and the right values are then put
into the cell at the planned position. So no option shares more with the others for being the answer.
"""

import math
from collections.abc import Sequence
from itertools import product

from toukei.bank.answers.offer import OPTIONS
from toukei.bank.answers.slots import Level, Stock
from toukei.bank.faults import Redraw, Where
from toukei.bank.rng import Rng


def cross(stocks: Sequence[Stock], position: int, rng: Rng, where: Where) -> list[tuple[Level, ...]]:
    """Five options in printing order, each with a level for every slot."""
    if len(stocks) == 1 and stocks[0].most >= OPTIONS:
        return [(level,) for level in stocks[0].lay(OPTIONS, position, rng)]
    counts = _counts(stocks, rng, where)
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


def _counts(stocks: Sequence[Stock], rng: Rng, where: Where) -> list[int]:
    """How many levels each slot shows: few, and named ones before fillers."""
    counts = [min(stock.most, 2) for stock in stocks]
    while math.prod(counts) < OPTIONS:
        can_grow = [slot for slot, stock in enumerate(stocks) if counts[slot] < stock.most]
        if not can_grow:
            cause = "the mistakes do not make five different options"
            raise Redraw(where, cause, "List more mistakes, or keep them from coinciding.")
        counts[rng.choice([slot for slot in can_grow if counts[slot] <= stocks[slot].named] or can_grow)] += 1
    return counts
