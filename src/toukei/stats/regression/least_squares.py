"""The least-squares fit, solved in whole numbers so that it is exact however ill-conditioned the data."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from operator import mul

from toukei.stats.descriptive.univariate import varying
from toukei.stats.distributions.t_chi2_f import FisherF, StudentT
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import DomainError, LimitError, Number, divide
from toukei.stats.numbers.number_lists import check_size, same_length, scaled
from toukei.stats.numbers.roots import over_root, sqrt

MAX_PREDICTORS = 20
MAX_ROW_DIGITS = 1000
"""The most digits in one observation: the longest value of each variable, added up."""


class Fit(NamedResult):
    """A least-squares fit. Lists of coefficients start with the intercept, if there is one.

    Attributes: coef, se, t, p (two-sided), sigma (the residual standard error), r2, adj_r2, f, f_p, n, k
    (predictors, without the intercept), df (residual), fitted, residuals, ss_total, ss_regression,
    ss_residual, ms_regression, ms_residual, vif (one for each predictor) and has_intercept.
    """

    def __init__(self, y: Sequence[Number], xs: Sequence[Sequence[Number]], has_intercept: bool) -> None:
        if len(xs) > MAX_PREDICTORS:
            raise LimitError(f"a regression is limited to {MAX_PREDICTORS} predictors")
        if not xs:
            raise DomainError("a regression needs a predictor")
        same_length(y, *xs)
        self.has_intercept = has_intercept
        self.n = len(y)
        self.k = len(xs)
        self.df = self.n - self.k - has_intercept
        # One column for each coefficient, then y; each is in whole numbers over its own scale.
        columns = [([1] * self.n, 1)] * has_intercept + [scaled(column) for column in (*xs, y)]
        self._columns, self._scales = [wholes for wholes, _ in columns], [scale for _, scale in columns]
        _check_rows(columns)
        self._gram = _gram(self._columns)
        self._swept, self._determinant = _sweep(self._gram)
        unit = self._determinant * self._scales[-1]
        self.coef: list[Number] = [
            Fraction(row[-1] * scale, unit)
            for row, scale in zip(self._swept[:-1], self._scales, strict=False)
        ]
        self.ss_residual = Fraction(self._swept[-1][-1], unit * self._scales[-1])
        self.ss_total = self._squares(-1)
        self.ss_regression = self.ss_total - self.ss_residual
        self.ms_regression = Fraction(self.ss_regression, self.k)

    @cached_property
    def ms_residual(self) -> Number:
        if not self.df:
            raise DomainError("no degrees of freedom are left for the residual")
        return self.ss_residual / self.df

    @cached_property
    def sigma(self) -> Number:
        return sqrt(self.ms_residual)

    @cached_property
    def se(self) -> list[Number]:
        return [sqrt(self.ms_residual * factor) for factor in self._diagonal]

    @cached_property
    def t(self) -> list[Number]:
        variance = varying(self.ms_residual)
        return [over_root(b, variance * factor) for b, factor in zip(self.coef, self._diagonal, strict=True)]

    @cached_property
    def p(self) -> list[Number]:
        return [2 * StudentT(self.df).sf(absolute(t)) for t in self.t]

    @cached_property
    def r2(self) -> Number:
        return divide(self.ss_regression, varying(self.ss_total))

    @cached_property
    def adj_r2(self) -> Number:
        return 1 - divide(self.ms_residual * (self.df + self.k), varying(self.ss_total))

    @cached_property
    def f(self) -> Number:
        return divide(self.ms_regression, varying(self.ms_residual))

    @cached_property
    def f_p(self) -> Number:
        return FisherF(self.k, self.df).sf(self.f)

    @cached_property
    def fitted(self) -> list[Number]:
        unit = self._determinant * self._scales[-1]
        return [Fraction(value, unit) for value in self._whole_fitted]

    @cached_property
    def residuals(self) -> list[Number]:
        unit = self._determinant * self._scales[-1]
        pairs = zip(self._columns[-1], self._whole_fitted, strict=True)
        return [Fraction(y * self._determinant - value, unit) for y, value in pairs]

    @cached_property
    def vif(self) -> list[Number]:
        return [self._diagonal[j] * self._squares(j) for j in range(self.has_intercept, len(self.coef))]

    def design_row(self, point: Sequence[Number]) -> list[Number]:
        """What the coefficients are multiplied by at a point."""
        if len(point) != self.k:
            raise DomainError(f"the point needs one value for each predictor: {self.k}")
        return [1, *point] if self.has_intercept else list(point)

    def leverage(self, point: Sequence[Number]) -> Number:
        """x′(X′X)⁻¹x: the variance of the fitted value at a point, in units of the error variance."""
        row, scale = scaled(self.design_row(point))
        _check_rows([(row, scale)])
        row = list(map(mul, row, self._scales))
        form = sum(x * sum(map(mul, line, row)) for x, line in zip(row, self._swept, strict=False))
        return Fraction(form, self._determinant * scale * scale)

    @cached_property
    def _diagonal(self) -> list[Number]:
        """The diagonal of (X′X)⁻¹."""
        return [
            Fraction(self._swept[j][j] * self._scales[j] ** 2, self._determinant)
            for j in range(len(self.coef))
        ]

    @cached_property
    def _whole_fitted(self) -> list[int]:
        weights = [row[-1] for row in self._swept[:-1]]
        return [sum(map(mul, weights, row)) for row in zip(*self._columns[:-1], strict=True)]

    def _squares(self, j: int) -> Fraction:
        """A column's sum of squares: about its mean, or about zero in a fit through the origin."""
        correction = self._gram[0][j] ** 2 if self.has_intercept else 0
        return Fraction(self.n * self._gram[j][j] - correction, self.n * self._scales[j] ** 2)


def _check_rows(columns: Sequence[tuple[list[int], int]]) -> None:
    row_bits = sum(max(map(int.bit_length, [scale, *wholes])) for wholes, scale in columns)
    if row_bits > MAX_ROW_DIGITS * 10 // 3:
        raise LimitError(f"a regression is limited to {MAX_ROW_DIGITS} digits in one observation")
    check_size(len(columns[0][0]), row_bits)


def _gram(columns: Sequence[Sequence[int]]) -> list[list[int]]:
    """The sums of products of every pair of columns."""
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
            raise DomainError("the fit is singular: a predictor is constant or follows from the others")
        for i, row in enumerate(rows):
            if i != k:
                factor = row[k]
                rows[i] = [(pivot * a - factor * b) // previous for a, b in zip(row, pivot_row, strict=True)]
                rows[i][k] = -factor
        pivot_row[k], previous = previous, pivot
    return rows, previous
