"""Checks on what a template passes to a figure, and its numbers as coordinates and as text."""

import re
from collections.abc import Sequence, Sized
from typing import TypeAlias

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Floats, Texts
from toukei.stats.numbers.exact import (
    LimitError,
    Number,
    decimal_text,
    decimals,
    difference_sign,
    magnitude,
    to_float,
)

MAX_POINTS = 1000
MAX_SERIES = 5
MAX_PRINTED = 16
"""The most points of a curve, or spikes, that have room for their values."""
MAX_LABEL = 60
MAX_VALUE = 10**12

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


ArgumentName: TypeAlias = str | Message


def each_of(name: str) -> Message:
    """How a message refers to the lists inside an argument."""
    return Message("each of {name}", name=name)


def require_length_within(name: ArgumentName, items: Sized, most: int, least: int = 1) -> None:
    """Refuse a list that is too short or too long."""
    if least and not len(items):
        raise BadValue(Message("{name} is empty", name=name))
    if len(items) < least:
        raise BadValue(Message("{name} needs at least {least} values", name=name, least=least))
    if len(items) > most:
        raise LimitError(
            Message(
                "{name} has {count} values, and this figure takes at most {most}",
                name=name,
                count=len(items),
                most=most,
            )
        )


def require_length(name: ArgumentName, items: Sized, needed: int) -> None:
    """Refuse a list whose length is not the one that the other arguments call for."""
    if len(items) != needed:
        raise BadValue(
            Message(
                "{name} has {count} values where {needed} are needed",
                name=name,
                count=len(items),
                needed=needed,
            )
        )


def require_ascending(name: ArgumentName, numbers: Sequence[Number], *, ties: bool = False) -> None:
    """Refuse numbers that are out of order."""
    worst = max(map(difference_sign, numbers, numbers[1:]), default=-1)
    if ties and worst > 0:
        raise BadValue(Message("{name} must be in ascending order", name=name))
    if not ties and worst >= 0:
        raise BadValue(Message("{name} must be in ascending order, with no value repeated", name=name))


def require_not_negative(name: ArgumentName, numbers: Sequence[Number]) -> None:
    """Refuse a negative count or size."""
    if min(numbers) < 0:
        raise BadValue(Message("{name} must not be negative", name=name))


def as_range(name: str, ends: Sequence[Number]) -> tuple[Number, Number]:
    """A ``[low, high]`` argument."""
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise BadValue(Message("{name} must be [low, high], with low below high", name=name))
    return ends[0], ends[1]


def check_label(text: str) -> str:
    """A name or an axis's label, which has to fit on one line."""
    if len(text) > MAX_LABEL:
        raise LimitError(Message("a label in a figure has at most {limit} characters", limit=MAX_LABEL))
    if _UNPRINTABLE.search(text):
        raise BadValue(Message("the label {label} has a line break or a control character", label=repr(text)))
    return text


def names_for(count: int, names: Sequence[str] | None) -> Texts:
    """The names of ``count`` things; several unnamed ones are lettered, so that they can be told apart."""
    if names is None:
        return tuple(chr(ord("A") + i) for i in range(count)) if count > 1 else ("",)
    require_length("names", names, count)
    return tuple(map(check_label, names))


def largest_magnitude(numbers: Sequence[Number]) -> Number:
    """The greatest distance from zero."""
    return max(max(numbers), -min(numbers))


def to_coordinates(numbers: Sequence[Number]) -> Floats:
    """Coordinates. Dividing integers rounds correctly, so they are the same on every machine."""
    coordinates = tuple(map(to_float, numbers))
    if max(map(abs, coordinates), default=0) > MAX_VALUE:
        raise LimitError(Message("a figure takes values up to {limit:,}; use a larger unit", limit=MAX_VALUE))
    return coordinates


def value_texts(numbers: Sequence[Number]) -> Texts:
    """Values to print on marks: in full if all are short, else to three digits of the largest."""
    needed = [decimals(n) for n in numbers]
    places = max(7 if count is None else count for count in needed)
    if places > 6:
        places = min(6, max(0, 2 - magnitude(largest_magnitude(numbers))))
    return tuple(decimal_text(n, places) for n in numbers)
