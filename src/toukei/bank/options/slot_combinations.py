"""Making options from combinations of the values of one or more slots.

The cells of the grid are chosen without regard to which is right, and the right values are then put into
the cell at the planned position. So no option shares more with the others for being the answer.
"""

import math
from collections.abc import Sequence
from itertools import product

from toukei.bank.errors import Location, RejectedDraw
from toukei.bank.options.option_set import KeyPlacement
from toukei.bank.options.slots import Candidates, SlotValue
from toukei.bank.rng import Rng
from toukei.i18n import Message


def cross_slots(
    slots: Sequence[Candidates], placement: KeyPlacement, rng: Rng, location: Location
) -> list[tuple[SlotValue, ...]]:
    """The options in printing order, each with a value for every slot."""
    option_count, position = placement.option_count, placement.position
    if len(slots) == 1 and slots[0].max_values >= option_count:
        return [(slot_value,) for slot_value in slots[0].arrange(option_count, position, rng)]
    counts = _value_counts(slots, option_count, rng, location)
    grid = list(product(*map(range, counts)))
    while True:
        cells = sorted(rng.sample(grid, option_count))
        used = [sorted(set(column)) for column in zip(*cells, strict=True)]
        if all(len(used_values) >= min(count, 2) for used_values, count in zip(used, counts, strict=True)):
            break
    columns = []
    for slot, (candidates, used_values) in enumerate(zip(slots, used, strict=True)):
        arranged = candidates.arrange(len(used_values), used_values.index(cells[position][slot]), rng)
        columns.append([arranged[used_values.index(cell[slot])] for cell in cells])
    return list(zip(*columns, strict=True))


def _value_counts(slots: Sequence[Candidates], option_count: int, rng: Rng, location: Location) -> list[int]:
    """How many values each slot shows: few, and named mistakes before fillers."""
    counts = [min(candidates.max_values, 2) for candidates in slots]
    while math.prod(counts) < option_count:
        can_grow = [slot for slot, candidates in enumerate(slots) if counts[slot] < candidates.max_values]
        if not can_grow:
            message = Message("the mistakes do not make {count} different options", count=option_count)
            raise RejectedDraw(
                location, message, Message("List more mistakes, or keep them from coinciding.")
            )
        with_mistakes = [slot for slot in can_grow if counts[slot] <= slots[slot].mistake_count]
        counts[rng.choice(with_mistakes or can_grow)] += 1
    return counts
