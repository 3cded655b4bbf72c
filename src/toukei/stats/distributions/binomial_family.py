"""The binomial, hypergeometric, geometric and negative binomial distributions."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.distributions.integer_valued import (
    IntegerDistribution,
    RecurrenceDistribution,
    check_work_limit,
    integer_ratio,
    stirling_number,
)
from toukei.stats.numbers.checks import (
    all_positive,
    check_probability,
    check_trials,
)
from toukei.stats.numbers.exact import DomainError, LimitError, Number

MAX_SUCCESSES = 200
"""The most successes that a negative binomial waits for."""


class Binomial(RecurrenceDistribution):
    """A binomial distribution. Attributes: n, p, modes, mode (if single), and those of every distribution."""

    def __init__(self, n: int, p: Number) -> None:
        check_trials(n)
        check_probability(p)
        self.n = self._highest = n
        self.p = p
        self._lowest = n if p == 1 else 0
        self._peak = (n + 1) * p

    def factorial_moment(self, order: int) -> Number:
        return math.perm(self.n, order) * self.p**order

    def integer_pmf(self, k: int) -> Number:
        if not 0 <= k <= self.n:
            return 0
        total, success, failure = (
            self._total_weight(),
            self.p.numerator,
            self.p.denominator - self.p.numerator,
        )
        return integer_ratio(math.comb(self.n, k) * success**k * failure ** (self.n - k), total)

    def _total_weight(self) -> int:
        check_work_limit(self.n, self.p.denominator)
        return int(self.p.denominator**self.n)

    def _weights(self) -> Iterator[int]:
        success, failure = self.p.numerator, self.p.denominator - self.p.numerator
        weight = failure ** (self.n - self._lowest)
        for k in range(self._lowest, self.n):
            yield weight
            weight = weight * ((self.n - k) * success) // ((k + 1) * failure)
        yield weight


class Hypergeometric(RecurrenceDistribution):
    """A hypergeometric distribution.

    Attributes: population, successes, draws, modes, mode (if single), and those of every distribution.
    """

    def __init__(self, population: int, successes: int, draws: int) -> None:
        if not (0 <= successes <= population and 0 <= draws <= population):
            raise DomainError(Message("successes and draws must be between 0 and the size of the population"))
        self.population = population
        self.successes = successes
        self.draws = draws
        self._failures = population - successes
        self._lowest, self._highest = max(0, draws - self._failures), min(draws, successes)
        self._peak = Fraction((draws + 1) * (successes + 1), population + 2)

    def factorial_moment(self, order: int) -> Number:
        ways = math.perm(self.draws, order) * math.perm(self.successes, order)
        return Fraction(ways, math.perm(self.population, order)) if ways else 0

    def integer_pmf(self, k: int) -> Number:
        if not self._lowest <= k <= self._highest:
            return 0
        total = self._total_weight()
        return integer_ratio(self._ways(k), total)

    def _ways(self, k: int) -> int:
        return math.comb(self.successes, k) * math.comb(self._failures, self.draws - k)

    def _total_weight(self) -> int:
        check_work_limit(self.draws, self.population)
        return math.comb(self.population, self.draws)

    def _weights(self) -> Iterator[int]:
        weight = self._ways(self._lowest)
        for k in range(self._lowest, self._highest + 1):
            yield weight
            weight *= (self.successes - k) * (self.draws - k)
            weight //= (k + 1) * (self._failures - self.draws + k + 1)


class NegativeBinomial(IntegerDistribution):
    """A negative binomial distribution: the number of trials up to and including the r-th success.

    Attributes: r, p, and those of every distribution.
    """

    def __init__(self, r: int, p: Number) -> None:
        check_probability(p)
        if not all_positive(r, p):
            raise DomainError(Message("the number of successes and their probability must be positive"))
        if r > MAX_SUCCESSES:
            raise LimitError(
                Message("the negative binomial is limited to {limit} successes", limit=MAX_SUCCESSES)
            )
        self.r = r
        self.p = p

    def moment(self, order: int) -> Number:
        # Here the rising moments are the simple ones: E[X (X + 1) … (X + k − 1)] = r (r + 1) … / p ** k.
        return sum(
            (-1) ** (order - k)
            * stirling_number(order, k)
            * Fraction(math.perm(self.r + k - 1, k), self.p**k)
            for k in range(1, order + 1)
        )

    def integer_pmf(self, k: int) -> Number:
        return self.p * Binomial(k - 1, self.p).integer_pmf(self.r - 1) if k >= self.r else 0

    def integer_cdf(self, k: int) -> Number:
        return Binomial(max(k, 0), self.p).integer_sf(self.r - 1)

    def integer_sf(self, k: int) -> Number:
        return Binomial(max(k, 0), self.p).integer_cdf(self.r - 1)

    def lower(self, p: Number) -> Number:
        enough = self.r
        while self.integer_sf(enough) > 1 - p:
            enough += enough // 2 + 1
        return bisect_left(range(enough), True, lo=self.r, key=lambda k: self.integer_sf(k) <= 1 - p)


def binomial(n: int, p: Number) -> Binomial:
    """The binomial distribution: the number of successes in n independent trials, each with probability p."""
    return Binomial(n, p)


def bernoulli(p: Number) -> Binomial:
    """The Bernoulli distribution: 1 with probability p, else 0."""
    return Binomial(1, p)


def hypergeometric(population: int, successes: int, draws: int) -> Hypergeometric:
    """The hypergeometric distribution: the number of successes among `draws` items taken without replacement
    from a population that holds `successes` of them."""
    return Hypergeometric(population, successes, draws)


def geometric(p: Number) -> NegativeBinomial:
    """The geometric distribution: the number of trials up to and including the first success (1, 2, 3, …)."""
    return NegativeBinomial(1, p)


def negative_binomial(r: int, p: Number) -> NegativeBinomial:
    """The negative binomial distribution: the number of trials up to and including the r-th success (r, r +
    1, …). For k failures, ask for k + r trials."""
    return NegativeBinomial(r, p)
