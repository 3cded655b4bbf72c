"""Confidence intervals, each as [lower, upper]. A sample's variance always has divisor n − 1."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.distribution import Distribution, UpperPointFunction, upper
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF
from toukei.stats.inference.estimates import (
    Estimate,
    estimate_difference_known_variances,
    estimate_mean,
    estimate_mean_known_variance,
    estimate_paired_difference,
    estimate_pooled_difference,
    estimate_proportion,
    estimate_proportion_difference,
    estimate_welch_difference,
)
from toukei.stats.numbers.checks import (
    check_positive_variances,
    is_open_probability,
)
from toukei.stats.numbers.exact import DomainError, Number, divide, fixed_decimal
from toukei.stats.numbers.roots import exp, log, sqrt

DEFAULT_LEVEL = fixed_decimal(95, 2)
"""The confidence level when none is given."""


def tail_area_of(level: Number) -> Number:
    """The area that a two-sided interval at this confidence level leaves in each tail."""
    if not is_open_probability(level):
        raise DomainError(Message("the confidence level must be strictly between 0 and 1"))
    return Fraction(1 - level, 2)


def symmetric_interval(
    centre: Number, variance: Number, d: Distribution, level: Number, upper: UpperPointFunction
) -> list[Number]:
    """centre ± (the percentage point of ``d``) × √variance, where the variance is the centre's own."""
    margin = upper(d, tail_area_of(level)) * sqrt(variance)
    return [centre - margin, centre + margin]


def z_interval(
    mean: Number,
    variance: Number,
    n: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The z interval for a mean when the population's variance is known."""
    return _confidence_interval(estimate_mean_known_variance(mean, variance, n), level, upper)


def t_interval(
    mean: Number,
    variance: Number,
    n: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for a mean from the sample's variance (divisor n − 1), on n − 1 degrees of freedom."""
    return _confidence_interval(estimate_mean(mean, variance, n), level, upper)


def paired_interval(
    xs: Sequence[Number],
    ys: Sequence[Number],
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for the mean of the paired differences x − y."""
    return _confidence_interval(estimate_paired_difference(xs, ys), level, upper)


def z_difference_interval(
    difference: Number,
    var1: Number,
    n1: int,
    var2: Number,
    n2: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The interval for μ₁ − μ₂ from the difference of the sample means, when both variances are known."""
    return _confidence_interval(
        estimate_difference_known_variances(difference, var1, n1, var2, n2), level, upper
    )


def pooled_interval(
    difference: Number,
    var1: Number,
    n1: int,
    var2: Number,
    n2: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for μ₁ − μ₂ from the difference of the sample means, pooling the two variances
    (divisor n − 1), on n₁ + n₂ − 2 degrees of freedom."""
    return _confidence_interval(estimate_pooled_difference(difference, var1, n1, var2, n2), level, upper)


def welch_interval(
    difference: Number,
    var1: Number,
    n1: int,
    var2: Number,
    n2: int,
    level: Number = DEFAULT_LEVEL,
    df: Number | None = None,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for μ₁ − μ₂ without pooling. Give the degrees of freedom that the question states;
    otherwise those of `welch_df` are used, unrounded."""
    return _confidence_interval(estimate_welch_difference(difference, var1, n1, var2, n2, df), level, upper)


def proportion_interval(
    p: Number, n: int, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> list[Number]:
    """The normal interval for a proportion, with the sample proportion p in the standard error. It is not
    cut off at 0 or 1."""
    return _confidence_interval(estimate_proportion(p, n, p), level, upper)


def proportion_difference_interval(
    p1: Number,
    n1: int,
    p2: Number,
    n2: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The normal interval for p₁ − p₂ from two independent sample proportions, not pooled."""
    return _confidence_interval(estimate_proportion_difference(p1, n1, p2, n2, pooled=False), level, upper)


def variance_interval(
    variance: Number, n: int, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> list[Number]:
    """The χ² interval for a population's variance from the sample's (divisor n − 1), with equal tails."""
    check_positive_variances(variance)
    d, tail = ChiSquare(n - 1), tail_area_of(level)
    return [divide((n - 1) * variance, upper(d, area)) for area in (tail, 1 - tail)]


def variance_ratio_interval(
    var1: Number,
    n1: int,
    var2: Number,
    n2: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The F interval for σ₁² / σ₂² from two sample variances (divisor n − 1), with equal tails."""
    check_positive_variances(var1, var2)
    ratio, tail = divide(var1, var2), tail_area_of(level)
    return [ratio / upper(FisherF(n1 - 1, n2 - 1), tail), ratio * upper(FisherF(n2 - 1, n1 - 1), tail)]


def fisher_z(r: Number) -> Number:
    """Fisher's transformation of a correlation: ½ log((1 + r) / (1 − r))."""
    if not -1 < r < 1:
        raise DomainError(Message("the correlation must be strictly between −1 and 1"))
    return Fraction(log(divide(1 + r, 1 - r)), 2)


def fisher_z_inverse(z: Number) -> Number:
    """The correlation whose Fisher transformation is z: tanh z."""
    return 1 - divide(2, exp(2 * z) + 1)


def correlation_interval(
    r: Number, n: int, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> list[Number]:
    """The interval for a correlation by Fisher's transformation, with variance 1 / (n − 3)."""
    if n <= 3:
        raise DomainError(Message("the sample size must be at least 4"))
    return [
        fisher_z_inverse(z)
        for z in symmetric_interval(fisher_z(r), Fraction(1, n - 3), STANDARD_NORMAL, level, upper)
    ]


def _confidence_interval(estimate: Estimate, level: Number, upper: UpperPointFunction) -> list[Number]:
    return symmetric_interval(estimate.value, estimate.variance, estimate.distribution, level, upper)
