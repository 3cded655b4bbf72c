from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats
from stats.kit import close, floats, lib, numbers, sample
from statsmodels.api import OLS, add_constant
from statsmodels.stats.outliers_influence import variance_inflation_factor

from toukei.stats.numbers.exact import DomainError, decimal_text

LEVEL = Fraction("0.9")


def printed(values, places):
    return [decimal_text(x, places) for x in values]


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("n", "k"), [(3, 1), (12, 1), (15, 2), (40, 3), (30, 8)])
def test_against_statsmodels(n, k, intercept):
    y, *xs = [[x / (j + 1) for x in sample(n + j, n, -300, 900)] for j in range(k + 1)]
    ours = (lib.ols if intercept else lib.ols_origin)(y, *xs)
    theirs = OLS(floats(y), add_constant(floats(xs).T) if intercept else floats(xs).T).fit()
    pairs = (
        "coef:params se:bse t:tvalues p:pvalues r2:rsquared adj_r2:rsquared_adj f:fvalue f_p:f_pvalue n:nobs "
        "k:df_model df:df_resid fitted:fittedvalues residuals:resid ss_regression:ess ss_residual:ssr "
        "ms_regression:mse_model ms_residual:mse_resid"
    )
    for mine, other in (pair.split(":") for pair in pairs.split()):
        close(getattr(ours, mine), getattr(theirs, other))
    close([ours.sigma, ours.ss_total], [theirs.scale**0.5, theirs.ess + theirs.ssr])
    close([lib.coefficient_interval(ours, j, LEVEL) for j in range(k + intercept)], theirs.conf_int(0.1))

    point = [x / 3 for x in sample(0, k)]
    at = theirs.get_prediction(floats([[1] * intercept + point]))
    close([lib.predict(ours, point)], at.predicted_mean)
    close([lib.leverage(ours, point)], at.var_pred_mean / theirs.scale)
    close([lib.confidence_interval(ours, point, LEVEL)], at.conf_int(alpha=0.1))
    close([lib.prediction_interval(ours, point, LEVEL)], at.conf_int(obs=True, alpha=0.1))
    w = np.sqrt((k + intercept) * stats.f.ppf(0.9, k + intercept, theirs.df_resid))
    close(lib.confidence_band(ours, point, LEVEL), at.predicted_mean + w * at.se_mean * [-1, 1])
    if intercept:
        close(lib.vif(*xs), [variance_inflation_factor(theirs.model.exog, j + 1) for j in range(k)])
        assert (lib.adjusted_r2(ours.r2, n, k), lib.f_from_r2(ours.r2, n, k)) == (ours.adj_r2, ours.f)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(st.tuples(*[st.integers(-20, 20)] * 3), min_size=4, max_size=10, unique=True))
def test_the_normal_equations_hold_exactly(rows):
    y, x1, x2 = (
        [Fraction(v, scale) for v in c] for c, scale in zip(zip(*rows, strict=True), (10, 3, 4), strict=True)
    )
    assume(lib.var(x1) * lib.var(x2) != lib.cov(x1, x2) ** 2)
    fit = lib.ols(y, x1, x2)
    assert sum(fit.residuals) == lib.dot(fit.residuals, x1) == lib.dot(fit.residuals, x2) == 0
    assert (fit.ss_total, fit.ss_regression) == (lib.sum_squares(y), lib.sum_squares(fit.fitted))
    assert fit.ss_residual == lib.dot(fit.residuals, fit.residuals)
    assert sum(lib.leverage(fit, point) for point in zip(x1, x2, strict=True)) == 3


def test_ill_conditioned_data_match_sympy_exactly():
    x = [10**12 + Fraction(i, 10) for i in range(9)]
    y, columns = sample(5, 9), [[v**k for v in x] for k in (1, 2, 3)]
    design = sympy.Matrix([[1, *(sympy.Rational(str(c[i])) for c in columns)] for i in range(9)])
    theirs = (design.T * design).LUsolve(design.T * sympy.Matrix([sympy.Rational(str(v)) for v in y]))
    assert list(map(str, lib.ols(y, *columns).coef)) == list(map(str, theirs))


