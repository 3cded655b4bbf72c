"""What distributions of counts share. Rational probabilities are exact while they fit in a number."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice

from toukei.stats.descriptive.univariate import only_mode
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
MAX_WORKING_DIGITS = 45_000
"""The longest whole number met on the way to a probability."""


class Count(Distribution):
    """A distribution on the whole numbers."""

    def mass(self, k: int) -> Number:
        """P(X = k)."""
        raise NotImplementedError

    def up_to(self, k: int) -> Number:
        """P(X ≤ k)."""
        raise NotImplementedError

    def beyond(self, k: int) -> Number:
        """P(X > k)."""
        return 1 - self.up_to(k)

    def factorial_moment(self, order: int) -> Number:
        """E[X (X − 1) … (X − order + 1)], which is simple for every count."""
        raise NotImplementedError

    def moment(self, order: int) -> Number:
        return sum(stirling(order, k) * self.factorial_moment(k) for k in range(1, order + 1))

    def pmf(self, x: Number) -> Number:
        k = snap_to_rational(x)
        return self.mass(k.numerator) if k.denominator == 1 else 0

    def cdf(self, x: Number) -> Number:
        return self.up_to(floor(x))

    def sf(self, x: Number) -> Number:
        return self.beyond(floor(x))


class Summed(Count):
    """A count whose probabilities are whole-number weights, each found from the last, over one total."""

    _first = 0
    _last: int
    _peak: Number
    """The probabilities rise up to this point, and two tie if it is whole."""

    def _weights(self) -> Iterator[int]:
        raise NotImplementedError

    def _total(self) -> int:
        raise NotImplementedError

    def _share(self, weight: int, total: int) -> Number:
        return ratio(weight, total)

    def _tail(self, k: int, above: bool) -> Number:
        if k < self._first or k >= self._last:
            return int(above == (k < self._first))
        total = self._total()
        weight = sum(islice(self._weights(), k - self._first + 1))
        return self._share(total - weight if above else weight, total)

    def up_to(self, k: int) -> Number:
        return self._tail(k, above=False)

    def beyond(self, k: int) -> Number:
        return self._tail(k, above=True)

    def lower(self, p: Number) -> Number:
        needed = -(-p.numerator * self._total() // p.denominator)
        return next(
            k for k, weight in enumerate(accumulate(self._weights()), self._first) if weight >= needed
        )

    @cached_property
    def modes(self) -> list[int]:
        top = math.floor(self._peak)
        return [k for k in ([top - 1, top] if top == self._peak else [top]) if self._first <= k <= self._last]

    @cached_property
    def mode(self) -> Number:
        return only_mode(self.modes)


class DiscreteUniform(Count):
    """Equally likely whole numbers. Attributes: low, high, and those of every distribution."""

    def __init__(self, low: int, high: int) -> None:
        if low > high:
            raise DomainError("the lower end cannot be above the upper end")
        self.low = low
        self.high = high
        self._size = high - low + 1

    def factorial_moment(self, order: int) -> Number:
        ends = [math.prod(end - k for k in range(order + 1)) for end in (self.low, self.high + 1)]
        return Fraction(ends[1] - ends[0], (order + 1) * self._size)

    def mass(self, k: int) -> Number:
        return Fraction(1, self._size) if self.low <= k <= self.high else 0

    def up_to(self, k: int) -> Number:
        return Fraction(min(self._size, max(0, k - self.low + 1)), self._size)

    def lower(self, p: Number) -> Number:
        return self.low + math.ceil(p * self._size) - 1


def discrete_uniform(low: int, high: int) -> DiscreteUniform:
    """The whole numbers from low to high, both included, all equally likely."""
    return DiscreteUniform(low, high)


def check_work(trials: int, base: int) -> None:
    """Refuse a probability that takes ``base ** trials`` to work out, if that would be slow."""
    if trials > MAX_TRIALS:
        raise LimitError(f"probabilities of counts are limited to {MAX_TRIALS:,} trials")
    if trials * base.bit_length() > MAX_WORKING_DIGITS * 10 // 3:
        raise LimitError(f"the probability would need more than {MAX_WORKING_DIGITS:,} digits to work out")


def ratio(top: int, bottom: int) -> Number:
    """``top / bottom``: exact, unless that is too long for a number."""
    return Fraction(top, bottom) if bottom.bit_length() <= MAX_BITS else to_working_precision(top, bottom)


def stirling(n: int, k: int) -> int:
    """The ways to split n things into k groups, which turn factorial moments into plain ones."""
    return 1 if k in (1, n) else k * stirling(n - 1, k) + stirling(n - 1, k - 1)
