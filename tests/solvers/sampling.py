"""Second solvers for sampling distributions."""

import re
from fractions import Fraction
from itertools import combinations
from math import ceil, isclose, sqrt

import numpy as np
from scipy.optimize import brentq
from scipy.stats import binom, chi2, expon, f, gamma, norm, poisson, t, uniform

from solvers import solver


def _judge(rules):
    """Each rule is a pattern and a verdict, or a function of the pattern's groups. `#` is a number."""

    def judge(statement):
        for pattern, verdict in rules.items():
            if found := re.search(pattern.replace("#", r"(−?\d+(?:[./]\d+)?)"), statement):
                return verdict(*map(_read, found.groups())) if callable(verdict) else verdict
        raise AssertionError(f"no rule for: {statement}")

    return judge


def _read(word):
    return word if word[0].isalpha() else float(Fraction(word.replace("−", "-")))


@solver("sampling/binomial-continuity-formula")
def binomial_continuity_formula(q):
    edges = {"at most": 0.5, "fewer than": -0.5, "at least": -0.5, "more than": 0.5}
    (shift,) = [shift for words, shift in edges.items() if words in q.text]
    mean, variance = binom.stats(q.n, q.p)
    return (q.k + shift - mean) / sqrt(variance)


@solver("sampling/chebyshev-lln-statements")
def chebyshev_lln_statements(q):
    def bound(distance, n=1):
        return q.s**2 / n / distance**2

    def inside(low, high, side, p):
        # Some distribution attains the bound, and a two-point one lies wholly inside.
        assert isclose(low + high, 2 * q.mu) and high - q.mu > q.s
        return p < 1 if side == "above" else 1 - bound(high - q.mu) < p - 1e-12

    return _judge(
        {
            r"n = #, Chebyshev's bound on P\(\|X¯ − #\| ≥ #\) is #": lambda n, mu, d, p: (
                mu == q.mu and isclose(bound(d, n), p)
            ),
            r"any distribution, P\(\|X₁ − #\| ≥ #\) is at (most|least) #": lambda mu, d, side, p: (
                mu == q.mu and side == "most" and bound(d) <= p + 1e-12
            ),
            r"P\(# < X₁ < #\) can be (above|below) #": inside,
            r"variance of X₁ .* − #n (increases|decreases)": lambda mu, trend: trend == "increases",
            r"skewed, X¯ always converges in probability to #": lambda mu: mu == q.mu,
            r"skewed, X¯ always converges in probability to its median": False,
            r"expectation of X₁₁ (equals|exceeds) #": lambda word, mu: (
                q.mu == mu if word == "equals" else q.mu > mu
            ),
            r"P\(X¯ = #\) always tends to 1": False,
            r"P\(\|X¯ − #\| < #\) always tends to 1": lambda mu, d: abs(mu - q.mu) < d,
            r"values above # converges in probability to P\(X₁ > #\)": lambda a, b: a == b,
            r"values above # converges in probability to 0": False,
            r"bound depends only on the (variance|skewness)": lambda moment: moment == "variance",
        }
    )


@solver("sampling/chebyshev-sample-size")
def chebyshev_sample_size(q):
    return ceil(q.exact("s") ** 2 / q.exact("e") ** 2 / (1 - q.exact("level")))


@solver("sampling/chi2-area-between-points")
def chi2_area_between_points(q):
    return chi2.cdf(q.b, q.k) - chi2.cdf(q.a, q.k)


@solver("sampling/density-of-the-mean")
def density_of_the_mean(q):
    def is_right(chart):
        curve = chart.marks[0]
        density = norm.pdf(curve.xs, q.mu, q.s / sqrt(q.n))
        return np.allclose(curve.ys, density, atol=0.02 * max(curve.ys))

    return is_right


@solver("sampling/f-lower-point")
def f_lower_point(q):
    return [f"({q.k}, {q.m})", f.ppf(q.alpha, q.m, q.k)]


