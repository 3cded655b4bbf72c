"""Growth, index numbers, smoothing and autocorrelation."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from operator import mul

from toukei.i18n import Message
from toukei.stats.numbers.checks import (
    all_positive,
    any_negative,
    nonempty,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, LimitError, Number, divide
from toukei.stats.numbers.number_lists import dot, integer_deviations, to_integers, within_size_limit
from toukei.stats.numbers.roots import power, sqrt

MAX_LAGS = 100
"""The most lags in a correlogram."""


def differences(xs: Sequence[Number], lag: int = 1) -> list[Number]:
    """Each value minus the one `lag` periods earlier. The list is shorter by `lag`."""
    return [now - before for before, now in _lagged_pairs(xs, lag)]


def growth_rates(xs: Sequence[Number], lag: int = 1) -> list[Number]:
    """Each value's rate of change from the one `lag` periods earlier, as a fraction: 0.05 is 5%."""
    return [divide(now, before) - 1 for before, now in _lagged_pairs(xs, lag)]


def average_growth(first: Number, last: Number, periods: int) -> Number:
    """The constant growth rate, as a fraction, that takes `first` to `last` in `periods` periods (n points
    span n − 1 periods)."""
    if not all_positive(first, last, periods):
        raise DomainError(Message("the values and the number of periods must be positive"))
    return power(divide(last, first), Fraction(1, periods)) - 1


def rebase(xs: Sequence[Number], base: Number) -> list[Number]:
    """The series as an index on which the value `base` is 100."""
    within_size_limit([*xs, base])
    return [divide(100 * x, base) for x in xs]


def laspeyres(
    base_prices: Sequence[Number], prices: Sequence[Number], base_quantities: Sequence[Number]
) -> Number:
    """The Laspeyres price index, weighted by the base period's quantities; the base is 100."""
    return _basket_index(base_prices, prices, base_quantities)


def paasche(base_prices: Sequence[Number], prices: Sequence[Number], quantities: Sequence[Number]) -> Number:
    """The Paasche price index, weighted by the current period's quantities; the base is 100."""
    return _basket_index(base_prices, prices, quantities)


def fisher_index(
    base_prices: Sequence[Number],
    prices: Sequence[Number],
    base_quantities: Sequence[Number],
    quantities: Sequence[Number],
) -> Number:
    """The Fisher price index: the geometric mean of the Laspeyres and Paasche indices; the base is 100."""
    return sqrt(laspeyres(base_prices, prices, base_quantities) * paasche(base_prices, prices, quantities))


def moving_average(xs: Sequence[Number], window: int) -> list[Number]:
    """The moving averages; an even window is centred (中心化), with half weights at its ends. The first
    belongs to position window // 2, counting from 0.

    >>> moving_average([2, 4, 6, 8, 18], 4) == [7]
    True
    """
    if window <= 0:
        raise DomainError(Message("the window must be positive"))
    half_window = window // 2
    if 2 * half_window >= len(xs):
        raise DomainError(Message("the series is too short for the window"))
    integers, scale = to_integers(xs)
    running = [0, *accumulate(integers)]
    sums = [b - a for a, b in zip(running, running[window:], strict=False)]
    if window % 2:
        return [Fraction(x, window * scale) for x in sums]
    return [Fraction(a + b, 2 * window * scale) for a, b in _lagged_pairs(sums, 1)]


def acf(xs: Sequence[Number], lag: int) -> Number:
    """The autocorrelation at a lag, with one overall mean and the whole sum of squares as denominator."""
    return _autocorrelations(xs, range(lag, lag + 1))[0]


def acfs(xs: Sequence[Number], max_lag: int) -> list[Number]:
    """The autocorrelations of `acf` at lags 0, 1, …, max_lag."""
    if max_lag > MAX_LAGS:
        raise LimitError(Message("a correlogram is limited to {limit} lags", limit=MAX_LAGS))
    return _autocorrelations(xs, range(max_lag + 1))


def _autocorrelations(xs: Sequence[Number], lags: range) -> list[Number]:
    if not 0 <= lags.start < lags.stop <= len(xs):
        raise DomainError(Message("the lag must be between 0 and n − 1"))
    integers, _ = integer_deviations(xs)
    within_size_limit(integers * -(-len(lags) // 10))  # ten lags cost about as much as any other summary
    squares = nonzero_variance(sum(map(mul, integers, integers)))
    return [Fraction(sum(map(mul, integers, integers[lag:])), squares) for lag in lags]


def _lagged_pairs(xs: Sequence[Number], lag: int) -> list[tuple[Number, Number]]:
    """The pairs (earlier, later) of values that are ``lag`` periods apart."""
    if lag <= 0:
        raise DomainError(Message("the lag must be positive"))
    if lag >= len(xs):
        raise DomainError(Message("the series is too short for the lag"))
    return list(zip(within_size_limit(xs), xs[lag:], strict=False))


def _basket_index(before: Sequence[Number], now: Sequence[Number], basket: Sequence[Number]) -> Number:
    """The cost of a basket at current prices, where its cost at the base prices is 100."""
    if any_negative(*before, *now, *nonempty(basket)):
        raise DomainError(Message("a price or quantity cannot be negative"))
    return divide(100 * dot(now, basket), dot(before, basket))
