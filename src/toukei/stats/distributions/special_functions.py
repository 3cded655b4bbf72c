"""The areas and points of the t, chi-square and F distributions, on floats.

They need only ``math``: a browser has no scipy, and importing it takes longer than drawing 200 questions.
Each area comes from a series or a continued fraction, and each point from Newton's method.
"""

import math
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

_EPSILON = 2**-52
_TINY = 1e-300
_LARGEST_LOG = 708.0


class _Tails(NamedTuple):
    """The areas on each side of x, and how fast they change with log x."""

    lower: float
    upper: float
    slope: float


def t_cdf(df: float, x: float) -> float:
    """P(T ≤ x) for Student's t."""
    tail = _beta_tails(0.5, df / 2, x * x / df).upper / 2
    return tail if x < 0 else 1 - tail


def t_quantile(df: float, p: float) -> float:
    """The x with P(T ≤ x) = p for Student's t."""
    outside = 2 * min(p, 1 - p)
    odds = _find_point(lambda odds: _beta_tails(0.5, df / 2, odds), 1 - outside, outside, 1 / df)
    return math.copysign(math.sqrt(df * odds), p - 0.5)


def chi2_cdf(df: float, x: float) -> float:
    """P(χ² ≤ x)."""
    return _gamma_tails(df / 2, x / 2).lower


def chi2_sf(df: float, x: float) -> float:
    """P(χ² > x)."""
    return _gamma_tails(df / 2, x / 2).upper


def chi2_upper_point(df: float, alpha: float) -> float:
    """The x with P(χ² > x) = alpha."""
    return 2 * _find_point(lambda x: _gamma_tails(df / 2, x), 1 - alpha, alpha, df / 2)


def chi2_quantile(df: float, p: float) -> float:
    """The x with P(χ² ≤ x) = p."""
    return 2 * _find_point(lambda x: _gamma_tails(df / 2, x), p, 1 - p, df / 2)


def f_sf(df1: float, df2: float, x: float) -> float:
    """P(F > x)."""
    return _beta_tails(df1 / 2, df2 / 2, x * df1 / df2).upper


def f_quantile(df1: float, df2: float, p: float) -> float:
    """The x with P(F ≤ x) = p."""
    return _find_point(lambda odds: _beta_tails(df1 / 2, df2 / 2, odds), p, 1 - p, df1 / df2) * df2 / df1


def _gamma_tails(shape: float, x: float) -> _Tails:
    if x in (0, math.inf):
        return _Tails(float(x > 0), float(x == 0), 0)
    slope = math.sqrt(shape / math.tau) * math.exp(-_deviance(shape, x) - _stirling_error(shape))
    if x >= shape + 1:
        upper = slope / _continued_fraction(x + 1 - shape, lambda n: (n * (shape - n), x + 1 - shape + 2 * n))
        return _Tails(1 - upper, upper, slope)
    terms = [1 / shape]
    while terms[-1] > terms[0] * _EPSILON / 8:
        terms.append(terms[-1] * x / (shape + len(terms)))
    lower = slope * math.fsum(terms)
    return _Tails(lower, 1 - lower, slope)


def _beta_tails(a: float, b: float, odds: float) -> _Tails:
    """At the x for which x / (1 − x) is ``odds``. That keeps the digits of both x and 1 − x."""
    if odds in (0, math.inf):
        return _Tails(float(odds > 0), float(odds == 0), 0)
    x, y, total = odds / (1 + odds), 1 / (1 + odds), a + b
    errors = _stirling_error(total) - _stirling_error(a) - _stirling_error(b)
    slope = math.sqrt(a * b / total / math.tau) * math.exp(
        errors - _deviance(a, total * x) - _deviance(b, total * y)
    )
    if x * (total + 2) < a + 1:  # Each fraction converges quickly on its own side of the middle.
        lower = slope / _beta_fraction(a, b, x, y)
        return _Tails(lower, 1 - lower, slope)
    upper = slope / _beta_fraction(b, a, y, x)
    return _Tails(1 - upper, upper, slope)


def _beta_fraction(a: float, b: float, x: float, y: float) -> float:
    """DiDonato and Morris's fraction (TOMS 708). With y = 1 − x given, a large ``a`` costs no digits."""
    distance = a * y - b * x + 1

    def term(n: int) -> tuple[float, float]:
        factor = n * (b - n) * x / (a + 2 * n - 1)
        top = factor * (a + n - 1) * (a + b + n - 1) * x / (a + 2 * n - 1)
        return top, n + factor + (a + n) * (distance + n * (1 + y)) / (a + 2 * n + 1)

    return _continued_fraction(a * distance / (a + 1), term)


def _continued_fraction(first: float, term: Callable[[int], tuple[float, float]]) -> float:
    """first + a₁ / (b₁ + a₂ / (b₂ + …)), where term(n) is aₙ and bₙ, by Lentz's method."""
    value = ratio_of_tops = first
    ratio_of_bottoms = 0.0
    for n in count(1):
        top, bottom = term(n)
        ratio_of_tops = (bottom + top / ratio_of_tops) or _TINY
        ratio_of_bottoms = 1 / ((bottom + top * ratio_of_bottoms) or _TINY)
        change = ratio_of_tops * ratio_of_bottoms
        value *= change
        if not abs(change - 1) > _EPSILON:  # Written so that a NaN stops it too.
            break
    return value


def _deviance(k: float, mean: float) -> float:
    """k log(k / mean) + mean − k, without the loss of digits where k is near the mean."""
    excess = (mean - k) / k
    if abs(excess) < 0.5:
        return k * (excess - math.log1p(excess))
    return mean - k + k * (math.log(k) - math.log(mean))


def _stirling_error(a: float) -> float:
    """log Γ(a) less Stirling's formula for it. Large logarithms cancel here, and not in the areas."""
    if a < 15:
        return math.lgamma(a) - (a - 0.5) * math.log(a) + a - math.log(math.tau) / 2
    square = a * a
    return (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / 1188 / square) / square) / square) / square) / a


def _find_point(tails_at: Callable[[float], _Tails], lower: float, upper: float, start: float) -> float:
    """The positive x with these areas below and above it, found from the smaller one.

    The log of either area is concave in log x, so Newton's method converges; a step too far is halved.
    """
    wanted, direction = (lower, 1) if lower < upper else (upper, -1)
    if wanted == 0:
        return 0 if direction > 0 else math.inf
    place, step = math.log(start), 0.0
    for _ in range(200):
        if abs(place) > _LARGEST_LOG:
            return math.inf if place > 0 else 0
        tails = tails_at(math.exp(place))
        area = tails.lower if direction > 0 else tails.upper
        if area < _TINY and step:
            step /= 2
            place -= step
            continue
        step = direction * (math.log(wanted) - math.log(area)) * area / tails.slope
        if abs(step) < 1e-10:
            return math.exp(place) * (1 + step)
        step = max(-20, min(step, 20))
        place += step
    return math.exp(place)
