"""Arithmetic and counting, as templates call them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import Number, check_digit_limit, snap_to_rational
from toukei.stats.numbers.number_lists import (
    at_least,
    bounded,
    check_not_negative,
    check_positive,
    flattened,
    scaled,
)


def absolute(x: Number) -> Number:
    """The absolute value."""
    return x if x >= 0 else -x


def sign(x: Number) -> int:
    """−1, 0 or 1, as the number is negative, zero or positive."""
    return (x > 0) - (x < 0)


def floor(x: Number) -> int:
    """The largest whole number that is not above x."""
    return math.floor(snap_to_rational(x))


def ceil(x: Number) -> int:
    """The smallest whole number that is not below x."""
    return math.ceil(snap_to_rational(x))


def round_half_away(x: Number, digits: int = 0) -> Number:
    """x rounded to so many decimals, ties away from zero (四捨五入). It prints with those decimals."""
    return exact.round_to(x, digits)


def signif(x: Number, digits: int) -> Number:
    """x rounded to so many significant digits, ties away from zero."""
    check_positive("the number of digits", digits)
    # Twice, because 0.9996 to three digits moves up a place: 1.00, not 1.000.
    return exact.significant(exact.significant(x, digits), digits)


def smallest(*values: Any) -> Number:
    """The smallest of a list, or of several numbers."""
    return min(_gathered(values))


def largest(*values: Any) -> Number:
    """The largest of a list, or of several numbers."""
    return max(_gathered(values))


def prod(xs: Sequence[Number]) -> Number:
    """The product of the values; 1 for an empty list."""
    product: Number = 1
    for x in bounded(xs):
        product = check_digit_limit(product * x)
    return product


def cumsum(xs: Sequence[Number]) -> list[Number]:
    """The running totals: x₁, x₁ + x₂, and so on."""
    wholes, scale = scaled(xs)
    return [x if scale == 1 else Fraction(x, scale) for x in accumulate(wholes)]


def factorial(n: int) -> int:
    """n!, the number of orders of n things."""
    return perm(n, n)


def perm(n: int, k: int) -> int:
    """The number of ways to line up k of n things (順列); 0 when k is above n."""
    check_not_negative("a count", n, k)
    if k > n:
        return 0
    count = 1
    for i in range(k):  # a huge k meets the limit within about a thousand steps
        count *= n - i
        check_digit_limit(count)
    return count


def comb(n: int, k: int) -> int:
    """The number of ways to choose k of n things (組合せ); 0 when k is negative or above n."""
    check_not_negative("a count", n)
    if not 0 <= k <= n:
        return 0
    count = 1
    for i in range(min(k, n - k)):  # the count at least doubles on average, so the limit comes soon
        count = count * (n - i) // (i + 1)
        check_digit_limit(count)
    return count


def arrangements(counts: Sequence[int]) -> int:
    """The number of orders of things of which so many of each kind are alike: n! / (n₁! n₂! …)."""
    check_not_negative("a count", *bounded(counts))
    ways = 1
    for so_far, count in zip(accumulate(counts), counts, strict=True):
        ways *= comb(so_far, count)
        check_digit_limit(ways)
    return ways


def _gathered(values: Sequence[Any]) -> Sequence[Number]:
    """The numbers among arguments that may be numbers or lists, which no annotation has vouched for."""
    numbers = flattened([x if isinstance(x, list) else [x] for x in values])
    if not all(isinstance(x, int | Fraction) for x in numbers):
        raise TypeError("numbers, or a list of numbers, are needed")
    return bounded(at_least(1, numbers))
