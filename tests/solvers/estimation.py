"""Second solvers for the chapter on estimation."""

import re
from fractions import Fraction
from functools import cache
from math import atanh, ceil, comb, log, sqrt, tanh

import numpy as np
from scipy import optimize, special, stats
from statsmodels.stats.proportion import proportion_confint
from statsmodels.stats.weightstats import CompareMeans, DescrStatsW

from solvers import solver


@cache
def point(family, level, *df):
    """The two points that enclose the central `level` percent."""
    return getattr(stats, family).interval(level / 100, *df)


def z(level):
    return point("norm", level)[1]


def t(level, df):
    return point("t", level, df)[1]


def around(centre, half):
    return centre - half, centre + half


def sample(n, mean, sd):
    """Data with this mean and this root of the unbiased variance."""
    steps = np.arange(n) - (n - 1) / 2
    return mean + sd * steps / steps.std(ddof=1)


def mean_interval(data, level=95):
    return DescrStatsW(np.array(data, dtype=float)).tconfint_mean(1 - level / 100)


def variance_interval(squares, n, level=95):
    low, high = point("chi2", level, n - 1)
    return squares / high, squares / low


def last_number(statement):
    return float(re.findall(r"\d+(?:\.\d+)?", statement)[-1])


def is_about(statement, value):
    return abs(last_number(statement) - value) <= 0.02 * value + 0.006


def stated_point(q):
    return Fraction(re.search(r"([\d.]+) as the standard normal", q.text)[1])


def least(is_enough):
    """The smallest whole number that is enough, by bisection."""
    low, high = 0, 10**7
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(middle) else (middle, high)
    return high


@solver("estimation/before-after-interval")
def before_after_interval(q):
    return mean_interval(np.subtract(q.ys, q.xs))


@solver("estimation/best-allocation-to-strata")
def best_allocation_to_strata(q):
    def variance(large):
        return np.sum(np.multiply(q.sizes, q.ss) ** 2 / [q.n - large, large])

    return optimize.minimize_scalar(variance, bounds=(1, q.n - 1)).x


@solver("estimation/best-weight-for-two-means")
def best_weight_for_two_means(q):
    def variance(w):
        return w**2 * q.a**2 / q.m + (1 - w) ** 2 * q.b**2 / q.n

    return optimize.minimize_scalar(variance).x


@solver("estimation/bias-and-variance-from-densities")
def bias_and_variance_from_densities(q):
    # Two equally likely values have the same first two moments as each normal curve.
    errors = {"A": np.array(around(0, q.sds[0])), "B": np.array(around(q.gap, q.sds[1]))}

    def judge(statement):
        rows = [errors[name] for name in re.findall(r"\b[AB]\b", statement)]
        if "On average" in statement:
            return rows[0].mean() > 0 if "overestimates" in statement else rows[0].mean() < 0
        sizes = [row.var() if "variance" in statement else np.mean(row**2) for row in rows]
        if len(sizes) == 1:
            return sizes[0] == last_number(statement)
        return sizes[0] > sizes[1] if "larger" in statement else sizes[0] < sizes[1]

    return judge


@solver("estimation/capture-recapture-interval")
def capture_recapture_interval(q):
    low, high = proportion_confint(q.x, q.n)
    return q.marked / high, q.marked / low


@solver("estimation/chance-that-intervals-miss")
def chance_that_intervals_miss(q):
    hit = q.level / 100
    return 1 - sum(comb(q.k, j) * (1 - hit) ** j * q.power * hit ** (1 - j) for j in range(q.least))


@solver("estimation/change-confidence-level")
def change_confidence_level(q):
    sd = (q.hi - q.lo) / 2 / t(q.old, q.n - 1) * sqrt(q.n)
    return mean_interval(sample(q.n, (q.lo + q.hi) / 2, sd), q.new)


