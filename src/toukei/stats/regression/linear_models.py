"""Regression functions for templates: fitting, dummy variables, prediction and intervals."""

from collections.abc import Sequence

from toukei.i18n import Message
from toukei.stats.distributions.distribution import UpperPointFunction, upper
from toukei.stats.distributions.t_chi2_f import FisherF, StudentT
from toukei.stats.inference.intervals import DEFAULT_LEVEL, symmetric_interval, tail_area_of
from toukei.stats.numbers.checks import (
    all_positive,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import dot, within_size_limit
from toukei.stats.numbers.roots import sqrt
from toukei.stats.regression.least_squares import LeastSquaresFit, check_predictor_limit


def ols(y: Sequence[Number], *xs: Sequence[Number]) -> LeastSquaresFit:
    """The least-squares fit of y on one or more predictors, with an intercept. The response comes first."""
    return LeastSquaresFit(y, xs, has_intercept=True)


def ols_origin(y: Sequence[Number], *xs: Sequence[Number]) -> LeastSquaresFit:
    """The least-squares fit through the origin. As in R, the total sum of squares, and so R², is taken about
    zero and not about the mean."""
    return LeastSquaresFit(y, xs, has_intercept=False)


def dummy(groups: Sequence[Number], level: Number) -> list[int]:
    """A dummy variable: 1 where the group is `level`, else 0."""
    return [int(group == level) for group in groups]


def dummies(groups: Sequence[Number], base: Number | None = None) -> list[list[int]]:
    """A `dummy` for each level but the base (the smallest, unless given), in ascending order of level."""
    levels = sorted(set(within_size_limit(groups)))
    check_predictor_limit(len(levels) - 1)
    if base is not None and base not in levels:
        raise DomainError(Message("the base is not one of the levels"))
    others = levels[1:] if base is None else [level for level in levels if level != base]
    return [dummy(groups, level) for level in others]


def vif(*xs: Sequence[Number]) -> list[Number]:
    """Each predictor's variance inflation factor: 1 / (1 − R²) of its regression on the others."""
    return ols(xs[0] if xs else [], *xs).vif


def adjusted_r2(r2: Number, n: int, k: int) -> Number:
    """The adjusted R², 1 − (1 − R²)(n − 1) / (n − k − 1), where k counts the predictors without the
    intercept."""
    return 1 - divide((1 - r2) * (n - 1), _residual_df(r2, n, k))


def f_from_r2(r2: Number, n: int, k: int) -> Number:
    """The overall F on k and n − k − 1 degrees of freedom, where k counts the predictors without the
    intercept."""
    return divide(r2 * _residual_df(r2, n, k), (1 - r2) * k)


def predict(fit: LeastSquaresFit, point: Sequence[Number]) -> Number:
    """The fitted value at a point, given as a list with one value for each predictor."""
    return dot(fit.coef, fit.design_row(point))


def leverage(fit: LeastSquaresFit, point: Sequence[Number]) -> Number:
    """The leverage at a point: the fitted value's variance divided by the error variance. For a line it is
    1/n + (x − x̄)² / Sxx."""
    return fit.leverage(point)


def coefficient_interval(
    fit: LeastSquaresFit, index: int, level: Number = DEFAULT_LEVEL, *, upper: UpperPointFunction = upper
) -> list[Number]:
    """The t interval for the coefficient at this index of `coef`, where the intercept is 0."""
    if not 0 <= index < len(fit.coef):
        raise DomainError(Message("the coefficients are numbered 0 to {last}", last=len(fit.coef) - 1))
    margin = fit.se[index] * upper(StudentT(fit.df), tail_area_of(level))
    return [fit.coef[index] - margin, fit.coef[index] + margin]


def confidence_interval(
    fit: LeastSquaresFit,
    point: Sequence[Number],
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The t interval for the mean response at one point."""
    variance = fit.ms_residual * fit.leverage(point)
    return symmetric_interval(predict(fit, point), variance, StudentT(fit.df), level, upper)


def prediction_interval(
    fit: LeastSquaresFit,
    point: Sequence[Number],
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The prediction interval for one new value at a point."""
    variance = fit.ms_residual * (1 + fit.leverage(point))
    return symmetric_interval(predict(fit, point), variance, StudentT(fit.df), level, upper)


def confidence_band(
    fit: LeastSquaresFit,
    point: Sequence[Number],
    level: Number = DEFAULT_LEVEL,
    *,
    upper: UpperPointFunction = upper,
) -> list[Number]:
    """The Working–Hotelling band at a point, which covers the mean response at all points at once. Its
    multiplier W has W² = p F(p, n − p) for p coefficients."""
    variance, size = fit.ms_residual * fit.leverage(point), len(fit.coef)
    margin = sqrt(size * upper(FisherF(size, fit.df), 2 * tail_area_of(level)) * variance)
    centre = predict(fit, point)
    return [centre - margin, centre + margin]


def _residual_df(r2: Number, n: int, k: int) -> int:
    if not 0 <= r2 <= 1:
        raise DomainError(Message("R² must be between 0 and 1"))
    if not all_positive(k, n - k - 1):
        raise DomainError(Message("k and n − k − 1 must be positive"))
    return n - k - 1
