"""Second solvers for the chapter on hypothesis tests."""

import re
from math import sqrt

import numpy as np
from scipy import optimize, special, stats
from statsmodels.stats.proportion import proportions_ztest
from statsmodels.stats.weightstats import ztest

from solvers import solver


def verdict(p_value, level=0.05):
    return "reject" if p_value < level else "do not reject"


def sample(n, mean, sd):
    """Data with this mean and this root of the unbiased variance."""
    steps = np.arange(n) - (n - 1) / 2
    return mean + sd * steps / steps.std(ddof=1)


def t_of(data, null=0):
    return (np.mean(data) - null) / sqrt(np.var(data, ddof=1) / len(data))


def last_number(statement):
    return float(re.findall(r"\d+(?:\.\d+)?", statement)[-1])


@solver("testing/count-needed-to-reject")
def count_needed_to_reject(q):
    mean, variance = stats.binom.stats(q.n, q.pct / 100)
    p_values = stats.norm.sf(np.arange(q.n + 1), mean, sqrt(variance))
    return [sqrt(variance), np.argmax(p_values < 0.05), verdict(p_values[q.x])]


@solver("testing/critical-sample-mean")
def critical_sample_mean(q):
    return stats.norm.ppf(0.95 if "mean is above" in q.text else 0.05, q.m0, sqrt(q.v / q.n))


@solver("testing/difference-beyond-margin")
def difference_beyond_margin(q):
    new, old = (q.m1 - q.gain, sqrt(q.v1), q.n), (q.m2, sqrt(q.v2), q.n)
    t, p_value = stats.ttest_ind_from_stats(*new, *old, alternative="greater")
    return [t, stats.t.isf(0.05, 2 * q.n - 2), verdict(p_value)]


@solver("testing/distribution-for-study")
def distribution_for_study(q):
    groups = 2 if "each of two" in q.text else 1
    name = "t" if "whether the mean" in q.text else "chi-square"
    return [groups * (q.n - 1), f"{name} distribution", lambda point: float(point) == q.pct / 2]


@solver("testing/errors-of-binomial-rule")
def errors_of_binomial_rule(q):
    cut = int(re.search(r"if (\d+) or more", q.text)[1])
    return stats.binom.sf(cut - 1, q.n, q.p0) if q.part == 1 else stats.binom.cdf(cut - 1, q.n, q.p1)


@solver("testing/exact-binomial-p-value")
def exact_binomial_p_value(q):
    two_sided = "differs" in q.text or "either direction" in q.text
    return stats.binomtest(q.x, q.n, alternative="two-sided" if two_sided else "greater").pvalue


@solver("testing/f-test-lower-tail")
def f_test_lower_tail(q):
    f, df = (q.s1 / q.s2) ** 2, (q.n1 - 1, q.n2 - 1)
    return [f, stats.f.ppf(0.05, *df), verdict(stats.f.cdf(f, *df))]


@solver("testing/f-test-verdict")
def f_test_verdict(q):
    df = (q.n1 - 1, q.n2 - 1)
    f = q.q1 / df[0] / q.v2
    return [f, stats.f.isf(0.025, *df), verdict(2 * min(stats.f.cdf(f, *df), stats.f.sf(f, *df)))]


@solver("testing/known-variances-statistic")
def known_variances_statistic(q):
    return ztest(sample(q.n1, q.m1, q.s1), sample(q.n2, q.m2, q.s2), usevar="unequal")[0]


@solver("testing/one-sided-t-test")
def one_sided_t_test(q):
    sign = 1 if "mean is above" in q.text else -1
    t = t_of(sample(q.n, q.m, sqrt(q.v)), q.m0)
    return [t, sign * stats.t.isf(0.05, q.n - 1), verdict(stats.t.sf(sign * t, q.n - 1))]


@solver("testing/p-value-from-sample-mean")
def p_value_from_sample_mean(q):
    side = "two-sided" if "differs" in q.text else "larger" if "is above" in q.text else "smaller"
    return ztest(sample(q.n, q.m, q.s), value=q.m0, alternative=side)[1]


@solver("testing/paired-t-from-correlation")
def paired_t_from_correlation(q):
    covariance = np.array([[1, q.r], [q.r, 1]]) * np.outer([q.s1, q.s2], [q.s1, q.s2])
    contrast = np.array([1, -1])
    return t_of(sample(q.n, q.m1 - q.m2, sqrt(contrast @ covariance @ contrast)))


