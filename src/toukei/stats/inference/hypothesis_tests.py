"""Hypothesis tests of means, proportions, variances and correlations."""

from collections.abc import Sequence
from functools import cached_property

from toukei.i18n import Message
from toukei.stats.descriptive.univariate import mean, var
from toukei.stats.distributions.binomial_family import Binomial
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF, StudentT
from toukei.stats.inference import estimates
from toukei.stats.inference.estimates import Estimate
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.checks import (
    check_correlation,
    check_positive_variances,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.roots import divide_by_sqrt, sqrt


class HypothesisTestResult(NamedResult):
    """The result of a hypothesis test.

    Attributes: statistic, distribution (the statistic's, if the null hypothesis holds), df (of t and χ²),
    p_upper and p_lower (one-sided), and p (two-sided: twice the smaller of them, at most 1).
    """

    def __init__(self, statistic: Number, distribution: Distribution) -> None:
        self.statistic = statistic
        self.distribution = distribution

    @property
    def df(self) -> Number:
        if not isinstance(self.distribution, StudentT | ChiSquare):
            raise DomainError(
                Message("only t and χ² tests have one df; for F read distribution.df1 and .df2")
            )
        return self.distribution.df

    @cached_property
    def p_upper(self) -> Number:
        is_count = isinstance(self.distribution, Binomial)  # the upper tail includes an observed count
        return self.distribution.sf(self.statistic - 1 if is_count else self.statistic)

    @cached_property
    def p_lower(self) -> Number:
        return self.distribution.cdf(self.statistic)

    @cached_property
    def p(self) -> Number:
        return min(1, 2 * min(self.p_upper, self.p_lower))


class ZOrTTestResult(HypothesisTestResult):
    """The result of a z or t test. Attributes: estimate, se, and those of a HypothesisTestResult."""

    def __init__(self, estimate: Estimate, null: Number) -> None:
        super().__init__(divide_by_sqrt(estimate.value - null, estimate.variance), estimate.distribution)
        self.estimate = estimate.value
        self.se = sqrt(estimate.variance)


def z_test(mean: Number, variance: Number, n: int, null: Number) -> ZOrTTestResult:
    """The z test that a mean is `null`, when the population's variance is known."""
    return ZOrTTestResult(estimates.estimate_mean_known_variance(mean, variance, n), null)


def mean_test(mean: Number, variance: Number, n: int, null: Number) -> ZOrTTestResult:
    """The one-sample t test that a mean is `null`, from the sample's mean and variance (divisor n − 1)."""
    return ZOrTTestResult(estimates.estimate_mean(mean, variance, n), null)


def one_sample_t_test(xs: Sequence[Number], null: Number) -> ZOrTTestResult:
    """The one-sample t test that a mean is `null`, from the data."""
    return mean_test(mean(xs), var(xs), len(xs), null)


def paired_t_test(xs: Sequence[Number], ys: Sequence[Number]) -> ZOrTTestResult:
    """The t test that the paired differences x − y have mean 0."""
    return ZOrTTestResult(estimates.estimate_paired_difference(xs, ys), 0)


def z_difference_test(difference: Number, var1: Number, n1: int, var2: Number, n2: int) -> ZOrTTestResult:
    """The z test of equal means from the difference of the sample means, when both variances are known."""
    return ZOrTTestResult(estimates.estimate_difference_known_variances(difference, var1, n1, var2, n2), 0)


def pooled_test(difference: Number, var1: Number, n1: int, var2: Number, n2: int) -> ZOrTTestResult:
    """The t test of equal means from the difference of the sample means, pooling the two variances
    (divisor n − 1)."""
    return ZOrTTestResult(estimates.estimate_pooled_difference(difference, var1, n1, var2, n2), 0)


def unpooled_test(
    difference: Number, var1: Number, n1: int, var2: Number, n2: int, df: Number | None = None
) -> ZOrTTestResult:
    """Welch's test from the difference of the sample means and the two variances (divisor n − 1). Give the
    degrees of freedom that the question states; otherwise those of `welch_df` are used, unrounded."""
    return ZOrTTestResult(estimates.estimate_welch_difference(difference, var1, n1, var2, n2, df), 0)


def t_test(xs: Sequence[Number], ys: Sequence[Number]) -> ZOrTTestResult:
    """The two-sample t test of equal means with a pooled variance, from the data. It is positive when the
    first mean is the larger."""
    return pooled_test(mean(xs) - mean(ys), var(xs), len(xs), var(ys), len(ys))


def welch_test(xs: Sequence[Number], ys: Sequence[Number]) -> ZOrTTestResult:
    """Welch's test of equal means from the data, with unrounded degrees of freedom."""
    return unpooled_test(mean(xs) - mean(ys), var(xs), len(xs), var(ys), len(ys))


def proportion_test(p: Number, n: int, null: Number) -> ZOrTTestResult:
    """The normal test that a proportion is `null`, from the sample proportion p. The standard error uses
    `null`, and there is no continuity correction."""
    return ZOrTTestResult(estimates.estimate_proportion(p, n, null), null)


def two_proportion_test(p1: Number, n1: int, p2: Number, n2: int, pooled: bool) -> ZOrTTestResult:
    """The normal test of equal proportions, with no continuity correction. Books differ on whether the
    standard error is pooled, so say which."""
    return ZOrTTestResult(estimates.estimate_proportion_difference(p1, n1, p2, n2, pooled), 0)


def binomial_test(successes: int, n: int, null: Number) -> HypothesisTestResult:
    """The exact test that a probability is `null`. Each tail includes the observed count, and the two-sided
    p is twice the smaller tail."""
    if not 0 <= successes <= n:
        raise DomainError(Message("the successes must be between 0 and n"))
    return HypothesisTestResult(successes, Binomial(n, null))


def variance_test(variance: Number, n: int, null: Number) -> HypothesisTestResult:
    """The χ² test that a normal population's variance is `null`, from the sample's (divisor n − 1)."""
    check_positive_variances(variance, null)
    return HypothesisTestResult(divide((n - 1) * variance, null), ChiSquare(n - 1))


def variance_ratio_test(var1: Number, n1: int, var2: Number, n2: int) -> HypothesisTestResult:
    """The F test of equal variances (divisor n − 1). The statistic is var1 / var2, whichever is the
    larger."""
    check_positive_variances(var1, var2)
    return HypothesisTestResult(divide(var1, var2), FisherF(n1 - 1, n2 - 1))


def correlation_test(r: Number, n: int) -> ZOrTTestResult:
    """The t test that a correlation is 0, on n − 2 degrees of freedom."""
    check_correlation(r)
    d = StudentT(n - 2)
    return ZOrTTestResult(Estimate(r, divide(1 - r * r, n - 2), d), 0)