@solver("sampling/f-properties")
def f_properties(q):
    return _judge(
        {
            r"X is F\(#, #\), then P\(X > 1\) (exceeds|equals) 0.5": lambda m, k, word: (
                isclose(f.sf(1, m, k), 0.5) if word == "equals" else f.sf(1, m, k) > 0.5 + 1e-9
            ),
            r"X is F\(#, ν\), then X tends to χ²\(#\)": lambda m, k: m == k == 1,
            r"X is F\(#, ν\), then #X tends to χ²\(#\)": lambda m, c, k: isclose(
                c * f.isf(0.05, m, 1e7), chi2.isf(0.05, k), rel_tol=1e-4
            ),
            r"upper #% point of F\(#, #\) is the square of the upper #% point of t\(#\)": (
                lambda a, m, k, b, n: isclose(f.isf(a / 100, m, k), t.isf(b / 100, n) ** 2, rel_tol=1e-6)
            ),
            r"sizes # and # with equal population variances, the first .* is F\(#, #\)": (
                lambda a, b, m, k: (m, k) == (a - 1, b - 1)
            ),
            r"T is t on # degrees of freedom, T² is F\(#, #\)": lambda n, m, k: isclose(
                f.sf(4, m, k), 2 * t.sf(2, n), rel_tol=1e-6
            ),
            r"lower #% point of F\(#, #\) is the reciprocal of the upper #% point of F\(#, #\)": (
                lambda a, m, k, b, i, j: isclose(f.ppf(a / 100, m, k) * f.isf(b / 100, i, j), 1, rel_tol=1e-6)
            ),
            r"are χ²\(#\) and χ²\(#\), #U/\(#V\) is F\(#, #\)": lambda u, v, a, b, m, k: (
                (m, k) == (u, v) and isclose(a / b, v / u)
            ),
            r"upper #% point of F\(#, #\) is (above|below) that of F\(#, #\)": lambda a, m, k, side, i, j: (
                (f.isf(a / 100, m, k) > f.isf(a / 100, i, j)) == (side == "above")
            ),
            r"F\(#, #\) is skewed to the (left|right)": lambda m, k, side: (
                (f.mean(m, k) > f.median(m, k)) == (side == "right")
            ),
        }
    )


@solver("sampling/list-all-samples")
def list_all_samples(q):
    samples = np.array(list(combinations(q.xs, 2)))
    means = samples.mean(axis=1)
    if q.part == 3:
        card = int(re.search(r"card numbered (\d+)", q.text)[1])
        return np.mean([card in sample for sample in samples[means >= q.c]])
    return np.mean(means >= q.c) if q.part == 1 else means.var()


@solver("sampling/mean-between-limits")
def mean_between_limits(q):
    low, high = norm.cdf([q.a, q.b], q.mu, sqrt(q.v / q.n))
    return high - low


@solver("sampling/mean-within-multiple-of-s")
def mean_within_multiple_of_s(q):
    law = {"df": q.n - 1, "scale": 1 / sqrt(q.n)}
    return t.interval(q.level, **law)[1] if "P(|" in q.text else t.ppf(q.level, **law)


@solver("sampling/poisson-total-tail")
def poisson_total_tail(q):
    mean, variance = poisson.stats(q.rate * q.days)
    return norm.cdf(q.k + 0.5, mean, sqrt(variance))


@solver("sampling/stock-to-meet-demand")
def stock_to_meet_demand(q):
    mean, variance = binom.stats(q.n, q.p)
    short = norm.sf(np.arange(q.n + 1) + 0.5, mean, sqrt(variance))
    return np.argmax(short <= q.alpha)


@solver("sampling/sum-of-squares-blanks")
def sum_of_squares_blanks(q):
    # Q is a quadratic form in a projection, whose trace is its rank.
    df = np.trace(np.eye(q.n) - (1 / q.n if "− X¯)" in q.text else 0))
    return [q.v, df, chi2.var(df, scale=q.v)]


@solver("sampling/t-from-normals")
def t_from_normals(q):
    # T² has to be (χ²(1)/1)/(χ²(k)/k): the sum's square is m·v·χ²(1), and the Y²s total v·χ²(k).
    return [sqrt(q.k * q.v / (q.m * q.v)), q.k, sqrt(f.isf(q.alpha, 1, q.k))]


@solver("sampling/t-properties")
def t_properties(q):
    return _judge(
        {
            r"sample of #, standardised with the population mean and the unbiased variance, is .* as T": (
                lambda n: n - 1 == q.k
            ),
            r"W is χ²\(#\) and independent of Z, then Z/√\(W/#\)": lambda a, b: a == b == q.k,
            r"W is χ²\(#\) and independent of Z, then Z/\(W/#\)": False,
            r"P\(\|T\| ≤ #\) is about #": lambda c, p: abs(1 - 2 * t.sf(c, q.k) - p) < 0.005,
            r"P\(\|T\| > #\) is (above|below) #": lambda c, side, p: (
                (2 * t.sf(c, q.k) > p) == (side == "above")
            ),
            r"density of T is (higher|lower)": lambda side: (
                (t.pdf(0, q.k) > norm.pdf(0)) == (side == "higher")
            ),
            r"variance of T is (larger|smaller)": lambda word: (t.var(q.k) > 1) == (word == "larger"),
            r"With more degrees|lower 1% point|normal random sample of any size": None,
        }
    )


