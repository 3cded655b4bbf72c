"""Summaries of two variables: correlation and two-way tables."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import sum_squares, varying
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    at_least,
    cells,
    centred,
    check_correlation,
    check_not_negative,
    same_length,
    total,
)
from toukei.stats.numbers.roots import over_root


def sum_products(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The sum of products of deviations from the two means (偏差積和)."""
    same_length(xs, ys)
    (a, a_scale), (b, b_scale) = centred(xs), centred(ys)
    return Fraction(sum(map(mul, a, b)), a_scale * b_scale)


def cov(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The covariance with divisor n − 1."""
    return Fraction(sum_products(at_least(2, xs), ys), len(xs) - 1)


def cov_n(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """The covariance with divisor n."""
    return Fraction(sum_products(xs, ys), len(xs))


def cor(xs: Sequence[Number], ys: Sequence[Number]) -> Number:
    """Pearson's correlation coefficient."""
    return over_root(sum_products(xs, ys), varying(sum_squares(xs) * sum_squares(ys)))


def partial_cor(r_xy: Number, r_xz: Number, r_yz: Number) -> Number:
    """The correlation of x and y with z held fixed, from the three plain correlations. Three that no data
    could have together are redrawn."""
    check_correlation(r_xy, r_xz, r_yz)
    top, square = r_xy - r_xz * r_yz, (1 - r_xz * r_xz) * (1 - r_yz * r_yz)
    if top * top > square:
        raise DomainError("no data have these three correlations")
    return over_root(top, square)


def transpose(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """The columns of a table given as a list of rows."""
    values, width = cells(rows), len(rows[0])
    return [values[j::width] for j in range(width)]


def row_totals(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The total of each row of a table."""
    cells(rows)
    return [total(row) for row in rows]


def column_totals(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """The total of each column of a table."""
    return [total(column) for column in transpose(rows)]


def grand_total(rows: Sequence[Sequence[Number]]) -> Number:
    """The total of all cells of a table."""
    return total(cells(rows))


def row_shares(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell over the total of its row (行比率)."""
    cells(rows)
    return [shares(row) for row in rows]


def column_shares(rows: Sequence[Sequence[Number]]) -> list[list[Number]]:
    """Each cell over the total of its column (列比率), in the layout of the table."""
    return [list(row) for row in zip(*map(shares, transpose(rows)), strict=True)]


def odds_ratio(rows: Sequence[Sequence[Number]]) -> Number:
    """ad / bc for the table [[a, b], [c, d]]."""
    a, b, c, d = _two_by_two(rows)
    return divide(a * d, b * c)


def risk_ratio(rows: Sequence[Sequence[Number]]) -> Number:
    """a / (a + b) over c / (c + d) for the table [[a, b], [c, d]]."""
    a, b, c, d = _two_by_two(rows)
    return divide(divide(a, a + b), divide(c, c + d))


def _two_by_two(rows: Sequence[Sequence[Number]]) -> list[Number]:
    if [len(row) for row in rows] != [2, 2]:
        raise DomainError("the table must be 2 × 2")
    counts = cells(rows)
    check_not_negative("a count", *counts)
    return counts
