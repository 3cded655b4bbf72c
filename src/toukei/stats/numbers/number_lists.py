"""Lists of numbers: their size limits, and exact sums done quickly in integers."""

import math
from collections.abc import Sequence
from itertools import pairwise
from operator import mul

from toukei.i18n import Message
from toukei.stats.numbers.checks import (
    at_least_two,
    check_same_length,
    nonempty,
)
from toukei.stats.numbers.exact import MAX_BITS, MAX_DIGITS, DomainError, LimitError, Number, bits, ratio

MAX_VALUES = 100_000
"""The most values in a table, or in all the groups of one analysis."""

MAX_DATA_DIGITS = 500_000
"""The most digits in one set of data, counted as if every value were as long as the longest."""


def check_size_limit(count: int, longest_bits: int) -> None:
    """Refuse ``count`` values of ``longest_bits`` bits if working through them would be slow."""
    if count * longest_bits > MAX_DATA_DIGITS * 10 // 3:
        raise LimitError(Message("data are limited to {limit:,} digits in all", limit=MAX_DATA_DIGITS))


def within_size_limit(xs: Sequence[Number]) -> Sequence[Number]:
    """``xs``, which must not pass ``MAX_DATA_DIGITS``."""
    check_size_limit(len(xs), max(map(bits, xs), default=0))
    return xs


def to_integers(xs: Sequence[Number]) -> tuple[list[int], int]:
    """The numerators of ``xs`` over their least common denominator, and that denominator.

    >>> from fractions import Fraction
    >>> to_integers([Fraction("0.5"), Fraction("1.25"), 2])
    ([2, 5, 8], 4)
    """
    ratios = [x.as_integer_ratio() for x in xs]
    scale = 1
    for denominator in {denominator for _, denominator in ratios}:
        scale = math.lcm(scale, denominator)
        if scale.bit_length() > MAX_BITS:
            raise LimitError(
                Message(
                    "the values' common denominator would have more than {limit} digits", limit=MAX_DIGITS
                )
            )
        check_size_limit(len(xs), scale.bit_length())
    integers = [numerator * (scale // denominator) for numerator, denominator in ratios]
    check_size_limit(len(xs), max(map(int.bit_length, integers), default=0))
    return integers, scale


def check_summable(xs: Sequence[Number]) -> None:
    """Refuse values whose common denominator is so long that adding them up would be slow."""
    to_integers(xs)


def integer_deviations(xs: Sequence[Number]) -> tuple[list[int], int]:
    """The deviations from the mean, as numerators and their common denominator."""
    integers, scale = to_integers(nonempty(xs))
    n, integer_total = len(integers), sum(integers)
    return [n * x - integer_total for x in integers], n * scale


def total(xs: Sequence[Number]) -> Number:
    """The sum of the values; 0 for an empty list."""
    integers, scale = to_integers(xs)
    return sum(integers) if scale == 1 else ratio(sum(integers), scale)


def dot(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The sum of products x₁y₁ + x₂y₂ + … of two lists of equal length."""
    check_same_length(xs, ys)
    (a, a_scale), (b, b_scale) = to_integers(xs), to_integers(ys)
    return ratio(sum(map(mul, a, b)), a_scale * b_scale)


def flatten(groups: Sequence[Sequence[Number]]) -> list[Number]:
    """The values of all groups in one list."""
    if sum(map(len, groups)) > MAX_VALUES:
        raise LimitError(Message("data are limited to {limit:,} values in all", limit=MAX_VALUES))
    return [x for group in groups for x in group]


def table_cells(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The values of a table, row by row. It must be rectangular, and within the size limits."""
    if not rows or not rows[0]:
        raise DomainError(Message("the table is empty"))
    check_same_length(*rows)
    values = flatten(rows)
    check_summable(values)
    return values


def check_ascending(edges: Sequence[Number]) -> None:
    """Refuse edges that do not mark out at least one interval, from left to right."""
    if any(a >= b for a, b in pairwise(within_size_limit(at_least_two(edges)))):
        raise DomainError(Message("the edges must be in ascending order"))
