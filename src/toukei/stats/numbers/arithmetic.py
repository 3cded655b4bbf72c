"""Arithmetic and counting functions for templates: rounding, products, permutations and combinations."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers import exact
from toukei.stats.numbers.checks import (
    check_counts,
    nonempty,
)
from toukei.stats.numbers.exact import DomainError, Number, check_digit_limit, snap_to_rational
from toukei.stats.numbers.number_lists import flatten, to_integers, within_size_limit


def absolute(x: Number) -> Number:
    """The absolute value."""
    return x if x.numerator >= 0 else -x


def sign(x: Number) -> int:
    """−1, 0 or 1, as the number is negative, zero or positive."""
    return (x.numerator > 0) - (x.numerator < 0)


def floor(x: Number) -> int:
    """The largest whole number that is not above x."""
    return math.floor(snap_to_rational(x))


def ceil(x: Number) -> int:
    """The smallest whole number that is not below x."""
    return math.ceil(snap_to_rational(x))


def round_half_away(x: Number, digits: int = 0) -> Number:
    """x rounded to `digits` decimals, ties away from zero (四捨五入). It prints with those decimals."""
    return exact.round_to(x, digits)


def signif(x: Number, digits: int) -> Number:
    """x rounded to `digits` significant digits, ties away from zero."""
    if digits <= 0:
        raise DomainError(Message("the number of digits must be positive"))
    # Twice, because 0.9996 to three digits moves up a place: 1.00, not 1.000.
    return exact.round_significant(exact.round_significant(x, digits), digits)


def smallest(*values: Any) -> Number:
    """The smallest of a list, or of several numbers."""
    return min(_collect_numbers(values))


def largest(*values: Any) -> Number:
    """The largest of a list, or of several numbers."""
    return max(_collect_numbers(values))


def prod(xs: Sequence[Number]) -> Number:
    """The product of the values; 1 for an empty list."""
    product: Number = 1
    for x in within_size_limit(xs):
        product = check_digit_limit(product * x)
    return product


def cumsum(xs: Sequence[Number]) -> list[Number]:
    """The running totals: x₁, x₁ + x₂, and so on."""
    integers, scale = to_integers(xs)
    return [x if scale == 1 else Fraction(x, scale) for x in accumulate(integers)]


def factorial(n: int) -> int:
    """n!, the number of ways to put n things in order."""
    return perm(n, n)


def perm(n: int, k: int) -> int:
    """The number of ways to line up k of n things (順列); 0 when k is above n."""
    check_counts(n, k)
    if k > n:
        return 0
    count = 1
    for i in range(k):  # a huge k meets the limit within about a thousand steps
        count *= n - i
        check_digit_limit(count)
    return count


def comb(n: int, k: int) -> int:
    """The number of ways to choose k of n things (組合せ); 0 when k is negative or above n."""
    check_counts(n)
    if not 0 <= k <= n:
        return 0
    count = 1
    for i in range(min(k, n - k)):  # the count at least doubles on average, so the limit comes soon
        count = count * (n - i) // (i + 1)
        check_digit_limit(count)
    return count


def arrangements(counts: Sequence[int]) -> int:
    """The number of ways to order things when some are alike: n! / (n₁! n₂! …), from the count of each kind
    (同じものを含む順列)."""
    check_counts(*within_size_limit(counts))
    ways = 1
    for so_far, count in zip(accumulate(counts), counts, strict=True):
        ways *= comb(so_far, count)
        check_digit_limit(ways)
    return ways


def _collect_numbers(values: Sequence[Any]) -> Sequence[Number]:
    """All the numbers in arguments that may each be a number or a list. Their types are still unchecked."""
    numbers = flatten([x if isinstance(x, list) else [x] for x in values])
    if not all(isinstance(x, int | Fraction) for x in numbers):
        raise BadValue(Message("numbers, or a list of numbers, are needed"))
    return within_size_limit(nonempty(numbers))
