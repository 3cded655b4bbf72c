"""The base classes of integer-valued distributions, and the discrete uniform distribution.

A rational probability is exact unless it has more digits than a number may have.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice

from toukei.i18n import Message
from toukei.stats.descriptive.univariate import single_mode
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.arithmetic import floor
from toukei.stats.numbers.exact import (
    MAX_BITS,
    DomainError,
    LimitError,
    Number,
    snap_to_rational,
    to_working_precision,
)

MAX_TRIALS = 10_000
"""The most trials or draws whose probabilities are worked out. Means and variances have no such limit."""
MAX_INTERMEDIATE_DIGITS = 45_000
"""The most digits in an integer that is computed on the way to a probability."""


class IntegerDistribution(Distribution):
    """A distribution on the integers."""

    def integer_pmf(self, k: int) -> Number:
        """P(X = k)."""
        raise NotImplementedError

    def integer_cdf(self, k: int) -> Number:
        """P(X ≤ k)."""
        raise NotImplementedError

    def integer_sf(self, k: int) -> Number:
        """P(X > k)."""
        return 1 - self.integer_cdf(k)

    def factorial_moment(self, order: int) -> Number:
        """E[X (X − 1) … (X − order + 1)], which has a simpler formula than E[X ** order]."""
        raise NotImplementedError

    def moment(self, order: int) -> Number:
        return sum(stirling_number(order, k) * self.factorial_moment(k) for k in range(1, order + 1))

    def pmf(self, x: Number) -> Number:
        k = snap_to_rational(x)
        return self.integer_pmf(k.numerator) if k.denominator == 1 else 0

    def cdf(self, x: Number) -> Number:
        return self.integer_cdf(floor(x))

    def sf(self, x: Number) -> Number:
        return self.integer_sf(floor(x))


class RecurrenceDistribution(IntegerDistribution):
    """An integer distribution in which each probability follows from the one before by a recurrence.

    The probabilities are held as integer weights over one total, so that a tail is a quick, exact sum.
    """

    _lowest = 0
    _highest: int
    _peak: Number
    """The mode is the floor of this. If it is an integer, the value below it is a mode too."""

    def _weights(self) -> Iterator[int]:
        """The weight of each value, from the lowest up."""
        raise NotImplementedError

    def _total_weight(self) -> int:
        """The sum of all the weights."""
        raise NotImplementedError

    def _probability(self, weight: int, total: int) -> Number:
        return integer_ratio(weight, total)

    def _tail(self, k: int, above: bool) -> Number:
        """P(X > k) if ``above``, else P(X ≤ k)."""
        if k < self._lowest or k >= self._highest:
            return int(above == (k < self._lowest))
        total = self._total_weight()
        weight = sum(islice(self._weights(), k - self._lowest + 1))
        return self._probability(total - weight if above else weight, total)

    def integer_cdf(self, k: int) -> Number:
        return self._tail(k, above=False)

    def integer_sf(self, k: int) -> Number:
        return self._tail(k, above=True)

    def lower(self, p: Number) -> Number:
        needed = -(-p.numerator * self._total_weight() // p.denominator)
        return next(
            k for k, weight in enumerate(accumulate(self._weights()), self._lowest) if weight >= needed
        )

    @cached_property
    def modes(self) -> list[int]:
        top = math.floor(self._peak)
        return [
            k for k in ([top - 1, top] if top == self._peak else [top]) if self._lowest <= k <= self._highest
        ]

    @cached_property
    def mode(self) -> Number:
        return single_mode(self.modes)


class DiscreteUniform(IntegerDistribution):
    """A discrete uniform distribution. Attributes: low, high, and those of every distribution."""

    def __init__(self, low: int, high: int) -> None:
        if low > high:
            raise DomainError(Message("the lower end cannot be above the upper end"))
        self.low = low
        self.high = high
        self._value_count = high - low + 1

    def factorial_moment(self, order: int) -> Number:
        ends = [math.prod(end - k for k in range(order + 1)) for end in (self.low, self.high + 1)]
        return Fraction(ends[1] - ends[0], (order + 1) * self._value_count)

    def integer_pmf(self, k: int) -> Number:
        return Fraction(1, self._value_count) if self.low <= k <= self.high else 0

    def integer_cdf(self, k: int) -> Number:
        return Fraction(min(self._value_count, max(0, k - self.low + 1)), self._value_count)

    def lower(self, p: Number) -> Number:
        return self.low + math.ceil(p * self._value_count) - 1


def discrete_uniform(low: int, high: int) -> DiscreteUniform:
    """The discrete uniform distribution on the whole numbers from low to high, both included."""
    return DiscreteUniform(low, high)


def check_work_limit(trials: int, base: int) -> None:
    """Refuse a probability that takes ``base ** trials`` to work out, if that would be slow."""
    if trials > MAX_TRIALS:
        raise LimitError(Message("probabilities of counts are limited to {limit:,} trials", limit=MAX_TRIALS))
    if trials * base.bit_length() > MAX_INTERMEDIATE_DIGITS * 10 // 3:
        raise LimitError(
            Message(
                "the probability would need more than {limit:,} digits to work out",
                limit=MAX_INTERMEDIATE_DIGITS,
            )
        )


def integer_ratio(numerator: int, denominator: int) -> Number:
    """The quotient of two integers: exact, or to the working precision if that would be too long."""
    return (
        Fraction(numerator, denominator)
        if denominator.bit_length() <= MAX_BITS
        else to_working_precision(numerator, denominator)
    )


def stirling_number(n: int, k: int) -> int:
    """The Stirling number of the second kind, which turns factorial moments into ordinary ones."""
    return 1 if k in (1, n) else k * stirling_number(n - 1, k) + stirling_number(n - 1, k - 1)
