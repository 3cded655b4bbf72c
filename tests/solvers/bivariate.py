"""Two variables: where it can, a solver builds data with the printed moments and measures them."""

import re

import numpy as np
from scipy import optimize, stats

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


def judge_by(rules):
    """Judge a statement by the first rule whose pattern fits, with # for a number."""

    def truth(statement):
        for pattern, rule in rules.items():
            if found := re.search(pattern.replace("#", r"(−?\d[\d,]*(?:\.\d+)?)"), statement, re.IGNORECASE):
                return rule(*found.groups())
        raise AssertionError(statement)

    return truth


def number(printed):
    return float(printed.replace("−", "-").replace(",", ""))


def shows(printed, value):
    return abs(number(printed) - value) <= 0.5 * 10.0 ** -len(printed.partition(".")[2]) + 1e-9


def ordered(side, first, second):
    return first > second if side in ("larger", "above", "positive") else first < second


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
        if within := re.search(r"within factory ([AB])", statement):
            group = "AB".index(within[1])
            return sign * correlation(x[group], y[group]) > 0
        if "subtracted" in statement:
            return sign * correlation(*((v.T - v.mean(axis=1)).ravel() for v in (x, y))) > 0
        if "slope" in statement:
            return sign * np.polyfit(q.x, q.y, 1)[0] > 0
        side = re.search(r"is (above|below) the mean of the two factory variances", statement)[1]
        return (y.var() > y.var(axis=1).mean()) == (side == "above")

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
    i, j = (int(test) - 1 for test in re.findall(r"in test (\d)", q.text))
    r = -q.m[i][j] if "reversed score" in q.text else q.m[i][j]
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


@solver("bivariate/ammonia-plant-summary")
def ammonia_plant_summary(q):
    n = int(re.search(r"summarises (\d+) days", q.text)[1])
    rows = sample(q.m * np.outer(q.sds, q.sds) * (n - 1) / n, n) + np.transpose([q.means])
    data = dict(zip(["air flow", "water temperature", "acid concentration", "loss"], rows, strict=True))
    name, loss = f"({'|'.join(data)})", data["loss"]
    if q.part == 1:
        return np.polyfit(data[re.search(f"loss on {name} alone", q.text)[1]], loss, 1)[0]
    if q.part == 3:
        x, y, z = map(
            data.get, re.search(f"of {name} and {name}, with the effect of {name}", q.text).groups()
        )
        return correlation(residuals(z, x), residuals(z, y))
    total = n * loss.var()

    def left(x):
        return np.sum(residuals(data[x.lower()], loss) ** 2)

    return judge_by(
        {
            f"{name} explains about #%": lambda x, share: shows(share, 100 * (1 - left(x) / total)),
            "total sum of squares of loss is about #": lambda printed: shows(printed, total),
            f"of #, the line on {name} predicts a loss of about #": lambda at, x, printed: shows(
                printed, np.polyval(np.polyfit(data[x], loss, 1), number(at))
            ),
            f"{name} leaves a (larger|smaller) residual sum of squares than {name}": lambda x, side, z: (
                ordered(side, left(x), left(z))
            ),
        }
    )


@solver("bivariate/compare-plots-on-different-scales")
def compare_plots(q):
    measures = {
        "correlation": correlation,
        "slope": lambda x, y: np.polyfit(x, y, 1)[0],
        "SD of y": lambda x, y: np.std(y),
        "variance of x": lambda x, y: np.var(x),
    }
    plots = dict(zip("AB", zip(q.xs, q.ys, strict=True), strict=True))
    return judge_by(
        {
            "The (.+) is (larger|smaller) for A than for B": lambda what, side: ordered(
                side, measures[what](*plots["A"]), measures[what](*plots["B"])
            ),
            "line for ([AB]) has a (positive|negative) intercept": lambda name, side: ordered(
                side, np.polyfit(*plots[name], 1)[1], 0
            ),
        }
    )