def test_dummies_reproduce_the_analysis_of_variance():
    groups, y = [2, 1, 3] * 4, sample(0, 12)
    result, fit = lib.anova(y[1::3], y[0::3], y[2::3]), lib.ols(y, *lib.dummies(groups))
    first, second, third = result.means
    assert (fit.f, fit.coef) == (result.statistic, [first, second - first, third - first])
    assert lib.dummies(groups, base=3) == [lib.dummy(groups, 1), lib.dummy(groups, 2)]


def test_published_adjusted_r2():
    simple, multiple = lib.adjusted_r2(Fraction("0.898"), 16, 1), lib.adjusted_r2(Fraction("0.900"), 16, 3)
    assert printed([simple, multiple], 3) == ["0.891", "0.875"]
    assert simple > multiple  # though R² is larger with three predictors
    r2 = Fraction("0.9563724")
    f = lib.f_from_r2(r2, 45, 1)
    assert printed([lib.adjusted_r2(r2, 45, 1)], 4) == ["0.9554"]
    assert (decimal_text(f, 1), decimal_text(lib.sqrt(f), 3)) == ("942.6", "30.702")


def test_published_prediction():
    """Data made to have the published estimates give the published intervals."""
    b0, se0, b1, se1, sigma = numbers("-0.13854 0.23261 0.76110 0.02479 0.2369055")
    sxx = (sigma / se1) ** 2
    centre = lib.sqrt(((se0 / sigma) ** 2 - Fraction(1, 45)) * sxx)
    assert (decimal_text(centre, 3), decimal_text(sxx, 2)) == ("9.274", "91.33")
    reach, error = lib.sqrt(sxx / 2), sigma * lib.sqrt(Fraction(43, 2))
    x = [centre - reach, centre + reach] + [centre] * 43
    fit = lib.ols([b0 + b1 * v + e for v, e in zip(x, [0] * 43 + [error, -error], strict=True)], x)
    at = [Fraction("11.5")]
    assert (printed(fit.se, 5), fit.df) == (["0.23261", "0.02479"], 43)
    assert printed([lib.predict(fit, at), fit.t[1]], 3) == ["8.614", "30.702"]
    assert printed(lib.confidence_interval(fit, at), 3) == ["8.482", "8.746"]
    assert printed(lib.prediction_interval(fit, at), 3) == ["8.118", "9.110"]
    band = lib.confidence_band(fit, at)
    w = (band[1] - band[0]) / 2 / lib.sqrt(fit.ms_residual * lib.leverage(fit, at))
    assert printed([*band, w], 3) == ["8.448", "8.780", "2.536"]


def test_four_points():
    fit = lib.ols(numbers("1.26 3.29 2.52 3.04"), [0, 1, 2, 3])
    assert fit.coef == numbers("1.842 0.457")
    assert [fit.ss_total, fit.ss_regression, fit.ss_residual] == numbers("2.450675 1.044245 1.40643")
    assert fit.r2 == Fraction(208849, 490135)


def test_a_perfect_fit_has_coefficients():
    assert lib.ols([1, 3], [0, 1]).coef == [1, 2]


@pytest.mark.parametrize(
    "call",
    [
        lambda: lib.ols([1, 2, 4], [5, 5, 5]),
        lambda: lib.ols([1, 2, 4, 3], [1, 2, 3, 4], [3, 5, 7, 9]),
        lambda: lib.ols([1, 2, 4], [1, 2]),
        lambda: lib.ols([], []),
        lambda: lib.ols([1, 2, 4]),
        lambda: lib.ols([1, 3], [0, 1]).sigma,
        lambda: lib.ols([1, 3, 5], [0, 1, 2]).t,
        lambda: lib.ols([1, 1, 1], [0, 1, 2]).r2,
        lambda: lib.predict(lib.ols([1, 2, 4], [0, 1, 2]), [1, 2]),
        lambda: lib.adjusted_r2(LEVEL, 4, 3),
    ],
)
def test_degenerate_fits_are_refused(call):
    with pytest.raises(DomainError):
        call()
