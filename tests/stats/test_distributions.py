import itertools
from fractions import Fraction

import numpy as np
import pytest
import sympy
from scipy import stats
from stats.kit import close, floats, lib, numbers

from toukei.stats.numbers.exact import DomainError

P = Fraction("0.3")
CONTINUOUS = {
    "normal": (lib.normal(3, 5), stats.norm(3, 5**0.5)),
    "t": (lib.t(Fraction("7.5")), stats.t(7.5)),
    "chi2(1)": (lib.chi2(1), stats.chi2(1)),
    "chi2": (lib.chi2(9), stats.chi2(9)),
    "f": (lib.f(4, 15), stats.f(4, 15)),
    "exponential": (lib.exponential(P), stats.expon(scale=1 / 0.3)),
    "uniform": (lib.continuous_uniform(-1, 4), stats.uniform(-1, 5)),
    "triangle": (
        lib.polynomial_density([0, 1, 4], [numbers("0 1/2"), numbers("2/3 -1/6")]),
        stats.triang(0.25, 0, 4),
    ),
    "beta": (lib.polynomial_density([0, 1], [[0, 0, 60, -180, 180, -60]]), stats.beta(3, 4)),
}
DISCRETE = {
    "bernoulli": (lib.bernoulli(P), stats.bernoulli(0.3)),
    "binomial": (lib.binomial(12, P), stats.binom(12, 0.3)),
    "poisson": (lib.poisson(Fraction("2.5")), stats.poisson(2.5)),
    "geometric": (lib.geometric(P), stats.geom(0.3)),
    "negative binomial": (lib.negative_binomial(3, P), stats.nbinom(3, 0.3, loc=3)),
    "hypergeometric": (lib.hypergeometric(20, 14, 9), stats.hypergeom(20, 14, 9)),
    "discrete uniform": (lib.discrete_uniform(-2, 4), stats.randint(-2, 5)),
    "listed": (
        lib.discrete([5, -1, 2, 5], numbers("0.1 0.2 0.4 0.3")),
        stats.rv_discrete(values=([-1, 2, 5], [0.2, 0.4, 0.4])),
    ),
}
ALL = CONTINUOUS | DISCRETE


@pytest.mark.parametrize("name", ALL)
def test_moments(name):
    ours, theirs = ALL[name]
    close([ours.mean, ours.variance, ours.skewness, ours.kurtosis], theirs.stats(moments="mvsk"))
    close([ours.sd, ours.median], [theirs.std(), theirs.median()])
    close([lib.moment(ours, k) for k in range(5)], [theirs.moment(k) for k in range(5)], rel=1e-7)
    close(lib.central_moment(ours, 3), theirs.stats(moments="s") * theirs.std() ** 3)


@pytest.mark.parametrize("name", ALL)
def test_probabilities_and_points(name):
    ours, theirs = ALL[name]
    xs = numbers("-3 -1 0.25 0.75 1 2 2.5 3 4 5 9 12 13 30")
    close([lib.cdf(ours, x) for x in xs], theirs.cdf(floats(xs)))
    close([lib.sf(ours, x) for x in xs], theirs.sf(floats(xs)))
    at = "pdf" if name in CONTINUOUS else "pmf"
    close([getattr(lib, at)(ours, x) for x in xs], getattr(theirs, at)(floats(xs)))
    areas = numbers("0.001 0.025 0.31 0.5 0.77 0.99")
    close([lib.lower(ours, a) for a in areas], theirs.ppf(floats(areas)))
    close([lib.upper(ours, a) for a in areas], theirs.ppf(1 - floats(areas)))


@pytest.mark.parametrize("d", [lib.normal(), lib.t(1), lib.t(30), lib.chi2(1), lib.chi2(240), lib.f(3, 8)])
@pytest.mark.parametrize("digits", [3, 12, 29])
def test_far_tails_keep_their_digits(d, digits):
    alpha = Fraction(1, 10**digits)
    close([lib.sf(d, lib.upper(d, alpha)) / alpha, lib.cdf(d, lib.lower(d, alpha)) / alpha], [1, 1])
    assert (lib.sf(d, 10**400), lib.cdf(d, 10**400), lib.cdf(d, -(10**400))) == (0, 1, 0)