@solver("sampling/total-waiting-time")
def total_waiting_time(q):
    top = re.search(r"uniform from 0 to (\d+)", q.text)
    mean, variance = uniform.stats(0, int(top[1])) if top else expon.stats(scale=q.m)
    return norm.sf(q.c, q.n * mean, sqrt(q.n * variance))


@solver("sampling/two-means-reversed")
def two_means_reversed(q):
    return norm.sf(0, q.mb - q.ma, sqrt(q.sa**2 / q.na + q.sb**2 / q.nb))


@solver("sampling/unbiased-variance-limit")
def unbiased_variance_limit(q):
    point = chi2.isf if "≥ c" in q.text else chi2.ppf
    return point(q.alpha, q.n - 1, scale=q.s**2 / (q.n - 1))


@solver("sampling/variance-ratio-limit")
def variance_ratio_limit(q):
    return f.isf(q.alpha, q.na - 1, q.nb - 1, scale=(q.sa / q.sb) ** 2)


@solver("sampling/pooled-proportion-sd-formula")
def pooled_proportion_sd_formula(q):
    weights = np.convolve(binom.pmf(np.arange(q.m + 1), q.m, q.p), binom.pmf(np.arange(q.n + 1), q.n, q.q))
    return sqrt(np.cov(np.linspace(0, 1, len(weights)), aweights=weights, ddof=0))


@solver("sampling/binomial-tail-by-normal")
def binomial_tail_by_normal(q):
    mean, variance = binom.stats(q.n, q.p)
    return [sqrt(variance), norm.sf(q.k, mean, sqrt(variance))]


@solver("sampling/chebyshev-guaranteed-range")
def chebyshev_guaranteed_range(q):
    level = float(Fraction(re.search(r"probability at least (\d+[./]\d+)", q.text)[1]))
    reach = brentq(lambda d: 1 - q.s**2 / d**2 - level, q.s, 100 * q.s)
    return q.mu - reach, q.mu + reach


@solver("sampling/distribution-of-a-total")
def distribution_of_a_total(q):
    # Gamma weights are right-skewed, and their shapes add.
    return ["the central limit theorem", gamma.std(q.n * (q.mu / q.s) ** 2, scale=q.s**2 / q.mu)]


@solver("sampling/part-against-whole-mean")
def part_against_whole_mean(q):
    def moments(n):
        part, whole = (np.arange(n) < q.k) / q.k, np.full(n, 1 / n)
        return q.v * part @ whole, q.v * (part - whole) @ (part - whole)

    def fits(blank):
        def is_right(text):
            code = re.sub(r"(?<=[\d)n])(?=[(n])", "*", text.replace("−", "-"))
            return all(isclose(eval(code, {"n": n}), moments(n)[blank]) for n in (q.k + 1, 3 * q.k, 101))

        return is_right

    return [fits(0), fits(1)]


@solver("sampling/range-of-sample-proportion")
def range_of_sample_proportion(q):
    counts = {0: q.low[q.row - 1], 2: q.middle[q.row - 1], 5: q.high[q.row - 1]}
    assert q.days in counts
    p = sum(count for days, count in counts.items() if days >= q.days) / sum(counts.values())
    mean, variance = binom.stats(q.n, p)
    return norm.interval(0.95, mean / q.n, sqrt(variance) / q.n)


@solver("sampling/resampling-penguins")
def resampling_penguins(q):
    row = ["Adelie", "Chinstrap", "Gentoo"].index(re.search(r"Take the (\w+) penguins", q.text)[1])
    mean, variance = q.n * q.means[row], q.n * q.sds[row] ** 2
    answers = sqrt(variance) / q.n, norm.sf(1000 * q.kg, mean, sqrt(variance)), variance / (q.n * q.e) ** 2
    return answers[q.part - 1]


@solver("sampling/sample-size-from-simulation")
def sample_size_from_simulation(q):
    return brentq(lambda n: q.pop[2] / sqrt(n) - q.avg[2], 1, 1e5)
