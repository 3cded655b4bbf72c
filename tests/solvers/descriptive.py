"""Second solvers for the chapter on describing one variable."""

import re
import statistics

import numpy as np
from scipy import stats

from solvers import solver


def numbers(text):
    return [float(found) for found in re.findall(r"\d+(?:\.\d+)?", text)]


def printed_as(value, statement):
    """Whether the statement's last number is the value, to the decimals shown."""
    shown = re.findall(r"\d+(?:\.\d+)?", statement)[-1]
    return abs(value - float(shown)) <= 0.5 * 10.0 ** -len(shown.partition(".")[2]) + 1e-9


def quartiles(xs):
    xs, half = sorted(xs), len(xs) // 2
    return [statistics.median(part) for part in (xs[:half], xs, xs[-half:])]


def sample(n, mean, sd):
    """Data with this mean and this standard deviation (divisor n)."""
    steps = np.arange(n) - (n - 1) / 2
    return mean + sd * steps / steps.std()


def root(linear):
    """Where a linear function is zero."""
    return linear(0) / (linear(0) - linear(1))


def extremes(n, five):
    """The lowest and the highest sorted data of size 4k + 3 that have these five numbers."""
    assert n % 4 == 3
    ranks = [1, (n + 1) // 4, (n + 1) // 2, 3 * (n + 1) // 4, n]
    everyone = np.arange(1, n + 1)
    lowest = np.array(five)[np.searchsorted(ranks, everyone, "right") - 1]
    highest = np.array(five)[np.searchsorted(ranks, everyone)]
    assert quartiles(lowest) == quartiles(highest) == five[1:4]
    return lowest, highest


def settled(*verdicts):
    """The verdict of the extreme cases, which must agree for the statement to be fair."""
    assert len(set(verdicts)) == 1, "the plot does not settle the statement"
    return verdicts[0]


def columns(chart):
    return next(mark for mark in chart.marks if hasattr(mark, "heights"))


def data_of(chart):
    edges = np.array(columns(chart).edges)
    return np.repeat((edges[1:] + edges[:-1]) / 2, np.array(columns(chart).heights, int))


def moment(xs, power):
    return np.mean(((xs - xs.mean()) / xs.std()) ** power)


@solver("descriptive/boxplot-of-histogram")
def boxplot_of_histogram(q):
    classes = np.repeat(range(len(q.counts)), q.counts)
    wanted = [classes[0], *quartiles(classes), classes[-1]]
    return lambda chart: [value // 10 for value in chart.rows[0].five] == wanted


@solver("descriptive/centres-from-bar-chart")
def centres_from_bar_chart(q):
    sizes = np.repeat(range(1, len(q.counts) + 1), q.counts)
    (mode,) = statistics.multimode(sizes)
    return [sizes.mean(), np.median(sizes), mode]


@solver("descriptive/column-height-for-wide-class")
def column_height_for_wide_class(q):
    density, _ = np.histogram(q.xs, [10, 20, 40, q.cut, 90], density=True)
    return q.h * density[3] / density[1]


@solver("descriptive/compare-boxplots")
def compare_boxplots(q):
    five = {"A": q.a, "B": q.b}
    cases = {school: extremes(n, five[school]) for school, n in zip("AB", q.ns, strict=True)}

    def judge(statement):
        school = re.search(r"\b[AB]\b", statement)[0]
        if "mean" in statement:
            return all(xs.mean() == numbers(statement)[0] for xs in cases[school])
        if "median" in statement:
            return settled(*(np.median(xs) == numbers(statement)[0] for xs in cases[school]))
        if "range" in statement:
            low, high = (1, 3) if "interquartile" in statement else (0, 4)
            own, other = five[school], five["B" if school == "A" else "A"]
            return own[high] - own[low] > other[high] - other[low]
        if "ranked" in statement:
            first, gap, second = map(int, numbers(statement))
            return settled(*(b[second - 1] - a[first - 1] >= gap for a in cases["A"] for b in cases["B"]))
        count, score = numbers(statement)
        reached = settled(*((xs >= score).sum() >= count for xs in cases[school]))
        return reached != statement.startswith("Fewer")

    return judge


@solver("descriptive/compare-relative-frequencies")
def compare_relative_frequencies(q):
    names = ["under 30", "30–39", "40–49", "50 and over"]
    counts = np.array(q.rows) * np.array(q.sizes)[:, None] // 100

    def judge(statement):
        if "together" in statement:
            return printed_as(100 * counts[:, :2].sum() / counts.sum(), statement.partition("%")[0])
        firm = "AB".index(statement[len("Firm ")])
        if "staff under 50" in statement:
            return counts[firm, :3].sum() == numbers(statement)[0]
        (named,) = [i for i, name in enumerate(names) if name in statement]
        if "more staff" in statement:
            return counts[firm, named] > counts[1 - firm, named]
        found = np.quantile(np.repeat(range(4), counts[firm]), 0.5 if "median" in statement else 0.25)
        assert found == int(found), "the quantile falls between two classes"
        return found == named

    return judge


@solver("descriptive/compare-relative-spread")
def compare_relative_spread(q):
    prices = {name: sample(5, m, v**0.5) for name, m, v in zip("ABC", q.m, q.v, strict=True)}

    def cv(xs):
        return xs.std() / xs.mean()

    def judge(statement):
        xs, *others = (prices[name] for name in re.findall(r"\b[ABC]\b", statement))
        if others:
            return cv(xs) > cv(others[0]) if "more" in statement else cv(xs) < cv(others[0])
        if "tens of yen" in statement:
            return printed_as(cv(xs / 10), statement)
        change = numbers(statement)[0]
        return printed_as(cv(xs - change if "cuts" in statement else xs * (1 + change / 100)), statement)

    return judge


@solver("descriptive/cv-after-pay-rise")
def cv_after_pay_rise(q):
    return stats.variation(sample(5, q.m, q.m * q.c) * (1 + q.rise / 100) + q.b)


@solver("descriptive/effect-of-correcting-outlier")
def effect_of_correcting_outlier(q):
    before = np.array(q.xs)
    after = np.where(before == before.max(), q.fixed, before)

    def judge(statement):
        if statement.startswith("Before"):
            return (before < before.mean()).sum() == numbers(statement)[0]
        if statement.startswith("After"):
            (centre,) = statistics.multimode(after) if "mode" in statement else [after.mean()]
            return centre > np.median(after) if "above" in statement else centre < np.median(after)
        if "median" in statement:
            fall = np.median(before) - np.median(after)
            return fall == 0 if "unchanged" in statement else fall > 0
        return printed_as(before.mean() - after.mean(), statement)

    return judge


@solver("descriptive/gini-from-lorenz-curve")
def gini_from_lorenz_curve(q):
    weights = np.diff([0, *q.xs])
    incomes = np.diff([0, *q.ys]) / weights
    assert all(np.diff(incomes) > 0), "a Lorenz curve is convex"
    return weights @ abs(incomes[:, None] - incomes) @ weights / 2


@solver("descriptive/hensachi-across-subjects")
def hensachi_across_subjects(q):
    if q.part == 1:
        return stats.zmap([q.x], sample(5, q.m[0], q.s[0]))[0] * 10 + 50
    times, plus = numbers(q.text[q.text.index("A grade") :])[:2]
    grades = times * sample(5, q.m[1], q.s[1]) + plus
    return root(lambda grade: 50 + 10 * (grade - grades.mean()) / grades.std() - q.goal)


@solver("descriptive/histogram-of-cumulative-graph")
def histogram_of_cumulative_graph(q):
    return lambda chart: np.array_equal(np.cumsum(columns(chart).heights), np.cumsum(q.counts))


@solver("descriptive/histogram-of-shape")
def histogram_of_shape(q):
    def shape(chart):
        xs, heights = data_of(chart), columns(chart).heights
        if max(heights) < 1.5 * min(heights):
            return "uniform"
        if abs(moment(xs, 3)) > 0.5:
            return "right-skewed" if moment(xs, 3) > 0 else "left-skewed"
        return "multimodal" if heights[len(heights) // 2] < max(heights) / 2 else "bell-shaped"

    return lambda chart: shape(chart) in q.text


@solver("descriptive/histogram-of-skewness-kurtosis")
def histogram_of_skewness_kurtosis(q):
    def fits(chart):
        xs = data_of(chart)
        return np.allclose([moment(xs, 3), moment(xs, 4) - 3], [q.skew, q.kurt], rtol=0, atol=0.0051)

    return fits


@solver("descriptive/iqr-from-stem-and-leaf")
def iqr_from_stem_and_leaf(q):
    return np.ptp(quartiles(q.xs))


@solver("descriptive/largest-mean-from-five-numbers")
def largest_mean_from_five_numbers(q):
    return extremes(q.n, q.v)[1].mean()


@solver("descriptive/lorenz-curve-of-quintiles")
def lorenz_curve_of_quintiles(q):
    wanted = [100 * sum(sorted(q.income)[:k]) / sum(q.income) for k in range(6)]
    return lambda chart: any(len(m.ys) == 6 and np.allclose(m.ys, wanted) for m in chart.marks)


@solver("descriptive/mean-from-cumulative-graph")
def mean_from_cumulative_graph(q):
    """The top edge less the area under the cumulative graph."""
    return q.edges[-1] - np.trapezoid(np.cumsum([0, *q.counts]) / sum(q.counts), q.edges)


@solver("descriptive/mean-from-two-hensachi")
def mean_from_two_hensachi(q):
    return np.polyval(np.polyfit(q.ts, q.xs, 1), 50)


@solver("descriptive/mean-of-open-class")
def mean_of_open_class(q):
    return root(lambda top: np.average([100, 300, 500, 800, top], weights=[*q.r, 100 - sum(q.r)]) - q.m)


@solver("descriptive/missing-frequency")
def missing_frequency(q):
    n = round(q.f1 / q.r1)
    (found,) = [f for f in range(n) if abs((q.f1 + q.f2 + f) / n + q.r4 - q.c4) < 1e-9]
    return found


@solver("descriptive/read-pie-and-bars")
def read_pie_and_bars(q):
    last, now = q.total * np.array(q.pct) / 100, np.array(q.growth)

    def judge(statement):
        if statement.startswith("Total"):
            change = now.sum() / last.sum() - numbers(statement)[0]
        else:
            i = "ABCD".index(re.search(r"of ([A-D])\b", statement)[1])
            if "angle" in statement:
                change = 360 * now[i] / now.sum() - numbers(statement)[0]
            elif "share" in statement:
                change = now[i] / now.sum() - last[i] / last.sum()
            else:
                change = now[i] - last[i]
        assert abs(change) > 1e-9, "a tie"
        return (change > 0) == bool(re.search("rose|over|more", statement))

    return judge


@solver("descriptive/sd-of-merged-groups")
def sd_of_merged_groups(q):
    return np.concatenate([sample(q.ns[0], q.a, q.s[0]), sample(q.ns[1], q.b, q.s[1])]).std()


@solver("descriptive/sd-with-missing-extremes")
def sd_with_missing_extremes(q):
    low = root(lambda x: np.mean([x, *q.xs, x + q.r]) - q.m)
    assert low - 1e-6 <= min(q.xs) and max(q.xs) <= low + q.r + 1e-6
    return np.std([low, *q.xs, low + q.r], ddof=1)


@solver("descriptive/summaries-after-unit-change")
def summaries_after_unit_change(q):
    celsius = (sample(30, q.m, q.v**0.5) - 32) / 1.8
    day = (q.m + q.z * q.v**0.5 - 32) / 1.8
    return [celsius.mean(), celsius.var(), (day - celsius.mean()) / celsius.std()]


@solver("descriptive/variance-from-sums-formula")
def variance_from_sums_formula(q):
    mean = q.total / q.n
    return sample(q.n, mean, (q.squares / q.n - mean**2) ** 0.5).var(ddof=int("unbiased" in q.text))


@solver("descriptive/whisker-and-outliers")
def whisker_and_outliers(q):
    first, _, third = quartiles(q.xs)
    fence = third + 1.5 * (third - first)
    return [third - first, max(x for x in q.xs if x <= fence)]


@solver("descriptive/household-size-per-resident")
def household_size_per_resident(q):
    households = [size for size, count in enumerate(q.fs, 1) for _ in range(count)]
    return statistics.fmean(size for size in households for _resident in range(size))


@solver("descriptive/adding-one-value")
def adding_one_value(q):
    before = sample(q.n, q.m, (q.v * (q.n - 1) / q.n) ** 0.5)
    after = np.append(before, q.x)
    if q.part != 2:
        return after.mean() if q.part == 1 else after.var(ddof=1)
    weights = {"": 1, "(n/(n + 1))": 3 / 4, "((n − 1)/n)": 2 / 3, "(n²/(n + 1)²)": 9 / 16}
    old, added = np.array([1, 2, 6]), 14

    def fits(option):
        of_s, of_d = (weights[text] for text in re.fullmatch(r"(.*)S \+ (.*)d²", option).groups())
        found = of_s * 3 * old.var() + of_d * (added - old.mean()) ** 2
        return np.isclose(found, 4 * np.append(old, added).var())

    return fits


@solver("descriptive/cv-from-mean-and-sd")
def cv_from_mean_and_sd(q):
    a, b = stats.variation([sample(5, q.ma, q.sa), sample(5, q.mb, q.sb)], axis=1)
    return [a, b, "cherry tomatoes" if a > b else "apples"]


@solver("descriptive/relative-and-cumulative-frequency")
def relative_and_cumulative_frequency(q):
    days = np.repeat([1, 10, 30, 60], q.counts)
    low, high = numbers(q.text.partition("The class of")[2])[:2]
    return [np.mean((low <= days) & (days <= high)), np.mean(days <= high)]


@solver("descriptive/shares-from-lorenz-curve")
def shares_from_lorenz_curve(q):
    shares = sorted(np.diff([0, *q.ys]))
    return [sum(shares[:2]), shares[-1]]


@solver("descriptive/sign-of-skewness")
def sign_of_skewness(q):
    assert np.mean(q.xs) == q.m
    return [len(q.xs) * stats.moment(q.xs, 3), "right" if stats.skew(q.xs) > 0 else "left"]


@solver("descriptive/z-score-formula")
def z_score_formula(q):
    return stats.zmap([q.x], sample(5, q.m, q.s))[0]


@solver("descriptive/variance-of-five-values")
def variance_of_five_values(q):
    assert "divisor n − 1" in q.text
    assert numbers(q.text)[:5] == q.xs
    return stats.tvar(q.xs)
