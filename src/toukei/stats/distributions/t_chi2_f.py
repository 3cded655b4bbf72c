"""The t, chi-square and F distributions. Their areas and points are right to about 12 digits."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from toukei.i18n import Message
from toukei.stats.distributions import special_functions
from toukei.stats.distributions.continuous import is_at_most_half, tail_area_as_float
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.exact import DomainError, LimitError, Number, from_float, to_float

MAX_DF = 1_000_000


@lru_cache(maxsize=4096)
def _cached_point(quantile_function: Callable[..., float], *arguments: float) -> Number:
    """A percentage point. The same few come up in draw after draw, and each is a numerical search."""
    return from_float(quantile_function(*arguments))


def _df_as_float(df: Number) -> float:
    if df < 1:
        raise DomainError(Message("the degrees of freedom must be at least 1"))
    if df > MAX_DF:
        raise LimitError(Message("degrees of freedom are limited to {limit:,}", limit=MAX_DF))
    return to_float(df)


def _check_moment_exists(exists: bool, order: int) -> None:
    if not exists:
        raise DomainError(
            Message("the degrees of freedom are too few for a moment of order {order}", order=order)
        )


class _SamplingDistribution(Distribution):
    """The base of t, χ² and F. Points are found from the nearer tail, where a float keeps its digits."""

    def _upper_point(self, alpha: float) -> Number:
        raise NotImplementedError

    def _lower_point(self, alpha: float) -> Number:
        raise NotImplementedError

    def upper(self, alpha: Number) -> Number:
        if is_at_most_half(alpha):
            return self._upper_point(tail_area_as_float(alpha))
        return self._lower_point(tail_area_as_float(1 - alpha))

    def lower(self, p: Number) -> Number:
        return self.upper(1 - p)


class StudentT(_SamplingDistribution):
    """A t distribution. Attributes: df, and those of every distribution."""

    def __init__(self, df: Number) -> None:
        self._df = _df_as_float(df)
        self.df = df

    def _parameters(self) -> object:
        return self._df

    def moment(self, order: int) -> Number:
        _check_moment_exists(order < self.df, order)
        if order % 2:
            return 0
        return math.prod(Fraction(self.df * (k - 1), self.df - k) for k in range(2, order + 1, 2))

    def pdf(self, x: Number) -> Number:
        df, point = self._df, to_float(x)
        log_scale = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) - math.log(df * math.pi) / 2
        return from_float(math.exp(log_scale - (df + 1) / 2 * math.log1p(point * point / df)))

    def cdf(self, x: Number) -> Number:
        return self.sf(-x)

    def sf(self, x: Number) -> Number:
        smaller_tail = from_float(special_functions.t_cdf(self._df, -abs(to_float(x))))
        return smaller_tail if x >= 0 else 1 - smaller_tail

    def _upper_point(self, alpha: float) -> Number:
        return -self._lower_point(alpha)

    def _lower_point(self, alpha: float) -> Number:
        return 0 if alpha == 0.5 else _cached_point(special_functions.t_quantile, self._df, alpha)


class ChiSquare(_SamplingDistribution):
    """A chi-square distribution. Attributes: df, and those of every distribution."""

    def __init__(self, df: Number) -> None:
        self._df = _df_as_float(df)
        self.df = df

    def _parameters(self) -> object:
        return self._df

    def moment(self, order: int) -> Number:
        return math.prod(Fraction(self.df + 2 * k) for k in range(order))

    def pdf(self, x: Number) -> Number:
        half = self._df / 2
        return _power_density(x, half, -to_float(x) / 2 - half * math.log(2) - math.lgamma(half))

    def cdf(self, x: Number) -> Number:
        return from_float(special_functions.chi2_cdf(self._df, to_float(x))) if x > 0 else 0

    def sf(self, x: Number) -> Number:
        return from_float(special_functions.chi2_sf(self._df, to_float(x))) if x > 0 else 1

    def _upper_point(self, alpha: float) -> Number:
        return _cached_point(special_functions.chi2_upper_point, self._df, alpha)

    def _lower_point(self, alpha: float) -> Number:
        return _cached_point(special_functions.chi2_quantile, self._df, alpha)


class FisherF(_SamplingDistribution):
    """An F distribution. Attributes: df1 (numerator), df2 (denominator), and those of every distribution."""

    def __init__(self, df1: Number, df2: Number) -> None:
        self._df1, self._df2 = _df_as_float(df1), _df_as_float(df2)
        self.df1 = df1
        self.df2 = df2

    def _parameters(self) -> object:
        return self._df1, self._df2

    def moment(self, order: int) -> Number:
        _check_moment_exists(2 * order < self.df2, order)
        m, n = self.df1, self.df2
        return math.prod(Fraction(n * (m + 2 * k), m * (n - 2 * k - 2)) for k in range(order))

    def pdf(self, x: Number) -> Number:
        a, b = self._df1 / 2, self._df2 / 2
        log_scale = a * math.log(a / b) + math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
        return _power_density(x, a, log_scale - (a + b) * math.log1p(abs(to_float(x)) * a / b))

    def cdf(self, x: Number) -> Number:
        return FisherF(self.df2, self.df1).sf(Fraction(1, x)) if x > 0 else 0

    def sf(self, x: Number) -> Number:
        return from_float(special_functions.f_sf(self._df1, self._df2, to_float(x))) if x > 0 else 1

    def _upper_point(self, alpha: float) -> Number:
        # 1 / F has the degrees of freedom swapped, and its lower tail needs no 1 − alpha to be rounded.
        reciprocal = _cached_point(special_functions.f_quantile, self._df2, self._df1, alpha)
        return from_float(1 / to_float(reciprocal))

    def _lower_point(self, alpha: float) -> Number:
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


def _power_density(x: Number, shape: float, log_rest: float) -> Number:
    """The density x ** (shape − 1) × exp(log_rest) for x ≥ 0, the form that χ² and F share."""
    point = to_float(x)
    if x < 0 or point == math.inf or (point == 0 and shape > 1):
        return 0
    if point == 0 and shape < 1:
        raise DomainError(Message("the density is infinite at 0"))
    return from_float(math.exp(log_rest + ((shape - 1) * math.log(point) if point else 0)))