def test_rational_probabilities_match_enumeration_exactly():
    runs = {run: P ** sum(run) * (1 - P) ** (6 - sum(run)) for run in itertools.product([0, 1], repeat=6)}
    hands = [sum(card < 4 for card in hand) for hand in itertools.combinations(range(9), 6)]
    for k in range(7):
        assert lib.cdf(lib.binomial(6, P), k) == sum(p for run, p in runs.items() if sum(run) <= k)
        assert lib.pmf(lib.binomial(6, P), k) == sum(p for run, p in runs.items() if sum(run) == k)
        assert lib.sf(lib.geometric(P), k) == sum(p for run, p in runs.items() if not any(run[:k]))
        assert lib.cdf(lib.negative_binomial(2, P), k) == sum(p for r, p in runs.items() if sum(r[:k]) >= 2)
        assert lib.pmf(lib.hypergeometric(9, 4, 6), k) == Fraction(hands.count(k), len(hands))
    assert lib.at_least_once(P, 6) == sum(p for run, p in runs.items() if any(run))


def test_a_quantile_on_a_step_is_that_step():
    assert lib.lower(lib.binomial(3, Fraction(1, 2)), Fraction(1, 2)) == 1
    assert lib.upper(lib.geometric(Fraction(1, 2)), Fraction(1, 8)) == 3
    assert lib.discrete_uniform(1, 6).median == lib.discrete([1, 2, 3, 4, 5, 6]).median == 3


@pytest.mark.parametrize(
    ("d", "value"), [(lib.binomial(4, 0), 0), (lib.binomial(4, 1), 4), (lib.geometric(1), 1)]
)
def test_certain_outcomes(d, value):
    assert (d.mean, d.variance, d.median, lib.pmf(d, value)) == (value, 0, value, 1)
    assert (lib.cdf(d, value - 1), lib.cdf(d, value), lib.sf(d, value)) == (0, 1, 0)


def test_modes_are_the_most_likely_values():
    family = [lib.binomial(n, Fraction(k, 6)) for n in range(8) for k in range(7)]
    family += [lib.poisson(Fraction(k, 2)) for k in range(1, 9)]
    family += [lib.hypergeometric(8, s, n) for s in range(9) for n in range(9)]
    family += [lib.discrete([1, 2, 2, 3, 3])]
    for d in family:
        masses = [lib.pmf(d, k) for k in range(12)]
        assert d.modes == [k for k, mass in enumerate(masses) if mass == max(masses)]


def test_counts_too_long_to_hold_exactly_are_carried():
    close(lib.cdf(lib.binomial(5000, Fraction("0.001")), 3), stats.binom(5000, 0.001).cdf(3))
    close(lib.pmf(lib.poisson(2000), 2010), stats.poisson(2000).pmf(2010))
    close(lib.sf(lib.poisson(2000), 2100), stats.poisson(2000).sf(2100))
    close(lib.sf(lib.poisson(1), 25), stats.poisson(1).sf(25), tolerance=0)
    assert lib.binomial(10**9, P).variance == 21 * 10**7


def test_densities_integrate_exactly():
    x = sympy.Symbol("x")
    curve = 3 * x**2 * (2 - x) / 4
    d = lib.polynomial_density([0, 2], [numbers("0 0 3/2 -3/4")])
    for k in range(7):
        assert str(lib.moment(d, k)) == str(sympy.integrate(x**k * curve, (x, 0, 2)))
    assert str(lib.cdf(d, P)) == str(sympy.integrate(curve, (x, 0, sympy.Rational(3, 10))))
    assert (lib.lower(d, lib.cdf(d, P)), d.mode) == (P, Fraction(4, 3))
    assert (lib.integral([1, 0, 3], -1, 2), lib.polynomial([1, 0, 3], 2)) == (12, 13)
    cube = lib.polynomial_density([0, 1], [[0, 0, 3]])
    assert abs(cube.median**3 - Fraction(1, 2)) < Fraction(1, 10**38)


