"""Estimates with their variances, from which both intervals and tests are made."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import mean, var, varying, weighted_mean
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.t_chi2_f import StudentT
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    bounded,
    check_not_negative,
    check_positive,
    check_probability,
    same_length,
    total,
)


class Estimate:
    """A value, its variance, and the distribution of its standardised error."""

    def __init__(self, value: Number, variance: Number, distribution: Distribution = STANDARD_NORMAL) -> None:
        self.value = value
        self.variance = varying(variance)
        self.distribution = distribution


def pooled_variance(var1: Number, n1: int, var2: Number, n2: int) -> Number:
    """Two variances (divisor n − 1) averaged with their degrees of freedom as weights."""
    check_not_negative("a variance", var1, var2)
    check_positive("the sample size", n1, n2)
    return divide((n1 - 1) * var1 + (n2 - 1) * var2, n1 + n2 - 2)


def welch_df(var1: Number, n1: int, var2: Number, n2: int) -> Number:
    """The Welch–Satterthwaite degrees of freedom from two variances (divisor n − 1), unrounded."""
    a, b = _of_mean(var1, n1), _of_mean(var2, n2)
    return divide(varying(a + b) ** 2, divide(a * a, n1 - 1) + divide(b * b, n2 - 1))


def finite_correction(population: int, n: int) -> Number:
    """(N − n) / (N − 1): what sampling without replacement multiplies the variance σ² / n of a mean by."""
    if not 1 <= n <= population:
        raise DomainError("the sample size must be between 1 and the size of the population")
    return divide(population - n, population - 1)


def stratified_mean(sizes: Sequence[Number], means: Sequence[Number]) -> Number:
    """The strata's sample means, weighted by the strata's sizes in the population."""
    return weighted_mean(means, sizes)


def stratified_variance(
    sizes: Sequence[Number], variances: Sequence[Number], samples: Sequence[int], corrected: bool = False
) -> Number:
    """The variance Σ W² σ² / n of `stratified_mean`, W being each stratum's share of the population. If
    corrected, each term is multiplied by its `finite_correction`."""
    same_length(sizes, variances, samples)
    bounded([*sizes, *variances, *samples])
    terms = []
    for size, share, variance, n in zip(sizes, shares(sizes), variances, samples, strict=True):
        if corrected and size.denominator != 1:
            raise DomainError("the correction needs the strata's sizes as counts")
        terms.append(
            share * share * _of_mean(variance, n) * (finite_correction(int(size), n) if corrected else 1)
        )
    return total(terms)


def known_mean(mean: Number, variance: Number, n: int) -> Estimate:
    return Estimate(mean, _of_mean(variance, n))


def sample_mean(mean: Number, variance: Number, n: int) -> Estimate:
    return Estimate(mean, _of_mean(variance, n), StudentT(n - 1))


def paired_difference(xs: Sequence[Number], ys: Sequence[Number]) -> Estimate:
    same_length(xs, ys)
    gaps = [x - y for x, y in zip(bounded(xs), bounded(ys), strict=True)]
    return sample_mean(mean(gaps), var(gaps), len(gaps))


def known_difference(difference: Number, var1: Number, n1: int, var2: Number, n2: int) -> Estimate:
    return Estimate(difference, _of_mean(var1, n1) + _of_mean(var2, n2))


def pooled_difference(difference: Number, var1: Number, n1: int, var2: Number, n2: int) -> Estimate:
    pooled = pooled_variance(var1, n1, var2, n2)
    return Estimate(difference, _of_mean(pooled, n1) + _of_mean(pooled, n2), StudentT(n1 + n2 - 2))


def welch_difference(
    difference: Number, var1: Number, n1: int, var2: Number, n2: int, df: Number | None
) -> Estimate:
    d = StudentT(welch_df(var1, n1, var2, n2) if df is None else df)
    return Estimate(difference, _of_mean(var1, n1) + _of_mean(var2, n2), d)


def proportion(p: Number, n: int, assumed: Number) -> Estimate:
    """A sample proportion, with the variance that it has if the true one is ``assumed``."""
    check_probability(p, assumed)
    return known_mean(p, assumed * (1 - assumed), n)


def proportion_difference(p1: Number, n1: int, p2: Number, n2: int, pooled: bool) -> Estimate:
    check_probability(p1, p2)
    a, b = [weighted_mean([p1, p2], [n1, n2])] * 2 if pooled else [p1, p2]
    return known_difference(p1 - p2, a * (1 - a), n1, b * (1 - b), n2)


def _of_mean(variance: Number, n: int) -> Number:
    check_not_negative("a variance", variance)
    check_positive("the sample size", n)
    return Fraction(variance, n)
