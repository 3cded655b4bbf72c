"""Regression: where it can, a solver builds data with the printed moments and fits them by least squares."""

import re
from math import exp, sqrt

import numpy as np
from scipy import stats

from solvers import solver


def fit(y, *columns):
    """The coefficients, intercept first, and the residuals."""
    design = np.column_stack([np.ones(len(y)), *columns])
    coefficients = np.linalg.lstsq(design, y, rcond=None)[0]
    return coefficients, y - design @ coefficients


def contrasts(n):
    """Two orthogonal columns, each with mean 0 and sum of squares 1."""
    u, v = np.zeros((2, n))
    u[:2], v[2:4] = (1, -1), (1, -1)
    return u / sqrt(2), v / sqrt(2)


def adjusted(r2, n, k):
    return r2 - (1 - r2) * k / (n - k - 1)


def f_value(r2, k, df):
    return df / k * (1 / (1 - r2) - 1)


def leverage(n, xbar, sxx, x):
    """The hat value at x, from the inverse of X'X."""
    inverse = np.linalg.inv([[n, n * xbar], [n * xbar, sxx + n * xbar**2]])
    return inverse[0, 0] + 2 * inverse[0, 1] * x + inverse[1, 1] * x**2


def half_width(q, x, new):
    return stats.t.ppf(0.975, q.n - 2) * q.s * np.sqrt(new + leverage(q.n, q.xbar, q.sxx, x))


def verdict(p):
    return "reject" if p < 0.05 else "do not reject"


def numbers(statement):
    return [float(x.replace(",", "")) for x in re.findall(r"-?\d+(?:[.,]\d+)*", statement.replace("−", "-"))]


def says(statement, value):
    """Whether the statement's last number is the value, to the decimals printed."""
    decimals = len(re.findall(r"\d+(?:\.(\d+))?", statement)[-1])
    return abs(numbers(statement)[-1] - value) <= 0.5 * 10**-decimals + 1e-9


def judge(rules):
    """Judge a statement by the first rule whose phrase it holds; a statement with no rule is an error."""
    return lambda s: next(rule for phrase, rule in rules.items() if phrase in s)(s)


@solver("regression/adjusted-r2-from-r2")
def adjusted_r2_from_r2(q):
    return adjusted(q.r2, q.n, q.k)


@solver("regression/adjusted-r2-from-sums")
def adjusted_r2_from_sums(q):
    return adjusted(q.reg / (q.reg + q.rss), q.n, q.k)


@solver("regression/adjusted-r2-of-weak-fit")
def adjusted_r2_of_weak_fit(q):
    return adjusted(q.reg / (q.vy * (q.n - 1)), q.n, q.k)


@solver("regression/coefficient-after-unit-change")
def coefficient_after_unit_change(q):
    u, v = contrasts(4)
    line = stats.linregress(q.fx * u, q.fy * (q.b * u + q.se * sqrt(2) * v))
    return [line.slope, line.slope / line.stderr]


@solver("regression/coefficient-interval-from-output")
def coefficient_interval_from_output(q):
    return stats.t.interval(q.percent / 100, q.out["df"], q.out["coef"][2], q.out["se"][2])


@solver("regression/compare-predictors")
def compare_predictors(q):
    u, v = (sqrt(3) * column for column in contrasts(4))
    x1, x2 = q.m1 + q.s1 * u, q.m2 + q.s2 * (-0.6 * u + 0.8 * v)
    y = q.a + q.b1 * x1 + q.b2 * x2
    alone = fit(y, x1)[0][1]
    _, z1, z2 = fit(y, x1 / x1.std(), x2 / x2.std())[0]
    return judge(
        {
            "one SD more": lambda s: says(s, q.b1 * q.s1),
            "mean score": lambda s: says(s, y.mean()),
            "alone is more": lambda s: alone > numbers(s)[-1],
            "alone is less": lambda s: alone < numbers(s)[-1],
            "Someone": lambda s: np.dot(numbers(s), [q.b1, -q.b2]) * (1 if "higher" in s else -1) > 1e-9,
            "standardised": lambda s: (z1 - z2) * (1 if "x₁" in s else -1) > 1e-9,
        }
    )


@solver("regression/compare-two-models")
def compare_two_models(q):
    # Adjusted R-squared rises exactly when the F statistic of the added predictors exceeds 1.
    added = (q.rb - q.ra) / (q.kb - q.ka) / ((1 - q.rb) / (q.n - q.kb - 1))
    return [adjusted(q.ra, q.n, q.ka), adjusted(q.rb, q.n, q.kb), "model B" if added > 1 else "model A"]


