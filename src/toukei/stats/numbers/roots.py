"""Roots, powers and logarithms: exact where they are rational, and otherwise to the working precision."""

import math
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache

from toukei.i18n import Message
from toukei.stats.numbers.exact import (
    MAX_BITS,
    MAX_DIGITS,
    WORKING_PRECISION,
    DomainError,
    LimitError,
    Number,
    bits,
    divide,
    magnitude,
    multiply,
    ratio,
    snap_to_rational,
)


def sqrt(x: Number) -> Number:
    """The square root: exact where it is rational.

    >>> sqrt(Fraction("0.0625")) == Fraction(1, 4)
    True
    """
    numerator, denominator = x.as_integer_ratio()
    if numerator < 0:
        raise DomainError(Message("the square root of a negative number"))
    square = numerator * denominator
    root = math.isqrt(square)
    if root * root == square:
        return ratio(root, denominator)
    places = max(0, WORKING_PRECISION - magnitude(x) // 2)
    return ratio(math.isqrt(numerator * 100**places // denominator), 10**places)


def divide_by_sqrt(x: Number, square: Number) -> Number:
    """``x / √square``, the form of every standardised statistic: exact where it is rational."""
    root = sqrt(divide(multiply(x, x), square))
    return root if x.numerator >= 0 else -root


def power(x: Number, y: Number) -> Number:
    """``x ** y``: exact where it is rational.

    >>> power(Fraction("1.4641"), Fraction(1, 4)) == Fraction("1.1")
    True
    """
    if y < 0 and not x:
        raise DomainError(Message("division by zero"))
    if y.denominator == 1:
        if (bits(x) - 1) * abs(y.numerator) > MAX_BITS:
            raise LimitError(Message("the power would have more than {limit} digits", limit=MAX_DIGITS))
        top, bottom = (part ** abs(y.numerator) for part in x.as_integer_ratio())
        return ratio(top, bottom) if y >= 0 else divide(bottom, top)
    if x < 0:
        raise DomainError(Message("a fractional power of a negative number"))
    if not x:
        return 0
    numerator, denominator = (
        _integer_root(x.numerator, y.denominator),
        _integer_root(x.denominator, y.denominator),
    )
    if numerator and denominator:
        return power(Fraction(numerator, denominator), y.numerator)
    return exp(y * log(x))


@lru_cache(maxsize=1024)  # the same few points of a curve come up in every draw
def exp(x: Number) -> Number:
    """e to the power x."""
    if not -2 * MAX_DIGITS < x < 2 * MAX_DIGITS:
        raise LimitError(Message("the power would have more than {limit} digits", limit=MAX_DIGITS))
    return ratio(*Context(prec=WORKING_PRECISION).exp(_to_decimal(x)).as_integer_ratio())


def log(x: Number, base: Number | None = None) -> Number:
    """The logarithm, natural unless a base is given."""
    if x <= 0:
        raise DomainError(Message("the logarithm of a number that is not positive"))
    natural = _natural_log(x)
    return natural if base is None else snap_to_rational(divide(natural, log(base)))


@lru_cache(maxsize=4096)  # the values of a data file come up in draw after draw
def _natural_log(x: Number) -> Fraction:
    return ratio(*Context(prec=WORKING_PRECISION).ln(_to_decimal(x)).as_integer_ratio())


def _to_decimal(x: Number) -> Decimal:
    # Every call in this module makes its own context: one records flags, so threads should not share it.
    return Context(prec=2 * WORKING_PRECISION).divide(x.numerator, x.denominator)


def _integer_root(n: int, degree: int) -> int | None:
    """The integer whose ``degree``-th power is ``n``, or None if there is none (Newton's method)."""
    if degree > n.bit_length():
        return 1 if n == 1 else None
    root = 1 << -(-n.bit_length() // degree)
    while (better := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
        root = better
    return root if root**degree == n else None
