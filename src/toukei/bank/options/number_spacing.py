"""Wrong numbers around a right one, in whole units of the last printed digit.

Natural mistakes fall on a fixed side of the answer and crowd around it, and either would give it away. So
the answer's rank is fixed first; mistakes fill each side, and fillers the places left; and of a few such
layouts the one is kept whose spacing says least about where the answer is.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from toukei.bank.rng import Rng

_TRIES = 10
FILLER_COST, FILLER_COST_WITH_STEPS = 0.6, 1.1
"""The cost of a filler in a named mistake's place, against 1 for each cue that points to the answer."""
_ROUND_STEPS = (1000, 500, 250, 125, 100, 50, 25, 10, 5)


class SpacingRules(NamedTuple):
    """What the numbers of the options are chosen from, in units of the last printed digit."""

    key: int
    mistakes: Sequence[int]
    gap: int
    """The least distance between two options."""
    low: float
    high: float
    """Fillers stay within these."""
    round_steps: Sequence[int]
    """A filler is a multiple of one of these, so that it is as round as the real values."""
    filler_cost: float
    mirror: int | None = None
    """Twice the point about which options come in pairs (x and −x, p and 1 − p), if they do."""


def round_step(units: int) -> int:
    """The roundest step that an exact value is a multiple of."""
    return next((step for step in _ROUND_STEPS if units % step == 0 and abs(units) >= 2 * step), 1)


def space_options(rules: SpacingRules, count: int, rank: int, rng: Rng) -> list[int] | None:
    """``count`` ascending values with the key at index ``rank``, or None if there is no room."""
    sides = (
        (-1, rank, [value for value in rules.mistakes if value < rules.key]),
        (1, count - 1 - rank, [value for value in rules.mistakes if value > rules.key]),
    )
    wanted = _wanted_cues(count, rank, rng)
    may_be_smallest = rng.below(count) == 0
    best, best_cost = None, float("inf")
    for attempt in range(_TRIES):
        values, given_up = [rules.key], 0
        for direction, places, mistakes in sides:
            spared = int(attempt >= _TRIES // 3 and places > 0 and rng.below(2) == 0)
            found = _take_mistakes(mistakes, places - spared, values, rules.gap, rng)
            given_up += spared and len(mistakes) > found == places - 1
            for _ in range(places - found):
                _add_filler(rules, values, direction, rng)
        if len(values) < count:
            continue
        values.sort()
        cues = sum(a != b for a, b in zip(_cues(values, rank), wanted, strict=True))
        cues += not may_be_smallest and values[0] < 0 < values[-1] and min(values, key=abs) == rules.key
        cost = cues + rules.filler_cost * given_up + _lone_pair(values, rules) * 0.7
        if cost < best_cost:
            best, best_cost = values, cost
        if cost == 0 or (cost < 1 and attempt >= _TRIES // 2):
            break
    return best


def _take_mistakes(mistakes: list[int], places: int, values: list[int], gap: int, rng: Rng) -> int:
    """Add up to ``places`` of the mistakes to ``values``, and return how many were added."""
    taken = 0
    for value in rng.shuffled(mistakes) if places else ():
        if taken < places and _is_apart(value, values, gap):
            values.append(value)
            taken += 1
    return taken


def _is_apart(value: int, others: list[int], gap: int) -> bool:
    for other in others:  # noqa: SIM110  all() takes three times as long here.
        if -gap < value - other < gap:
            return False
    return True


def _add_filler(rules: SpacingRules, values: list[int], direction: int, rng: Rng) -> None:
    """Add a filler on one side, grown from any option there by a step like the real ones."""
    parents = [value for value in values if (value - rules.key) * direction >= 0]
    for attempt in range(12):
        if rules.mirror is not None and attempt < 3:
            filler = rules.mirror - rng.choice(values)
        else:
            parent = rng.choice(parents)
            way = direction if parent == rules.key or rng.below(3) else -direction
            filler = _filler_near(rules, parent, way, rng)
        on_side = (filler - rules.key) * direction > 0 and rules.low <= filler <= rules.high
        if on_side and _is_apart(filler, values, rules.gap):
            values.append(filler)
            return


def _filler_near(rules: SpacingRules, parent: int, way: int, rng: Rng) -> int:
    """A filler one plausible step from ``parent``."""
    real = sorted([rules.key, *rules.mistakes])
    size = max(abs(parent), 1)
    if len(real) < 3 and not (len(real) == 2 and rng.below(2)):
        step = size * (4 + rng.below(26)) // 100
    else:
        a, b = rng.choice(list(pairwise(real)))
        # Values of one sign are spaced by ratios: 2, 20, 200 should not gain a filler at 182.
        step = size * (b - a) // max(abs(a), abs(b)) if a * b > 0 else b - a
        step = min(step, size * 2 // 3) if a * b > 0 else step
        step = step * (50 + rng.below(100)) // 100
    step = max(step, rules.gap * (1 + rng.below(2)))
    room = rules.high - parent if way > 0 else parent - rules.low
    if step > room:
        step = max(int(room) * (20 + rng.below(70)) // 100, 1)
    unit = rng.choice(rules.round_steps)
    while unit > 2 * step:
        unit = next((unit // factor for factor in (2, 3, 5) if unit % factor == 0), 1)
    return (parent + way * step + unit // 2) // unit * unit


def _cues(values: list[int], rank: int) -> tuple[bool, bool, bool]:
    """Whether the answer is in the closest pair, nearest the mean, and the end that stands further out."""
    if len(values) < 3:
        return False, False, False
    gaps = [b - a for a, b in pairwise(values)]
    total = sum(values)
    offsets = [abs(len(values) * value - total) for value in values]
    stands_out = gaps[0] > gaps[-1] if rank == 0 else rank == len(gaps) and gaps[-1] > gaps[0]
    return min(gaps[max(rank - 1, 0) : rank + 1]) == min(gaps), offsets[rank] == min(offsets), stands_out


def _wanted_cues(count: int, rank: int, rng: Rng) -> tuple[bool, bool, bool]:
    """The cues that this rank would have among numbers spaced without regard to the answer."""
    values = [0]
    for _ in range(count - 1):
        values.append(values[-1] + (10 + rng.below(90)) ** 3)
    return _cues(values, rank)


def _lone_pair(values: list[int], rules: SpacingRules) -> bool:
    """Whether the only mirrored pair holds the answer."""
    if rules.mirror is None or len(values) < 4 or rules.mirror - rules.key not in values:
        return False
    return sum(rules.mirror - value in values for value in values) <= 3
