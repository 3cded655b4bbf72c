"""Power and sample size, by the normal distribution."""

from fractions import Fraction

from toukei.stats.distributions.continuous import STANDARD_NORMAL, Normal
from toukei.stats.distributions.distribution import Upper, upper
from toukei.stats.inference.estimates import known_mean, proportion
from toukei.stats.inference.intervals import LEVEL, each_tail
from toukei.stats.numbers.arithmetic import absolute, ceil
from toukei.stats.numbers.exact import DomainError, Number, divide, fixed_decimal
from toukei.stats.numbers.number_lists import check_open_probability, check_positive
from toukei.stats.numbers.roots import sqrt

ALPHA = fixed_decimal(5, 2)
"""The significance level when none is given."""

_HALF = fixed_decimal(5, 1)


def sample_size_mean(variance: Number, margin: Number, level: Number = LEVEL, *, upper: Upper = upper) -> int:
    """The smallest n for which a mean's interval reaches at most `margin` to each side (half its width),
    when the variance is known. It rounds up."""
    check_positive("the variance and the margin", variance, margin)
    return _size(upper(STANDARD_NORMAL, each_tail(level)), variance, margin)


def sample_size_proportion(
    margin: Number, p: Number = _HALF, level: Number = LEVEL, *, upper: Upper = upper
) -> int:
    """The smallest n for which a proportion's interval reaches at most `margin` to each side (half its
    width), if the proportion is about p. It rounds up."""
    check_open_probability("the proportion", p)
    return sample_size_mean(p * (1 - p), margin, level, upper=upper)


def sample_size_power(
    shift: Number,
    variance: Number,
    power: Number,
    alpha: Number = ALPHA,
    sides: int = 2,
    *,
    upper: Upper = upper,
) -> int:
    """The smallest n at which the z test of a mean has this power when the true mean is off by `shift`. It
    rounds up, and ignores the far tail of a two-sided test."""
    check_positive("the variance and the size of the shift", variance, absolute(shift))
    check_open_probability("the power", power)
    if power <= alpha:
        raise DomainError("the power must be above the significance level")
    return _size(_critical(alpha, sides, upper) + upper(STANDARD_NORMAL, 1 - power), variance, shift)


def power_mean(
    shift: Number, variance: Number, n: int, alpha: Number = ALPHA, sides: int = 2, *, upper: Upper = upper
) -> Number:
    """The power of the z test of a mean when the true mean is off by `shift`. A one-sided test looks in the
    direction of the shift; a two-sided test counts both tails."""
    spread = known_mean(0, variance, n).variance
    return _power(Normal(absolute(shift), spread), _critical(alpha, sides, upper) * sqrt(spread), sides)


def power_proportion(
    null: Number, p: Number, n: int, alpha: Number = ALPHA, sides: int = 2, *, upper: Upper = upper
) -> Number:
    """The power of the normal test of a proportion when the true one is p, with no continuity correction. A
    one-sided test looks in the direction of p; a two-sided test counts both tails."""
    boundary = _critical(alpha, sides, upper) * sqrt(proportion(p, n, null).variance)
    return _power(Normal(absolute(p - null), proportion(p, n, p).variance), boundary, sides)


def _critical(alpha: Number, sides: int, upper: Upper) -> Number:
    check_open_probability("the significance level", alpha)
    if sides not in (1, 2):
        raise DomainError("a test has 1 or 2 sides")
    return upper(STANDARD_NORMAL, Fraction(alpha, sides))


def _power(error: Normal, boundary: Number, sides: int) -> Number:
    return error.sf(boundary) + (error.cdf(-boundary) if sides == 2 else 0)


def _size(z: Number, variance: Number, distance: Number) -> int:
    return max(1, ceil(divide(z * z * variance, distance * distance)))
