"""The areas and points of t, χ² and F agree with scipy's, and with mpmath's to 12 digits."""

import math
import random

import mpmath
import pytest
from scipy import special

from toukei.stats.distributions import special_functions
from toukei.stats.distributions.t_chi2_f import MAX_DF

IN_SCIPY = {
    "t_cdf": special.stdtr,
    "t_quantile": special.stdtrit,
    "chi2_cdf": special.chdtr,
    "chi2_sf": special.chdtrc,
    "chi2_quantile": lambda df, p: 2 * special.gammaincinv(df / 2, p),
    "chi2_upper_point": special.chdtri,
    "f_sf": special.fdtrc,
    "f_quantile": special.fdtri,
}


def draws(most, count):
    """Two degrees of freedom and a tail area, from the middle of a distribution to the furthest allowed."""
    rng = random.Random(most)
    for _ in range(count):
        dfs = [math.exp(rng.uniform(0, math.log(most))) for _ in range(2)]
        area = rng.choice([rng.uniform(0.001, 0.49), 10 ** -rng.uniform(1, 30)])
        yield *(float(round(df)) if rng.random() < 0.7 else df for df in dfs), area


def cases(most):
    for df, df2, area in draws(most, 200):
        for p in (area, 1 - max(area, 1e-4)):
            yield from ((name, df, p) for name in ("t_quantile", "chi2_upper_point", "chi2_quantile"))
            yield "f_quantile", df, df2, p
            yield "t_cdf", df, float(special.stdtrit(df, p))
            yield "chi2_cdf", df, 2 * float(special.gammaincinv(df / 2, p))
            yield "chi2_sf", df, float(special.chdtri(df, p))
            yield "f_sf", df, df2, 1 / float(special.fdtri(df2, df, p))


@pytest.mark.parametrize(("most", "tolerance"), [(30, 2e-13), (1000, 2e-12), (100_000, 1e-10)])
def test_areas_and_points_agree_with_scipy(most, tolerance):
    for name, *arguments in cases(most):
        expected = pytest.approx(IN_SCIPY[name](*arguments), rel=tolerance, abs=0)
        assert getattr(special_functions, name)(*arguments) == expected, (name, arguments)


@pytest.mark.parametrize("df", [1.0, 7.0, 1e6])
@pytest.mark.parametrize("x", [0.0, 1e-300, 1.0, 1e100, math.inf])
def test_the_ends_of_each_range(df, x):
    for name, *arguments in [
        ("t_cdf", df, -x),
        ("chi2_cdf", df, x),
        ("chi2_sf", df, x),
        ("f_sf", df, 3.0, x),
    ]:
        expected = pytest.approx(IN_SCIPY[name](*arguments), rel=1e-9, abs=1e-200)
        assert getattr(special_functions, name)(*arguments) == expected, name


def precise_f_sf(df1, df2, x):
    """By the hypergeometric series of positive terms (DLMF 8.17.8), from the end at which it is short."""
    a, b = mpmath.mpf(df2) / 2, mpmath.mpf(df1) / 2
    y = a / (a + b * x)
    if flipped := y > 0.5:
        a, b, y = b, a, 1 - y
    area = y**a * (1 - y) ** b / a / mpmath.beta(a, b) * mpmath.hyp2f1(a + b, 1, a + 1, y, maxterms=10**6)
    return 1 - area if flipped else area


def precise_chi2_cdf(df, x):
    a, y = mpmath.mpf(df) / 2, mpmath.mpf(x) / 2
    return y**a * mpmath.exp(-y) / mpmath.gamma(a + 1) * mpmath.hyp1f1(1, a + 1, y, maxterms=10**6)


def errors(df, df2, area):
    """The relative errors of four areas, and then of the four points at which they are taken."""
    own = special_functions
    for point, own_area, precise_area in [
        (-own.t_quantile(df, area), lambda x: own.t_cdf(df, -x), lambda x: precise_f_sf(1, df, x * x) / 2),
        (own.chi2_quantile(df, area), lambda x: own.chi2_cdf(df, x), lambda x: precise_chi2_cdf(df, x)),
        (own.chi2_upper_point(df, area), lambda x: own.chi2_sf(df, x), lambda x: 1 - precise_chi2_cdf(df, x)),
        (
            1 / own.f_quantile(df2, df, area),
            lambda x: own.f_sf(df, df2, x),
            lambda x: precise_f_sf(df, df2, x),
        ),
    ]:
        x, step = mpmath.mpf(point), mpmath.mpf("1e-20")
        precise = precise_area(x)
        slope = (precise_area(x * (1 + step)) - precise) / step
        yield abs(own_area(point) / precise - 1), abs((area - precise) / slope)


def test_twelve_digits_up_to_the_most_degrees_of_freedom():
    with mpmath.workdps(130):
        for case in [*draws(MAX_DF, 40), (1e6, 1.0, 0.025), (1e6, 1e6, 0.025)]:
            assert max(map(max, errors(*case))) < 1e-12, case