def test_densities_that_touch_zero():
    assert lib.polynomial_density([-1, 1], [numbers("0 0 3/2")]).median == 0
    assert lib.polynomial_density([0, 1, 2, 3], [numbers("1/2"), [0], numbers("1/2")]).median == 1
    touching = [4, 0, -4, 0, 1]  # (x² − 2)², which is zero at an irrational point
    area = lib.integral(touching, 0, 2)
    assert lib.cdf(lib.polynomial_density([0, 2], [[c / area for c in touching]]), 2) == 1


def test_joint_table():
    xs, ys, counts = [2, 0], [-1, 1, 3], [[1, 2, 3], [5, 0, 1]]
    table = lib.joint(xs, ys, [[Fraction(c, 12) for c in row] for row in counts])
    x, y = np.repeat(list(itertools.product(xs, ys)), np.ravel(counts), axis=0).T
    close([table.x.mean, table.y.variance, table.mean_product], [x.mean(), y.var(), (x * y).mean()])
    close([table.cov, table.cor], [np.cov(x, y, ddof=0)[0, 1], np.corrcoef(x, y)[0, 1]])
    close([table.sum.variance, table.difference.mean], [(x + y).var(), (x - y).mean()])
    close([lib.given_x(table, 2).mean, lib.given_y(table, 3).variance], [y[x == 2].mean(), x[y == 3].var()])
    close(lib.linear_variance(2, table.x.variance, -3, table.y.variance, table.cov), (2 * x - 3 * y).var())


def test_uncorrelated_is_not_independent():
    table = lib.joint([-1, 0, 1], [0, 1], [numbers("0 1/3"), numbers("1/3 0"), numbers("0 1/3")])
    assert (table.cov, table.independent) == (0, False)
    assert lib.joint([1, 0], [0, 1], [numbers("0.06 0.14"), numbers("0.24 0.56")]).independent


def test_conditional_normal_is_the_joint_density_over_the_marginal():
    d = lib.conditional_normal(1, 4, 2, 9, Fraction(1, 2), 3)
    both = stats.multivariate_normal([1, 2], [[4, 3], [3, 9]])
    close([lib.pdf(d, y) for y in (0, 2, 5)], [both.pdf([3, y]) / stats.norm(1, 2).pdf(3) for y in (0, 2, 5)])


def test_bayes_agrees_with_counting_people():
    # Of 1,000 people 10 are ill, and 9 of them and 99 of the rest test positive.
    priors, positive = numbers("0.01 0.99"), numbers("0.9 0.1")
    assert lib.total_probability(priors, positive) == Fraction(108, 1000)
    assert lib.bayes(priors, positive) == [Fraction(9, 108), Fraction(99, 108)]


def test_chebyshev_is_attained():
    d = lib.discrete([-2, 0, 2], numbers("1/8 3/4 1/8"))
    assert (lib.chebyshev(d.variance, 2), lib.chebyshev(4, 1)) == (1 - lib.pmf(d, 0), 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: lib.normal(0, 0),
        lambda: lib.binomial(3, 2),
        lambda: lib.geometric(0),
        lambda: lib.hypergeometric(5, 6, 2),
        lambda: lib.t(0),
        lambda: lib.t(2).variance,
        lambda: lib.upper(lib.normal(), 1),
        lambda: lib.pmf(lib.normal(), 0),
        lambda: lib.pdf(lib.poisson(1), 0),
        lambda: lib.discrete([1, 2], numbers("0.5 0.4")),
        lambda: lib.discrete([1, 2], numbers("1.5 -0.5")),
        lambda: lib.polynomial_density([0, 1], [[2]]),
        lambda: lib.polynomial_density([0, 1], [[4, -18, 18]]),
        lambda: lib.polynomial_density([0, 1], [[1]]).mode,
        lambda: lib.bayes(numbers("0.5 0.5"), [0, 0]),
        lambda: lib.given_x(lib.joint([0, 1], [0], [[1], [0]]), 1),
        lambda: lib.linear_variance(1, 1, 1, 1, 2),
    ],
)
def test_impossible_distributions_are_refused(call):
    with pytest.raises(DomainError):
        call()
