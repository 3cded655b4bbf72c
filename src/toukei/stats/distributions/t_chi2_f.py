"""The t, chi-square and F distributions. Their areas and points come from scipy, right to about 12 digits."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from toukei.stats.distributions import special_functions
from toukei.stats.distributions.continuous import float_tail
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.exact import DomainError, LimitError, Number, from_float, to_float

MAX_DF = 1_000_000


@lru_cache(maxsize=4096)
def _cached_point(quantile_function: Callable[..., float], *arguments: float) -> Number:
    """A percentage point. The same few come up in draw after draw, and each is a numerical search."""
    return from_float(quantile_function(*arguments))


def _degrees(df: Number) -> float:
    if df < 1:
        raise DomainError("the degrees of freedom must be at least 1")
    if df > MAX_DF:
        raise LimitError(f"degrees of freedom are limited to {MAX_DF:,}")
    return to_float(df)


def _check_moment(exists: bool, order: int) -> None:
    if not exists:
        raise DomainError(f"the degrees of freedom are too few for a moment of order {order}")


class _Tailed(Distribution):
    """A distribution whose points are found from the nearer tail, where a float keeps its digits."""

    def _upper(self, alpha: float) -> Number:
        raise NotImplementedError

    def _lower(self, alpha: float) -> Number:
        raise NotImplementedError

    def upper(self, alpha: Number) -> Number:
        return self._upper(float_tail(alpha)) if 2 * alpha <= 1 else self._lower(float_tail(1 - alpha))

    def lower(self, p: Number) -> Number:
        return self.upper(1 - p)


class StudentT(_Tailed):
    """A t distribution. Attributes: df, and those of every distribution."""

    def __init__(self, df: Number) -> None:
        self._df = _degrees(df)
        self.df = df

    def moment(self, order: int) -> Number:
        _check_moment(order < self.df, order)
        if order % 2:
            return 0
        return math.prod(Fraction(self.df * (k - 1), self.df - k) for k in range(2, order + 1, 2))

    def pdf(self, x: Number) -> Number:
        df, at = self._df, to_float(x)
        log_scale = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) - math.log(df * math.pi) / 2
        return from_float(math.exp(log_scale - (df + 1) / 2 * math.log1p(at * at / df)))

    def cdf(self, x: Number) -> Number:
        return self.sf(-x)

    def sf(self, x: Number) -> Number:
        small = from_float(special_functions.t_cdf(self._df, -abs(to_float(x))))
        return small if x >= 0 else 1 - small

    def _upper(self, alpha: float) -> Number:
        return -self._lower(alpha)

    def _lower(self, alpha: float) -> Number:
        return 0 if alpha == 0.5 else _cached_point(special_functions.t_quantile, self._df, alpha)


class ChiSquare(_Tailed):
    """A chi-square distribution. Attributes: df, and those of every distribution."""

    def __init__(self, df: Number) -> None:
        self._df = _degrees(df)
        self.df = df

    def moment(self, order: int) -> Number:
        return math.prod(Fraction(self.df + 2 * k) for k in range(order))

    def pdf(self, x: Number) -> Number:
        half = self._df / 2
        return _skewed_density(x, half, -to_float(x) / 2 - half * math.log(2) - math.lgamma(half))

    def cdf(self, x: Number) -> Number:
        return from_float(special_functions.chi2_cdf(self._df, to_float(x))) if x > 0 else 0

    def sf(self, x: Number) -> Number:
        return from_float(special_functions.chi2_sf(self._df, to_float(x))) if x > 0 else 1

    def _upper(self, alpha: float) -> Number:
        return _cached_point(special_functions.chi2_upper_point, self._df, alpha)

    def _lower(self, alpha: float) -> Number:
        return _cached_point(special_functions.chi2_quantile, self._df, alpha)


class FisherF(_Tailed):
    """An F distribution. Attributes: df1 (numerator), df2 (denominator), and those of every distribution."""

    def __init__(self, df1: Number, df2: Number) -> None:
        self._df1, self._df2 = _degrees(df1), _degrees(df2)
        self.df1 = df1
        self.df2 = df2

    def moment(self, order: int) -> Number:
        _check_moment(2 * order < self.df2, order)
        m, n = self.df1, self.df2
        return math.prod(Fraction(n * (m + 2 * k), m * (n - 2 * k - 2)) for k in range(order))

    def pdf(self, x: Number) -> Number:
        a, b = self._df1 / 2, self._df2 / 2
        log_scale = a * math.log(a / b) + math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
        return _skewed_density(x, a, log_scale - (a + b) * math.log1p(abs(to_float(x)) * a / b))

    def cdf(self, x: Number) -> Number:
        return FisherF(self.df2, self.df1).sf(Fraction(1, x)) if x > 0 else 0

    def sf(self, x: Number) -> Number:
        return from_float(special_functions.f_sf(self._df1, self._df2, to_float(x))) if x > 0 else 1

    def _upper(self, alpha: float) -> Number:
        return from_float(
            1 / to_float(_cached_point(special_functions.f_quantile, self._df2, self._df1, alpha))
        )

    def _lower(self, alpha: float) -> Number:
        return _cached_point(special_functions.f_quantile, self._df1, self._df2, alpha)


def t(df: Number) -> StudentT:
    """Student's t distribution. The degrees of freedom need not be whole."""
    return StudentT(df)


def chi2(df: Number) -> ChiSquare:
    """The chi-square distribution."""
    return ChiSquare(df)


def f(df1: Number, df2: Number) -> FisherF:
    """The F distribution, with the numerator's degrees of freedom first."""
    return FisherF(df1, df2)


def _skewed_density(x: Number, shape: float, log_rest: float) -> Number:
    """x ** (shape − 1) times the rest, for x ≥ 0."""
    at = to_float(x)
    if x < 0 or at == math.inf or (at == 0 and shape > 1):
        return 0
    if at == 0 and shape < 1:
        raise DomainError("the density is infinite at 0")
    return from_float(math.exp(log_rest + ((shape - 1) * math.log(at) if at else 0)))