@solver("bivariate/correlation-through-third-variable")
def correlation_through_third_variable(q):
    """With a partial correlation of 0, x and y share z and nothing else."""
    z, u, v = sample(np.eye(3))
    x, y = q.xz * z + np.sqrt(1 - q.xz**2) * u, q.yz * z + np.sqrt(1 - q.yz**2) * v
    assert not 0.1 < abs(q.p) < 0.4
    return [correlation(x, y), "nearly vanishes" if abs(q.p) <= 0.1 else "largely remains"]


@solver("bivariate/covariance-of-four-points")
def covariance_of_four_points(q):
    assert (np.mean(q.xs), np.mean(q.ys)) == (q.mx, q.my)
    return covariance(q.xs, q.ys)


@solver("bivariate/engel-share-from-line")
def engel_share_from_line(q):
    line = np.poly1d([q.b, q.a])
    assert np.allclose(np.polyfit(q.xs, q.ys, 1), line, rtol=0.01, atol=0.5)
    more = int(re.search(r"with (\d+) francs more", q.text)[1])
    return [100 * line(q.x0) / q.x0, line(q.x0 + more) - line(q.x0)]


@solver("bivariate/line-through-the-means")
def line_through_the_means(q):
    x, y = sample([[q.v, q.c], [q.c, q.c**2 / q.v + 1]])
    return list(np.polyfit(x + q.mx, y + q.my, 1))


@solver("bivariate/per-head-from-plots")
def per_head_from_plots(q):
    people, gdp = dict(zip("AB", q.ps, strict=True)), dict(zip("AB", q.gs, strict=True))
    each = {name: 1000 * np.divide(gdp[name], people[name]) for name in "AB"}
    measures = {"standard deviation": np.std, "coefficient of variation": stats.variation}
    return judge_by(
        {
            "(larger|smaller) coefficient of variation in A than in B": lambda side: ordered(
                side, stats.variation(each["A"]), stats.variation(each["B"])
            ),
            "In ([AB]), GDP per head has a (larger|smaller) coefficient": lambda name, side: ordered(
                side, stats.variation(each[name]), stats.variation(gdp[name])
            ),
            "most populous in ([AB]) has a GDP per head (above|below) #": lambda name, side, level: ordered(
                side, each[name][np.argmax(people[name])], number(level)
            ),
            "thousands leaves .*(standard deviation|coefficient of variation) the same": lambda what: (
                np.isclose(measures[what](each["A"]), measures[what](each["A"] / 1000))
            ),
            "In ([AB]), the point with the highest .* is (left of )?the most populous": lambda name, left: (
                (people[name][np.argmax(each[name])] < max(people[name])) == bool(left)
            ),
        }
    )


@solver("bivariate/r-from-covariance-matrix")
def r_from_covariance_matrix(q):
    names = ["bill length", "bill depth", "flipper length", "body mass"]
    asked = re.search(r"correlation of (.+) and (.+)\?", q.text).groups()
    data = sample(q.m, 30) / 10
    return correlation(*(data[names.index(name)] for name in asked))


@solver("bivariate/r2-from-two-regression-lines")
def r2_from_two_regression_lines(q):
    """Add noise to the first line until regressing x on y gives the second."""
    x, e = pair(1, 1, 0)
    noise = optimize.brentq(lambda size: abs(np.polyfit(q.b * x + size * e, x, 1)[0]) - abs(q.d), 0, 1e3)
    y = q.b * x + noise * e
    return [correlation(x, y) ** 2, y.std() / x.std()]


@solver("bivariate/rates-reversed-by-strata")
def rates_reversed_by_strata(q):
    return 100 * np.repeat(np.divide(q.ya, q.na), q.nb).mean()


@solver("bivariate/share-from-tv-news-table")
def share_from_tv_news_table(q):
    rows, days = (np.repeat(index.ravel(), np.ravel(q.m)) for index in np.indices(np.shape(q.m)))
    ages = 25 + 10 * rows
    asked = q.text[q.text.index("Among those") :]
    age = re.search(r"aged (\d+) or (under|over)", asked)
    day = re.search(r"(\d+) days? or (fewer|more)", asked)
    by_age = ages <= int(age[1]) if age[2] == "under" else ages >= int(age[1])
    by_days = days <= int(day[1]) if day[2] == "fewer" else days >= int(day[1])
    return by_days[by_age].mean() if age.start() < day.start() else by_age[by_days].mean()
