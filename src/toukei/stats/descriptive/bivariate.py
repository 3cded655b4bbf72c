"""Summaries of two variables: correlation and two-way tables."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from toukei.i18n import Message
from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import sum_squares
from toukei.stats.numbers.checks import (
    at_least_two,
    check_correlation,
    check_counts,
    check_same_length,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import integer_deviations, table_cells, total
from toukei.stats.numbers.roots import divide_by_sqrt


def sum_products(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The sum of products of deviations from the two means (偏差積和)."""
    check_same_length(xs, ys)
    (a, a_scale), (b, b_scale) = integer_deviations(xs), integer_deviations(ys)
    return Fraction(sum(map(mul, a, b)), a_scale * b_scale)


def cov(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The covariance with divisor n − 1."""
    return Fraction(sum_products(at_least_two(xs), ys), len(xs) - 1)


def cov_n(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The covariance with divisor n."""
    return Fraction(sum_products(xs, ys), len(xs))


def cor(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """Pearson's correlation coefficient."""
    return divide_by_sqrt(sum_products(xs, ys), nonzero_variance(sum_squares(xs) * sum_squares(ys)))


def partial_cor(r_xy: Number, r_xz: Number, r_yz: Number) -> Number:
    """The partial correlation of x and y with z held fixed, from the three pairwise correlations. If no data
    could have all three, a template draws its values again."""
    check_correlation(r_xy, r_xz, r_yz)
    covariance, variance_product = r_xy - r_xz * r_yz, (1 - r_xz * r_xz) * (1 - r_yz * r_yz)
    if covariance * covariance > variance_product:
        raise DomainError(Message("no data have these three correlations"))
    return divide_by_sqrt(covariance, variance_product)


def transpose(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """The columns of a table given as a list of rows."""
    values, width = table_cells(rows), len(rows[0])
    return [values[j::width] for j in range(width)]


def row_totals(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The total of each row of a table."""
    table_cells(rows)  # refuses a ragged or oversized table
    return [total(row) for row in rows]


def column_totals(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The total of each column of a table."""
    return [total(column) for column in transpose(rows)]


def grand_total(rows: Sequence[Sequence[Number]]) -> Number:
    """The total of all cells of a table."""
    return total(table_cells(rows))


def row_shares(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell divided by the total of its row (行比率)."""
    table_cells(rows)  # refuses a ragged or oversized table
    return [shares(row) for row in rows]


def column_shares(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell divided by the total of its column (列比率), in the layout of the table."""
    return [list(row) for row in zip(*map(shares, transpose(rows)), strict=True)]


def odds_ratio(rows: Sequence[Sequence[Number]]) -> Number:
    """The odds ratio ad / bc of the table [[a, b], [c, d]]."""
    a, b, c, d = _two_by_two_cells(rows)
    return divide(a * d, b * c)


def risk_ratio(rows: Sequence[Sequence[Number]]) -> Number:
    """The risk ratio of the table [[a, b], [c, d]]: a / (a + b) divided by c / (c + d)."""
    a, b, c, d = _two_by_two_cells(rows)
    return divide(divide(a, a + b), divide(c, c + d))


def _two_by_two_cells(rows: Sequence[Sequence[Number]]) -> list[Number]:
    if [len(row) for row in rows] != [2, 2]:
        raise DomainError(Message("the table must be 2 × 2"))
    counts = table_cells(rows)
    check_counts(*counts)
    return counts
