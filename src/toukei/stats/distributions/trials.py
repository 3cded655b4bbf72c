"""Counts of successes and of trials: binomial, hypergeometric, geometric and negative binomial."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction

from toukei.stats.distributions.counts import Count, Summed, check_work, ratio, stirling
from toukei.stats.numbers.exact import DomainError, LimitError, Number
from toukei.stats.numbers.number_lists import check_not_negative, check_positive, check_probability

MAX_SUCCESSES = 200
"""The most successes that a negative binomial waits for."""


class Binomial(Summed):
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
        return ratio(math.comb(self.n, k) * hit**k * miss ** (self.n - k), total)

    def _total(self) -> int:
        check_work(self.n, self.p.denominator)
        return int(self.p.denominator**self.n)

    def _weights(self) -> Iterator[int]:
        hit, miss = self.p.numerator, self.p.denominator - self.p.numerator
        weight = miss ** (self.n - self._first)
        for k in range(self._first, self.n):
            yield weight
            weight = weight * ((self.n - k) * hit) // ((k + 1) * miss)
        yield weight


class Hypergeometric(Summed):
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
        return ratio(self._ways(k), total)

    def _ways(self, k: int) -> int:
        return math.comb(self.successes, k) * math.comb(self._failures, self.draws - k)

    def _total(self) -> int:
        check_work(self.draws, self.population)
        return math.comb(self.population, self.draws)

    def _weights(self) -> Iterator[int]:
        weight = self._ways(self._first)
        for k in range(self._first, self._last + 1):
            yield weight
            weight *= (self.successes - k) * (self.draws - k)
            weight //= (k + 1) * (self._failures - self.draws + k + 1)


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
            (-1) ** (order - k) * stirling(order, k) * Fraction(math.perm(self.r + k - 1, k), self.p**k)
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


def binomial(n: int, p: Number) -> Binomial:
    """The number of successes in n independent trials, each with probability p."""
    return Binomial(n, p)


def bernoulli(p: Number) -> Binomial:
    """1 with probability p, else 0."""
    return Binomial(1, p)


def hypergeometric(population: int, successes: int, draws: int) -> Hypergeometric:
    """The number of successes in so many draws without replacement."""
    return Hypergeometric(population, successes, draws)


def geometric(p: Number) -> NegativeBinomial:
    """The number of trials up to and including the first success: 1, 2, 3, …"""
    return NegativeBinomial(1, p)


def negative_binomial(r: int, p: Number) -> NegativeBinomial:
    """The number of trials up to and including the r-th success: r, r + 1, … For k failures ask for k + r."""
    return NegativeBinomial(r, p)