@solver("regression/complete-masked-output")
def complete_masked_output(q):
    out = q.out
    k, df, r2 = out["k"], out["df"], out["r2"]
    return [out["coef"][2] / out["t"][2], f_value(r2, k, df), adjusted(r2, df + k + 1, k)][q.part - 1]


@solver("regression/dummies-against-one-score")
def dummies_against_one_score(q):
    y, level = np.repeat([q.y1, q.y2, q.y3], q.m), np.repeat([1, 2, 3], q.m)
    dummies, d_residuals = fit(y, level == 2, level == 3)
    score, s_residuals = fit(y, level)
    d_fitted, s_fitted = (y - d_residuals)[:: q.m], (y - s_residuals)[:: q.m]
    gain = s_residuals @ s_residuals - d_residuals @ d_residuals
    return judge(
        {
            "In model D the fitted step": lambda s: np.isclose(*np.diff(d_fitted)),
            "In model S the fitted step": lambda s: np.isclose(*np.diff(s_fitted)),
            "intercept": lambda s: says(s, dummies[0]),
            "advanced dummy": lambda s: says(s, dummies[2]),
            "slope": lambda s: says(s, score[1]),
            "degrees of freedom": lambda s: says(s, len(y) - len(dummies)),
            "higher value": lambda s: s_fitted[1] > d_fitted[1] + 1e-9,
            "lower value": lambda s: s_fitted[1] < d_fitted[1] - 1e-9,
            "larger R-squared": lambda s: gain > 1e-9,
            "smaller R-squared": lambda s: gain < -1e-9,
        }
    )


@solver("regression/dummy-after-baseline-change")
def dummy_after_baseline_change(q):
    x, (a, b, c) = np.repeat([20, 40], 3), np.tile(np.eye(3), 2)
    return fit(q.a + q.b * x + q.db * b + q.dc * c, x, a, c)[0][3]


@solver("regression/dummy-interaction-formula")
def dummy_interaction_formula(q):
    holiday, working = np.array([[1, q.x1, 1, q.x1], [1, q.x2, 0, 0]]) @ [q.a, q.b, q.c, q.d]
    return holiday - working


@solver("regression/f-from-r2-formula")
def f_from_r2_formula(q):
    return f_value(q.r2, q.k, q.n - q.k - 1)


@solver("regression/f-test-from-anova-table")
def f_test_from_anova_table(q):
    df, r2 = q.n - q.k - 1, q.reg / q.tss
    return [f_value(r2, q.k, df), df, verdict(stats.beta.sf(r2, q.k / 2, df / 2))]


@solver("regression/interval-for-mean-response")
def interval_for_mean_response(q):
    return q.a + q.b * q.x0 + np.array([-1, 1]) * half_width(q, q.x0, new=False)


@solver("regression/interval-for-new-value")
def interval_for_new_value(q):
    return q.a + q.b * q.x0 + np.array([-1, 1]) * half_width(q, q.x0, new=True)


@solver("regression/interval-width-against-x")
def interval_width_against_x(q):
    def is_right(chart):
        (curve,) = chart.marks
        return np.allclose(curve.ys, half_width(q, np.array(curve.xs), "prediction" in q.text), rtol=0.01)

    return is_right


@solver("regression/masked-t-and-sample-size")
def masked_t_and_sample_size(q):
    return [q.out["coef"][2] / q.out["se"][2], q.out["df"] + len(q.out["coef"])]


@solver("regression/predicted-difference")
def predicted_difference(q):
    a, b = np.array([[1, 50 + q.d1, 5 + q.d2, 4], [1, 50, 5, 4]]) @ [q.a, q.b1, -q.b2, q.b3]
    return a - b


@solver("regression/prediction-from-masked-estimate")
def prediction_from_masked_estimate(q):
    return np.dot([*q.out["coef"][:2], q.out["t"][2] * q.out["se"][2]], [1, q.x1, q.x2])


@solver("regression/prediction-margin-despite-high-r2")
def prediction_margin_despite_high_r2(q):
    u, v = contrasts(q.n)
    _, residuals = fit(q.sy * sqrt(q.n - 1) * (sqrt(q.r2) * u + sqrt(1 - q.r2) * v), u)
    return stats.t.ppf(0.975, q.n - 2) * residuals.std(ddof=2) * sqrt(1 + leverage(q.n, 0, 1, 0))


