"""Regression: outputs fitted to real data, dummy variables, logarithms and lines through the origin."""

from math import exp, log, sqrt

import numpy as np
from scipy import stats

from solvers import solver
from solvers.regression import adjusted, contrasts, fit, judge, numbers, says, verdict


def predict(out, *xs):
    return np.dot(out["coef"], [1, *xs])


def p_value(out, row):
    return 2 * stats.t.sf(abs(out["coef"][row] / out["se"][row]), out["df"])


def p_value_claim(out, row):
    return lambda s: (p_value(out, row) < numbers(s)[-1]) == ("below" in s)


def size(out):
    return out["df"] + len(out["coef"])


def residual_sum(out):
    return out["sigma"] ** 2 * out["df"]


@solver("regression/collinearity-in-output")
def collinearity_in_output(q):
    a, b = q.ma, q.mb
    width_a, width_b = (stats.t.ppf(0.975, m["df"]) * m["se"][1] for m in (a, b))
    rise = 100 * (exp(predict(b, log(1.01), log(1.01)) - predict(b, 0, 0)) - 1)
    return judge(
        {
            "1% more": lambda s: abs(numbers(s)[-1] - rise) < 0.01,
            "wider": lambda s: (width_a > width_b) == ("in A" in s),
            "F test": lambda s: "at least one" in s and stats.f.sf(b["f"], 2, b["df"]) < 0.05,
            "correlation": lambda s: (a["t"][1] > 0) == ("positive" in s),
            "adding": p_value_claim(b, 2),
        }
    )


@solver("regression/engel-elasticity")
def engel_elasticity(q):
    slope, se, df = q.out["coef"][1], q.out["se"][1], q.out["df"]
    if q.part == 1:
        return slope * numbers(q.text.split("percentage")[-1])[0]
    x, noise = contrasts(df + 2)
    share = stats.linregress(x, slope * x + se * sqrt(df) * noise - x)
    if q.part == 2:
        return [share.slope / share.stderr, verdict(share.pvalue)]
    return [share.slope, share.stderr]


@solver("regression/identities-without-intercept")
def identities_without_intercept(q):
    x, y = np.random.default_rng(0).uniform(1, 9, (2, q.n))
    residuals = {"A": fit(y, x)[1], "B": y - x * np.linalg.lstsq(x[:, None], y, rcond=None)[0]}
    rss = {model: e @ e for model, e in residuals.items()}

    def zero(gap):
        return lambda s: np.isclose(gap(residuals["A" if "model A" in s else "B"]), 0)

    return judge(
        {
            "fitted values have the mean": zero(lambda e: (y - e).mean() - y.mean()),
            "sum of the residuals": zero(np.sum),
            "squared deviations": zero(lambda e: q.n * (y.var() - (y - e).var()) - e @ e),
            "∑ (xᵢ −": zero(lambda e: (x - x.mean()) @ e),
            "∑ xᵢeᵢ": zero(lambda e: x @ e),
            "∑ yᵢeᵢ": zero(lambda e: y @ e),
            "∑ ŷᵢeᵢ": zero(lambda e: (y - e) @ e),
            "∑ yᵢ²": zero(lambda e: y @ y - (y - e) @ (y - e) - e @ e),
            "degrees of freedom": lambda s: says(s, np.trace(np.eye(q.n) - np.outer(x, x) / (x @ x))),
            "of A is at most": lambda s: rss["A"] <= rss["B"],
            "of B is at most": lambda s: rss["B"] <= rss["A"],
        }
    )


@solver("regression/interval-for-scaled-effect")
def interval_for_scaled_effect(q):
    return q.d * np.array(stats.t.interval(0.95, q.out["df"], q.out["coef"][1], q.out["se"][1]))


@solver("regression/lines-from-dummy-output")
def lines_from_dummy_output(q):
    return lambda chart: all(
        np.allclose(line.ys, [predict(q.out, x, d, x * d) for x in line.xs], atol=0.1)
        for d, line in zip((0, 1), chart.marks, strict=True)
    )


