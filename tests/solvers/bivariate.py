"""Two variables: where it can, a solver builds data with the printed moments and measures them."""

import re

import numpy as np
from scipy import optimize

from solvers import solver


def correlation(x, y):
    return np.corrcoef(x, y)[0, 1]


def covariance(x, y):
    return np.cov(x, y, bias=True)[0, 1]


def residuals(x, y):
    return y - np.polyval(np.polyfit(x, y, 1), x)


def sample(matrix, n=4):
    """A row of n values for each variable, with mean 0 and this covariance matrix (divisor n)."""
    k = len(matrix)
    basis = np.linalg.qr(np.column_stack([np.ones(n), np.eye(n, k)]))[0][:, 1:]
    return np.linalg.cholesky(matrix) @ basis.T * np.sqrt(n)


def pair(sx, sy, r, n=4):
    return sample([[sx**2, r * sx * sy], [r * sx * sy, sy**2]], n)


def points(chart):
    return np.hstack([[mark.xs, mark.ys] for mark in chart.marks])


@solver("bivariate/covariance-after-conversion")
def covariance_after_conversion(q):
    x, y = sample([[q.sx**2, q.c], [q.c, q.sy**2]])
    u, v = 100 + q.a * x, 20 + q.b * y
    return [covariance(u, v), correlation(u, v)]


@solver("bivariate/covariance-of-merged-groups")
def covariance_of_merged_groups(q):
    a = sample([[400, q.c1], [q.c1, 400]], q.n1) + np.array([[q.x1], [q.y1]])
    b = sample([[400, q.c2], [q.c2, 400]], q.n2) + np.array([[q.x2], [q.y2]])
    return covariance(*np.hstack([a, b]))


@solver("bivariate/crosstab-statements")
def crosstab_statements(q):
    table = np.array([q.a, q.b])

    def judge(statement):
        column = ["train", "bus", "car"].index(re.search(r"\b(train|bus|car)\b", statement)[1])
        in_town = table[:, column] / table.sum(axis=1)
        if "marginal" in statement:
            share = table[:, column].sum() / table.sum()
        else:
            town = "AB".index(re.search(r"in ([AB])\b", statement)[1])
            if "higher" in statement:
                return in_town[town] > in_town[1 - town]
            share = table[town, column] / table[:, column].sum() if "who go" in statement else in_town[town]
        return abs(100 * share - int(re.search(r"(\d+)%", statement)[1])) <= 1

    return judge


@solver("bivariate/grouped-scatter-statements")
def grouped_scatter_statements(q):
    x, y = np.reshape(q.x, (2, -1)), np.reshape(q.y, (2, -1))

    def judge(statement):
        sign = 1 if "positive" in statement else -1
        if larger := re.search(r"larger in ([AB])", statement):
            values = np.median(y, axis=1) if "median of y" in statement else x.std(axis=1)
            return values["AB".index(larger[1])] > values.min()
        if within := re.search(r"within class ([AB])", statement):
            group = "AB".index(within[1])
            return sign * correlation(x[group], y[group]) > 0
        if "subtracted" in statement:
            return sign * correlation(*((v.T - v.mean(axis=1)).ravel() for v in (x, y))) > 0
        if "slope" in statement:
            return sign * np.polyfit(q.x, q.y, 1)[0] > 0
        if "about the mean" in statement:
            return y.var() < 1.2 * y.var(axis=1).mean()
        assert "than within either" in statement
        return y.var() > y.var(axis=1).max()

    return judge


@solver("bivariate/line-from-table")
def line_from_table(q):
    if q.part == 1:
        return np.polyfit(q.xs, q.ys, 1)[0]
    return residuals(q.xs, q.ys)[q.xs.index(int(re.search(r"at x = (\d+)", q.text)[1]))]


@solver("bivariate/observation-from-residuals")
def observation_from_residuals(q):
    """The two lost observations are those that make least squares return the printed line."""
    known = q.a + q.b * np.array(q.xs[:3]) + q.es
    weights = np.linalg.pinv(np.vander(q.xs, 2))
    return np.linalg.solve(weights[:, 3:], [q.b, q.a] - weights[:, :3] @ known)[1]