@solver("testing/paired-test-from-table")
def paired_test_from_table(q):
    result = stats.ttest_rel(q.ys, q.xs, alternative="greater")
    return [result.statistic, result.df, verdict(result.pvalue)]


@solver("testing/paired-test-properties")
def paired_test_properties(q):
    return lambda statement: last_number(statement) == q.n - 1 if "degrees of freedom" in statement else None


@solver("testing/pooled-proportions-verdict")
def pooled_proportions_verdict(q):
    z, p_value = proportions_ztest([q.x1, q.x2], [q.n1, q.n2])
    return [np.average([q.x1 / q.n1, q.x2 / q.n2], weights=[q.n1, q.n2]), z, verdict(p_value)]


@solver("testing/pooled-t-formula")
def pooled_t_formula(q):
    s1, s2 = sqrt(q.q1 / (q.n1 - 1)), sqrt(q.q2 / (q.n2 - 1))
    return stats.ttest_ind_from_stats(q.m1, s1, q.n1, q.m2, s2, q.n2).statistic


@solver("testing/pooled-variance-and-test")
def pooled_variance_and_test(q):
    residuals = np.concatenate([sample(q.n1, 0, q.s1), sample(q.n2, 0, q.s2)])
    if q.part == 1:
        return residuals.var(ddof=2)
    t, p_value = stats.ttest_ind_from_stats(q.m1, q.s1, q.n1, q.m2, q.s2, q.n2)
    return [t, len(residuals) - 2, verdict(p_value)]


@solver("testing/power-of-z-test")
def power_of_z_test(q):
    error = q.s / sqrt(q.n)
    return stats.norm.sf(stats.norm.isf(q.pct / 100, q.m0, error), q.m1, error)


@solver("testing/proportion-statistic-formula")
def proportion_statistic_formula(q):
    return proportions_ztest(q.x, q.n, q.pct / 100, prop_var=q.pct / 100)[0]


@solver("testing/rejection-region-chart")
def rejection_region_chart(q):
    tails = [0, 0.05] if "is above" in q.text else [0.05, 0] if "is below" in q.text else [0.025, 0.025]

    def is_right(chart):
        spans = [(m.xs[0], m.xs[-1]) for m in chart.marks if type(m).__name__ == "ShadedArea"]
        shares = special.ndtr((np.array(spans) - q.m0) / (q.s / sqrt(q.n)))
        wanted = [span for span in ([0, tails[0]], [1 - tails[1], 1]) if span[0] < span[1]]
        return len(spans) == len(wanted) and np.allclose(sorted(shares.tolist()), wanted, atol=0.002)

    return is_right


@solver("testing/sample-size-for-power-formula")
def sample_size_for_power_formula(q):
    def shortfall(n):
        error = q.s / sqrt(n)
        critical = q.m0 + special.ndtri(1 - q.pct / 100) * error
        return q.power / 100 - special.ndtr((q.m1 - critical) / error)

    return optimize.brentq(shortfall, 0.01, 1e6)


@solver("testing/size-of-discrete-region")
def size_of_discrete_region(q):
    tails = np.cumsum([*q.exact("ps"), q.exact("last")][::-1])
    return max(tail for tail in tails if 100 * tail <= q.pct)


@solver("testing/statistic-and-distribution")
def statistic_and_distribution(q):
    m, n = q.m, q.n
    laws = {
        f"{n - 1}s²_B/σ²_B": f"χ²({n - 1})",
        "With equal population means, x¯ − y¯": f"N(0, σ²_A/{m} + σ²_B/{n})",
        f"If both population variances are 1, {m - 1}s²_A + {n - 1}s²_B": f"χ²({m + n - 2})",
        f"If A has population mean 0, (√{m})x¯/s_A": f"t({m - 1})",
        f"If A has population mean 0, {m}(x¯)²/s²_A": f"F(1, {m - 1})",
        f"If B has population mean 0, (√{n})y¯/σ_B": "N(0, 1)",
        "With equal population means and variances, the pooled t statistic": f"t({m + n - 2})",
        "With equal population variances, s²_B/s²_A": f"F({n - 1}, {m - 1})",
        "s²_B/σ²_B": f"χ²({n - 1})/{n - 1}",
    }

    def judge(statement):
        statistic, law = statement.removesuffix(".").split(" follows ")
        return laws[statistic] == law

    return judge


