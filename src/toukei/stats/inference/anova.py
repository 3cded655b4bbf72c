"""Analysis of variance: one-way, and in randomised blocks."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from toukei.i18n import Message
from toukei.stats.descriptive.bivariate import transpose
from toukei.stats.descriptive.frequency import grouped_var_n
from toukei.stats.descriptive.univariate import mean, sum_squares, weighted_mean
from toukei.stats.distributions.distribution import UpperPointFunction, upper
from toukei.stats.distributions.t_chi2_f import FisherF, StudentT
from toukei.stats.inference.intervals import DEFAULT_LEVEL, symmetric_interval
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.checks import (
    check_group_sizes,
    check_same_length,
    check_variances,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import dot, flatten, table_cells


class AnovaResult(NamedResult):
    """The result of an analysis of variance; "within" is the residual.

    Attributes: statistic (F), distribution, p, ss_between, ss_within, ss_total, df_between, df_within,
    df_total, ms_between, ms_within, means, sizes, n and grand_mean.
    """

    def __init__(
        self, sizes: Sequence[int], means: Sequence[Number], ss_within: Number, df_within: int
    ) -> None:
        self.sizes = list(sizes)
        self.means = list(means)
        self.n = sum(sizes)
        self.df_between, self.df_within, self.df_total = len(sizes) - 1, df_within, self.n - 1
        self.distribution = FisherF(self.df_between, df_within)
        self.grand_mean = weighted_mean(means, sizes)
        self.ss_between = _ss_between(sizes, means)
        self.ss_within = ss_within
        self.ss_total = self.ss_between + ss_within
        self.ms_between = Fraction(self.ss_between, self.df_between)
        self.ms_within = Fraction(nonzero_variance(ss_within), df_within)
        self.statistic = self.ms_between / self.ms_within

    @cached_property
    def p(self) -> Number:
        return self.distribution.sf(self.statistic)


class BlockedAnovaResult(AnovaResult):
    """The result of an analysis of variance in randomised blocks; "between" is the treatments.

    Attributes: ss_block, df_block, ms_block, f_block, p_block, block_means, and those of an AnovaResult.
    """

    def __init__(self, rows: Sequence[Sequence[Number]]) -> None:
        ss_total = sum_squares(table_cells(rows))
        blocks, treatments = len(rows), len(rows[0])
        sizes, means = [blocks] * treatments, [mean(column) for column in transpose(rows)]
        self.block_means = [mean(row) for row in rows]
        self.ss_block = treatments * sum_squares(self.block_means)
        self.df_block = blocks - 1
        residual = ss_total - self.ss_block - _ss_between(sizes, means)
        super().__init__(sizes, means, residual, self.df_block * (treatments - 1))
        self.ss_total = ss_total
        self.ms_block = Fraction(self.ss_block, self.df_block)
        self.f_block = self.ms_block / self.ms_within

    @cached_property
    def p_block(self) -> Number:
        return FisherF(self.df_block, self.df_within).sf(self.f_block)


def anova(*groups: Sequence[Number]) -> AnovaResult:
    """The one-way analysis of variance of two or more groups, which may differ in size."""
    ss_total = sum_squares(flatten(groups))
    sizes, means = [len(group) for group in groups], [mean(group) for group in groups]
    return AnovaResult(sizes, means, ss_total - _ss_between(sizes, means), sum(sizes) - len(sizes))


def anova_from_summary(
    sizes: Sequence[int], means: Sequence[Number], variances: Sequence[Number]
) -> AnovaResult:
    """The one-way analysis of variance from each group's size, mean and variance (divisor n − 1)."""
    check_same_length(sizes, means, variances)
    check_group_sizes(*sizes)
    check_variances(*variances)
    return AnovaResult(sizes, means, dot([n - 1 for n in sizes], variances), sum(sizes) - len(sizes))


def blocked_anova(rows: Sequence[Sequence[Number]]) -> BlockedAnovaResult:
    """The analysis of randomised blocks (乱塊法): a row for each block, a column for each treatment, and one
    value in each cell."""
    return BlockedAnovaResult(rows)


def group_interval(
    result: AnovaResult, group: int, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> list[Number]:
    """The t interval for the mean of one group, numbered from 0, from the residual mean square and its
    degrees of freedom."""
    centre, variance = _group_mean_and_variance(result, group)
    return symmetric_interval(centre, variance, StudentT(result.df_within), level, upper)


def group_difference_interval(
    result: AnovaResult,
    first: int,
    second: int,
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for one group's mean minus another's (numbered from 0), from the residual mean square.
    It is not adjusted for multiple comparisons."""
    if first == second:
        raise DomainError(Message("the two groups must differ"))
    (a, a_variance), (b, b_variance) = (
        _group_mean_and_variance(result, first),
        _group_mean_and_variance(result, second),
    )
    return symmetric_interval(a - b, a_variance + b_variance, StudentT(result.df_within), level, upper)


def _ss_between(sizes: Sequence[int], means: Sequence[Number]) -> Number:
    """The sum of squares between groups."""
    return sum(sizes) * grouped_var_n(means, sizes)


def _group_mean_and_variance(result: AnovaResult, group: int) -> tuple[Number, Number]:
    """A group's mean, and the estimated variance of that mean."""
    if not 0 <= group < len(result.sizes):
        raise DomainError(Message("the groups are numbered 0 to {last}", last=result.df_between))
    return result.means[group], divide(result.ms_within, result.sizes[group])
