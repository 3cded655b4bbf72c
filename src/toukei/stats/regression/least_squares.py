"""The least-squares fit, solved in integers so that it is exact however ill-conditioned the data."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from operator import mul

from toukei.i18n import Message
from toukei.stats.distributions.t_chi2_f import FisherF, StudentT
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.checks import (
    check_same_length,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, LimitError, Number, divide
from toukei.stats.numbers.number_lists import check_size_limit, to_integers
from toukei.stats.numbers.roots import divide_by_sqrt, sqrt

MAX_PREDICTORS = 20
MAX_ROW_DIGITS = 1000
"""The most digits in one observation: the longest value of each variable, added up."""


class LeastSquaresFit(NamedResult):
    """A least-squares fit. Lists of coefficients start with the intercept, if there is one.

    Attributes: coef, se, t, p (two-sided), sigma (the residual standard error), r2, adj_r2, f, f_p, n, k
    (predictors, without the intercept), df (residual), fitted, residuals, ss_total, ss_regression,
    ss_residual, ms_regression, ms_residual, vif (one for each predictor) and has_intercept.
    """

    def __init__(self, y: Sequence[Number], xs: Sequence[Sequence[Number]], has_intercept: bool) -> None:
        check_predictor_limit(len(xs))
        if not xs:
            raise DomainError(Message("a regression needs a predictor"))
        check_same_length(y, *xs)
        self.has_intercept = has_intercept
        self.n = len(y)
        self.k = len(xs)
        self.df = self.n - self.k - has_intercept
        # One column for each coefficient, then y; each is held as integers over its own scale.
        columns = [([1] * self.n, 1)] * has_intercept + [to_integers(column) for column in (*xs, y)]
        self._columns, self._scales = [integers for integers, _ in columns], [scale for _, scale in columns]
        _check_digit_limits(columns)
        self._gram = _gram(self._columns)
        self._swept, self._determinant = _sweep(self._gram)
        denominator = self._determinant * self._scales[-1]
        self.coef: list[Number] = [
            Fraction(row[-1] * scale, denominator)
            for row, scale in zip(self._swept[:-1], self._scales, strict=False)
        ]
        self.ss_residual = Fraction(self._swept[-1][-1], denominator * self._scales[-1])
        self.ss_total = self._sum_squares(-1)
        self.ss_regression = self.ss_total - self.ss_residual
        self.ms_regression = Fraction(self.ss_regression, self.k)

    @cached_property
    def ms_residual(self) -> Number:
        if not self.df:
            raise DomainError(Message("no degrees of freedom are left for the residual"))
        return self.ss_residual / self.df

    @cached_property
    def sigma(self) -> Number:
        return sqrt(self.ms_residual)

    @cached_property
    def se(self) -> list[Number]:
        return [sqrt(self.ms_residual * factor) for factor in self._inverse_diagonal]

    @cached_property
    def t(self) -> list[Number]:
        variance = nonzero_variance(self.ms_residual)
        return [
            divide_by_sqrt(b, variance * factor)
            for b, factor in zip(self.coef, self._inverse_diagonal, strict=True)
        ]

    @cached_property
    def p(self) -> list[Number]:
        return [2 * StudentT(self.df).sf(absolute(t)) for t in self.t]

    @cached_property
    def r2(self) -> Number:
        return divide(self.ss_regression, nonzero_variance(self.ss_total))

    @cached_property
    def adj_r2(self) -> Number:
        return 1 - divide(self.ms_residual * (self.df + self.k), nonzero_variance(self.ss_total))

    @cached_property
    def f(self) -> Number:
        return divide(self.ms_regression, nonzero_variance(self.ms_residual))

    @cached_property
    def f_p(self) -> Number:
        return FisherF(self.k, self.df).sf(self.f)

    @cached_property
    def fitted(self) -> list[Number]:
        denominator = self._determinant * self._scales[-1]
        return [Fraction(value, denominator) for value in self._integer_fitted]

    @cached_property
    def residuals(self) -> list[Number]:
        denominator = self._determinant * self._scales[-1]
        pairs = zip(self._columns[-1], self._integer_fitted, strict=True)
        return [Fraction(y * self._determinant - value, denominator) for y, value in pairs]

    @cached_property
    def vif(self) -> list[Number]:
        return [
            self._inverse_diagonal[j] * self._sum_squares(j)
            for j in range(self.has_intercept, len(self.coef))
        ]

    def design_row(self, point: Sequence[Number]) -> list[Number]:
        """The row of the design matrix for a point: its values, after a 1 if there is an intercept."""
        if len(point) != self.k:
            raise DomainError(Message("the point needs one value for each predictor: {count}", count=self.k))
        return [1, *point] if self.has_intercept else list(point)

    def leverage(self, point: Sequence[Number]) -> Number:
        """x′(X′X)⁻¹x: the variance of the fitted value at a point, in units of the error variance."""
        row, scale = to_integers(self.design_row(point))
        _check_digit_limits([(row, scale)])
        row = list(map(mul, row, self._scales))
        quadratic_form = sum(x * sum(map(mul, line, row)) for x, line in zip(row, self._swept, strict=False))
        return Fraction(quadratic_form, self._determinant * scale * scale)

    @cached_property
    def _inverse_diagonal(self) -> list[Number]:
        """The diagonal of (X′X)⁻¹."""
        return [
            Fraction(self._swept[j][j] * self._scales[j] ** 2, self._determinant)
            for j in range(len(self.coef))
        ]

    @cached_property
    def _integer_fitted(self) -> list[int]:
        """The numerators of the fitted values."""
        weights = [row[-1] for row in self._swept[:-1]]
        return [sum(map(mul, weights, row)) for row in zip(*self._columns[:-1], strict=True)]

    def _sum_squares(self, j: int) -> Fraction:
        """A column's sum of squares: about its mean, or about zero in a fit through the origin."""
        correction = self._gram[0][j] ** 2 if self.has_intercept else 0
        return Fraction(self.n * self._gram[j][j] - correction, self.n * self._scales[j] ** 2)


