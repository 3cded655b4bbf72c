"""Second solvers for growth rates, indices, moving averages and autocorrelation."""

import calendar
import re

import numpy as np
from scipy import optimize, stats
from statsmodels.tsa.seasonal import seasonal_decompose
from statsmodels.tsa.stattools import acf

from solvers import solver


def constant_rate(first, last, years):
    """The yearly factor that compounds `first` to `last`, found by search."""
    return optimize.brentq(lambda g: first * g**years - last, 0.1, 10)


def plots(heights, tolerance):
    """A test of whether a chart's data have these heights, from left to right."""

    def right(chart):
        mark = max(chart.marks, key=lambda m: len(m.xs))
        return len(mark.ys) == len(heights) and np.allclose(mark.ys, heights, atol=tolerance)

    return right


def judge(rules):
    """Judge a statement by the rule whose pattern it matches; numbers reach the rule as numbers."""

    def read(word):
        return int(word) if word.isdigit() else float(word) if word[:1].isdigit() else word

    def truth(text):
        for pattern, rule in rules.items():
            if found := re.search(pattern, text):
                return bool(rule(*map(read, found.groups())))
        raise AssertionError(f"no rule for: {text}")

    return truth


@solver("timeseries/autocorrelation-from-table")
def autocorrelation(q):
    return acf(q.xs, nlags=q.k, fft=False)[q.k]


@solver("timeseries/average-growth-formula")
def average_growth(q):
    return 100 * (constant_rate(q.a, q.b, q.end - q.y) - 1)


@solver("timeseries/chain-yearly-changes")
def chain(q):
    level = 100
    for rate in q.exact("rs"):
        level += level * rate / 100
    return float(level - 100)


@solver("timeseries/correlogram-of-series")
def correlogram(q):
    return plots(acf(q.xs, nlags=12, fft=False), 0.011)


@solver("timeseries/growth-chart-from-levels")
def growth_chart(q):
    first, last = map(int, re.search(r"for (\d{4}) to (\d{4})", q.text).groups())
    sales = dict(enumerate(q.xs, q.y))
    return plots([100 * (sales[y] - sales[y - 1]) / sales[y - 1] for y in range(first, last + 1)], 0.51)


@solver("timeseries/growth-needed-for-target")
def growth_needed(q):
    gone = int(re.search(r"After (\d+) years", q.text)[1])
    assert abs(q.target - (1 + q.r / 100) ** q.n) < 0.00051
    return 100 * (constant_rate(q.b, q.a * q.target, q.n - gone) - 1)


@solver("timeseries/link-two-bases")
def link(q):
    early_on_new_base = 100 * q.a / q.b
    return 100 * q.c / early_on_new_base


@solver("timeseries/monthly-change-from-yearly-formula")
def monthly_change(q):
    last_year = np.array([100, 100 + q.c])
    before, after = last_year + last_year * [q.a, q.b] / 100
    return 100 * (after - before) / before


@solver("timeseries/moving-average-of-spike")
def spike(q):
    series = [q.peak if t == q.p else q.base for t in range(1, 18)]
    smooth = np.convolve(series, np.ones(q.k) / q.k, "same")
    return plots([smooth[t - 1] for t in range(4, 15)], 0.051)


@solver("timeseries/paasche-from-spending")
def paasche(q):
    return stats.hmean(q.rel, weights=q.e1)


@solver("timeseries/price-indices-from-table")
def price_indices(q):
    relatives = 100 * np.divide(q.p1, q.p0)
    laspeyres = np.average(relatives, weights=np.multiply(q.p0, q.q0))
    if q.part == 1:
        return laspeyres
    return stats.gmean([laspeyres, stats.hmean(relatives, weights=np.multiply(q.p1, q.q1))])


@solver("timeseries/project-at-average-growth")
def project(q):
    year = int(re.search(r"at the end of (\d{4})", q.text)[1])
    return q.xs[0] * constant_rate(q.xs[0], q.xs[-1], len(q.xs) - 1) ** (year - q.y)


