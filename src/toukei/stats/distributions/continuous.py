"""The normal, exponential and uniform distributions."""

import math
from fractions import Fraction
from functools import lru_cache

from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import DomainError, LimitError, Number, divide, from_float, to_float
from toukei.stats.numbers.number_lists import check_correlation, check_positive
from toukei.stats.numbers.roots import exp, log, sqrt

MIN_TAIL = 1e-30
"""The smallest tail area whose percentage point is computed in floating point."""

_NEGLIGIBLE = 5000  # e to the minus this is 0 to two thousand decimals


def float_tail(alpha: Number) -> float:
    """A tail area as a float, if percentage points are reliable that far out."""
    area = to_float(alpha)
    if area < MIN_TAIL:
        raise LimitError(f"percentage points are limited to tail areas of at least {MIN_TAIL}")
    return area


class Normal(Distribution):
    """A normal distribution. Attributes: those of every distribution."""

    def __init__(self, mean: Number, variance: Number) -> None:
        check_positive("the variance", variance)
        self.mean = mean
        self.variance = variance

    def moment(self, order: int) -> Number:
        before: Number = 1
        current = self.mean
        for k in range(1, order):
            before, current = current, self.mean * current + k * self.variance * before
        return current

    def standardised(self, x: Number) -> Number:
        return divide(x - self.mean, self.sd)

    def pdf(self, x: Number) -> Number:
        z = to_float(self.standardised(x))
        return divide(from_float(math.exp(-z * z / 2) / math.sqrt(math.tau)), self.sd)

    def cdf(self, x: Number) -> Number:
        return _normal_tail(-self.standardised(x))

    def sf(self, x: Number) -> Number:
        return _normal_tail(self.standardised(x))

    def lower(self, p: Number) -> Number:
        return self.upper(1 - p)

    def upper(self, alpha: Number) -> Number:
        z = _normal_point(float_tail(alpha)) if 2 * alpha <= 1 else -_normal_point(float_tail(1 - alpha))
        return self.mean + self.sd * z


STANDARD_NORMAL = Normal(0, 1)


class Exponential(Distribution):
    """An exponential distribution. Attributes: rate, and those of every distribution."""

    def __init__(self, rate: Number) -> None:
        check_positive("the rate", rate)
        self.rate = rate

    def moment(self, order: int) -> Number:
        return Fraction(math.factorial(order), self.rate**order)

    def pdf(self, x: Number) -> Number:
        return self.rate * self.sf(x) if x >= 0 else 0

    def cdf(self, x: Number) -> Number:
        return 1 - self.sf(x)

    def sf(self, x: Number) -> Number:
        return _decay(self.rate * x) if x > 0 else 1

    def lower(self, p: Number) -> Number:
        return divide(-log(1 - p), self.rate)


class Uniform(Distribution):
    """A continuous uniform distribution. Attributes: low, high, and those of every distribution."""

    def __init__(self, low: Number, high: Number) -> None:
        if low >= high:
            raise DomainError("the lower end must be below the upper end")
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
    """N(mean, variance). The second number is the variance, not the standard deviation."""
    return Normal(mean, variance)


def conditional_normal(
    mean_x: Number, var_x: Number, mean_y: Number, var_y: Number, rho: Number, x: Number
) -> Normal:
    """The distribution of Y given X = x, when (X, Y) is bivariate normal with correlation rho."""
    check_positive("a variance", var_x, var_y)
    check_correlation(rho)
    return Normal(mean_y + rho * sqrt(divide(var_y, var_x)) * (x - mean_x), var_y * (1 - rho * rho))


def exponential(rate: Number) -> Exponential:
    """The waiting time for events that come at this rate. Its mean is 1 / rate."""
    return Exponential(rate)


def continuous_uniform(low: Number, high: Number) -> Uniform:
    """The distribution with constant density from low to high."""
    return Uniform(low, high)


def _decay(x: Number) -> Number:
    return exp(-x) if x < _NEGLIGIBLE else 0


def _normal_tail(z: Number) -> Number:
    # Always the smaller tail in floating point: it keeps its digits, and the two tails add up to exactly 1.
    small = from_float(math.erfc(to_float(absolute(z)) / math.sqrt(2)) / 2)
    return small if z >= 0 else 1 - small


@lru_cache(maxsize=1024)
def _normal_point(alpha: float) -> Number:
    from statistics import NormalDist  # late: it brings in several modules

    return from_float(-NormalDist().inv_cdf(alpha))