@solver("estimation/compare-interval-widths")
def compare_interval_widths(q):
    size, level = dict(zip("ABC", q.ns, strict=True)), dict(zip("ABC", q.levels, strict=True))
    width = {name: 2 * z(level[name]) / sqrt(size[name]) for name in "ABC"}

    def judge(statement):
        names = re.findall(r"\b[ABC]\b", statement)
        if "population SDs" in statement:
            return is_about(statement, width[names[0]])
        if "same level" in statement:
            share = Fraction(re.search(r"1/\d+", statement)[0])
            return Fraction(size[names[0]], int(last_number(statement))) == share**2
        first, second = ((level if "likely" in statement else width)[name] for name in names)
        return first > second if re.search("wider|more likely", statement) else first < second

    return judge


@solver("estimation/compare-linear-estimators")
def compare_linear_estimators(q):
    weights = {name: [Fraction(w, d) for w in row] for name, row, d in zip("ABC", q.w, q.d, strict=True)}

    def judge(statement):
        rows = [weights[name] for name in re.findall(r"\b[ABC]\b", statement)]
        if "biased" in statement:
            return (sum(rows[0]) == 1) == ("unbiased" in statement)
        first, second = (np.dot(row, row) for row in [*rows, [Fraction(1, 3)] * 3][:2])
        return first > second if "larger" in statement else first < second

    return judge


@solver("estimation/correlation-interval")
def correlation_interval(q):
    assert abs(log(q.ez) / 2 - z(95) / sqrt(q.n - 3)) < 0.001
    return [tanh(end) for end in around(atanh(q.r), log(q.ez) / 2)]


@solver("estimation/derive-unbiased-variance")
def derive_unbiased_variance(q):
    centring = np.eye(q.n) - 1 / q.n
    return [q.v * np.sum(np.full(q.n, 1 / q.n) ** 2), q.v * np.trace(centring) / q.n]


@solver("estimation/difference-from-two-margins")
def difference_from_two_margins(q):
    return stats.norm.interval(0.95, q.b - q.a, sqrt((q.ha / z(95)) ** 2 + (q.hb / z(95)) ** 2))


@solver("estimation/difference-with-known-variances")
def difference_with_known_variances(q):
    return around(q.a - q.b, z(95) * np.hypot(q.sa, q.sb))


@solver("estimation/finite-population-standard-error")
def finite_population_standard_error(q):
    covariance = -(q.s**2) / (q.size - 1)
    return sqrt(q.n * q.s**2 + q.n * (q.n - 1) * covariance) / q.n


@solver("estimation/fisher-z-interval")
def fisher_z_interval(q):
    assert abs(atanh(q.r) - q.z) <= 0.005
    return around(q.z, z(95) / sqrt(q.n - 3))


@solver("estimation/interval-interpretation")
def interval_interpretation(q):
    def judge(statement):
        if "differs from" in statement:
            return not q.lo <= last_number(statement) <= q.hi
        if "standard error" in statement:
            # Whatever the sample size, the t point is above the normal one.
            return "less than" in statement and (q.hi - q.lo) / 2 / z(95) <= last_number(statement)

    return judge


@solver("estimation/lead-within-one-poll")
def lead_within_one_poll(q):
    shares, scores = np.array([q.a, q.b, 100 - q.a - q.b]) / 100, np.array([100, -100, 0])
    return z(95) * sqrt(shares @ (scores - shares @ scores) ** 2 / q.n)


@solver("estimation/level-of-reported-margin")
def level_of_reported_margin(q):
    return special.erf(q.margin / sqrt(2 * q.percent * (100 - q.percent) / q.n))


@solver("estimation/mean-and-variance-from-data")
def mean_and_variance_from_data(q):
    n = len(q.xs)
    return [stats.tvar(q.xs), mean_interval(q.xs), variance_interval(n * np.var(q.xs), n, 90)][q.part - 1]


@solver("estimation/mean-interval-formula")
def mean_interval_formula(q):
    data = DescrStatsW(sample(q.n, q.m, sqrt(q.v)))
    return (data.zconfint_mean() if "known to be" in q.text else data.tconfint_mean())[1]


@solver("estimation/mean-interval-from-sums")
def mean_interval_from_sums(q):
    mean = q.total / q.n
    return mean_interval(sample(q.n, mean, sqrt((q.squares - q.n * mean**2) / (q.n - 1))), q.level)


