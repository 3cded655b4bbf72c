"""Exact numbers: rationals, and rounding half away from zero.

A number is an ``int`` or a ``Fraction``, never a float. What cannot be rational (a root, a logarithm, a
tail area) is a ``Fraction`` that is right to far more digits than anything prints.
"""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self, TypeAlias

from toukei.errors import BadValue

Number: TypeAlias = int | Fraction

CARRIED_DIGITS = 40
"""Significant digits kept of an irrational root, power or logarithm."""

MAX_DIGITS = 3000
"""The longest numerator or denominator; it keeps every operation quick."""
MAX_BITS = MAX_DIGITS * 10 // 3


class DomainError(BadValue):
    """The values have no such statistic: a zero variance, a negative root. Other values might."""


class LimitError(BadValue):
    """The input is past a stated limit. The message names the limit."""


class FixedDecimal(Fraction):
    """A number that remembers how many decimals it prints with. Arithmetic on it forgets them."""

    __slots__ = ("places",)
    places: int

    # Fraction's own copying and pickling would lose the decimals.
    def __reduce__(self) -> tuple[Any, ...]:
        return fixed_decimal, (units(self, self.places), self.places)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


def fixed_decimal(units: int, places: int) -> FixedDecimal:
    """``units`` of the last of ``places`` decimals: ``fixed(900, 3)`` prints as 0.900."""
    value = FixedDecimal(units, 10**places)
    value.places = places
    return value


def divide(a: Number, b: Number) -> Fraction:
    """``a / b``, which Python would make a float for two ints."""
    if not b:
        raise DomainError("division by zero")
    return Fraction(a, b)


def from_float(x: float) -> Fraction:
    """A distribution function's result as a number."""
    if not math.isfinite(x):
        raise DomainError("the result is not finite")
    return Fraction(*float(x).as_integer_ratio())


def to_float(x: Number) -> float:
    """A distribution function's argument: the nearest float, or an infinity beyond the largest."""
    try:
        return x.numerator / x.denominator
    except OverflowError:
        return math.inf if x > 0 else -math.inf


def units(x: Number, places: int) -> int:
    """``x`` counted in its last decimal place, ties away from zero (四捨五入).

    >>> units(Fraction("2.675"), 2), units(Fraction("-0.125"), 2), units(1250, -2)
    (268, -13, 13)
    """
    top, bottom = _scaled(x, places)
    size = (2 * abs(top) + bottom) // (2 * bottom)
    return size if top >= 0 else -size


def round_to(x: Number, places: int = 0) -> Number:
    """``x`` rounded half away from zero, remembering its decimals."""
    count = units(x, places)
    return fixed_decimal(count, places) if places > 0 else count * int(10**-places)


def near_tie(x: Number, places: int) -> bool:
    """Whether ``x`` is so near a rounding tie, without being on it, that a carried digit could decide."""
    top, bottom = _scaled(x, places)
    distance = abs(2 * (top % bottom) - bottom)
    return 0 < distance * 10**7 < bottom


def snap_to_rational(x: Number) -> Number:
    """``x`` without the noise of carried digits, so that √2 × √2 is 2. Short rationals are untouched."""
    if x.denominator < 10**30:
        return x
    places = CARRIED_DIGITS // 2 - magnitude(x)
    top, bottom = _scaled(x, places)
    rest = top % bottom
    is_short = min(rest, bottom - rest) * 10 ** (CARRIED_DIGITS - 3) < abs(top)
    return round_to(x, places) + 0 if is_short else x


def magnitude(x: Number) -> int:
    """The power of ten of the leading digit: 2 for 345, −2 for 0.0345, and 0 for 0."""
    top, bottom = abs(x.numerator), x.denominator
    if not top:
        return 0
    guess = math.floor(math.log10(top) - math.log10(bottom) + 0.5)
    reached = top >= bottom * 10**guess if guess >= 0 else top * 10**-guess >= bottom
    return guess if reached else guess - 1


def significant(x: Number, digits: int) -> Number:
    """``x`` rounded to so many significant digits."""
    return round_to(x, digits - 1 - magnitude(x))


def to_working_precision(top: int, bottom: int) -> Fraction:
    """``top / bottom`` to the carried digits, without the cost of reducing a very long fraction."""
    places = max(0, CARRIED_DIGITS + 1 + (bottom.bit_length() - top.bit_length()) * 30103 // 100000)
    if top and places > MAX_DIGITS:
        raise LimitError(f"the result is too small to write in {MAX_DIGITS} digits")
    return Fraction((2 * top * 10**places + bottom) // (2 * bottom), 10**places)


def bits(x: Number) -> int:
    """The length in bits of the longer of numerator and denominator."""
    return max(x.numerator.bit_length(), x.denominator.bit_length())


def check_digit_limit(x: Number) -> Number:
    """``x``, unless it has grown too long to work with quickly."""
    if x.numerator.bit_length() > MAX_BITS or x.denominator.bit_length() > MAX_BITS:
        raise LimitError(f"a number is past the limit of {MAX_DIGITS:,} digits")
    return x


def decimals(x: Number) -> int | None:
    """How many decimals print ``x`` in full, or None when they never end."""
    if isinstance(x, FixedDecimal):
        return x.places
    bottom = x.denominator
    if bottom == 1:
        return 0
    twos = (bottom & -bottom).bit_length() - 1
    fives = round(math.log(bottom >> twos, 5))
    return max(twos, fives) if 5**fives << twos == bottom else None


def decimal_text(x: Number, places: int) -> str:
    """``x`` in ASCII with so many decimals, and no minus sign on a zero.

    >>> decimal_text(Fraction("-0.001"), 2), decimal_text(Fraction(1, 8), 2)
    ('0.00', '0.13')
    """
    count = units(x, places)
    if places <= 0:
        return _digits(count * 10**-places)
    digits = _digits(abs(count)).zfill(places + 1)
    return f"{'-' if count < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def exact_text(x: Number) -> str:
    """``x`` in full: a decimal where that ends, else ``a/b``."""
    places = decimals(x)
    return f"{_digits(x.numerator)}/{_digits(x.denominator)}" if places is None else decimal_text(x, places)


def _digits(n: int) -> str:
    # str(n) refuses more than 4,300 digits, which a whole part plus decimals can pass.
    return str(n if n.bit_length() < MAX_BITS else Decimal(n))


def _scaled(x: Number, places: int) -> tuple[int, int]:
    if abs(places) > MAX_DIGITS:
        raise LimitError(f"rounding is limited to {MAX_DIGITS} digits")
    if places >= 0:
        return x.numerator * 10**places, x.denominator
    return x.numerator, x.denominator * 10**-places
