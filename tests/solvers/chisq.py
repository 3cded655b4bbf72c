"""Chi-square tests of fit and of independence."""

import re
from functools import cache

import numpy as np
from scipy import stats

from solvers import solver


@cache
def critical(level, df):
    """The upper point as the table prints it."""
    return round(float(stats.chi2.isf(level, df)), 2)


def verdict(statistic, df):
    return "reject" if stats.chi2.sf(statistic, df) < 0.05 else "do not reject"


def pearson(observed, shares):
    """The statistic by the identity sum(O²/E) − n."""
    n = sum(observed)
    return sum(o * o * sum(shares) / (n * s) for o, s in zip(observed, shares, strict=True)) - n


def independence(table):
    return stats.chi2_contingency(table, correction=False)


@solver("chisq/count-needed-to-reject")
def count_needed_to_reject(q):
    n, r, c = q.n, q.r, q.c
    shares = [i * j for i in (r, n - r) for j in (c, n - c)]
    return next(
        x
        for x in range(r * c // n + 1, min(r, c) + 1)
        if pearson([x, r - x, c - x, n - r - c + x], shares) > critical(q.level / 100, 1)
    )


@solver("chisq/expected-count-from-gaps")
def expected_count_from_gaps(q):
    table = [[q.a, q.b, q.r1 - q.a - q.b], [q.c, q.d, q.n - q.r1 - q.c - q.d]]
    assert np.min(table) >= 0
    return stats.contingency.expected_freq(table)[1, 2]


@solver("chisq/fit-test-properties")
def fit_test_properties(q):
    def judge(text):
        if found := re.search(r"Fitting a (\w+) .* leaves (\d+) degrees", text):
            return int(found[2]) == q.k - 1 - {"normal": 2, "Poisson": 1}[found[1]]
        return None

    return judge


@solver("chisq/poisson-fit-test")
def poisson_fit_test(q):
    shares = stats.poisson.pmf([0, 1, 2], q.m) * q.p0 / np.exp(-q.m)
    statistic = pearson(q.obs, [*shares, 1 - shares.sum()])
    df = len(q.obs) - 2
    return [statistic, critical(0.05, df), verdict(statistic, df)]


@solver("chisq/ratio-statistic-formula")
def ratio_statistic_formula(q):
    return pearson(q.obs, q.w)


@solver("chisq/read-result-statements")
def read_result_statements(q):
    df = (q.r - 1) * (q.c - 1)
    p = stats.chi2.sf(q.x, df)

    def judge(text):
        numbers = [float(x) for x in re.findall(r"\d+(?:\.\d+)?", text)]
        if "p-value is the probability" in text:
            return "given independence" in text and numbers == [q.x]
        if "percentages of the grand total" in text:
            return abs(numbers[0] - q.x * 100 / q.n) < 0.051
        if "Merging two age classes" in text:
            return numbers[0] == df - (q.r - 2) * (q.c - 1)
        if "rejected at" in text:
            return bool(p < numbers[0] / 100) != ("not rejected" in text)
        if "p-value is below" in text:
            return bool(p < numbers[0])
        if "p-value is above" in text:
            return bool(p > numbers[0])
        if "critical value" in text:
            return numbers[1] == critical(numbers[0] / 100, df)
        return None

    return judge


@solver("chisq/sample-size-to-reject")
def sample_size_to_reject(q):
    return 100 * critical(0.05, len(q.p) - 1) / pearson(q.q, q.p)


@solver("chisq/table-then-merged-test")
def table_then_merged_test(q):
    if q.part == 1:
        return independence([q.top, q.bottom]).statistic
    merged = independence([[row[0], sum(row[1:])] for row in (q.top, q.bottom)])
    return [merged.statistic, critical(0.05, merged.dof), verdict(merged.statistic, merged.dof)]


@solver("chisq/two-by-two-from-rates")
def two_by_two_from_rates(q):
    groups = (q.n1, q.p1), (q.n2, q.p2)
    test = independence([[n * p / 100, n * (100 - p) / 100] for n, p in groups])
    return [test.statistic, critical(0.05, test.dof), verdict(test.statistic, test.dof)]


@solver("chisq/uniform-counts-test")
def uniform_counts_test(q):
    statistic, df = stats.chisquare(q.obs).statistic, len(q.obs) - 1
    return [statistic, critical(0.05, df), verdict(statistic, df)]


@solver("chisq/cell-term-in-insurance-experiment")
def cell_term(q):
    groups = [q.rates.index(rate) for rate in q.used]
    counts = q.saw if "whether a person saw" in q.text else q.none
    table = np.array([[counts[i], q.persons[i] - counts[i]] for i in groups])
    cell = q.used.index(q.target), int(bool(re.search("% and (was admitted|saw no)", q.text)))
    expected = stats.contingency.expected_freq(table)[cell]
    return [expected, (table[cell] - expected) ** 2 / expected]


@solver("chisq/expected-counts-chart")
def expected_counts_chart(q):
    expected = stats.contingency.expected_freq([q.top, q.bottom])
    shares = expected / expected.sum(axis=1, keepdims=True)

    def is_right(chart):
        return np.allclose([bar.ends for bar in chart.rows], 100 * shares.cumsum(axis=1), atol=0.051)

    return is_right


@solver("chisq/normal-fit-expected-count")
def normal_fit_expected_count(q):
    ends = [int(end) for end in re.search(r"from (\d+) g to (\d+) g", q.text).groups()]
    low, high = stats.norm.cdf(ends, q.m, q.s)
    return [q.n * (high - low), len(q.obs) - 3]


@solver("chisq/p-value-of-two-by-two")
def p_value_of_two_by_two(q):
    rows = [q.table[q.names.index(name)][:8] for name in (q.one, q.two)]
    return independence([[sum(row[: q.k]), sum(row[q.k :])] for row in rows]).pvalue


@solver("chisq/penguin-species-and-mass")
def penguin_species_and_mass(q):
    test = independence([q.heavy, np.subtract(q.sizes, q.heavy)])
    return [
        q.heavy[1] / sum(q.heavy),
        test.expected_freq[1, 1],
        [test.statistic, critical(0.05, test.dof), verdict(test.statistic, test.dof)],
    ][q.part - 1]
