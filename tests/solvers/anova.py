"""Analysis of variance, worked where possible on raw data built to fit the printed summaries."""

import re
from itertools import combinations
from types import SimpleNamespace

import numpy as np
from scipy import optimize, stats

from solvers import solver

NUMBER = r"(\d+(?:\.\d+)?)"


def sample(n, mean, variance):
    x = np.arange(n) - (n - 1) / 2
    return mean + x * np.sqrt(variance) / x.std(ddof=1)


def groups_with(sizes, between, residual):
    """Groups of these sizes that have these sums of squares."""
    means = np.arange(len(sizes)) - np.average(np.arange(len(sizes)), weights=sizes)
    means *= np.sqrt(between / np.dot(sizes, means**2))
    variance = residual / sum(n - 1 for n in sizes)
    return [sample(n, mean, variance) for n, mean in zip(sizes, means, strict=True)]


def fit(y, *factors):
    """The residual sum of squares and degrees of freedom of a regression on dummy variables."""
    design = np.column_stack([np.ones(len(y)), *(np.eye(max(f) + 1)[f] for f in factors)])
    beta, _, rank, _ = np.linalg.lstsq(design, y, rcond=1e-10)
    return np.sum((y - design @ beta) ** 2), len(y) - rank


def compare(reduced, full):
    (st, dt), (se, de) = reduced, full
    va, ve = (st - se) / (dt - de), se / de
    f = va / ve if ve else np.inf
    return SimpleNamespace(st=st, dt=dt, se=se, de=de, sa=st - se, da=dt - de, va=va, ve=ve, f=f)


def one_way(groups):
    y = np.concatenate(groups)
    return compare(fit(y), fit(y, [i for i, group in enumerate(groups) for _ in group]))


def two_way(table):
    """The test of rows after allowing for columns."""
    rows, columns = (index.ravel() for index in np.indices(table.shape))
    return compare(fit(table.ravel(), columns), fit(table.ravel(), columns, rows))


def verdict(table):
    return "reject" if stats.f.sf(table.f, table.da, table.de) < 0.05 else "do not reject"


def shows(printed, value):
    return abs(float(printed) - value) <= 0.5 * 10.0 ** -len(printed.partition(".")[2]) + 1e-9


def judge(rules, fixed=False):
    """Judge by the rule whose pattern fits, with # for a number. `fixed` allows statements with no rule."""

    def truth(statement):
        for pattern, rule in rules.items():
            if found := re.search(pattern.replace("#", NUMBER), statement):
                return rule(*found.groups())
        assert fixed, statement

    return truth


@solver("anova/bonferroni-level-per-test")
def bonferroni_level(q):
    return q.alpha / sum("every pair" in q.text or 0 in pair for pair in combinations(range(q.k), 2))


@solver("anova/degrees-of-freedom-unequal-groups")
def degrees_of_freedom(q):
    table = one_way(groups_with(q.ns, q.sa, q.st - q.sa))
    return [table.da, table.de, table.ve]


@solver("anova/error-variance-from-f")
def error_variance(q):
    n = q.k * q.r
    return optimize.brentq(lambda ve: (q.v * (n - 1) - ve * (n - q.k)) / (q.k - 1) / ve - q.ratio, 1e-6, 1e4)


@solver("anova/f-from-masked-table")
def f_from_masked_table(q):
    return one_way(groups_with([q.r] * q.k, q.sa, q.st - q.sa)).f


@solver("anova/f-from-two-way-table")
def f_from_two_way_table(q):
    table = np.array([q.xa, q.xb, q.xc], dtype=float)
    assert np.isclose(table.var() * table.size, q.st)
    return two_way(table).f


@solver("anova/f-from-variance-of-means-formula")
def f_from_variance_of_means(q):
    return one_way([sample(q.r, mean, q.se / q.k / (q.r - 1)) for mean in sample(q.k, 0, q.u)]).f


@solver("anova/hypotheses-and-assumptions")
def hypotheses(q):
    table = one_way(groups_with([3] * q.k, 1, 1))
    return judge({"# numerator degrees": lambda df: int(df) == table.da}, fixed=True)


