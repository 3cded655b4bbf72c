"""Second solvers for the chapter on named distributions."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, count, product
from math import exp, isclose, prod, sqrt

import numpy as np
import sympy
from scipy import special, stats

from solvers import solver

PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹ᵗ", "--0123456789t")


def bare(text):
    """A power without its brackets or raised digits: e^(−1.5) becomes e-1.5."""
    return re.sub(r"[()^]", "", text.translate(PLAIN))


def judge(rules):
    """Judges a statement by the first rule whose pattern fits. Each # is a number for the rule."""

    def truth(statement):
        plain = bare(statement)
        for pattern, rule in rules.items():
            if found := re.search(pattern.replace("#", r"(-?\d+(?:[./]\d+)?)?"), plain):
                return rule(*(float(Fraction(number or 1)) for number in found.groups()))
        raise AssertionError(f"no rule judges {statement!r}")

    return truth


def about(printed, value):
    return isclose(printed, round(value, len(f"{printed:g}".partition(".")[2])))


def trials(n, p):
    """The chance of each number of successes, by adding one trial at a time."""
    chances = np.ones(1)
    for _ in range(n):
        chances = np.convolve(chances, [1 - p, p])
    return chances


def moments(values, chances):
    mean = np.dot(values, chances)
    return mean, np.dot((values - mean) ** 2, chances)


def above(x, mean, sd):
    return special.ndtr((mean - x) / sd)


@solver("distributions/binomial-chart-of-count")
def binomial_chart(q):
    chances = trials(q.n, 1 - q.p if "number of failures" in q.text else q.p)
    return lambda chart: np.allclose(chart.marks[0].ys, chances[np.int_(chart.marks[0].xs)], atol=1e-3)


@solver("distributions/binomial-from-mean-and-variance")
def binomial_from_moments(q):
    (n,) = (n for n in range(1, 100) if isclose(q.m * (1 - q.m / n), q.v))
    return trials(n, q.m / n)[q.k]


@solver("distributions/binomial-given-at-least-one")
def binomial_given_one(q):
    chances = trials(q.n, q.p)
    return chances[q.k] / chances[1:].sum()


@solver("distributions/binomial-in-two-stages")
def binomial_two_stages(q):
    mark = int(re.search(r"(\d+) or more", q.text)[1])
    return trials(q.m, trials(q.n, q.p)[mark:].sum())[q.k]


@solver("distributions/binomial-ratio-and-mode")
def binomial_ratio(q):
    chances = trials(q.n, q.p)
    (mode,) = np.flatnonzero(np.isclose(chances, chances.max()))
    return [chances[q.k + 1] / chances[q.k], mode]


def covariance(q):
    return np.array([[q.sx**2, q.r * q.sx * q.sy], [q.r * q.sx * q.sy, q.sy**2]])


def y_given(q, x):
    """The conditional mean and variance, from the precision matrix."""
    cross, own = np.linalg.inv(covariance(q))[1]
    return q.my - cross / own * (x - q.mx), 1 / own


@solver("distributions/bivariate-normal-conditional-chance")
def bivariate_chance(q):
    mean, variance = y_given(q, q.x)
    return above(q.c, mean, sqrt(variance))


@solver("distributions/bivariate-normal-statements")
def bivariate_statements(q):
    cov = covariance(q)
    plus, minus = (np.array(w) @ cov @ w for w in ([1, 1], [1, -1]))
    quadrant = 0.25 + np.arcsin(q.r) / (2 * np.pi)
    fits = np.polyfit(range(3), [y_given(q, x) for x in range(3)], 2)
    degrees = [2 - np.flatnonzero(abs(fit) > 1e-9)[0] for fit in fits.T]
    return judge(
        {
            r"E\[XY\] is #": lambda v: isclose(v, cov[0, 1] + q.mx * q.my),
            "Given X = #, the mean of Y is #": lambda x, v: isclose(v, y_given(q, x)[0]),
            "Given X = #, the variance of Y is #": lambda x, v: isclose(v, y_given(q, x)[1]),
            f"X > {q.mx} and Y > {q.my} is below #": lambda v: quadrant < v,
            f"X > {q.mx} and Y > {q.my} is above #": lambda v: quadrant > v,
            "marginal distribution of Y is N#, #": lambda m, v: np.allclose([m, v], [q.my, cov[1, 1]]),
            "X - Y has a smaller variance": lambda: minus < plus,
            "X - Y has a larger variance": lambda: minus > plus,
            r"X \+ Y is normal with variance #": lambda v: isclose(v, plus),
            "Y - #X is independent": lambda b: isclose(cov[0, 1], b * cov[0, 0]),
            r"Y \+ #X is independent": lambda b: isclose(cov[0, 1], -b * cov[0, 0]),
            "linear in x and a variance that is constant": lambda: degrees == [1, 0],
            "linear in x and a variance that is quadratic": lambda: degrees == [1, 2],
        }
    )


