"""Power and sample size, by the normal distribution."""

from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.distributions.continuous import STANDARD_NORMAL, Normal
from toukei.stats.distributions.distribution import UpperPointFunction, upper
from toukei.stats.inference.estimates import estimate_mean_known_variance, estimate_proportion
from toukei.stats.inference.intervals import DEFAULT_LEVEL, tail_area_of
from toukei.stats.numbers.arithmetic import absolute, ceil
from toukei.stats.numbers.checks import (
    all_positive,
    check_proportion,
    is_open_probability,
)
from toukei.stats.numbers.exact import DomainError, Number, divide, fixed_decimal
from toukei.stats.numbers.roots import sqrt

DEFAULT_ALPHA = fixed_decimal(5, 2)
"""The significance level when none is given."""

_HALF = fixed_decimal(5, 1)


def sample_size_mean(
    variance: Number, margin: Number, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> int:
    """The smallest n for which the interval for a mean is no wider than ± `margin`, when the variance is
    known. It rounds up."""
    if not all_positive(variance, margin):
        raise DomainError(Message("the variance and the margin must be positive"))
    return _sample_size(upper(STANDARD_NORMAL, tail_area_of(level)), variance, margin)


def sample_size_proportion(
    margin: Number, p: Number = _HALF, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> int:
    """The smallest n for which the interval for a proportion is no wider than ± `margin`, if the proportion
    is about p. It rounds up."""
    check_proportion(p)
    return sample_size_mean(p * (1 - p), margin, level, upper=upper)


def sample_size_power(
    shift: Number,
    variance: Number,
    power: Number,
    alpha: Number = DEFAULT_ALPHA,
    sides: int = 2,
    *,
    upper: UpperPointFunction = upper,
) -> int:
    """The smallest n at which the z test of a mean has this power when the true mean is off by `shift`. It
    rounds up, and ignores the far tail of a two-sided test."""
    if not all_positive(variance, absolute(shift)):
        raise DomainError(Message("the variance and the size of the shift must be positive"))
    if not is_open_probability(power):
        raise DomainError(Message("the power must be strictly between 0 and 1"))
    if power <= alpha:
        raise DomainError(Message("the power must be above the significance level"))
    return _sample_size(
        _critical_value(alpha, sides, upper) + upper(STANDARD_NORMAL, 1 - power), variance, shift
    )


def power_mean(
    shift: Number,
    variance: Number,
    n: int,
    alpha: Number = DEFAULT_ALPHA,
    sides: int = 2,
    *,
    upper: UpperPointFunction = upper,
) -> Number:
    """The power of the z test of a mean when the true mean is off by `shift`. A one-sided test looks in the
    direction of the shift; a two-sided test counts both tails."""
    variance_of_mean = estimate_mean_known_variance(0, variance, n).variance
    return _power(
        Normal(absolute(shift), variance_of_mean),
        _critical_value(alpha, sides, upper) * sqrt(variance_of_mean),
        sides,
    )


def power_proportion(
    null: Number,
    p: Number,
    n: int,
    alpha: Number = DEFAULT_ALPHA,
    sides: int = 2,
    *,
    upper: UpperPointFunction = upper,
) -> Number:
    """The power of the normal test of a proportion when the true one is p, with no continuity correction. A
    one-sided test looks in the direction of p; a two-sided test counts both tails."""
    boundary = _critical_value(alpha, sides, upper) * sqrt(estimate_proportion(p, n, null).variance)
    return _power(Normal(absolute(p - null), estimate_proportion(p, n, p).variance), boundary, sides)


def _critical_value(alpha: Number, sides: int, upper: UpperPointFunction) -> Number:
    if not is_open_probability(alpha):
        raise DomainError(Message("the significance level must be strictly between 0 and 1"))
    if sides not in (1, 2):
        raise DomainError(Message("a test has 1 or 2 sides"))
    return upper(STANDARD_NORMAL, Fraction(alpha, sides))


def _power(error: Normal, boundary: Number, sides: int) -> Number:
    """The probability that the estimate's distance from the null value passes the rejection boundary."""
    return error.sf(boundary) + (error.cdf(-boundary) if sides == 2 else 0)


def _sample_size(z: Number, variance: Number, distance: Number) -> int:
    """The smallest n at which z standard errors are no more than ``distance``."""
    return max(1, ceil(divide(z * z * variance, distance * distance)))
