"""Exact numbers: rationals, rounding half away from zero, and their decimal text.

A number is an ``int`` or a ``Fraction``, never a float. What cannot be rational (a root, a logarithm, a tail
area) is a ``Fraction`` that is right to far more digits than anything prints.

These functions run hundreds of times for each question, so they work on a number's two integers, which is
faster than Fraction's operators.
"""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self, TypeAlias, TypeVar

from toukei.errors import BadValue
from toukei.i18n import Message

Number: TypeAlias = int | Fraction
AnyFraction = TypeVar("AnyFraction", bound=Fraction)

WORKING_PRECISION = 40
"""The working precision: the significant digits kept of an irrational root, power or logarithm."""

MAX_DIGITS = 3000
"""The most digits in a numerator or denominator. The limit keeps every operation quick."""
MAX_BITS = MAX_DIGITS * 10 // 3
_LONG = 10**30


class DomainError(BadValue):
    """The result is undefined for these values, as with a zero variance. Other values might do."""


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


def ratio(numerator: int, denominator: int, kind: type[AnyFraction] = Fraction) -> AnyFraction:  # type: ignore[assignment]
    """``kind(numerator, denominator)`` for a positive denominator, in half the time.

    It fills Fraction's two slots as its constructor does, without that one's checks for strings and floats.
    """
    divisor = math.gcd(numerator, denominator)
    value: Any = object.__new__(kind)
    value._numerator, value._denominator = numerator // divisor, denominator // divisor
    return value  # type: ignore[no-any-return]


def fixed_decimal(count: int, places: int) -> FixedDecimal:
    """``count / 10**places``, printed with ``places`` decimals: (900, 3) prints as 0.900."""
    value = ratio(count, 10**places, FixedDecimal)
    value.places = places
    return value


def add(a: Number, b: Number) -> Number:
    """``a + b``."""
    if isinstance(a, int) and isinstance(b, int):
        return a + b
    a_numerator, a_denominator = a.as_integer_ratio()
    b_numerator, b_denominator = b.as_integer_ratio()
    return ratio(a_numerator * b_denominator + b_numerator * a_denominator, a_denominator * b_denominator)


def subtract(a: Number, b: Number) -> Number:
    """``a − b``."""
    if isinstance(a, int) and isinstance(b, int):
        return a - b
    a_numerator, a_denominator = a.as_integer_ratio()
    b_numerator, b_denominator = b.as_integer_ratio()
    return ratio(a_numerator * b_denominator - b_numerator * a_denominator, a_denominator * b_denominator)


def multiply(a: Number, b: Number) -> Number:
    """``a × b``."""
    if isinstance(a, int) and isinstance(b, int):
        return a * b
    a_numerator, a_denominator = a.as_integer_ratio()
    b_numerator, b_denominator = b.as_integer_ratio()
    return ratio(a_numerator * b_numerator, a_denominator * b_denominator)


def difference_sign(a: Number, b: Number) -> int:
    """A whole number with the sign of ``a − b``."""
    a_numerator, a_denominator = a.as_integer_ratio()
    b_numerator, b_denominator = b.as_integer_ratio()
    return a_numerator * b_denominator - b_numerator * a_denominator


def divide(a: Number, b: Number) -> Fraction:
    """``a / b`` as a Fraction, even for two ints."""
    a_numerator, a_denominator = a.as_integer_ratio()
    b_numerator, b_denominator = b.as_integer_ratio()
    if not b_numerator:
        raise DomainError(Message("division by zero"))
    if b_numerator < 0:
        a_numerator, b_numerator = -a_numerator, -b_numerator
    return ratio(a_numerator * b_denominator, a_denominator * b_numerator)


def from_float(x: float) -> Fraction:
    """A finite float as an exact Fraction."""
    if not math.isfinite(x):
        raise DomainError(Message("the result is not finite"))
    return ratio(*x.as_integer_ratio())


def to_float(x: Number) -> float:
    """The nearest float, or an infinity if ``x`` is beyond the largest."""
    numerator, denominator = x.as_integer_ratio()
    try:
        return numerator / denominator
    except OverflowError:
        return math.inf if numerator > 0 else -math.inf


def units(x: Number, places: int) -> int:
    """``x × 10**places`` rounded to an integer, ties away from zero (四捨五入).

    >>> units(Fraction("2.675"), 2), units(Fraction("-0.125"), 2), units(1250, -2)
    (268, -13, 13)
    """
    numerator, denominator = _shift_decimal_point(x, places)
    return rounded_quotient(numerator, denominator)