@solver("estimation/penguin-mean-from-table")
def penguin_mean_from_table(q):
    means, sds = (q.wings, q.wing_sds) if "mean flipper" in q.text else (q.bills, q.bill_sds)
    return mean_interval(sample(q.ns[q.row - 1], means[q.row - 1], sds[q.row - 1]), q.level)


@solver("estimation/penguin-pairs-intervals")
def penguin_pairs_intervals(q):
    male, female, difference = q.vs
    if q.part == 1:
        return optimize.brentq(lambda r: male + female - 2 * r * sqrt(male * female) - difference, -1, 1)
    if q.part == 2:
        return mean_interval(sample(q.n, q.ms[2], sqrt(difference)))[1]
    return optimize.brentq(lambda n: 1.96 * sqrt(difference / n) - q.d, 0.01, 10**5)


@solver("estimation/plan-a-survey")
def plan_a_survey(q):
    if q.part == 1:
        replies = least(lambda n: stated_point(q) ** 2 * 50 * 50 / n <= q.exact("margin") ** 2)
        return ceil(replies * 100 / q.exact("rate"))
    if q.part == 2:
        return least(lambda more: Fraction(q.n, q.n + more) <= (q.exact("shrink") / 100) ** 2)
    return 100 * 1.96 * stats.binom.std(q.n, q.pro / 100) / q.n


@solver("estimation/pooled-difference-interval")
def pooled_difference_interval(q):
    return CompareMeans.from_data(sample(q.m, q.a, q.sa), sample(q.n, q.b, q.sb)).tconfint_diff()


@solver("estimation/population-count-formula")
def population_count_formula(q):
    return q.size * proportion_confint(q.x, q.n)[0]


@solver("estimation/proportion-difference-formula")
def proportion_difference_formula(q):
    return z(q.level) * sqrt(stats.bernoulli.var(q.p) / q.m + stats.bernoulli.var(q.q) / q.n)


@solver("estimation/proportion-interval-in-subgroup")
def proportion_interval_in_subgroup(q):
    return proportion_confint(q.a, q.a + q.b, 1 - q.level / 100)


@solver("estimation/read-survey-report")
def read_survey_report(q):
    def interval(percent, n):
        return 100 * np.array(proportion_confint(percent * n / 100, n))

    def judge(statement):
        low, high = interval(q.b, q.young) if "under 30" in statement else interval(q.a, q.n)
        if "upper limit" in statement:
            return (high > last_number(statement)) == ("above" in statement)
        if "half as wide" in statement:
            return np.isclose(np.ptp(interval(q.a, last_number(statement))), (high - low) / 2)
        if "number of adults" in statement:
            return abs(last_number(statement) - q.size * (high - low) / 200) <= 51
        return abs(last_number(statement) - (high - low) / 2) <= 0.051

    return judge


@solver("estimation/read-variance-ratio-interval")
def read_variance_ratio_interval(q):
    low, high = point("f", 95, q.m - 1, q.n - 1)
    ratio = q.lo * high

    def judge(statement):
        if "variances differ" in statement:
            return (low < ratio < high) == ("does not" in statement)
        if "ratio of unbiased" in statement:
            return abs(last_number(statement) - ratio) <= 0.08
        if degrees := re.search(r"lower 2.5% point of F\((\d+), (\d+)\)", statement):
            return abs(last_number(statement) - point("f", 95, *map(int, degrees.groups()))[0]) <= 0.001
        if "upper 95% limit for σ_A/σ_B" in statement:
            return is_about(statement, sqrt(ratio / low))
        assert "lower 95% limit for σ²_B/σ²_A" in statement
        return is_about(statement, 1 / ratio / point("f", 95, q.n - 1, q.m - 1)[1])

    return judge


@solver("estimation/sd-from-reported-interval")
def sd_from_reported_interval(q):
    low, high = mean_interval(sample(q.n, 0, 1), q.level)
    return (q.hi - q.lo) / (high - low)


@solver("estimation/sd-interval-blanks")
def sd_interval_blanks(q):
    return [q.n - 1, *np.sqrt(variance_interval(q.n * q.v, q.n))]


