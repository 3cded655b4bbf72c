"""Estimates with their variances, from which both intervals and tests are made."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import mean, var, weighted_mean
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.t_chi2_f import StudentT
from toukei.stats.numbers.checks import (
    check_probability,
    check_same_length,
    check_sample_sizes,
    check_variances,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import total, within_size_limit


class Estimate:
    """A point estimate, its variance, and the distribution of (estimate − true value) / standard error."""

    def __init__(self, value: Number, variance: Number, distribution: Distribution = STANDARD_NORMAL) -> None:
        self.value = value
        self.variance = nonzero_variance(variance)
        self.distribution = distribution


def pooled_variance(var1: Number, n1: int, var2: Number, n2: int) -> Number:
    """The pooled variance: two variances (divisor n − 1) averaged with their degrees of freedom as
    weights."""
    check_variances(var1, var2)
    check_sample_sizes(n1, n2)
    return divide((n1 - 1) * var1 + (n2 - 1) * var2, n1 + n2 - 2)


def welch_df(var1: Number, n1: int, var2: Number, n2: int) -> Number:
    """The Welch–Satterthwaite degrees of freedom from two variances (divisor n − 1), unrounded."""
    a, b = _variance_of_mean(var1, n1), _variance_of_mean(var2, n2)
    return divide(nonzero_variance(a + b) ** 2, divide(a * a, n1 - 1) + divide(b * b, n2 - 1))


def finite_correction(population: int, n: int) -> Number:
    """The finite population correction (N − n) / (N − 1). It multiplies the variance σ² / n of a mean when
    sampling is without replacement."""
    if not 1 <= n <= population:
        raise DomainError(Message("the sample size must be between 1 and the size of the population"))
    return divide(population - n, population - 1)


def stratified_mean(sizes: Sequence[Number], means: Sequence[Number]) -> Number:
    """The stratified mean: the strata's sample means, weighted by the strata's sizes in the population."""
    return weighted_mean(means, sizes)


def stratified_variance(
    sizes: Sequence[Number], variances: Sequence[Number], samples: Sequence[int], corrected: bool = False
) -> Number:
    """The variance Σ W² σ² / n of `stratified_mean`, W being each stratum's share of the population. If
    corrected, each term is multiplied by its `finite_correction`."""
    check_same_length(sizes, variances, samples)
    within_size_limit([*sizes, *variances, *samples])
    terms = []
    for size, share, variance, n in zip(sizes, shares(sizes), variances, samples, strict=True):
        if corrected and size.denominator != 1:
            raise DomainError(Message("the correction needs the strata's sizes as counts"))
        terms.append(
            share
            * share
            * _variance_of_mean(variance, n)
            * (finite_correction(int(size), n) if corrected else 1)
        )
    return total(terms)


def estimate_mean_known_variance(mean: Number, variance: Number, n: int) -> Estimate:
    """A mean, when the population's variance is known."""
    return Estimate(mean, _variance_of_mean(variance, n))


def estimate_mean(mean: Number, variance: Number, n: int) -> Estimate:
    """A mean, from the sample's variance (divisor n − 1)."""
    return Estimate(mean, _variance_of_mean(variance, n), StudentT(n - 1))


def estimate_paired_difference(xs: Sequence[Number], ys: Sequence[Number]) -> Estimate:
    """The mean of the paired differences x − y."""
    check_same_length(xs, ys)
    differences = [x - y for x, y in zip(within_size_limit(xs), within_size_limit(ys), strict=True)]
    return estimate_mean(mean(differences), var(differences), len(differences))


def estimate_difference_known_variances(
    difference: Number, var1: Number, n1: int, var2: Number, n2: int
) -> Estimate:
    """A difference of two means, when both populations' variances are known."""
    return Estimate(difference, _variance_of_mean(var1, n1) + _variance_of_mean(var2, n2))


def estimate_pooled_difference(difference: Number, var1: Number, n1: int, var2: Number, n2: int) -> Estimate:
    """A difference of two means, with the samples' variances pooled."""
    pooled = pooled_variance(var1, n1, var2, n2)
    return Estimate(
        difference, _variance_of_mean(pooled, n1) + _variance_of_mean(pooled, n2), StudentT(n1 + n2 - 2)
    )


def estimate_welch_difference(
    difference: Number, var1: Number, n1: int, var2: Number, n2: int, df: Number | None
) -> Estimate:
    """A difference of two means, not pooled, on ``df`` or else Welch's degrees of freedom."""
    d = StudentT(welch_df(var1, n1, var2, n2) if df is None else df)
    return Estimate(difference, _variance_of_mean(var1, n1) + _variance_of_mean(var2, n2), d)


def estimate_proportion(p: Number, n: int, assumed: Number) -> Estimate:
    """A sample proportion, with the variance that it has if the true one is ``assumed``."""
    check_probability(p, assumed)
    return estimate_mean_known_variance(p, assumed * (1 - assumed), n)


def estimate_proportion_difference(p1: Number, n1: int, p2: Number, n2: int, pooled: bool) -> Estimate:
    """A difference of two proportions. If pooled, both variances use the overall proportion."""
    check_probability(p1, p2)
    a, b = [weighted_mean([p1, p2], [n1, n2])] * 2 if pooled else [p1, p2]
    return estimate_difference_known_variances(p1 - p2, a * (1 - a), n1, b * (1 - b), n2)


def _variance_of_mean(variance: Number, n: int) -> Number:
    check_variances(variance)
    check_sample_sizes(n)
    return Fraction(variance, n)
