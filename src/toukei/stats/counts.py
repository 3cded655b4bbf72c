"""Distributions of counts. Rational probabilities are exact while they fit in ``MAX_DIGITS`` digits."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, count, islice

from toukei.stats.arithmetic import floor
from toukei.stats.data import check_not_negative, check_positive, check_probability
from toukei.stats.descriptive import only_mode
from toukei.stats.distribution import Distribution
from toukei.stats.exact import (
    CARRIED_DIGITS,
    MAX_BITS,
    DomainError,
    Fraction,
    LimitError,
    Number,
    bits,
    carried,
    exp,
    settled,
)

MAX_TRIALS = 10_000
"""The most trials or draws whose probabilities are worked out. Means and variances have no such limit."""
MAX_WORKING_DIGITS = 45_000
"""The longest whole number met on the way to a probability."""
MAX_POISSON_MEAN = 5000
MAX_SUCCESSES = 200
"""The most successes that a negative binomial waits for."""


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
        return sum(_stirling(order, k) * self.factorial_moment(k) for k in range(1, order + 1))

    def pmf(self, x: Number) -> Number:
        k = settled(x)
        return self.mass(k.numerator) if k.denominator == 1 else 0

    def cdf(self, x: Number) -> Number:
        return self.up_to(floor(x))

    def sf(self, x: Number) -> Number:
        return self.beyond(floor(x))


class _Summed(Count):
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
        return _ratio(weight, total)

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


class Binomial(_Summed):
    """A binomial distribution. Attributes: n, p, modes, mode (if single), and those of every distribution."""

    def __init__(self, n: int, p: Number) -> None:
        check_not_negative("the number of trials", n)
        check_probability(p)
        self.n = self._last = n
        self.p = p
        self._first = n if p == 1 else 0
        self._peak = (n + 1) * p

    def factorial_moment(self, order: int) -> Number:
        return math.perm(self.n, order) * self.p**order

    def mass(self, k: int) -> Number:
        if not 0 <= k <= self.n:
            return 0
        total, hit, miss = self._total(), self.p.numerator, self.p.denominator - self.p.numerator
        return _ratio(math.comb(self.n, k) * hit**k * miss ** (self.n - k), total)

    def _total(self) -> int:
        _check_work(self.n, self.p.denominator)
        return int(self.p.denominator**self.n)

    def _weights(self) -> Iterator[int]:
        hit, miss = self.p.numerator, self.p.denominator - self.p.numerator
        weight = miss ** (self.n - self._first)
        for k in range(self._first, self.n):
            yield weight
            weight = weight * ((self.n - k) * hit) // ((k + 1) * miss)
        yield weight


class Hypergeometric(_Summed):
    """A hypergeometric distribution.

    Attributes: population, successes, draws, modes, mode (if single), and those of every distribution.
    """

    def __init__(self, population: int, successes: int, draws: int) -> None:
        if not (0 <= successes <= population and 0 <= draws <= population):
            raise DomainError("successes and draws must be between 0 and the size of the population")
        self.population = population
        self.successes = successes
        self.draws = draws
        self._failures = population - successes
        self._first, self._last = max(0, draws - self._failures), min(draws, successes)
        self._peak = Fraction((draws + 1) * (successes + 1), population + 2)

    def factorial_moment(self, order: int) -> Number:
        ways = math.perm(self.draws, order) * math.perm(self.successes, order)
        return Fraction(ways, math.perm(self.population, order)) if ways else 0

    def mass(self, k: int) -> Number:
        if not self._first <= k <= self._last:
            return 0
        total = self._total()
        return _ratio(self._ways(k), total)

    def _ways(self, k: int) -> int:
        return math.comb(self.successes, k) * math.comb(self._failures, self.draws - k)

    def _total(self) -> int:
        _check_work(self.draws, self.population)
        return math.comb(self.population, self.draws)

    def _weights(self) -> Iterator[int]:
        weight = self._ways(self._first)
        for k in range(self._first, self._last + 1):
            yield weight
            weight *= (self.successes - k) * (self.draws - k)
            weight //= (k + 1) * (self._failures - self.draws + k + 1)


class Poisson(_Summed):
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
        _check_work(k, max(rate.numerator, rate.denominator))
        return exp(-rate) * _ratio(rate.numerator**k, rate.denominator**k * math.factorial(k))

    @cached_property
    def _rate(self) -> Number:
        """The mean, shortened if it is longer than the digits that the result can carry."""
        if self.mean > MAX_POISSON_MEAN:
            raise LimitError(f"Poisson probabilities are limited to a mean of {MAX_POISSON_MEAN}")
        is_short = bits(self.mean) < 4 * CARRIED_DIGITS
        return self.mean if is_short else carried(self.mean.numerator, self.mean.denominator)

    def _weights(self) -> Iterator[int]:
        top, bottom = self._rate.numerator, self._rate.denominator
        weight, divisors = 100**CARRIED_DIGITS, count(bottom, bottom)
        while weight:
            yield weight
            weight = weight * top // next(divisors)

    def _total(self) -> int:
        return sum(self._weights())

    def _share(self, weight: int, total: int) -> Number:
        return carried(weight, total)


class NegativeBinomial(Count):
    """The number of trials up to and including the r-th success.

    Attributes: r, p, and those of every distribution.
    """

    def __init__(self, r: int, p: Number) -> None:
        check_probability(p)
        check_positive("the number of successes and their probability", r, p)
        if r > MAX_SUCCESSES:
            raise LimitError(f"the negative binomial is limited to {MAX_SUCCESSES} successes")
        self.r = r
        self.p = p

    def moment(self, order: int) -> Number:
        # Here the rising moments are the simple ones: E[X (X + 1) … (X + k − 1)] = r (r + 1) … / p ** k.
        return sum(
            (-1) ** (order - k) * _stirling(order, k) * Fraction(math.perm(self.r + k - 1, k), self.p**k)
            for k in range(1, order + 1)
        )

    def mass(self, k: int) -> Number:
        return self.p * Binomial(k - 1, self.p).mass(self.r - 1) if k >= self.r else 0

    def up_to(self, k: int) -> Number:
        return Binomial(max(k, 0), self.p).beyond(self.r - 1)

    def beyond(self, k: int) -> Number:
        return Binomial(max(k, 0), self.p).up_to(self.r - 1)

    def lower(self, p: Number) -> Number:
        enough = self.r
        while self.beyond(enough) > 1 - p:
            enough += enough // 2 + 1
        return bisect_left(range(enough), True, lo=self.r, key=lambda k: self.beyond(k) <= 1 - p)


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


def binomial(n: int, p: Number) -> Binomial:
    """The number of successes in n independent trials, each with probability p."""
    return Binomial(n, p)


def bernoulli(p: Number) -> Binomial:
    """1 with probability p, else 0."""
    return Binomial(1, p)


def hypergeometric(population: int, successes: int, draws: int) -> Hypergeometric:
    """The number of successes in so many draws without replacement."""
    return Hypergeometric(population, successes, draws)


def poisson(mean: Number) -> Poisson:
    """The number of events, when so many are expected."""
    return Poisson(mean)


def geometric(p: Number) -> NegativeBinomial:
    """The number of trials up to and including the first success: 1, 2, 3, …"""
    return NegativeBinomial(1, p)


def negative_binomial(r: int, p: Number) -> NegativeBinomial:
    """The number of trials up to and including the r-th success: r, r + 1, … For k failures ask for k + r."""
    return NegativeBinomial(r, p)


def discrete_uniform(low: int, high: int) -> DiscreteUniform:
    """The whole numbers from low to high, both included, all equally likely."""
    return DiscreteUniform(low, high)


def _check_work(trials: int, base: int) -> None:
    if trials > MAX_TRIALS:
        raise LimitError(f"probabilities of counts are limited to {MAX_TRIALS:,} trials")
    if trials * base.bit_length() > MAX_WORKING_DIGITS * 10 // 3:
        raise LimitError(f"the probability would need more than {MAX_WORKING_DIGITS:,} digits to work out")


def _ratio(top: int, bottom: int) -> Number:
    return Fraction(top, bottom) if bottom.bit_length() <= MAX_BITS else carried(top, bottom)


def _stirling(n: int, k: int) -> int:
    """The ways to split n things into k groups, which turn factorial moments into plain ones."""
    return 1 if k in (1, n) else k * _stirling(n - 1, k) + _stirling(n - 1, k - 1)
