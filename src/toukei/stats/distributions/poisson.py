"""The Poisson distribution."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import count

from toukei.i18n import Message
from toukei.stats.distributions.integer_valued import RecurrenceDistribution, check_work_limit, integer_ratio
from toukei.stats.numbers.exact import (
    WORKING_PRECISION,
    DomainError,
    LimitError,
    Number,
    bits,
    to_working_precision,
)
from toukei.stats.numbers.roots import exp

MAX_POISSON_MEAN = 5000


class Poisson(RecurrenceDistribution):
    """A Poisson distribution. Attributes: modes, mode (if single), and those of every distribution."""

    def __init__(self, mean: Number) -> None:
        if mean <= 0:
            raise DomainError(Message("the mean must be positive"))
        self.mean = self._peak = mean
        self._highest = 3 * math.ceil(mean) + 200  # what lies further out is far below the working precision

    def factorial_moment(self, order: int) -> Number:
        return self.mean**order

    def integer_pmf(self, k: int) -> Number:
        if k < 0:
            return 0
        rate = self._rate
        check_work_limit(k, max(rate.numerator, rate.denominator))
        return exp(-rate) * integer_ratio(rate.numerator**k, rate.denominator**k * math.factorial(k))

    @cached_property
    def _rate(self) -> Number:
        """The mean, cut to the working precision if it is a very long fraction."""
        if self.mean > MAX_POISSON_MEAN:
            raise LimitError(
                Message("Poisson probabilities are limited to a mean of {limit}", limit=MAX_POISSON_MEAN)
            )
        is_short = bits(self.mean) < 4 * WORKING_PRECISION
        return self.mean if is_short else to_working_precision(self.mean.numerator, self.mean.denominator)

    def _weights(self) -> Iterator[int]:
        numerator, denominator = self._rate.numerator, self._rate.denominator
        weight, divisors = 100**WORKING_PRECISION, count(denominator, denominator)
        while weight:
            yield weight
            weight = weight * numerator // next(divisors)

    def _total_weight(self) -> int:
        return sum(self._weights())

    def _probability(self, weight: int, total: int) -> Number:
        return to_working_precision(weight, total)


def poisson(mean: Number) -> Poisson:
    """The Poisson distribution: the number of events when `mean` of them are expected."""
    return Poisson(mean)