@solver("timeseries/read-correlogram-statements")
def read_correlogram(q):
    r = dict(enumerate(q.rs, 1))
    return judge(
        {
            r"(\d+) hours? earlier is (weaker|stronger) than with the value (\d+)": lambda j, word, k: (
                (abs(r[j]) > abs(r[k])) == (word == "stronger")
            ),
            r"at lag (\d+) is (not significant|significant)": lambda k, word: (
                (abs(r[k]) > 1.96 / q.n**0.5) == (word == "significant")
            ),
            r"cycle of about (\d+) hours": lambda k: k == min(j for j in r if r[j] > 0.8 * max(q.rs)),
            r"(above|below) the mean (\d+) hours? after a reading above": lambda word, k: (
                (r[k] > 0) == (word == "above")
            ),
            r"at lag (\d+) comes from (\d+) products": lambda k, count: count == len(range(k, q.n)),
            r"by −1 makes the autocorrelation at lag (\d+) equal to (−?)(\d\.\d+)": lambda k, minus, size: (
                r[k] == (-size if minus else size)
            ),
        }
    )


@solver("timeseries/read-index-table-statements")
def read_index_table(q):
    a, b = dict(enumerate(q.a, q.y)), dict(enumerate(q.b, q.y))

    def below(year, other, percent):
        return abs(100 * (a[other] - a[year]) / a[other] - percent) < 0.051

    return judge(
        {
            r"With (\d+) as 100, B's index for (\d+) is about (\d+\.\d)": lambda base, y, index: (
                abs(100 * b[y] / b[base] - index) < 0.051
            ),
            r"In (\d+), A's rate of growth on the previous year was (lower|higher)": lambda y, word: (
                (a[y] / a[y - 1] > b[y] / b[y - 1]) == (word == "higher")
            ),
            r"A's sales in (\d+) were about (\S+)% below the previous": lambda y, p: below(y, y - 1, p),
            r"A's sales in (\d+) were about (\S+)% below those of (\d+)": lambda y, p, z: below(y, z, p),
            r"base to (\d+) makes A's yearly growth in (\d+) about (\S+)%": lambda base, y, p: (
                abs(100 * (a[y] / a[base]) / (a[y - 1] / a[base]) - 100 - p) < 0.051
            ),
            r"firm (A|B) had the larger percentage rise from (\d+) to (\d+)": lambda firm, y, z: (
                (a[z] / a[y] > b[z] / b[y]) == (firm == "A")
            ),
            r"larger rise in yen": lambda: False,
        }
    )


@solver("timeseries/seasonal-adjustment-blanks")
def seasonal_adjustment(q):
    trend = seasonal_decompose(np.array(q.xs, float), period=4).trend[q.q - 1]
    return [trend, q.new - (q.xs[q.q - 1] - trend)]


@solver("timeseries/amount-from-index-chart")
def amount_from_index(q):
    share = q.se if "real exports rise" in q.text else q.si
    amounts = dict(zip(q.years, np.divide(q.xs, q.xs[0]) * q.total * share / 100, strict=True))
    return amounts[q.y2] - amounts[q.y1]


@solver("timeseries/annualised-quarterly-growth")
def annualised(q):
    now = list(zip(q.years, q.qs, strict=True)).index((q.year, q.quarter))
    return 100 * (constant_rate(q.gdp[now - 1], q.gdp[now], 0.25) - 1)