def check_predictor_limit(count: int) -> None:
    """Refuse a regression with too many predictors."""
    if count > MAX_PREDICTORS:
        raise LimitError(Message("a regression is limited to {limit} predictors", limit=MAX_PREDICTORS))


def _check_digit_limits(columns: Sequence[tuple[list[int], int]]) -> None:
    row_bits = sum(max(map(int.bit_length, [scale, *integers])) for integers, scale in columns)
    if row_bits > MAX_ROW_DIGITS * 10 // 3:
        raise LimitError(
            Message("a regression is limited to {limit} digits in one observation", limit=MAX_ROW_DIGITS)
        )
    check_size_limit(len(columns[0][0]), row_bits)


def _gram(columns: Sequence[Sequence[int]]) -> list[list[int]]:
    """The Gram matrix: the sum of products of every pair of columns."""
    gram: list[list[int]] = []
    for i, column in enumerate(columns):
        gram.append([row[i] for row in gram] + [sum(map(mul, column, other)) for other in columns[i:]])
    return gram


def _sweep(gram: Sequence[Sequence[int]]) -> tuple[list[list[int]], int]:
    """Gauss–Jordan elimination on every column but y's, in Bareiss's form, where each division is exact.

    Over the determinant that is returned with it, the result holds (X′X)⁻¹, the coefficients down the last
    column, and the residual sum of squares in the corner.
    """
    rows, previous = [list(row) for row in gram], 1
    for k in range(len(rows) - 1):
        pivot_row = rows[k]
        pivot = pivot_row[k]
        if not pivot:  # in a Gram matrix no other row could serve
            raise DomainError(
                Message("the fit is singular: a predictor is constant or follows from the others")
            )
        for i, row in enumerate(rows):
            if i != k:
                factor = row[k]
                rows[i] = [(pivot * a - factor * b) // previous for a, b in zip(row, pivot_row, strict=True)]
                rows[i][k] = -factor
        pivot_row[k], previous = previous, pivot
    return rows, previous