@solver("distributions/exponential-properties")
def exponential_properties(q):
    return judge(
        {
            "density of T is #e-#t": lambda a, b: a == b and isclose(1 / a, q.m),
            "highest near #": lambda t: t == 0,
            "in an hour is Poisson with mean #": lambda v: isclose(v, 60 / q.m),
            "is exponential with mean": lambda: False,
            "variance of T is #": lambda v: isclose(v, stats.expon.var(scale=q.m)),
            "standard deviation of T is #": lambda v: isclose(v, stats.expon.std(scale=q.m)),
            "exceeds # with probability e#": lambda t, power: isclose(exp(power), exp(-t / q.m)),
            "exceeds # with probability #": lambda t, p: isclose(p, exp(-t / q.m)),
            "longer of two gaps has mean #": lambda v: isclose(v, 2 * q.m - q.m / 2),
            "successive gaps has variance #": lambda v: isclose(v, stats.gamma.var(2, scale=q.m)),
            "further wait is #": lambda v: isclose(v, q.m),
            "Doubling|median": lambda: None,
        }
    )


@solver("distributions/exponential-wait-after-waiting")
def exponential_wait(q):
    waited, start, end = (q.e ** (t / q.unit) for t in (q.s, q.a, q.b))
    assert abs(q.e - exp(-q.rate * q.unit / 60)) < 5e-5
    return (start - end) / waited


@solver("distributions/geometric-after-failures")
def geometric_after_failures(q):
    return stats.geom.pmf(range(q.a, q.b + 1), q.p).sum() / stats.geom.sf(q.s, q.p)


@solver("distributions/geometric-mean-and-spread")
def geometric_moments(q):
    draws = np.arange(1, 2000)
    return list(moments(draws - ("losing draws" in q.text), stats.geom.pmf(draws, q.wins / q.total)))


@solver("distributions/length-of-a-series")
def series_length(q):
    p = q.p
    ending = (games for games in product([0, 1], repeat=q.n) if games.count(games[-1]) == q.r)
    return sum(prod(p if won else 1 - p for won in games) for games in ending)


@solver("distributions/lot-rejected-by-sample")
def lot_rejected(q):
    return stats.hypergeom.sf(1, q.total, q.bad, q.n)


@solver("distributions/normal-density-after-rescaling")
def rescaled_density(q):
    def is_right(chart):
        curve = chart.marks[0]
        return np.allclose(curve.ys, stats.norm.pdf(curve.xs, q.m, abs(q.a)), atol=1e-3)

    return is_right


@solver("distributions/normal-limit-for-packed-box")
def packed_box(q):
    return stats.norm.isf(q.pct / 100, q.n * q.m + q.mb, np.linalg.norm([q.s] * q.n + [q.sb]))


@solver("distributions/normal-mean-from-two-tails")
def mean_from_tails(q):
    low, high = special.ndtri([q.pa / 100, 1 - q.pb / 100])
    return np.linalg.solve([[1, low], [1, high]], [q.a, q.b])[0]


@solver("distributions/normal-one-exceeds-another")
def one_exceeds_another(q):
    z = np.linspace(-8, 8, 801)
    return np.average(above(q.mb + q.sb * z + q.c, q.ma, q.sa), weights=np.exp(-(z**2) / 2))


@solver("distributions/normal-properties")
def normal_properties(q):
    sd = sqrt(q.v)

    def near(printed, value):
        """Right to its printed places, with z read off the table to within 0.01."""
        return any(about(printed, value + share * sd) for share in (-0.01, 0, 0.01))

    return judge(
        {
            "# - X has the same": lambda c: c - q.m == q.m,
            "^-X has the same": lambda: q.m == 0,
            "#X is N#, #": lambda a, m, v: (m, v) == (a * q.m, (a * sd) ** 2),
            r"E\[X2\] is #": lambda v: isclose(v, stats.norm.moment(2, q.m, sd)),
            "#th percentile is about #": lambda pct, x: near(x, q.m + sd * special.ndtri(pct / 100)),
            "upper #% point is about #": lambda pct, x: near(x, q.m - sd * special.ndtri(pct / 100)),
            "interquartile range is about #": lambda v: near(v, 2 * sd * special.ndtri(0.75)),
            "(?:at least|exceeds) # with probability about #": lambda x, p: about(p, above(x, q.m, sd)),
            r"X - (\d+)/# is standard": lambda m, s: (m, s) == (q.m, sd),
            "exactly # with probability (?:about )?#": lambda _, p: p == 0,
        }
    )


