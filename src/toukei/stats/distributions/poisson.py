"""The Poisson distribution."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import count

from toukei.stats.distributions.counts import Summed, check_work, ratio
from toukei.stats.numbers.exact import CARRIED_DIGITS, LimitError, Number, bits, to_working_precision
from toukei.stats.numbers.number_lists import check_positive
from toukei.stats.numbers.roots import exp

MAX_POISSON_MEAN = 5000


class Poisson(Summed):
    """A Poisson distribution. Attributes: modes, mode (if single), and those of every distribution."""

    def __init__(self, mean: Number) -> None:
        check_positive("the mean", mean)
        self.mean = self._peak = mean
        self._last = 3 * math.ceil(mean) + 200  # what lies further out is far below the carried digits

    def factorial_moment(self, order: int) -> Number:
        return self.mean**order

    def mass(self, k: int) -> Number:
        if k < 0:
            return 0
        rate = self._rate
        check_work(k, max(rate.numerator, rate.denominator))
        return exp(-rate) * ratio(rate.numerator**k, rate.denominator**k * math.factorial(k))

    @cached_property
    def _rate(self) -> Number:
        """The mean, shortened if it is longer than the digits that the result can carry."""
        if self.mean > MAX_POISSON_MEAN:
            raise LimitError(f"Poisson probabilities are limited to a mean of {MAX_POISSON_MEAN}")
        is_short = bits(self.mean) < 4 * CARRIED_DIGITS
        return self.mean if is_short else to_working_precision(self.mean.numerator, self.mean.denominator)

    def _weights(self) -> Iterator[int]:
        top, bottom = self._rate.numerator, self._rate.denominator
        weight, divisors = 100**CARRIED_DIGITS, count(bottom, bottom)
        while weight:
            yield weight
            weight = weight * top // next(divisors)

    def _total(self) -> int:
        return sum(self._weights())

    def _share(self, weight: int, total: int) -> Number:
        return to_working_precision(weight, total)


def poisson(mean: Number) -> Poisson:
    """The number of events, when so many are expected."""
    return Poisson(mean)