@solver("testing/t-formula-from-divisor-n")
def t_formula_from_divisor_n(q):
    steps = sample(q.n, 0, 1)
    return t_of(q.m + q.s * steps / steps.std(), q.m0)


@solver("testing/t-statistic-from-sums")
def t_statistic_from_sums(q):
    return (q.sx - q.n * q.m0) * sqrt((q.n - 1) / (q.n * q.sxx - q.sx**2))


@solver("testing/tests-from-confidence-interval")
def from_confidence_interval(q):
    error = (q.hi - q.lo) / 2 / stats.t.isf(0.025, q.n - 1)

    def judge(statement):
        if "standard error" in statement:
            return abs(last_number(statement) - error) < 0.01
        t = ((q.lo + q.hi) / 2 - float(re.match(r"μ = (\d+)", statement)[1])) / error
        p_value = 2 * stats.t.sf(abs(t), q.n - 1) if "two-sided" in statement else stats.t.sf(t, q.n - 1)
        return (p_value < last_number(statement) / 100) != ("not rejected" in statement)

    return judge


@solver("testing/two-rejection-regions-compared")
def two_rejection_regions_compared(q):
    cuts = dict(zip("AB", map(int, re.findall(r"X ≥ (\d)", q.text)), strict=True))

    def judge(statement):
        cut = cuts[statement[5]]
        size, beta = sum(q.h0[cut:]), sum(q.h1[:cut])
        if "than test B" in statement:
            return (beta > sum(q.h1[: cuts["B"]])) == ("higher" in statement)
        if "significance level" in statement:
            return (size > last_number(statement) / 100) == ("exceeds" in statement)
        value = 1 - beta if "power" in statement else beta if "Type II" in statement else size
        return abs(value - last_number(statement)) < 1e-9

    return judge


@solver("testing/unpooled-proportions-p-value")
def unpooled_proportions_p_value(q):
    groups = [(pct / 100, sqrt(pct * (100 - pct)) / 100, n) for pct, n in ((q.a, q.n1), (q.b, q.n2))]
    return 2 * stats.norm.sf(abs(stats.ttest_ind_from_stats(*groups[0], *groups[1], equal_var=False)[0]))


@solver("testing/variance-test-verdict")
def variance_test_verdict(q):
    statistic = np.sum(sample(q.n, 0, q.s / q.s0) ** 2)
    point, tail = (
        (stats.chi2.isf, stats.chi2.sf) if "increased" in q.text else (stats.chi2.ppf, stats.chi2.cdf)
    )
    return [statistic, point(0.05, q.n - 1), verdict(tail(statistic, q.n - 1))]


@solver("testing/welch-degrees-of-freedom")
def welch_degrees_of_freedom(q):
    return stats.ttest_ind(sample(q.n1, 0, q.s1), sample(q.n2, 0, q.s2), equal_var=False).df


@solver("testing/welch-test-verdict")
def welch_test_verdict(q):
    result = stats.ttest_ind(sample(q.n1, q.m1, sqrt(q.v1)), sample(q.n2, q.m2, sqrt(q.v2)), equal_var=False)
    assert abs(result.df - q.nu) <= 0.0501
    t, df = result.statistic, int(result.df)
    return [t, stats.t.isf(0.025, df), verdict(2 * stats.t.sf(abs(t), df))]


@solver("testing/sd-detected-with-given-power")
def sd_detected_with_given_power(q):
    df = q.n - 1
    critical_sum_of_squares = q.s0**2 * special.chdtri(df, 0.05)
    return optimize.brentq(
        lambda sd: special.chdtrc(df, critical_sum_of_squares / sd**2) - q.power / 100, q.s0, 100 * q.s0
    )


@solver("testing/counts-expected-if-rates-equal")
def counts_expected_if_rates_equal(q):
    expected = stats.contingency.expected_freq([[q.x1, q.n1 - q.x1], [q.x2, q.n2 - q.x2]])
    return [q.x1 / q.n1 - q.x2 / q.n2, expected[0, 0]]