def rounded_quotient(numerator: int, denominator: int) -> int:
    """The nearest integer to a quotient whose denominator is positive, ties away from zero."""
    if numerator >= 0:
        return (2 * numerator + denominator) // (2 * denominator)
    return -((denominator - 2 * numerator) // (2 * denominator))


def round_to(x: Number, places: int = 0) -> Number:
    """``x`` rounded to ``places`` decimals, ties away from zero. It prints with those decimals."""
    count = units(x, places)
    return fixed_decimal(count, places) if places > 0 else count * int(10**-places)


def has_places(x: Number, places: int) -> bool:
    """Whether rounding ``x`` to ``places`` decimals leaves it as it is."""
    numerator, denominator = _shift_decimal_point(x, places)
    return not numerator % denominator


def near_tie(x: Number, places: int) -> bool:
    """Whether ``x`` is so near a rounding tie, but not on it, that a tiny error could change the result."""
    numerator, denominator = _shift_decimal_point(x, places)
    distance = abs(2 * (numerator % denominator) - denominator)
    return 0 < distance * 10**7 < denominator


def snap_to_rational(x: Number) -> Number:
    """``x`` without the error of the working precision, so that √2 × √2 is 2.

    Only a very long fraction that is almost a short decimal is changed.
    """
    if type(x) is int or x.denominator < _LONG:
        return x
    places = WORKING_PRECISION // 2 - magnitude(x)
    numerator, denominator = _shift_decimal_point(x, places)
    remainder = numerator % denominator
    is_short = min(remainder, denominator - remainder) * 10 ** (WORKING_PRECISION - 3) < abs(numerator)
    if not is_short:
        return x
    return ratio(units(x, places), 10**places) if places > 0 else round_to(x, places)


def magnitude(x: Number) -> int:
    """The power of ten of the leading digit: 2 for 345, −2 for 0.0345, and 0 for 0."""
    numerator, denominator = x.as_integer_ratio()
    if not numerator:
        return 0
    numerator = abs(numerator)
    guess = math.floor(math.log10(numerator) - math.log10(denominator) + 0.5)
    reached = numerator >= denominator * 10**guess if guess >= 0 else numerator * 10**-guess >= denominator
    return guess if reached else guess - 1


def round_significant(x: Number, digits: int) -> Number:
    """``x`` rounded to ``digits`` significant digits."""
    return round_to(x, digits - 1 - magnitude(x))


def to_working_precision(numerator: int, denominator: int) -> Fraction:
    """The quotient to ``WORKING_PRECISION`` digits, without the cost of reducing a very long fraction."""
    leading_zeros = (denominator.bit_length() - numerator.bit_length()) * 30103 // 100000  # × log₁₀ 2
    places = max(0, WORKING_PRECISION + 1 + leading_zeros)
    if numerator and places > MAX_DIGITS:
        raise LimitError(Message("the result is too small to write in {limit} digits", limit=MAX_DIGITS))
    return ratio((2 * numerator * 10**places + denominator) // (2 * denominator), 10**places)


def bits(x: Number) -> int:
    """The length in bits of the longer of numerator and denominator."""
    numerator, denominator = x.as_integer_ratio()
    return max(numerator.bit_length(), denominator.bit_length())


def check_digit_limit(x: Number) -> Number:
    """Return ``x``, or raise LimitError if it has more than ``MAX_DIGITS`` digits."""
    numerator, denominator = x.as_integer_ratio()
    if numerator.bit_length() > MAX_BITS or denominator.bit_length() > MAX_BITS:
        raise LimitError(Message("a number is past the limit of {limit:,} digits", limit=MAX_DIGITS))
    return x


def decimals(x: Number) -> int | None:
    """The number of decimals that print ``x`` in full, or None if they never end."""
    if type(x) is int:
        return 0
    if type(x) is not Fraction and isinstance(x, FixedDecimal):
        return x.places
    denominator = x.denominator
    if denominator == 1:
        return 0
    twos = (denominator & -denominator).bit_length() - 1
    fives = round(math.log(denominator >> twos, 5))
    return max(twos, fives) if 5**fives << twos == denominator else None


def decimal_text(x: Number, places: int) -> str:
    """``x`` in ASCII with ``places`` decimals, and no minus sign on a zero.

    >>> decimal_text(Fraction("-0.001"), 2), decimal_text(Fraction(1, 8), 2)
    ('0.00', '0.13')
    """
    count = units(x, places)
    if places <= 0:
        return _integer_text(count * 10**-places)
    digits = _integer_text(abs(count)).zfill(places + 1)
    return f"{'-' if count < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def exact_text(x: Number) -> str:
    """``x`` written in full: as a decimal if that ends, else as ``a/b``."""
    if type(x) is int:
        return _integer_text(x)
    places = decimals(x)
    if places is None:
        return f"{_integer_text(x.numerator)}/{_integer_text(x.denominator)}"
    return decimal_text(x, places)


def _integer_text(n: int) -> str:
    # str(n) refuses more than 4,300 digits, which a whole part plus decimals can pass.
    return str(n if n.bit_length() < MAX_BITS else Decimal(n))


def _shift_decimal_point(x: Number, places: int) -> tuple[int, int]:
    """``x × 10**places`` as a numerator and a denominator, not reduced."""
    if not -MAX_DIGITS <= places <= MAX_DIGITS:
        raise LimitError(Message("rounding is limited to {limit} digits", limit=MAX_DIGITS))
    numerator, denominator = x.as_integer_ratio()
    if places >= 0:
        return numerator * 10**places, denominator
    return numerator, denominator * 10**-places