@solver("distributions/normal-scores-of-an-exam")
def exam_scores(q):
    a, b, c = above(np.array([q.a, q.b, q.c]), q.m, q.s)
    return [a - b, q.m - q.s * special.ndtri(q.pct / 100), c / b][q.part - 1]


@solver("distributions/normal-share-after-adjustment")
def share_after_adjustment(q):
    sd = (q.label - q.m) / special.ndtri(q.pct / 100)
    return 100 * (1 - above(q.label, q.m + q.up, sd))


@solver("distributions/poisson-approximation-formula")
def poisson_approximation(q):
    return stats.poisson.pmf(q.k, q.n * q.pct / 100)


@solver("distributions/poisson-counts-statements")
def poisson_statements(q):
    counts = np.arange(60)
    x, y = stats.poisson.pmf(counts, [[q.a], [q.b]])
    return judge(
        {
            "variance of #Y is #": lambda a, v: isclose(v, moments(a * counts, y)[1]),
            "no fire call in # days is #e#": lambda days, a, power: isclose(a * exp(power), y[0] ** days),
            r"E\[Y2\] is #": lambda v: isclose(v, counts**2 @ y),
            "standard deviation of X is about #": lambda v: about(v, sqrt(moments(counts, x)[1])),
            "X - Y is Poisson": lambda: False,
            "mode of X is #": lambda k: list(np.flatnonzero(np.isclose(x, x.max()))) == [k],
            r"X \+ Y is Poisson with mean #": lambda m: isclose(m, np.convolve(x, y)[:60] @ counts),
            "over # days has variance #": lambda days, v: isclose(v, days * moments(counts, x)[1]),
            "variance of X - Y is #": lambda v: isclose(v, stats.skellam.var(q.a, q.b)),
        }
    )


@solver("distributions/poisson-merged-streams")
def merged_streams(q):
    first, second = stats.poisson.pmf(range(q.k), [[q.a * q.mins / 60], [q.b * q.mins / 60]])
    fewer = np.convolve(first, second)[: q.k]
    assert abs(q.e - fewer[0]) < 5e-5
    return 1 - fewer.sum() * q.e / fewer[0]


@solver("distributions/rth-success-formula")
def rth_success(q):
    misses = re.search(r"exactly (\d+) miss", q.text)
    return stats.nbinom.pmf(int(misses[1]) if misses else q.n - q.r, q.r, q.p)


@solver("distributions/spread-of-evenly-spaced-cards")
def spaced_cards(q):
    return np.var(q.lo + q.gap * np.arange(q.n))


@solver("distributions/uniform-from-mean-and-variance")
def uniform_from_moments(q):
    width = sqrt(q.v / stats.uniform.var())
    return stats.uniform.sf(q.c, q.m - width / 2, width)


@solver("distributions/with-and-without-replacement")
def with_and_without_replacement(q):
    total, counts = q.red + q.white, np.arange(q.n + 1)
    x, y = stats.hypergeom.pmf(counts, total, q.red, q.n), trials(q.n, q.red / total)
    pairs = np.array(list(combinations([1] * q.red + [0] * q.white, 2)))
    return judge(
        {
            "second ball is red with probability #": lambda p: isclose(p, pairs.mean()),
            "variance of X is about #": lambda v: abs(v - moments(counts, x)[1]) < 0.00501,
            "PX = 0 is smaller": lambda: x[0] < y[0],
            "PX = 0 is larger": lambda: x[0] > y[0],
            "mean of X|that of Y|correlated|more balls|hypergeometric": lambda: None,
        }
    )


@solver("distributions/draws-to-collect-more-kinds")
def draws_to_collect_more_kinds(q):
    """The time to absorption of the Markov chain on the number of kinds held."""
    repeat = np.arange(q.have, q.goal) / q.n
    moves = np.diag(repeat) + np.diag(1 - repeat[:-1], 1)
    return np.linalg.inv(np.eye(len(repeat)) - moves)[0].sum()


