"""Choosing an axis's range and ticks, in exact arithmetic."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from toukei.bank.figures import argument_checks
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Axis
from toukei.stats.numbers.exact import LimitError, Number, decimal_text, decimals, divide, magnitude, subtract
from toukei.stats.numbers.number_lists import to_integers

MOST_STEPS = {"x": 10, "y": 6}
"""Six steps leave a terminal two rows for each."""
MAX_TICK_TEXT = 13


def axis_range(side: str, data: Sequence[Number], given: Sequence[Number] | None) -> tuple[Number, Number]:
    """The given range, which has to hold the data, or else the data's own."""
    # Floats compare far faster than fractions, which are left to settle ties.
    coordinates = argument_checks.to_coordinates(data)
    lowest, highest = min(coordinates), max(coordinates)
    least = min([value for value, at in zip(data, coordinates, strict=True) if at == lowest])
    most = max([value for value, at in zip(data, coordinates, strict=True) if at == highest])
    if given is None:
        return least, most
    low, high = argument_checks.as_range(f"{side}_range", given)
    argument_checks.to_coordinates(given)
    if least < low or most > high:
        first, last, start, end = (f"{n:g}" for n in argument_checks.to_coordinates([least, most, low, high]))
        raise BadValue(
            Message(
                "the figure runs from {first} to {last}, outside {side}_range [{start}, {end}]",
                first=first,
                last=last,
                side=side,
                start=start,
                end=end,
            )
        )
    return low, high


def round_axis(
    side: str,
    label: str,
    data: Sequence[Number],
    given: Sequence[Number] | None,
    *,
    margin: bool = False,
    whole: bool = False,
) -> Axis:
    """An axis with round ticks. ``margin`` keeps the data off its ends, and ``whole`` is for counts."""
    return _even_axis(label, _round_steps(side, data, given, margin, whole))


class _EvenTicks(NamedTuple):
    """Ticks at the multiples, from ``first`` to ``last``, of the step ``multiple × 10**exponent``."""

    multiple: int
    exponent: int
    first: int
    last: int


@lru_cache(maxsize=512)  # Round ticks are few, so most figures share their axes.
def _even_axis(label: str, ticks: _EvenTicks) -> Axis:
    return ticked_axis(label, _tick_values(ticks))


def round_ticks(
    side: str,
    data: Sequence[Number],
    given: Sequence[Number] | None,
    *,
    margin: bool = False,
    whole: bool = False,
) -> list[Number]:
    """The ticks of ``round_axis``.

    >>> round_ticks("y", [3, 47], None) == [0, 10, 20, 30, 40, 50]
    True
    """
    return list(_tick_values(_round_steps(side, data, given, margin, whole)))


@lru_cache(maxsize=512)
def _tick_values(ticks: _EvenTicks) -> tuple[Number, ...]:
    step = ticks.multiple * Fraction(10) ** ticks.exponent
    return tuple(step * i for i in range(ticks.first, ticks.last + 1))


def _round_steps(
    side: str, data: Sequence[Number], given: Sequence[Number] | None, margin: bool, whole: bool
) -> _EvenTicks:
    """The round ticks that cover the range most tightly. A given range alone decides them."""
    low, high = axis_range(side, data, given)
    if low == high:
        reach = Fraction(10) ** magnitude(low)
        low, high = (low - reach if low else 0), high + reach
    elif margin and given is None:
        reach = divide(subtract(high, low), 30)
        low, high = (0 if 0 <= low < reach else low - reach), high + reach
    span = subtract(high, low)
    exponent = magnitude(span) - 1
    if given is not None:
        whole = span >= 3
    if whole and low.denominator == high.denominator == 1:
        exponent = max(exponent, 0)
    # In units of 10**exponent, rounded outwards.
    up, down = 10 ** max(-exponent, 0), 10 ** max(exponent, 0)
    start, end = (
        low.numerator * up // (low.denominator * down),
        -(-high.numerator * up // (high.denominator * down)),
    )
    choices = []
    for multiple in (1, 2, 5, 10, 20, 25, 50, 100):
        first, last = start // multiple, -(-end // multiple)
        if last - first <= MOST_STEPS[side]:
            choices.append(((last - first) * multiple, multiple, first, last))
    _, multiple, first, last = min(choices)
    return _EvenTicks(multiple, exponent, first, last)


def ticked_axis(
    label: str,
    ticks: Sequence[Number],
    ends: tuple[Number, Number] | None = None,
    texts: Sequence[str] | None = None,
) -> Axis:
    """An axis with the given ticks, from the first to the last unless it has other ends."""
    low, high = ends or (ticks[0], ticks[-1])
    (origin, *places), _ = to_integers([low, *ticks, high])
    steps = (places[-1] - origin) // math.gcd(*[place - origin for place in places])
    start, end = argument_checks.to_coordinates([low, high])
    if end - start <= max(abs(start), abs(end), 1) * 1e-10:
        raise LimitError(Message("the values are too close together to draw; rescale them"))
    shown = _tick_texts(ticks) if texts is None else tuple(map(argument_checks.check_label, texts))
    # No terminal has a column for each of more steps than this, and JSON has no room for a huge count.
    return Axis(
        argument_checks.check_label(label),
        start,
        end,
        argument_checks.to_coordinates(ticks),
        shown,
        min(steps, 10**6),
    )


def _tick_texts(ticks: Sequence[Number]) -> tuple[str, ...]:
    places = max(math.inf if (count := decimals(tick)) is None else count for tick in ticks)
    shown = (
        argument_checks.value_texts(ticks)
        if places > 12
        else tuple(decimal_text(t, int(places)) for t in ticks)
    )
    if max(map(len, shown)) > MAX_TICK_TEXT:
        raise LimitError(
            Message("a tick would have more than {limit} characters; rescale the values", limit=MAX_TICK_TEXT)
        )
    return shown