@solver("testing/derive-two-group-sample-size")
def derive_two_group_sample_size(q):
    assert abs(special.ndtri(q.power / 100) - q.zb) < 0.005
    sizes = np.arange(1, 5000)
    errors = np.hypot(q.s, q.s) / np.sqrt(sizes)
    powers = stats.norm.sf(1.645 * errors, q.d, errors)
    return ["2σ²/n", 1.645 + q.zb, sizes[np.argmax(powers >= special.ndtr(q.zb))]]


@solver("testing/errors-from-simulation")
def errors_from_simulation(q):
    return [np.repeat([1, 0], row).mean() for row in ([q.a, q.b], [q.c, q.d])]


@solver("testing/insurance-plans-compared")
def insurance_plans_compared(q):
    plans = [q.rates.index(q.first), q.rates.index(q.second)]

    def judge(statement):
        if "is compared with" in statement:
            return abs(last_number(statement) - stats.norm.isf(q.pct / 200)) < 0.006
        if "mean visits" in statement:
            groups = [sample(q.ns[i], q.means[i], q.sds[i]) for i in plans]
        else:
            counts = q.saw if "saw a doctor" in statement else q.stayed
            groups = [np.repeat([1, 0], [counts[i], q.ns[i] - counts[i]]) for i in plans]
        if "standard error" in statement:
            return abs(last_number(statement) - np.hypot(*map(stats.sem, groups))) < 0.0051
        return (ztest(*groups, usevar="unequal")[1] < q.pct / 100) == ("below" in statement)

    return judge


@solver("testing/p-value-range-from-report")
def p_value_range_from_report(q):
    tails = 2 if "either direction" in q.text else 1
    p_value = tails * stats.t.sf(t_of(sample(q.n, q.m, q.s), q.m0), q.n - 1)

    def judge(statement):
        low, high = map(float, re.findall(r"\d\.\d+", statement))
        return low < p_value < high

    return judge


@solver("testing/penguin-pairs-differences")
def penguin_pairs_differences(q):
    if q.part == 1:
        return [t_of(sample(q.n, q.wm[2], q.ws[2])), q.n - 1]
    if q.part == 2:
        return stats.t.interval(0.95, q.n - 1, q.bm[2], q.bs[2] / sqrt(q.n))
    contrast = np.array([q.ws[0], -q.ws[1]])
    return optimize.brentq(lambda r: contrast @ np.array([[1, r], [r, 1]]) @ contrast - q.ws[2] ** 2, -1, 1)


@solver("testing/penguin-variances-not-rejected")
def penguin_variances_not_rejected(q):
    other = 1 if "Gentoos and Chinstraps" in q.text else 0
    sds = q.wing_sds if "variances of flipper" in q.text else q.bill_sds
    return stats.f.interval(0.95, q.ns[2] - 1, q.ns[other] - 1, scale=sds[other] ** 2)


@solver("testing/read-welch-output")
def read_welch_output(q):
    error = (q.m1 - q.m2) / q.t

    def judge(statement):
        if "standard error" in statement:
            return abs(last_number(statement) - error) < 0.051
        if "degrees of freedom" in statement:
            return (q.n1 + q.n2 - 2 > q.df) == ("more" in statement)
        if "confidence limit" in statement:
            return (stats.t.ppf(0.025, q.df, q.m1 - q.m2, error) > 0) == ("positive" in statement)
        return (stats.t.sf(q.t, q.df) < last_number(statement)) == ("below" in statement)

    return judge


@solver("testing/tv-news-proportion-statistic")
def tv_news_proportion_statistic(q):
    days = np.repeat(np.arange(8), q.counts[q.names.index(q.group)])
    return proportions_ztest(np.sum(days >= q.k), len(days), q.pct / 100, prop_var=q.pct / 100)[0]


@solver("testing/variance-statistic-from-data")
def variance_statistic_from_data(q):
    return np.sum(np.subtract.outer(q.xs, q.xs) ** 2) / (2 * len(q.xs) * q.v0)


@solver("testing/welch-standard-error")
def welch_standard_error(q):
    return 1 / stats.ttest_ind_from_stats(1, sqrt(q.v1), q.n1, 0, sqrt(q.v2), q.n2, equal_var=False).statistic
