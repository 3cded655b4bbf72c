"""Pearson's chi-square tests."""

from collections.abc import Sequence
from functools import cached_property

from toukei.stats.descriptive.bivariate import column_totals, row_totals
from toukei.stats.distributions.probability import check_partition
from toukei.stats.distributions.t_chi2_f import ChiSquare
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.exact import Number, divide
from toukei.stats.numbers.number_lists import (
    bounded,
    cells,
    check_not_negative,
    check_positive,
    flattened,
    same_length,
    total,
)
from toukei.stats.numbers.roots import sqrt


class ChiSquareOutcome(NamedResult):
    """The result of a χ² test. Attributes: statistic, df, distribution, p (the upper tail) and n."""

    def __init__(self, observed: Sequence[Number], expected: Sequence[Number], df: int) -> None:
        check_not_negative("a count", *observed)
        check_positive("every expected count", *bounded(expected))
        self._terms: list[Number] = [divide((o - e) ** 2, e) for o, e in zip(observed, expected, strict=True)]
        self.statistic = total(self._terms)
        self.df = df
        self.distribution = ChiSquare(df)
        self.n = total(observed)

    @cached_property
    def p(self) -> Number:
        return self.distribution.sf(self.statistic)


class GoodnessOfFit(ChiSquareOutcome):
    """Attributes: expected and terms (each class's (O − E)² / E), and those of every χ² test."""

    def __init__(self, observed: Sequence[Number], probabilities: Sequence[Number], estimated: int) -> None:
        same_length(observed, probabilities)
        check_partition(probabilities)
        check_not_negative("the number of estimated parameters", estimated)
        n = total(observed)
        self.expected = [n * p for p in probabilities]
        super().__init__(observed, self.expected, len(observed) - 1 - estimated)
        self.terms = self._terms


class Independence(ChiSquareOutcome):
    """Attributes: expected and terms (each cell's (O − E)² / E) as lists of rows, cramers_v, and those of
    every χ² test."""

    def __init__(self, rows: Sequence[Sequence[Number]]) -> None:
        self.expected = expected_counts(rows)
        height, width = len(rows), len(rows[0])
        super().__init__(cells(rows), flattened(self.expected), (height - 1) * (width - 1))
        self.terms = [self._terms[i * width : (i + 1) * width] for i in range(height)]
        self.cramers_v = sqrt(divide(self.statistic, self.n * (min(height, width) - 1)))


def expected_counts(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell's count under independence: row total × column total / n."""
    check_not_negative("a count", *cells(rows))
    columns = column_totals(rows)
    n = total(columns)
    return [[divide(row * column, n) for column in columns] for row in row_totals(rows)]


def chisq_fit(
    observed: Sequence[Number], probabilities: Sequence[Number], estimated: int = 0
) -> GoodnessOfFit:
    """The test that counts follow these probabilities, which add up to 1. The degrees of freedom are the
    classes less 1, less the parameters estimated from the counts."""
    return GoodnessOfFit(observed, probabilities, estimated)


def chisq_independence(rows: Sequence[Sequence[Number]]) -> Independence:
    """The test that the rows and columns of a table of counts are independent, with no Yates correction."""
    return Independence(rows)
