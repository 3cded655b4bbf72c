"""Growth, index numbers, smoothing and autocorrelation."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from operator import mul

from toukei.stats.descriptive.univariate import varying
from toukei.stats.numbers.exact import DomainError, LimitError, Number, divide
from toukei.stats.numbers.number_lists import (
    at_least,
    bounded,
    centred,
    check_not_negative,
    check_positive,
    dot,
    scaled,
)
from toukei.stats.numbers.roots import power, sqrt

MAX_LAGS = 100
"""The longest correlogram."""


def differences(xs: Sequence[Number], lag: int = 1) -> list[Number]:
    """Each value less the one `lag` periods earlier. The list is shorter by `lag`."""
    return [now - before for before, now in _lagged(xs, lag)]


def growth_rates(xs: Sequence[Number], lag: int = 1) -> list[Number]:
    """Each value's rate of change on the one `lag` periods earlier, as a fraction: 0.05 is 5%."""
    return [divide(now, before) - 1 for before, now in _lagged(xs, lag)]


def average_growth(first: Number, last: Number, periods: int) -> Number:
    """The constant rate, as a fraction, that takes first to last in so many periods (n points span n − 1)."""
    check_positive("the values and the number of periods", first, last, periods)
    return power(divide(last, first), Fraction(1, periods)) - 1


def rebase(xs: Sequence[Number], base: Number) -> list[Number]:
    """The series as an index on which the value `base` is 100."""
    bounded([*xs, base])
    return [divide(100 * x, base) for x in xs]


def laspeyres(
    base_prices: Sequence[Number], prices: Sequence[Number], base_quantities: Sequence[Number]
) -> Number:
    """The price index weighted by the base period's quantities; the base is 100."""
    return _basket_index(base_prices, prices, base_quantities)


def paasche(base_prices: Sequence[Number], prices: Sequence[Number], quantities: Sequence[Number]) -> Number:
    """The price index weighted by the current period's quantities; the base is 100."""
    return _basket_index(base_prices, prices, quantities)


def fisher_index(
    base_prices: Sequence[Number],
    prices: Sequence[Number],
    base_quantities: Sequence[Number],
    quantities: Sequence[Number],
) -> Number:
    """The geometric mean of the Laspeyres and Paasche price indices; the base is 100."""
    return sqrt(laspeyres(base_prices, prices, base_quantities) * paasche(base_prices, prices, quantities))


def moving_average(xs: Sequence[Number], window: int) -> list[Number]:
    """The moving averages; an even window is centred (中心化), with half weights at its ends. The first
    belongs to position window // 2, counting from 0.

    >>> moving_average([2, 4, 6, 8, 18], 4) == [7]
    True
    """
    check_positive("the window", window)
    reach = window // 2
    if 2 * reach >= len(xs):
        raise DomainError("the series is too short for the window")
    wholes, scale = scaled(xs)
    running = [0, *accumulate(wholes)]
    sums = [b - a for a, b in zip(running, running[window:], strict=False)]
    if window % 2:
        return [Fraction(x, window * scale) for x in sums]
    return [Fraction(a + b, 2 * window * scale) for a, b in _lagged(sums, 1)]


def acf(xs: Sequence[Number], lag: int) -> Number:
    """The autocorrelation at a lag, with one overall mean and the whole sum of squares as denominator."""
    return _autocorrelations(xs, range(lag, lag + 1))[0]


def acfs(xs: Sequence[Number], max_lag: int) -> list[Number]:
    """The autocorrelations of `acf` at lags 0, 1, …, max_lag."""
    if max_lag > MAX_LAGS:
        raise LimitError(f"a correlogram is limited to {MAX_LAGS} lags")
    return _autocorrelations(xs, range(max_lag + 1))


def _autocorrelations(xs: Sequence[Number], lags: range) -> list[Number]:
    if not 0 <= lags.start < lags.stop <= len(xs):
        raise DomainError("the lag must be between 0 and n − 1")
    wholes, _ = centred(xs)
    bounded(wholes * -(-len(lags) // 10))  # ten lags cost about as much as any other summary
    squares = varying(sum(map(mul, wholes, wholes)))
    return [Fraction(sum(map(mul, wholes, wholes[lag:])), squares) for lag in lags]


def _lagged(xs: Sequence[Number], lag: int) -> list[tuple[Number, Number]]:
    check_positive("the lag", lag)
    if lag >= len(xs):
        raise DomainError("the series is too short for the lag")
    return list(zip(bounded(xs), xs[lag:], strict=False))


def _basket_index(before: Sequence[Number], now: Sequence[Number], basket: Sequence[Number]) -> Number:
    check_not_negative("a price or quantity", *before, *now, *at_least(1, basket))
    return divide(100 * dot(now, basket), dot(before, basket))
