"""Second solvers for growth rates, indices, moving averages and autocorrelation."""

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
        return int(word) if word.isdigit() else float(word) if word[0].isdigit() else word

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
            r"(\d+) months? earlier is (weaker|stronger) than with sales (\d+)": lambda j, word, k: (
                (abs(r[j]) > abs(r[k])) == (word == "stronger")
            ),
            r"at lag (\d+) is (not significant|significant)": lambda k, word: (
                (abs(r[k]) > 1.96 / q.n**0.5) == (word == "significant")
            ),
            r"cycle of about (\d+) months": lambda k: k == max(r, key=r.get),
            r"(above|below) the mean (\d+) months? after a month above": lambda word, k: (
                (r[k] > 0) == (word == "above")
            ),
            r"at lag (\d+) comes from (\d+) products": lambda k, count: count == len(range(k, q.n)),
            r"leaves the correlogram unchanged": lambda: True,
            r"turns the correlogram upside down": lambda: False,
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
            r"leaves the year-on-year rates unchanged|alone does not show": lambda: True,
            r"changes the year-on-year rates|alone shows": lambda: False,
        }
    )


@solver("timeseries/seasonal-adjustment-blanks")
def seasonal_adjustment(q):
    trend = seasonal_decompose(np.array(q.xs, float), period=4).trend[q.q - 1]
    return [trend, q.new - (q.xs[q.q - 1] - trend)]
