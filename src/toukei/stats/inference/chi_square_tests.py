"""Pearson's chi-square tests."""

from collections.abc import Sequence
from functools import cached_property

from toukei.i18n import Message
from toukei.stats.descriptive.bivariate import column_totals, row_totals
from toukei.stats.distributions.probability_rules import check_sum_to_one
from toukei.stats.distributions.t_chi2_f import ChiSquare
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.checks import (
    all_positive,
    check_counts,
    check_same_length,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import flatten, table_cells, total, within_size_limit
from toukei.stats.numbers.roots import sqrt


class ChiSquareTestResult(NamedResult):
    """The result of a χ² test. Attributes: statistic, df, distribution, p (the upper tail) and n."""

    def __init__(self, observed: Sequence[Number], expected: Sequence[Number], df: int) -> None:
        check_counts(*observed)
        if not all_positive(*within_size_limit(expected)):
            raise DomainError(Message("every expected count must be positive"))
        self._terms: list[Number] = [divide((o - e) ** 2, e) for o, e in zip(observed, expected, strict=True)]
        self.statistic = total(self._terms)
        self.df = df
        self.distribution = ChiSquare(df)
        self.n = total(observed)

    @cached_property
    def p(self) -> Number:
        return self.distribution.sf(self.statistic)


class GoodnessOfFitResult(ChiSquareTestResult):
    """The result of a χ² test of goodness of fit.

    Attributes: statistic, df, distribution, p (the upper tail), n, expected and terms (each class's (O − E)²
    / E).
    """

    def __init__(self, observed: Sequence[Number], probabilities: Sequence[Number], estimated: int) -> None:
        check_same_length(observed, probabilities)
        check_sum_to_one(probabilities)
        if estimated < 0:
            raise DomainError(Message("the number of estimated parameters cannot be negative"))
        n = total(observed)
        self.expected = [n * p for p in probabilities]
        super().__init__(observed, self.expected, len(observed) - 1 - estimated)
        self.terms = self._terms


class IndependenceTestResult(ChiSquareTestResult):
    """The result of a χ² test of independence.

    Attributes: statistic, df, distribution, p (the upper tail), n, cramers_v, and, as lists of rows, expected
    and terms (each cell's (O − E)² / E).
    """

    def __init__(self, rows: Sequence[Sequence[Number]]) -> None:
        self.expected = expected_counts(rows)
        height, width = len(rows), len(rows[0])
        super().__init__(table_cells(rows), flatten(self.expected), (height - 1) * (width - 1))
        self.terms = [self._terms[i * width : (i + 1) * width] for i in range(height)]
        self.cramers_v = sqrt(divide(self.statistic, self.n * (min(height, width) - 1)))


def expected_counts(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell's count under independence: row total × column total / n."""
    check_counts(*table_cells(rows))
    columns = column_totals(rows)
    n = total(columns)
    return [[divide(row * column, n) for column in columns] for row in row_totals(rows)]


def chisq_fit(
    observed: Sequence[Number], probabilities: Sequence[Number], estimated: int = 0
) -> GoodnessOfFitResult:
    """The χ² test that counts follow these probabilities, which add up to 1. The degrees of freedom are the
    number of classes − 1 − `estimated`, the number of parameters estimated from the counts."""
    return GoodnessOfFitResult(observed, probabilities, estimated)


def chisq_independence(rows: Sequence[Sequence[Number]]) -> IndependenceTestResult:
    """The χ² test that the rows and columns of a table of counts are independent, with no Yates
    correction."""
    return IndependenceTestResult(rows)