@solver("estimation/size-for-mean")
def size_for_mean(q):
    return least(lambda n: stated_point(q) ** 2 * q.exact("v") / n <= q.exact("d") ** 2)


@solver("estimation/size-for-proportion-in-range")
def size_for_proportion_in_range(q):
    worst = max(p * (100 - p) for p in range(q.lo, q.hi + 1))
    return least(lambda n: (2 * stated_point(q)) ** 2 * worst / n <= q.exact("width") ** 2)


@solver("estimation/size-for-relative-error")
def size_for_relative_error(q):
    stated = Fraction(re.search(r"([\d.]+) as the", q.text)[1])
    return least(lambda n: (stated * q.exact("c")) ** 2 / n <= (q.exact("pct") / 100) ** 2)


@solver("estimation/stratified-mean-and-error")
def stratified_mean_and_error(q):
    weights = np.repeat([q.share / 100 / q.m, (1 - q.share / 100) / q.n], [q.m, q.n])
    means, sds = np.repeat([q.a, q.b], [q.m, q.n]), np.repeat([q.sa, q.sb], [q.m, q.n])
    return [weights @ means, np.linalg.norm(weights * sds)]


@solver("estimation/tv-news-proportion-formula")
def tv_news_proportion_formula(q):
    row = q.names.index(re.search(r"aged ([^,]+),", q.text)[1])
    counts = np.array(q.cols)[:, row]
    return proportion_confint(counts[q.k :].sum(), counts.sum(), 1 - q.level / 100)[1]


@solver("estimation/unbiased-square-of-mean")
def unbiased_square_of_mean(q):
    """The product of two different readings is unbiased for the area, and so is the mean of all such."""
    data = sample(q.n, q.m, q.s)
    return np.outer(data, data)[np.triu_indices(q.n, 1)].mean()


@solver("estimation/variance-interval-formula")
def variance_interval_formula(q):
    return variance_interval((q.n - 1) * q.s**2, q.n)["upper limit" in q.text]


@solver("estimation/variance-ratio-first-step")
def variance_ratio_first_step(q):
    first, second = sample(q.m, 0, q.a), sample(q.n, 0, q.b)
    return [first.var(ddof=1) / second.var(ddof=1), np.linalg.matrix_rank(np.eye(q.m) - 1 / q.m)]


@solver("estimation/variance-ratio-interval")
def variance_ratio_interval(q):
    return [(q.a / q.b) ** 2 * end for end in point("f", q.level, q.n - 1, q.m - 1)]


@solver("estimation/visits-difference-large-samples")
def visits_difference_large_samples(q):
    groups = [sample(q.ns[i], q.ms[i], q.ss[i]) for i in (q.pay.index(q.first), q.pay.index(q.second))]
    return CompareMeans.from_data(*groups).zconfint_diff(1 - q.level / 100, usevar="unequal")


@solver("estimation/weighing-sum-and-difference")
def weighing_sum_and_difference(q):
    design = np.array([[1, 1]] * q.m + [[1, -1]] * q.n)
    return q.s * sqrt(np.linalg.inv(design.T @ design)[1, 1])


@solver("estimation/weighted-estimator-for-any-n")
def weighted_estimator_for_any_n(q):
    def weights(n):
        return np.array([q.a, *[1] * (n - 2), q.b]) / (n + q.d)

    def variance(n):
        return weights(n) @ weights(n)

    def judge(statement):
        if "expectation" in statement:
            return np.isclose(weights(7).sum(), 1) == ("equals" in statement)
        if "As n grows" in statement:
            return abs(variance(10**4) - ("σ²" in statement)) < 0.001
        if size := re.search(r"For n = (\d+)", statement):
            ratio = int(size[1]) * variance(int(size[1])) / last_number(statement)
            return ratio > 1 if "more than" in statement else ratio < 1
        top, bottom = map(int, re.findall(r"n \+ (\d+)", statement))
        return np.isclose(variance(7), (7 + top) / (7 + bottom) ** 2)

    return judge