@solver("anova/interval-for-level-mean")
def interval_for_level_mean(q):
    table = one_way(groups_with([q.r] * q.k, q.sa, q.st - q.sa))
    level = float(re.search(NUMBER + "% confidence", q.text)[1]) / 100
    return stats.t.interval(level, table.de, q.m, np.sqrt(table.ve / q.r))


@solver("anova/read-table-statements")
def read_table(q):
    groups = groups_with([2] * q.da + [q.de - q.da + 1], q.va * q.da, q.se)
    table, y = one_way(groups), np.concatenate(groups)
    assert (table.da, table.de) == (q.da, q.de)
    p = stats.f.sf(table.f, q.da, q.de)
    return judge(
        {
            "compared #": lambda k: int(k) == len(groups),
            "# observations in all": lambda n: int(n) == len(y),
            "error variance of about #": lambda v: shows(v, table.ve),
            "about #% of the total": lambda share: shows(share, 100 * table.sa / table.st),
            "taken together is about #": lambda v: shows(v, y.var(ddof=1)),
            "is (above|below) #": lambda side, level: (p < float(level)) == (side == "below"),
            "lies (inside|outside|in) the #%": lambda side, level: (
                (p < float(level) / 100) != (side == "outside")
            ),
        }
    )


@solver("anova/repeated-tests-properties")
def repeated_tests(q):
    digits = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
    overall = stats.binom.sf(0, q.m, 0.05)
    return judge(
        {
            "(divides|multiplies) each p-value by #": lambda how, m: how == "multiplies" and int(m) == q.m,
            "overall rate of # × #": lambda a, m: np.isclose(float(a) * int(m), overall),
            r"overall rate of 1 − #(\w+)": lambda a, m: np.isclose(
                1 - float(a) ** int(m.translate(digits)), overall
            ),
            "number of rejections in 5% tests is #": lambda x: np.isclose(float(x), 0.05 * q.m),
            "smallest p-value against #": lambda level: float(level) * q.m <= 0.05 + 1e-12,
            "whose p-value is #": lambda p: float(p) * q.m <= 0.05,
        },
        fixed=True,
    )


@solver("anova/table-after-changing-data")
def table_after_changing_data(q):
    a, b, c = data = np.array([sample(q.r, q.m + i * q.d, q.se / 3 / (q.r - 1)) for i in (-1, 0, 1)])
    means = data.mean(axis=1, keepdims=True)
    changes = {
        "Adding # to the values of B": lambda x: [a, b + float(x), c],
        "Adding # to the values of C": lambda x: [a, b, c + float(x)],
        "Multiplying the observations by #": lambda x: data * float(x),
        "Merging A and C": lambda: [np.concatenate([a, c]), b],
        "Leaving out group B": lambda: [a, c],
        "Replacing each value by its group mean": lambda: np.broadcast_to(means, data.shape),
        "Subtracting from each value its group mean": lambda: data - means,
    }
    cells = {
        "residual sum of squares": "se",
        "between-groups sum of squares": "sa",
        "total sum of squares": "st",
        "residual mean square": "ve",
        "between-groups mean square": "va",
        "F": "f",
    }

    def truth(statement):
        cell, printed = re.search(rf"gives an? (.+) of (?:about )?{NUMBER}", statement).groups()
        return shows(printed, getattr(one_way(judge(changes)(statement)), cells[cell]))

    return truth


@solver("anova/table-from-group-summaries")
def table_from_group_summaries(q):
    table = one_way([sample(*summary) for summary in zip(q.ns, q.ms, q.vs, strict=True)])
    return table.sa if q.part == 1 else table.f


@solver("anova/test-from-masked-table")
def one_way_test(q):
    table = one_way(groups_with([2] * (q.k - 1) + [q.n - 2 * (q.k - 1)], q.st - q.se, q.se))
    return [table.f, stats.f.isf(0.05, table.da, table.de), verdict(table)]


@solver("anova/test-in-randomised-blocks")
def randomised_blocks(q):
    rows, columns = sample(q.k, 0, 1 / (q.k - 1))[:, None], sample(q.b, 0, 1 / (q.b - 1))
    effects = rows * np.sqrt(q.sa / q.b) + columns * np.sqrt(q.sb / q.k)
    table = two_way(effects + rows * columns * np.sqrt(q.st - q.sa - q.sb))
    return [table.de, table.f, verdict(table)]