@solver("distributions/normal-error-from-repeat-readings")
def normal_error_from_repeat_readings(q):
    return [q.d / np.linalg.norm([1, -1]), stats.halfnorm.ppf(q.pct / 100, scale=q.d)]


@solver("distributions/binomial-trials-for-one-success")
def trials_for_one_success(q):
    p = q.pct / 100
    needed = next(n for n in count(1) if 1 - (1 - p) ** n >= q.aim / 100)
    return [f"1 − {1 - p:g}ⁿ", needed]


@solver("distributions/bivariate-normal-conditional-mean")
def bivariate_mean(q):
    return y_given(q, q.x)[0]


@solver("distributions/exponential-chance-from-mean")
def exponential_chance(q):
    return (stats.expon.cdf if "at most" in q.text else stats.expon.sf)(q.c, scale=q.m)


@solver("distributions/exponential-model-for-strikes")
def strikes(q):
    """With the two constants rounded as the question prints them."""
    tail, median = np.round([stats.expon.sf(q.c, scale=q.m), stats.expon.median()], 3)
    assert isclose(tail, q.em) and sum(q.counts) == q.n
    return [q.n * tail, q.m * median]


@solver("distributions/hypergeometric-exact-count")
def hypergeometric_count(q):
    return stats.hypergeom.pmf(q.k, q.a + q.b, q.a, q.n)


@solver("distributions/normal-model-for-penguins")
def penguins(q):
    if q.part == 1:
        return stats.norm.interval(q.pct / 100, q.fm[1], q.fs[1])
    if q.part == 2:
        sd = np.hypot(q.ms[2], q.fs[2])
        return [sd, stats.norm.isf(0.05, q.mm[2] - q.fm[2], sd)]
    z = round((q.c - q.mm[2]) / q.ms[2], 2)
    return trials(q.k, above(z, 0, 1))[1]


@solver("distributions/normal-range-of-a-bill")
def range_of_a_bill(q):
    prices = np.array([q.pd, q.pn])
    sd = np.linalg.norm(prices * [q.sday, q.snight])
    return stats.norm.interval(q.pct / 100, q.base + prices @ [q.md, q.mn], sd)


@cache
def limit_of_first_factor(k):
    n = sympy.Symbol("n")
    return sympy.limit(sympy.expand_func(sympy.binomial(n, k)) / n**k, n, sympy.oo)


@solver("distributions/poisson-limit-derivation")
def poisson_limit(q):
    """The constant is what remains of the binomial chance at a large n."""
    n = 10**7
    third = (1 - q.lam / n) ** (n - q.k)
    constant = stats.binom.pmf(q.k, n, q.lam / n) / (special.comb(n, q.k) / n**q.k * third)

    def value(text):
        if not (power := re.fullmatch(r"(e|[0-9.]+)([⁻⁰¹²³⁴⁵⁶⁷⁸⁹^].*)", text)):
            return float(Fraction(text))
        return (np.e if power[1] == "e" else float(power[1])) ** float(bare(power[2]))

    limits = constant, limit_of_first_factor(q.k), third
    return [lambda text, limit=limit: isclose(value(text), limit, rel_tol=1e-4) for limit in limits]


@solver("distributions/poisson-mixture-spread")
def poisson_mixture(q):
    counts = np.arange(100)
    return list(moments(counts, [q.w, 1 - q.w] @ stats.poisson.pmf(counts, [[q.hi], [q.lo]])))


@solver("distributions/poisson-model-for-admissions")
def admissions(q):
    seen = np.array([q[f"c{k}"][q.rates.index(q.plan)] for k in range(5)])
    mean, variance = moments(np.arange(5), seen / seen.sum())
    assert about(q.lam, mean)
    model = seen.sum() * stats.poisson.pmf([0, 1], q.lam)
    return judge(
        {
            "SD of the count is about #": lambda v: about(v, stats.poisson.std(q.lam)),
            "2 or more admissions is about #": lambda v: about(v, seen.sum() - model.sum()),
            "actual counts.* larger": lambda: variance > q.lam,
            "actual counts.* smaller": lambda: variance < q.lam,
            "More people had no": lambda: seen[0] > model[0],
            "Fewer people had no": lambda: seen[0] < model[0],
            "More people had exactly one": lambda: seen[1] > model[1],
            "Fewer people had exactly one": lambda: seen[1] < model[1],
        }
    )
