"""The normal, exponential and uniform distributions."""

import math
from fractions import Fraction
from functools import lru_cache

from toukei.i18n import Message
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.checks import (
    check_correlation,
    check_positive_variances,
)
from toukei.stats.numbers.exact import (
    DomainError,
    LimitError,
    Number,
    add,
    divide,
    from_float,
    multiply,
    subtract,
    to_float,
)
from toukei.stats.numbers.roots import exp, log, sqrt

MIN_TAIL = 1e-30
"""The smallest tail area whose percentage point is computed in floating point."""

_NEGLIGIBLE_EXPONENT = 5000  # exp(−5000) is 0 to two thousand decimals


def is_at_most_half(p: Number) -> bool:
    """Whether p ≤ 1/2: that is, whether a tail of this area is the smaller of the two."""
    return 2 * p.numerator <= p.denominator


def tail_area_as_float(alpha: Number) -> float:
    """A tail area as a float. One too small for a reliable percentage point is refused."""
    area = to_float(alpha)
    if area < MIN_TAIL:
        raise LimitError(
            Message("percentage points are limited to tail areas of at least {limit}", limit=MIN_TAIL)
        )
    return area


class Normal(Distribution):
    """A normal distribution.

    Attributes, which every distribution has: mean, variance, sd, skewness, kurtosis (the normal's is 0) and
    median (the smallest x with P(X ≤ x) ≥ 1/2).
    """

    def __init__(self, mean: Number, variance: Number) -> None:
        check_positive_variances(variance)
        self.mean = mean
        self.variance = variance

    def moment(self, order: int) -> Number:
        previous: Number = 1
        current = self.mean
        for k in range(1, order):
            previous, current = current, self.mean * current + k * self.variance * previous
        return current

    def _parameters(self) -> object:
        return self.mean, self.variance

    def z_score(self, x: Number) -> Number:
        """(x − mean) / sd."""
        return divide(subtract(x, self.mean), self.sd)

    def pdf(self, x: Number) -> Number:
        z = to_float(self.z_score(x))
        return divide(from_float(math.exp(-z * z / 2) / math.sqrt(math.tau)), self.sd)

    def cdf(self, x: Number) -> Number:
        return _standard_normal_sf(-self.z_score(x))

    def sf(self, x: Number) -> Number:
        return _standard_normal_sf(self.z_score(x))

    def lower(self, p: Number) -> Number:
        return self.upper(1 - p)

    def upper(self, alpha: Number) -> Number:
        if is_at_most_half(alpha):
            z = _standard_normal_upper(tail_area_as_float(alpha))
        else:
            z = -_standard_normal_upper(tail_area_as_float(1 - alpha))
        return add(self.mean, multiply(self.sd, z))


STANDARD_NORMAL = Normal(0, 1)


class Exponential(Distribution):
    """An exponential distribution. Attributes: rate, and those of every distribution."""

    def __init__(self, rate: Number) -> None:
        if rate <= 0:
            raise DomainError(Message("the rate must be positive"))
        self.rate = rate

    def moment(self, order: int) -> Number:
        return Fraction(math.factorial(order), self.rate**order)

    def pdf(self, x: Number) -> Number:
        return self.rate * self.sf(x) if x >= 0 else 0

    def cdf(self, x: Number) -> Number:
        return 1 - self.sf(x)

    def sf(self, x: Number) -> Number:
        return _exp_minus(self.rate * x) if x > 0 else 1

    def lower(self, p: Number) -> Number:
        return divide(-log(1 - p), self.rate)


class ContinuousUniform(Distribution):
    """A continuous uniform distribution. Attributes: low, high, and those of every distribution."""

    def __init__(self, low: Number, high: Number) -> None:
        if low >= high:
            raise DomainError(Message("the lower end must be below the upper end"))
        self.low = low
        self.high = high

    def moment(self, order: int) -> Number:
        k = order + 1
        return Fraction(self.high**k - self.low**k, k * (self.high - self.low))

    def pdf(self, x: Number) -> Number:
        return Fraction(1, self.high - self.low) if self.low <= x <= self.high else 0

    def cdf(self, x: Number) -> Number:
        if not self.low < x < self.high:
            return int(x > self.low)
        return Fraction(x - self.low, self.high - self.low)

    def lower(self, p: Number) -> Number:
        return self.low + p * (self.high - self.low)


def normal(mean: Number = 0, variance: Number = 1) -> Normal:
    """The normal distribution N(mean, variance). The second number is the variance, not the standard
    deviation."""
    return Normal(mean, variance)


def conditional_normal(
    mean_x: Number, var_x: Number, mean_y: Number, var_y: Number, rho: Number, x: Number
) -> Normal:
    """The distribution of Y given X = x, when (X, Y) is bivariate normal with correlation rho."""
    check_positive_variances(var_x, var_y)
    check_correlation(rho)
    return Normal(mean_y + rho * sqrt(divide(var_y, var_x)) * (x - mean_x), var_y * (1 - rho * rho))


def exponential(rate: Number) -> Exponential:
    """The exponential distribution: the waiting time for events that come at this rate. Its mean is 1 /
    rate."""
    return Exponential(rate)


def continuous_uniform(low: Number, high: Number) -> ContinuousUniform:
    """The uniform distribution, with constant density from low to high."""
    return ContinuousUniform(low, high)


def _exp_minus(x: Number) -> Number:
    return exp(-x) if x < _NEGLIGIBLE_EXPONENT else 0


def _standard_normal_sf(z: Number) -> Number:
    # Always the smaller tail in floating point: it keeps its digits, and the two tails add up to exactly 1.
    smaller_tail = from_float(math.erfc(abs(to_float(z)) / math.sqrt(2)) / 2)
    return smaller_tail if z.numerator >= 0 else 1 - smaller_tail


@lru_cache(maxsize=1024)
def _standard_normal_upper(alpha: float) -> Number:
    from statistics import NormalDist  # late: it brings in several modules

    return from_float(-NormalDist().inv_cdf(alpha))