@solver("anova/bonferroni-critical-difference")
def critical_difference(q):
    """The half-width of the simultaneous confidence interval for a difference."""
    table = one_way(groups_with([q.r] * q.k, q.sa, q.se))
    tests = sum("every pair" in q.text or 0 in pair for pair in combinations(range(q.k), 2))
    return stats.t.interval(1 - q.alpha / 100 / tests, table.de, 0, np.sqrt(2 * table.ve / q.r))[1]


@solver("anova/interval-for-difference-from-output")
def interval_for_difference(q):
    species = ["Adelie", "Chinstrap", "Gentoo"]
    i, j = map(species.index, re.search(r"means, (\w+) − (\w+)", q.text).groups())
    table = one_way([sample(n, mean, q.ve) for n, mean in zip(q.ns, q.ms, strict=True)])
    design, contrast = np.repeat(np.eye(3), q.ns, axis=0), np.eye(3)[i] - np.eye(3)[j]
    error = np.sqrt(table.ve * contrast @ np.linalg.solve(design.T @ design, contrast))
    level = float(re.search(NUMBER + "% confidence", q.text)[1]) / 100
    return stats.t.interval(level, table.de, contrast @ q.ms, error)


@solver("anova/order-f-from-boxplots")
def order_from_boxplots(q):
    a, b = (
        one_way([sample(n, median, (0.8 * (upper - lower)) ** 2) for _, lower, median, upper, _ in boxes])
        for n, boxes in zip(q.ns, q.boxes, strict=True)
    )
    cells = {"residual mean square": "ve", "between-groups mean square": "va", "F": "f"}
    return judge(
        {
            f"({'|'.join(cells)}) is (larger|smaller) in A than in B": lambda cell, side: (
                (getattr(a, cells[cell]) > getattr(b, cells[cell])) == (side == "larger")
            ),
            "residual in ([AB]) has # degrees": lambda name, df: int(df) == {"A": a, "B": b}[name].de,
        }
    )


@solver("anova/penguin-species-analysis")
def penguin_species(q):
    if q.part == 1:
        return one_way([sample(q.r, mean, sd**2) for mean, sd in zip(q.ms, q.ss, strict=True)]).ve
    groups = groups_with([q.r] * 3, q.sa, q.se)
    if q.part == 3:
        fitted = np.repeat(np.mean(groups, axis=1), q.r)
        return np.corrcoef(np.concatenate(groups), fitted)[0, 1] ** 2
    table, in_cm = one_way(groups), one_way([group / 10 for group in groups])
    return judge(
        {
            "critical value at the 5% level is #": lambda x: shows(x, stats.f.isf(0.05, table.da, table.de)),
            "F is about #": lambda f: shows(f, table.f),
            "shows that (each|some) pair": lambda which: which == "some" and verdict(table) == "reject",
            "leaves F the same": lambda: np.isclose(in_cm.f, table.f),
            "leaves the residual mean square the same": lambda: np.isclose(in_cm.ve, table.ve),
        }
    )


@solver("anova/residual-after-blocking")
def residual_after_blocking(q):
    rows, columns = sample(q.k, 0, 1 / (q.k - 1))[:, None], sample(q.b, 0, 1 / (q.b - 1))
    effects = rows * np.sqrt(q.sa / q.b) + columns * np.sqrt(q.sb / q.k)
    noise = optimize.brentq(lambda size: one_way(effects + size * rows * columns).se - q.old, 0, 100)
    table = two_way(effects + noise * rows * columns)
    return [table.se, table.de]


@solver("anova/residual-in-two-way-table")
def residual_in_two_way_table(q):
    """From the printed means, as asked, once they are seen to agree with least squares on the cells."""
    month, year = re.search(r"residual for (\w+) (\d+)", q.text).groups()
    i, j = q.years.index(int(year)), ["March", "June", "September", "December"].index(month)
    design = np.column_stack([np.eye(4)[index.ravel()] for index in np.indices((4, 4))])
    fitted = (design @ np.linalg.lstsq(design, np.ravel(q.m), rcond=1e-10)[0]).reshape(4, 4)
    printed = np.add.outer(q.rm, q.cm) - q.g
    assert np.allclose(fitted, printed, rtol=0, atol=0.0151)
    return (q.m - printed)[i, j]
