"""Second solvers for the questions on describing one variable that draw on published data."""

import re

import numpy as np

from solvers import solver
from solvers.descriptive import numbers, printed_as, quartiles, settled


def named(names, statement):
    """The places in `names` of those that the statement mentions, in the statement's order."""
    return sorted(
        (i for i, name in enumerate(names) if name in statement), key=lambda i: statement.index(names[i])
    )


def compares(first, second, statement):
    """Whether the first is on the side of the second that the statement says."""
    assert not np.isclose(first, second), "a tie"
    return (first > second) == bool(re.search(r"\b(higher|above|larger|more)\b", statement))


def gini(xs):
    return abs(xs[:, None] - xs).mean() / (2 * xs.mean())


@solver("descriptive/engel-income-quintiles")
def engel_income_quintiles(q):
    incomes = np.repeat(q.income, 20).astype(float)
    if q.part == 1:
        return incomes[: round(100 * numbers(q.text)[-1])].sum() / incomes.sum()
    if q.part == 3:
        stretched = incomes.mean() + (incomes - incomes.mean()) * q.g / gini(incomes)
        return gini(stretched + q.b)

    def judge(statement):
        if "Engel" in statement:
            return compares(
                *(q.food[int(k) - 1] / q.income[int(k) - 1] for k in numbers(statement)), statement
            )
        if "food" in statement:
            return printed_as(np.repeat(q.food, 20).mean(), statement)
        cases = [quartiles(np.repeat(ends, 20)) for ends in ([0, *np.add(q.tops[:4], 0.01)], q.tops)]
        if "median" in statement:
            return settled(*(compares(incomes.mean(), case[1], statement) for case in cases))
        low, high = numbers(statement)
        return settled(*(low <= case[2] <= high for case in cases))

    return judge


@solver("descriptive/mean-bounds-from-frequency-table")
def mean_bounds_from_frequency_table(q):
    counts = q.rows[["Adelie", "Chinstrap", "Gentoo"].index(q.name)]
    return [np.repeat(range(first, first + 70, 10), counts).mean() for first in (170, 179)]


@solver("descriptive/mean-hours-of-three-countries")
def mean_hours_of_three_countries(q):
    return np.repeat(q.hours, [round(10 * millions) for millions in q.emp]).mean()


@solver("descriptive/outliers-and-mean-from-boxplots")
def outliers_and_mean_from_boxplots(q):
    def fall(i, dropped):
        """The other values are put at the level that gives the printed mean."""
        rest = np.full(q.n - len(dropped), (q.n * q.means[i] - sum(dropped)) / (q.n - len(dropped)))
        return np.append(rest, dropped).mean() - rest.mean()

    def judge(statement):
        i = named(q.names, statement)[0]
        values = [*q.boxes[i], *q.far[i]]
        if "range" in statement:
            return printed_as(np.ptp(values), statement)
        if statement.startswith("Dropping"):
            return compares(*(fall(k, [max(*q.boxes[k], *q.far[k])]) for k in (i, 1 - i)), statement)
        if statement.startswith("Replacing"):
            before = np.array([*q.boxes[i][:3], *values])
            after = np.append(np.sort(before)[:-1], q.boxes[i][4])
            centre = np.median if "median" in statement else np.mean
            return np.isclose(centre(before), centre(after))
        if "median" in statement:
            return compares(q.means[i] - fall(i, q.far[i]), q.boxes[i][2], statement)
        return compares(fall(i, q.far[i]), numbers(statement)[0], statement)

    return judge


@solver("descriptive/penguin-summary-table")
def penguin_summary_table(q):
    _, first, _, third, top, mean, sd = np.array(q.t).T
    if q.part == 1:
        return (first[1] + third[1]) / 2 + 2 * (third[1] - first[1]) * np.array([-1, 1])
    if q.part == 2:
        a, g = ((top - mean) / sd)[:2]
        return [a, g, "A" if a > g else "G"]
    names, cv = ["mass of A", "mass of G", "length of A", "length of G"], sd / mean

    def judge(statement):
        if "kg" in statement:
            in_kg = sd / 1000, mean / 1000
            return np.allclose(in_kg[0], sd) if "SD" in statement else np.allclose(np.divide(*in_kg), cv)
        if "times" in statement:
            i = "AG".index(statement[len("For ")])
            return printed_as(cv[i] / cv[i + 2], statement)
        return compares(*cv[named(names, statement)], statement)

    return judge


@solver("descriptive/raw-deviation-and-z-boxplots")
def raw_deviation_and_z_boxplots(q):
    def judge(statement):
        raw, deviations, z = (np.array(q.boxes["ABC".index(k)]) for k in re.findall(r"\b[ABC]\b", statement))
        shift = raw - deviations
        is_shifted = shift.min() > 0 and np.ptp(shift) <= 0.21
        return is_shifted and np.allclose(deviations / q.s, z, atol=0.15)

    return judge


@solver("descriptive/read-fertility-histograms")
def read_fertility_histograms(q):
    rates = {
        year: np.repeat(np.arange(1.5, 9), row) for year, row in zip((1970, 2010), q.counts, strict=True)
    }

    def judge(statement):
        first, *rest = numbers(statement)
        if "fell" in statement:
            # Keeping the countries' ranks makes the fewest of them cross the line.
            return ((rates[1970] >= rest[0]) & (rates[2010] < rest[0])).sum() >= first
        xs = rates[first]
        if "skewed" in statement:
            return (np.mean((xs - xs.mean()) ** 3) > 0) == ("right" in statement)
        if "%" in statement:
            return printed_as(100 * np.mean(xs < rest[1]), statement.partition("%")[0])
        (k,) = named(["first quartile", "median", "third quartile"], statement)
        assert quartiles(xs)[k] in xs, "the quartile falls between two classes"
        return rest[0] <= quartiles(xs)[k] < rest[1]

    return judge


@solver("descriptive/read-tv-news-table")
def read_tv_news_table(q):
    def judge(statement):
        xs, *others = (np.repeat(range(8), q.rows[i]) for i in named(q.names, statement))
        if others:
            return compares(*(np.mean(days == numbers(statement)[0]) for days in (xs, *others)), statement)
        last = numbers(statement)[-1]
        if "%" in statement:
            return printed_as(100 * np.mean(xs >= last), statement.partition("%")[0])
        if "median" in statement:
            return np.median(xs) == last
        return quartiles(xs)[0] >= last if "or more" in statement else quartiles(xs)[0] <= last

    return judge
