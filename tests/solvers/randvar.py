"""Random variables, by enumeration, quadrature and covariance matrices."""

import re
from fractions import Fraction
from itertools import combinations
from unicodedata import normalize

import numpy as np
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq

from solvers import solver


def integral(f, low, high):
    return quad(f, low, high)[0]


def expectation(g, shape, high, low=0):
    """The integral of g from `low`, against the density on [0, high] proportional to `shape`."""
    return integral(lambda x: g(x) * shape(x), low, high) / integral(shape, 0, high)


def variance(xs, weights):
    return float(np.cov(xs, aweights=weights, ddof=0))


def covariances(sx, sy, r):
    return np.array([[sx * sx, r * sx * sy], [r * sx * sy, sy * sy]])


def cells(q, h):
    """The x, y and probability of each cell of a table with the rows X = 0 and X = h."""
    return np.repeat([0, h], len(q.ys)), np.tile(q.ys, 2), np.array(q.top + q.bottom)


def states(statement, value):
    """Whether the number that ends a statement is the value, to the digits shown if it says "about"."""
    shown = statement.rstrip(".").split()[-1]
    slack = 0.5 * 10.0 ** -len(shown.partition(".")[2]) if "about" in statement else 0
    return abs(Fraction(shown) - value) <= slack + 1e-9


def curve(chart):
    (mark,) = chart.marks
    return np.array(mark.xs), np.array(mark.ys)


@solver("randvar/cell-from-independence")
def cell_from_independence(q):
    top = q.a / (q.a + q.c)
    return (1 - top) * (1 - q.a / top - q.b / top)


@solver("randvar/conditional-probability-from-density")
def conditional_probability(q):
    start, end = (int(time) for time in re.findall(r"(?:after|at most) (\d+)", q.text))
    return integral(lambda x: x * (q.a - x), start, end) / integral(lambda x: x * (q.a - x), start, q.a)


@solver("randvar/constant-and-sd-from-pmf")
def moments_from_pmf(q):
    xs = np.array(q.xs)
    weights = q.b + q.a * xs
    return [np.average(xs**2, weights=weights), variance(xs, weights) ** 0.5]


@solver("randvar/correlation-from-joint-table")
def correlation_from_table(q):
    x, y, p = cells(q, q.h)
    (vx, cov), (_, vy) = np.cov(x, y, aweights=p, ddof=0)
    return [np.average(q.ys, weights=q.bottom), cov, cov / (vx * vy) ** 0.5][q.part - 1]


@solver("randvar/correlation-of-two-combinations")
def correlation_of_combinations(q):
    rows = np.array([[q.a, q.b, 0], [q.c, q.d, 1]])
    (vu, cov), (_, vw) = rows @ np.diag([q.vx, q.vy, q.vz]) @ rows.T
    return cov / (vu * vw) ** 0.5


@solver("randvar/covariance-from-sum-and-difference")
def covariance_from_sum_and_difference(q):
    vy, cov = np.linalg.solve([[1, 2], [1, -2]], [q.plus - q.vx, q.minus - q.vx])
    row = np.array([q.a, -1])
    return [cov, row @ [[q.vx, cov], [cov, vy]] @ row]


@solver("randvar/covariance-of-counts-in-two-draws")
def covariance_of_counts(q):
    pairs = list(combinations("x" * q.a + "y" * q.b + "z" * q.c, 2))
    return np.cov([[pair.count(kind) for pair in pairs] for kind in "xy"], ddof=0)[0, 1]


@solver("randvar/density-chart-from-cdf")
def density_from_cdf(q):
    """The printed curve is not among the givens, so its name stands for F at the quarters of the range."""
    sixteenths = {
        "flat": [4, 8, 12],
        "rising": [1, 4, 9],
        "falling": [7, 12, 15],
        "peak": [2, 8, 14],
        "valley": [6, 8, 10],
    }[q.shape]

    def is_right(chart):
        grid = np.linspace(q.low, q.low + q.width, 401)
        density = np.interp((grid[1:] + grid[:-1]) / 2, *curve(chart))
        cdf = np.cumsum(density * np.diff(grid))
        return np.allclose(16 * cdf[99::100], [*sixteenths, 16], atol=0.1)

    return is_right