@solver("timeseries/carbon-dioxide-trend-and-season")
def carbon_dioxide(q):
    xs, ts = np.array(q.xs), np.arange(1, 49)
    fit = stats.linregress(ts, xs)
    assert abs(fit.intercept - q.b0) < 0.051 and abs(fit.slope - q.b1) < 0.00051
    residuals = xs - (q.b0 + q.b1 * ts)
    if q.part == 3:
        return plots(acf(residuals, nlags=12, fft=False), 0.011)
    month, year = re.search(r"(?:change in|forecast for) (\w+) (\d{4})", q.text).groups()
    t = 12 * (int(year) - q.y) + list(calendar.month_name).index(month)
    if q.part == 1:
        return 100 * (xs[t - 1] / xs[t - 13] - 1)
    season = residuals[ts % 12 == t % 12].mean()
    return [season, q.b0 + q.b1 * t + season]


@solver("timeseries/compare-growth-of-countries")
def compare_growth(q):
    names = re.findall(r"^(?!Year)([A-Z][A-Za-z ]*?)(?: +\d+){5} *$", q.text, re.MULTILINE)
    gdp = dict(zip(names, (q.jp, q.a, q.b), strict=True))

    def rate(country, start, end):
        levels = dict(zip(q.years, gdp[country.removeprefix("the ")], strict=True))
        return 100 * (constant_rate(levels[start], levels[end], end - start) - 1)

    return judge(
        {
            r"From (\d+) to (\d+), (.+) grew by an average of about (\S+)%": lambda y, z, c, p: (
                abs(rate(c, y, z) - p) < 0.051
            ),
            r"From (\d+) to (\d+), .* was (higher|lower) in (.+) than in (.+)\.": lambda y, z, word, c, d: (
                (rate(c, y, z) > rate(d, y, z)) == (word == "higher")
            ),
            r"In (.+), .* was (higher|lower) in the 8 years after (\d+)": lambda c, word, y: (
                (rate(c, y, y + 8) > rate(c, y - 8, y)) == (word == "higher")
            ),
            r"growth in (.+) over the whole table is the (\d+)th root of (\d+)/(\d+)": lambda c, k, b, a: (
                np.isclose(100 * ((b / a) ** (1 / k) - 1), rate(c, q.years[0], q.years[-1]))
            ),
        }
    )


@solver("timeseries/nominal-from-real-and-deflator")
def nominal_gdp(q):
    before, after = np.multiply(q.real, q.d) / 100
    return [after, 100 * (after - before) / before]


@solver("timeseries/read-jobs-and-prices")
def jobs_and_prices(q):
    table = {
        name: dict(zip(q.years, q[name], strict=True)) for name in ("employed", "unemployed", "rate", "cpi")
    }

    def change(name, start, end):
        return 100 * (table[name][end] - table[name][start]) / table[name][start]

    return judge(
        {
            r"(\d+) to (\d+) the number (\w+) changed by (less than |)(\d+)": lambda y, z, who, less, p: (
                (abs(change(who, y, z)) < p) == bool(less)
            ),
            r"In (\d+) the number (\w+) changed by (less than |)(\d+)%": lambda y, who, less, p: (
                (abs(change(who, y - 1, y)) < p) == bool(less)
            ),
            r"rates of (\d+) and (\d+) differ by (\S+) percentage points": lambda y, z, points: np.isclose(
                abs(table["rate"][y] - table["rate"][z]), points
            ),
            r"With (\d+) as 100, .* for (\d+) is (above|below) (\d+)": lambda y, z, word, index: (
                (100 + change("cpi", y, z) > index) == (word == "above")
            ),
        }
    )


@solver("timeseries/slide-a-moving-average")
def slide(q):
    means = np.convolve(q.old + q.new, np.ones(12) / 12, "valid")
    assert abs(means[q.m] - q.ma) < 0.051
    return q.ma + means[q.end] - means[q.m]


@solver("timeseries/two-goods-index-formula")
def two_goods(q):
    relatives = 100 * np.divide(q.p1, q.p0)
    if "Laspeyres" in q.text:
        return np.average(relatives, weights=np.multiply(q.p0, q.q0))
    return stats.hmean(relatives, weights=np.multiply(q.p1, q.q1))