@solver("regression/logged-response-with-dummies")
def logged_response_with_dummies(q):
    def gdp(hc, asia=0, europe=0):
        return exp(predict(q.out, hc, asia, europe))

    def constant(compare):
        return lambda s: np.isclose(*(compare(gdp(hc, asia=1), gdp(hc)) for hc in (2, 3)))

    def times(ratio):
        return lambda s: says(s, log(ratio, 10) if "10^" in s else log(ratio))

    return judge(
        {
            "between Asia and Africa": p_value_claim(q.out, 2),
            "between Europe and Africa": p_value_claim(q.out, 3),
            "times that in Africa": times(gdp(2, asia=1) / gdp(2)),
            "times that in Asia": times(gdp(2, europe=1) / gdp(2, asia=1)),
            "intercept": lambda s: says(s, log(gdp(0, asia=1))),
            "The difference of": constant(np.subtract),
            "The ratio of": constant(np.divide),
            "Within a region": lambda s: (
                abs(100 * (gdp(2 + numbers(s)[0]) / gdp(2) - 1) - numbers(s)[-1]) < 0.06
            ),
        }
    )


@solver("regression/nested-outputs-compared")
def nested_outputs_compared(q):
    a, b = q.ma, q.mb
    adjusted_a, adjusted_b = (adjusted(m["r2"], size(m), m["k"]) for m in (a, b))
    return judge(
        {
            "chooses": lambda s: (adjusted_a > adjusted_b) == ("model A" in s),
            "temp and acid fixed": lambda s: s.startswith("In B"),
            "p-value of temp": p_value_claim(b, 2),
            "analysis used": lambda s: says(s, size(a)),
            "A is enough": lambda s: "t value of acid" in s,
            "sum of squares": lambda s: (residual_sum(a) < residual_sum(b)) == ("smaller in A" in s),
        }
    )


@solver("regression/penguin-species-and-bills")
def penguin_species_and_bills(q):
    a, b = q.ma, q.mb
    if q.part == 1:
        return [np.sign(a["t"][1]) * sqrt(a["r2"]), (1 - a["r2"]) - (1 - b["r2"])]
    if q.part == 2:
        return predict(b, q.x0, 1)
    length, gentoo = np.array([40, 50, 40, 50]), np.array([0, 0, 1, 1])
    refit, _ = fit(b["coef"][0] + b["coef"][1] * length + b["coef"][2] * gentoo, length, 1 - gentoo)
    gentoo_on_length = (a["coef"][1] - b["coef"][1]) / b["coef"][2]
    return judge(
        {
            "mean bill length": lambda s: (gentoo_on_length > 0) == ("Gentoos" in s),
            "longer bill": lambda s: (predict(b, 50, 0) > predict(b, 40, 0)) == ("larger" in s),
            "a Gentoo is predicted": lambda s: says(s, refit[2]),
            "an Adelie is predicted": lambda s: says(s, -refit[2]),
            "coefficient of length": lambda s: np.isclose(refit[1], b["coef"][1]),
            "intercept": lambda s: np.isclose(refit[0], b["coef"][0]),
        }
    )


@solver("regression/prediction-formula-from-output")
def prediction_formula_from_output(q):
    return predict(q.out, q.x)


@solver("regression/prediction-from-log-predictor")
def prediction_from_log_predictor(q):
    assert abs(q.ln - log(q.high / q.low)) < 0.0005
    return predict(q.out, log(q.low)) - predict(q.out, log(q.low) + q.ln)


@solver("regression/residual-of-one-point")
def residual_of_one_point(q):
    fitted = np.polyval([q.b, q.a], q.x)
    return [q.y - fitted, "above" if q.y > fitted else "below"]


@solver("regression/significance-from-p-values")
def significance_from_p_values(q):
    printed = q.out["p"][1]
    assert abs(printed - p_value(q.out, 1)) < 0.001
    return [printed, verdict(p_value(q.out, 1))]


@solver("regression/variance-of-slope-through-origin")
def variance_of_slope_through_origin(q):
    (weights,) = np.linalg.pinv(np.array(q.xs, float)[:, None])
    return [weights @ q.ys, 1 / (weights @ weights)]