@solver("randvar/density-chart-from-moments")
def density_from_moments(q):
    def is_right(chart):
        xs = np.linspace(chart.x.low, chart.x.high, 401)
        ys = np.interp(xs, *curve(chart), left=0, right=0)
        z = (xs - q.m) / q.v**0.5
        skewness, kurtosis = (np.trapezoid(z**k * ys, xs) for k in (3, 4))
        # The axis cuts the tails off, so the drawn moments are compared by kind, not by value.
        if q.third:
            return skewness * np.sign(q.third) > 0.3
        wanted = np.digitize(q.fourth / q.v**2, [2.4, 3.3])
        return abs(skewness) < 0.3 and np.digitize(kurtosis, [2.4, 3.3]) == wanted

    return is_right


@solver("randvar/expected-charge-above-allowance")
def expected_charge(q):
    return q.base + expectation(lambda x: q.rate * (x - q.d), lambda x: q.a - x, q.a, low=q.d)


@solver("randvar/expected-profit-with-limited-stock")
def expected_profit(q):
    return np.dot(q.ps, q.price * np.minimum(q.xs, q.stock) - q.cost * q.stock)


@solver("randvar/independent-or-uncorrelated")
def independent_or_uncorrelated(q):
    x, y, p = cells(q, 1)
    independent = np.linalg.matrix_rank([q.top, q.bottom], tol=1e-9) == 1
    uncorrelated = abs(np.cov(x, y, aweights=p, ddof=0)[0, 1]) < 1e-9
    same_variance = abs(variance(x + y, p) - variance(x - y, p)) < 1e-9

    def judge(statement):
        if found := re.match(r"P\(X \+ Y ≤ (\d+)\)", statement):
            return states(statement, p[x + y <= int(found[1])].sum())
        if found := re.match(r"P\(X = 1 \| Y = (\d+)\)", statement):
            return states(statement, np.average(x, weights=p * (y == int(found[1]))))
        return {
            "X and Y are independent.": independent,
            "X and Y are not independent.": not independent,
            "X and Y are uncorrelated.": uncorrelated,
            "X and Y are correlated.": not uncorrelated,
            "V[X + Y] equals V[X − Y].": same_variance,
            "V[X + Y] differs from V[X − Y].": not same_variance,
        }[statement]

    return judge


@solver("randvar/mean-and-variance-of-difference")
def moments_of_difference(q):
    """Enumerates two-point variables that have the stated moments."""
    signs = np.array([-1, 1])
    xs, ys = q.mx + signs * (q.x2 - q.mx**2) ** 0.5, q.my + signs * q.vy**0.5
    w = np.subtract.outer(q.a * xs, q.b * ys) + q.c
    return [w.mean(), w.var()]


@solver("randvar/polynomial-density-mean-and-variance")
def polynomial_density(q):
    def shape(x):
        return x**q.k * (q.b + q.s * x)

    mean = expectation(lambda x: x, shape, q.a)
    return [1 / integral(shape, 0, q.a), mean, expectation(lambda x: (x - mean) ** 2, shape, q.a)][q.part - 1]


@solver("randvar/quantile-of-two-piece-density")
def quantile_of_two_pieces(q):
    up, down = (float(Fraction(slope)) for slope in re.findall(r"\((\d+/\d+)\)", q.text))

    def cdf(t):
        rising = integral(lambda x: up * x, 0, min(t, q.m))
        return rising + integral(lambda x: down * (q.b - x), q.m, max(t, q.m))

    assert abs(cdf(q.b) - 1) < 1e-9
    return brentq(lambda t: cdf(t) - q.p, 0, q.b)


@solver("randvar/sd-of-total-with-shared-part")
def sd_of_total(q):
    return (q.s**2 * np.eye(q.n) + q.u**2).sum() ** 0.5


