"""The browser's stand-in for ``scipy.special`` agrees with it."""

import math
import random

import pytest
from scipy import special

from toukei.stats.distributions import without_scipy


def degrees(rng, most):
    df = math.exp(rng.uniform(0, math.log(most)))
    return float(round(df)) if rng.random() < 0.7 else df


def cases(most):
    """Each function's name and arguments, from the middle of a distribution to far in its tails."""
    rng = random.Random(most)
    for _ in range(400):
        df, df2 = degrees(rng, most), degrees(rng, most)
        small = rng.choice([rng.uniform(0.001, 0.49), 10 ** -rng.uniform(1, 30)])
        p = rng.choice([small, 1 - max(small, 1e-4)])
        yield from (("stdtrit", df, p), ("chdtri", df, p), ("gammaincinv", df / 2, p), ("fdtri", df, df2, p))
        yield "stdtr", df, float(special.stdtrit(df, p))
        yield "chdtr", df, 2 * float(special.gammaincinv(df / 2, p))
        yield "chdtrc", df, float(special.chdtri(df, p))
        yield "fdtrc", df, df2, 1 / float(special.fdtri(df2, df, p))


@pytest.mark.parametrize(("most", "tolerance"), [(30, 2e-13), (1000, 2e-12), (100_000, 1e-10)])
def test_areas_and_points_agree(most, tolerance):
    for name, *arguments in cases(most):
        expected = pytest.approx(getattr(special, name)(*arguments), rel=tolerance, abs=0)
        assert getattr(without_scipy, name)(*arguments) == expected, (name, arguments)


@pytest.mark.parametrize("df", [1.0, 7.0, 1e6])
@pytest.mark.parametrize("x", [0.0, 1e-300, 1.0, 1e100, math.inf])
def test_the_ends_of_each_range(df, x):
    for name, *arguments in [("stdtr", df, -x), ("chdtr", df, x), ("chdtrc", df, x), ("fdtrc", df, 3.0, x)]:
        expected = pytest.approx(getattr(special, name)(*arguments), rel=1e-9, abs=1e-200)
        assert getattr(without_scipy, name)(*arguments) == expected, name