@solver("regression/r2-from-adjusted-r2")
def r2_from_adjusted_r2(q):
    return (q.df * q.adj + q.k) / (q.df + q.k)


@solver("regression/read-output-statements")
def read_output_statements(q):
    out = q.out
    p = 2 * stats.t.sf(np.abs(out["t"]), out["df"])
    return judge(
        {
            "coefficient of walk": lambda s: (p[2] < 0.05) != ("not" in s),
            "coefficient of age": lambda s: (p[3] < 0.05) != ("not" in s),
            "analysis used": lambda s: says(s, out["df"] + len(out["coef"])),
            "F-statistic": lambda s: "intercept" not in s,
            "yen higher": lambda s: abs(numbers(s)[-1] - numbers(s)[0] * out["coef"][1] * 10_000) < 50.001,
            "times as high": lambda s: False,
            "error variance": lambda s: says(s, out["sigma"] ** 2),
            "of the total": lambda s: says(s, 100 * out["r2"]),
        }
    )


@solver("regression/residual-plot-of-fit")
def residual_plot_of_fit(q):
    _, residuals = fit(np.array(q.ys), q.xs)
    return lambda chart: any(
        len(mark.ys) == len(residuals) and np.allclose(mark.ys, residuals, atol=0.06) for mark in chart.marks
    )


@solver("regression/residual-standard-error")
def residual_standard_error(q):
    return sqrt(q.tss / (q.n - 1) * (1 - adjusted(q.reg / q.tss, q.n, q.k)))


@solver("regression/response-variance-from-output")
def response_variance_from_output(q):
    out = q.out
    return out["sigma"] ** 2 / (1 - adjusted(out["r2"], out["df"] + out["k"] + 1, out["k"]))


@solver("regression/simple-slope-from-partial-slopes")
def simple_slope_from_partial_slopes(q):
    x1, x2 = np.linalg.cholesky([[q.v1, q.c], [q.c, q.v2]]) @ contrasts(4)
    b2 = -abs(q.b2) if re.search(r"x₁ − [\d.]+x₂", q.text) else abs(q.b2)
    return fit(q.a + q.b1 * x1 + b2 * x2, x1)[0][1]


@solver("regression/slope-t-from-sums")
def slope_t_from_sums(q):
    line = stats.linregress(*np.linalg.cholesky([[q.sxx, q.sxy], [q.sxy, q.syy]]) @ contrasts(q.n))
    return line.slope / line.stderr


@solver("regression/slope-test-against-value")
def slope_test_against_value(q):
    low, high = stats.t.interval(0.95, q.n - 2, q.b, q.se)
    return [(q.b - q.b0) / q.se, q.n - 2, "do not reject" if low < q.b0 < high else "reject"]


@solver("regression/standard-error-under-collinearity")
def standard_error_under_collinearity(q):
    covariance = q.r * sqrt(q.v)
    return q.s * sqrt(np.linalg.inv((q.n - 1) * np.array([[q.v, covariance], [covariance, 1]]))[0, 0])


@solver("regression/tests-from-coefficient-table")
def coefficient_table(q):
    df, t = q.n - 4, np.divide(q.bs, q.ses)
    p = 2 * stats.t.sf(np.abs([*t, (q.bs[0] - 1) / q.ses[0]]), df)
    return judge(
        {
            "degrees of freedom": lambda s: says(s, df),
            "β₂ > 0": lambda s: (stats.t.sf(t[1], df) < 0.05) == ("rejects" in s),
            "smallest": lambda s: "β" + "₁₂₃"[p[:3].argmin()] in s,
            "interval for β₃": lambda s: (p[2] < 0.05) == ("excludes" in s),
            "p-value for β₃": lambda s: (p[2] < 0.05) == ("below" in s),
            "β₁ = 1": lambda s: (p[3] < 0.05) == ("rejects" in s),
        }
    )


@solver("regression/transformations-and-residuals")
def transformations_and_residuals(q):
    def is_true(s):
        if not s.startswith("If log y"):
            return None
        slope, *_, percent = numbers(s)
        ratio = 1.01**slope if "log x" in s else exp(slope)
        return np.isclose(percent, 100 * (ratio - 1), rtol=0.05)

    return is_true


@solver("regression/working-hotelling-band")
def working_hotelling_band(q):
    return q.s * sqrt(2 * stats.f.ppf(0.95, 2, q.n - 2) * leverage(q.n, q.xbar, q.sxx, q.x0))