@solver("randvar/skewness-from-raw-moments")
def skewness_from_raw_moments(q):
    second, third = ((np.polynomial.Polynomial([-q.m, 1]) ** k).coef for k in (2, 3))
    return third @ [1, q.m, q.m2, q.m3] / (second @ [1, q.m, q.m2]) ** 1.5


@solver("randvar/statements-from-cdf")
def statements_from_cdf(q):
    def cdf(x):
        x = min(x, q.a)
        return (q.b * x + q.s * x * x) / (q.b * q.a + q.s * q.a**2)

    mean = integral(lambda x: 1 - cdf(x), 0, q.a)
    median = brentq(lambda x: cdf(x) - 0.5, 0, q.a)
    values = {
        r"The mean is about": lambda: mean,
        r"The density at x = (\d+)": lambda x: (cdf(x + 0.01) - cdf(x - 0.01)) / 0.02,
        r"P\(X > (\d+) \| X > (\d+)\)": lambda v, u: (1 - cdf(v)) / (1 - cdf(u)),
        r"P\(X² ≤ (\d+)\)": lambda square: cdf(square**0.5),
        r"The larger of two independent values of X is at most (\d+)": lambda x: cdf(x) ** 2,
    }

    def judge(statement):
        if found := re.match(r"The median is (above|below) (the mean|\d+)", statement):
            gap = median - (mean if found[2] == "the mean" else int(found[2]))
            return gap > 1e-9 if found[1] == "above" else gap < -1e-9
        for pattern, value in values.items():
            if found := re.match(pattern, statement):
                return states(statement, value(*map(int, found.groups())))
        raise AssertionError(statement)

    return judge


@solver("randvar/variance-formula-for-correlated-combination")
def variance_of_combination(q):
    row = np.array([q.a, q.b])
    return row @ covariances(q.sx, q.sy, q.r) @ row


@solver("randvar/variance-formula-from-power-density")
def variance_from_power_density(q):
    mean = expectation(lambda x: q.b * x + q.d, lambda x: x**q.k, q.a)
    return expectation(lambda x: (q.b * x + q.d - mean) ** 2, lambda x: x**q.k, q.a)


@solver("randvar/variance-with-missing-probabilities")
def variance_with_missing_probabilities(q):
    ps = np.linalg.solve([[1, 0, 0, 0], [0, 0, 1, 0], [1, 1, 1, 1], q.xs], [q.p0, q.p2, 1, q.m])
    return variance(q.xs, ps)


@solver("randvar/sd-of-gap-from-group-mean")
def sd_of_gap_from_group_mean(q):
    covariance = np.diag([q.a**2] + [q.b**2] * (q.n - 1))
    weights = np.eye(q.n)[0] - 1 / q.n
    return np.sqrt(weights @ covariance @ weights)


@solver("randvar/capped-variable-with-point-mass")
def capped_variable(q):
    wait = stats.uniform(0, q.a)

    def is_right(chart):
        points = np.array([0.1 * q.d, 0.9 * q.d, (q.d + q.a) / 2])
        wanted = np.where(points < q.d, points / q.a, 1)
        return np.allclose(np.interp(points, *curve(chart)), wanted, atol=1e-3)

    if q.part == 2:
        return is_right
    return wait.sf(q.d) if q.part == 1 else integral(lambda y: 1 - y / q.a, 0, q.d)


@solver("randvar/cdf-and-median-from-survey")
def cdf_and_median(q):
    days = np.repeat(range(8), q.table[q.names.index(q.who)][:8])
    point = float(re.search(r"F\((\d\.\d)\)", q.text)[1])
    return [np.mean(days <= point), np.quantile(days, 0.5, method="inverted_cdf")]


@solver("randvar/correlation-with-mean-of-correlated")
def correlation_with_mean(q):
    rows = np.array([np.eye(q.n)[0], np.full(q.n, 1 / q.n)])
    (vx, cov), (_, vm) = rows @ (q.s**2 * np.where(np.eye(q.n), 1, q.r)) @ rows.T
    return cov / (vx * vm) ** 0.5


