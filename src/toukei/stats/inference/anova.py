"""Analysis of variance: one-way, and in randomised blocks."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from toukei.stats.descriptive.bivariate import transpose
from toukei.stats.descriptive.frequency import grouped_var_n
from toukei.stats.descriptive.univariate import mean, sum_squares, varying, weighted_mean
from toukei.stats.distributions.distribution import Upper, upper
from toukei.stats.distributions.t_chi2_f import FisherF, StudentT
from toukei.stats.inference.intervals import LEVEL, around
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    cells,
    check_not_negative,
    check_positive,
    dot,
    flattened,
    same_length,
)


class Anova(NamedResult):
    """An analysis of variance; "within" is the residual.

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
        self.ss_between = _between(sizes, means)
        self.ss_within = ss_within
        self.ss_total = self.ss_between + ss_within
        self.ms_between = Fraction(self.ss_between, self.df_between)
        self.ms_within = Fraction(varying(ss_within), df_within)
        self.statistic = self.ms_between / self.ms_within

    @cached_property
    def p(self) -> Number:
        return self.distribution.sf(self.statistic)


class BlockedAnova(Anova):
    """An analysis of variance in blocks; "between" is the treatments.

    Attributes: ss_block, df_block, ms_block, f_block, p_block, block_means, and those of a one-way analysis.
    """

    def __init__(self, rows: Sequence[Sequence[Number]]) -> None:
        ss_total = sum_squares(cells(rows))
        blocks, treatments = len(rows), len(rows[0])
        sizes, means = [blocks] * treatments, [mean(column) for column in transpose(rows)]
        self.block_means = [mean(row) for row in rows]
        self.ss_block = treatments * sum_squares(self.block_means)
        self.df_block = blocks - 1
        residual = ss_total - self.ss_block - _between(sizes, means)
        super().__init__(sizes, means, residual, self.df_block * (treatments - 1))
        self.ss_total = ss_total
        self.ms_block = Fraction(self.ss_block, self.df_block)
        self.f_block = self.ms_block / self.ms_within

    @cached_property
    def p_block(self) -> Number:
        return FisherF(self.df_block, self.df_within).sf(self.f_block)


def anova(*groups: Sequence[Number]) -> Anova:
    """The one-way analysis of variance of two or more groups, which may differ in size."""
    ss_total = sum_squares(flattened(groups))
    sizes, means = [len(group) for group in groups], [mean(group) for group in groups]
    return Anova(sizes, means, ss_total - _between(sizes, means), sum(sizes) - len(sizes))


def anova_from_summary(sizes: Sequence[int], means: Sequence[Number], variances: Sequence[Number]) -> Anova:
    """The one-way analysis of variance from each group's size, mean and variance (divisor n − 1)."""
    same_length(sizes, means, variances)
    check_positive("the size of a group", *sizes)
    check_not_negative("a variance", *variances)
    return Anova(sizes, means, dot([n - 1 for n in sizes], variances), sum(sizes) - len(sizes))


def blocked_anova(rows: Sequence[Sequence[Number]]) -> BlockedAnova:
    """The analysis of randomised blocks (乱塊法): a row for each block, a column for each treatment, and one
    value in each cell."""
    return BlockedAnova(rows)


def group_interval(result: Anova, group: int, level: Number = LEVEL, *, upper: Upper = upper) -> list[Number]:
    """The t interval for the mean of one group, numbered from 0, from the residual mean square and its
    degrees of freedom."""
    centre, variance = _group(result, group)
    return around(centre, variance, StudentT(result.df_within), level, upper)


def group_difference_interval(
    result: Anova, first: int, second: int, level: Number = LEVEL, *, upper: Upper = upper
) -> list[Number]:
    """The t interval for one group's mean less another's, numbered from 0, from the residual mean square.
    It is not adjusted for multiple comparisons."""
    if first == second:
        raise DomainError("the two groups must differ")
    (a, a_variance), (b, b_variance) = _group(result, first), _group(result, second)
    return around(a - b, a_variance + b_variance, StudentT(result.df_within), level, upper)


def _between(sizes: Sequence[int], means: Sequence[Number]) -> Number:
    return sum(sizes) * grouped_var_n(means, sizes)


def _group(result: Anova, group: int) -> tuple[Number, Number]:
    if not 0 <= group < len(result.sizes):
        raise DomainError(f"the groups are numbered 0 to {result.df_between}")
    return result.means[group], divide(result.ms_within, result.sizes[group])