@solver("bivariate/odds-ratio-from-mosaic")
def odds_ratio_from_mosaic(q):
    a = q.w * q.p / 100
    b, c = q.w - a, q.total - a
    return a * (100 - a - b - c) / (b * c)


@solver("bivariate/outlier-removed")
def outlier_removed(q):
    outlier = tuple(map(float, re.search(r"outlier \((\d+), (\d+)\)", q.text).groups()))
    x, y = np.transpose([point for point in zip(q.x, q.y, strict=True) if point != outlier])
    r = correlation(x, y)
    return [
        lambda wording: abs(float(wording.replace("−", "-")) - r) < 0.1,
        "larger" if y.mean() > np.mean(q.y) else "smaller",
    ]


@solver("bivariate/partial-correlation-formula")
def partial_correlation_formula(q):
    x, y, z = sample([[1, q.xy, q.xz], [q.xy, 1, q.yz], [q.xz, q.yz, 1]])
    return correlation(residuals(z, x), residuals(z, y))


@solver("bivariate/prediction-through-origin")
def prediction_through_origin(q):
    return q.x0 * np.linalg.lstsq(np.transpose([q.xs]), q.ys, rcond=None)[0][0]


@solver("bivariate/r-from-raw-sums")
def r_from_raw_sums(q):
    precision = np.linalg.inv([[q.n, q.tx, q.ty], [q.tx, q.txx, q.txy], [q.ty, q.txy, q.tyy]])
    return -precision[1, 2] / np.sqrt(precision[1, 1] * precision[2, 2])


@solver("bivariate/r-from-spread-of-total")
def r_from_spread_of_total(q):
    u, v = pair(1, 1, 0)
    sign = 1 if "x + y" in q.text else -1
    angle = optimize.brentq(
        lambda t: np.std(q.sx * u + sign * q.sy * (np.cos(t) * u + np.sin(t) * v)) - q.st, 0, np.pi
    )
    return np.cos(angle)


@solver("bivariate/r-from-sums-of-squares")
def r_from_sums_of_squares(q):
    x, e = pair(np.sqrt(q.reg / 4) / abs(q.b), np.sqrt(q.res / 4), 0)
    return correlation(x, q.a + q.b * x + e)


@solver("bivariate/r2-after-changing-spread")
def r2_after_changing_spread(q):
    x, y = pair(q.s1, 1, np.sqrt(q.r2))
    stretched = x * q.s2 / q.s1
    return correlation(stretched, np.polyfit(x, y, 1)[0] * stretched + residuals(x, y)) ** 2


@solver("bivariate/scatter-from-matrix")
def scatter_from_matrix(q):
    i, j = (int(number) - 1 for number in re.findall(r"in test (\d)", q.text))
    r = -q.m[i][j] if "marks lost" in q.text else q.m[i][j]
    return lambda chart: abs(correlation(*points(chart)) - r) < 0.01


@solver("bivariate/scatter-from-summary")
def scatter_from_summary(q):
    return lambda chart: np.allclose(np.cov(points(chart), bias=True), [[q.vx, q.c], [q.c, q.vy]], atol=1)


@solver("bivariate/stratified-plot-from-correlations")
def stratified_plot_from_correlations(q):
    overall, within = (float(r.replace("−", "-")) for r in re.findall(r"about (−?\d\.\d+)", q.text))
    return lambda chart: (
        abs(correlation(*points(chart)) - overall) < 0.01
        and all(abs(correlation(mark.xs, mark.ys) - within) < 0.05 for mark in chart.marks)
    )


@solver("bivariate/sums-of-squares-from-summary")
def sums_of_squares_from_summary(q):
    x, y = pair(q.sx, q.sy, q.r, q.n) * np.sqrt((q.n - 1) / q.n) + np.array([[q.mx], [q.my]])
    if q.part == 1:
        return q.y0 - np.polyval(np.polyfit(x, y, 1), q.x0)
    return np.sum(residuals(x, y) ** 2)
