"""The special functions behind the t, chi-square and F distributions, on floats.

This is the only module that imports scipy. A browser's Python has none, and uses ``without_scipy``.
"""

import sys
from types import ModuleType


def load() -> ModuleType:
    """Import ``scipy.special``. That takes a fifth of a second, so it is put off until a value is needed."""
    if sys.platform == "emscripten":
        from toukei.stats.distributions import without_scipy as special
    else:
        from scipy import special

    module: ModuleType = special
    return module


def t_cdf(df: float, x: float) -> float:
    """P(T ≤ x) for Student's t."""
    return float(load().stdtr(df, x))


def t_quantile(df: float, p: float) -> float:
    """The x with P(T ≤ x) = p for Student's t."""
    return float(load().stdtrit(df, p))


def chi2_cdf(df: float, x: float) -> float:
    """P(χ² ≤ x)."""
    return float(load().chdtr(df, x))


def chi2_sf(df: float, x: float) -> float:
    """P(χ² > x)."""
    return float(load().chdtrc(df, x))


def chi2_quantile(df: float, p: float) -> float:
    """The x with P(χ² ≤ x) = p."""
    return 2 * float(load().gammaincinv(df / 2, p))


def chi2_upper_point(df: float, alpha: float) -> float:
    """The x with P(χ² > x) = alpha."""
    return float(load().chdtri(df, alpha))


def f_sf(df1: float, df2: float, x: float) -> float:
    """P(F > x)."""
    return float(load().fdtrc(df1, df2, x))


def f_quantile(df1: float, df2: float, p: float) -> float:
    """The x with P(F ≤ x) = p."""
    return float(load().fdtri(df1, df2, p))