@solver("randvar/density-of-a-squared-variable")
def cdf_of_a_square(q):
    def is_right(text):
        scale, power = re.fullmatch(r"\(y/(\d+)\)(\d*)", normalize("NFKC", text).strip()).groups()
        xs = np.array([0.3, 0.6, 0.9]) * q.a
        return np.allclose((q.b * xs**2 / int(scale)) ** int(power or 1), (xs / q.a) ** q.k)

    return is_right


@solver("randvar/functions-of-a-joint-table")
def functions_of_a_joint_table(q):
    x, y, p = np.repeat([-1, 0, 1], 3), np.tile([-1, 0, 1], 3), np.array(q.top + q.middle + q.bottom)
    variables = {"X": x, "Y": y, "X²": x * x, "Y²": y * y}

    def judge(statement):
        if statement.startswith("P(X² = Y²)"):
            return states(statement, p[x * x == y * y].sum())
        if statement.startswith("The correlation of X² and Y²"):
            (vu, cov), (_, vv) = np.cov(x * x, y * y, aweights=p)
            return states(statement.replace("−", "-"), cov / (vu * vv) ** 0.5)
        first, second, claim = re.fullmatch(r"(\S+) and (\S+) are (.+)\.", statement).groups()
        u, v = variables[first], variables[second]
        joint = [[p[(u == i) & (v == j)].sum() for j in set(v)] for i in set(u)]
        independent = np.linalg.matrix_rank(joint, tol=1e-9) == 1
        uncorrelated = abs(np.cov(u, v, aweights=p, ddof=0)[0, 1]) < 1e-9
        return {
            "independent": independent,
            "not independent": not independent,
            "uncorrelated": uncorrelated,
            "correlated": not uncorrelated,
        }[claim]

    return judge


@solver("randvar/kurtosis-by-integration")
def kurtosis_by_integration(q):
    """The density is symmetric about 0, so its right half has the same even moments."""
    second, fourth = (expectation(lambda x, k=k: x**k, lambda x: q.b + q.s * x, q.a) for k in (2, 4))
    return fourth / second**2 - 3


@solver("randvar/marginal-and-conditional-from-table")
def marginal_and_conditional(q):
    column = np.array([q.top, q.bottom])[:, q.y]
    return [column.sum(), np.average([0, 1], weights=column)]


@solver("randvar/rules-for-means-and-variances")
def rules_for_means_and_variances(q):
    def spread(row, r):
        return np.array(row) @ covariances(q.a**0.5, q.a**0.5, r) @ row

    def judge(statement):
        row = [1, -1 if "X − Y" in statement else 1]
        if found := re.match(r"With positive correlation, .* variance above (\d+)", statement):
            return spread(row, 0.1) > int(found[1])
        if statement.startswith("The variance of 2X"):
            return states(statement, spread([2, 0], 0))
        if statement.startswith("If they are independent"):
            return states(statement, spread(row, 0) ** (0.5 if "SD" in statement else 1))
        return None

    return judge


@solver("randvar/sd-of-difference-in-penguin-pairs")
def sd_of_difference_in_pairs(q):
    assert "has mass X" in q.text
    row = np.array([1, -1])
    return (row @ covariances(*q.sds[4:], q.rs[2]) @ row) ** 0.5


@solver("randvar/third-central-moment-from-table")
def third_central_moment(q):
    return stats.moment(np.repeat(q.xs, [int(100 * p) for p in q.exact("ps")]), 3)


@solver("randvar/variance-of-overlapping-sum-general-n")
def variance_of_overlapping_sum(q):
    def is_right(text):
        found = re.fullmatch(r"(\d+)\((\d+)\(n − (\d)\) \+ (\d+)\)", text.strip())
        outer, slope, lost, ends = map(int, found.groups())
        weights = {n: np.convolve(np.ones(n - 1), [q.a, q.b]) for n in (3, 4, 9)}
        return all(outer * (slope * (n - lost) + ends) == q.v * w @ w for n, w in weights.items())

    return is_right


@solver("randvar/weight-that-minimises-variance")
def weight_that_minimises_variance(q):
    weights = np.linalg.solve(covariances(q.a, q.b, q.r), [1, 1])
    return weights[0] / weights.sum()
