"""Lists of numbers: their limits, and whole-number versions of them on which sums are quick and exact."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from operator import mul

from toukei.stats.numbers.exact import MAX_BITS, MAX_DIGITS, DomainError, LimitError, Number, bits

MAX_VALUES = 100_000
"""The most values in a table, or in all the groups of one analysis."""

MAX_DATA_DIGITS = 500_000
"""The most digits in one set of data, counted as if every value were as long as the longest."""


def check_size(count: int, longest_bits: int) -> None:
    """Refuse ``count`` values of so many bits if working through them would be slow."""
    if count * longest_bits > MAX_DATA_DIGITS * 10 // 3:
        raise LimitError(f"data are limited to {MAX_DATA_DIGITS:,} digits in all")


def bounded(xs: Sequence[Number]) -> Sequence[Number]:
    """``xs``, once known to be within the limit."""
    check_size(len(xs), max(map(bits, xs), default=0))
    return xs


def scaled(xs: Sequence[Number]) -> tuple[list[int], int]:
    """Whole numbers, and the one denominator over which they are ``xs``.

    >>> scaled([Fraction("0.5"), Fraction("1.25"), 2])
    ([2, 5, 8], 4)
    """
    scale = 1
    for denominator in {x.denominator for x in xs}:
        scale = math.lcm(scale, denominator)
        if scale.bit_length() > MAX_BITS:
            raise LimitError(f"the values' common denominator would have more than {MAX_DIGITS} digits")
        check_size(len(xs), scale.bit_length())
    wholes = [x.numerator * (scale // x.denominator) for x in xs]
    check_size(len(xs), max(map(int.bit_length, wholes), default=0))
    return wholes, scale


def centred(xs: Sequence[Number]) -> tuple[list[int], int]:
    """As ``scaled``, for the deviations from the mean."""
    wholes, scale = scaled(at_least(1, xs))
    n, whole_total = len(wholes), sum(wholes)
    return [n * x - whole_total for x in wholes], n * scale


def total(xs: Sequence[Number]) -> Number:
    """The sum of the values; 0 for an empty list."""
    wholes, scale = scaled(xs)
    return sum(wholes) if scale == 1 else Fraction(sum(wholes), scale)


def dot(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The sum of products x₁y₁ + x₂y₂ + … of two lists of equal length."""
    same_length(xs, ys)
    (a, a_scale), (b, b_scale) = scaled(xs), scaled(ys)
    return Fraction(sum(map(mul, a, b)), a_scale * b_scale)


def flattened(groups: Sequence[Sequence[Number]]) -> list[Number]:
    """The values of all groups in one list."""
    if sum(map(len, groups)) > MAX_VALUES:
        raise LimitError(f"data are limited to {MAX_VALUES:,} values in all")
    return [x for group in groups for x in group]


def cells(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The values of a rectangular table, row by row, once known to be quick to add up."""
    if not rows or not rows[0]:
        raise DomainError("the table is empty")
    same_length(*rows)
    values = flattened(rows)
    scaled(values)
    return values


def at_least(count: int, xs: Sequence[Number]) -> Sequence[Number]:
    """``xs``, once known to hold so many values."""
    if len(xs) < count:
        raise DomainError("the list is empty" if count == 1 else f"at least {count} values are needed")
    return xs


def same_length(*lists: Sequence[object]) -> None:
    """Refuse lists that do not pair up."""
    if len(set(map(len, lists))) > 1:
        raise DomainError("the lists differ in length")


def check_ascending(edges: Sequence[Number]) -> None:
    """Refuse edges that do not mark out at least one interval, from left to right."""
    if any(a >= b for a, b in pairwise(bounded(at_least(2, edges)))):
        raise DomainError("the edges must be in ascending order")


def check_not_negative(what: str, *values: Number) -> None:
    """Refuse a negative value, calling it ``what``."""
    if any(x < 0 for x in values):
        raise DomainError(f"{what} cannot be negative")


def check_positive(what: str, *values: Number) -> None:
    """Refuse a value that is zero or negative, calling it ``what``."""
    for x in values:
        if x <= 0:
            raise DomainError(f"{what} must be positive")


def check_probability(*values: Number) -> None:
    """Refuse a value outside [0, 1]."""
    for p in values:
        if not 0 <= p <= 1:
            raise DomainError("a probability must be between 0 and 1")


def check_open_probability(what: str, p: Number) -> None:
    """Refuse a level or a tail area outside (0, 1), calling it ``what``."""
    if not 0 < p < 1:
        raise DomainError(f"{what} must be strictly between 0 and 1")


def check_correlation(*values: Number) -> None:
    """Refuse a value outside [−1, 1]."""
    if not all(-1 <= r <= 1 for r in values):
        raise DomainError("a correlation must be between −1 and 1")
