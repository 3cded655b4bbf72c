"""The random functions of ``draw`` and ``given``."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from statistics import NormalDist
from typing import Any

from toukei.bank.expr.list_functions import check_list_length
from toukei.bank.rng import Rng
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError, Number, add, decimals, multiply, ratio, round_to, subtract
from toukei.stats.numbers.roots import log, sqrt

_GRAIN = 10_000
"""Continuous draws keep four decimals, so that a last-bit difference between machines cannot show."""
_quantile = NormalDist().inv_cdf


def integer(low: int, high: int, step: int = 1, *, rng: Rng) -> int:
    """A whole number from `low` to `high`, both included."""
    return low + step * _steps(low, high, step, rng)


def decimal(low: Number, high: Number, step: Number, *, rng: Rng) -> Number:
    """A number from `low` to `high` in exact steps; it prints with the decimals of `step`."""
    value = add(low, multiply(step, _steps(low, high, step, rng)))
    places = decimals(step), decimals(add(low, 0))
    return value if places[0] is None or places[1] is None else round_to(value, max(places[0], places[1]))


def _steps(low: Number, high: Number, step: Number, rng: Rng) -> int:
    if step.numerator <= 0:
        raise BadValue(Message("the step must be positive"))
    if (span := subtract(high, low)).numerator < 0:
        raise DomainError(Message("the range is empty"))
    return rng.below(span // step + 1)


def choice(options: list[Any], *, rng: Rng) -> Any:
    """One item of the list."""
    return rng.choice(options) if options else sample(options, 1, rng=rng)


def sample(options: list[Any], count: int, *, rng: Rng) -> list[Any]:
    """So many different items of the list, in random order."""
    _check_enough(options, count)
    return rng.sample(options, count)


def window(items: list[Any], count: int, *, rng: Rng) -> list[Any]:
    """So many items in a row, from a random start, as for some years of a time series."""
    _check_enough(items, count)
    start = rng.below(len(items) - count + 1)
    return items[start : start + count]


def _check_enough(items: list[Any], count: int) -> None:
    if not 0 <= count <= len(items):
        raise DomainError(Message("cannot take {count} of {total} items", count=count, total=len(items)))


def shuffle(items: list[Any], *, rng: Rng) -> list[Any]:
    """The list in random order."""
    return rng.shuffled(items)


def coin(p: Number | None = None, *, rng: Rng) -> bool:
    """True with probability `p`, or one half."""
    return rng.below(_GRAIN) < _GRAIN * (Fraction(1, 2) if p is None else p)


def gauss(mean: Number, sd: Number, *, rng: Rng) -> Number:
    """A normal value with this mean and standard deviation (not variance), within 3.5 of them."""
    z: Fraction = ratio(round(_quantile(0.0003 + 0.9994 * rng.uniform()) * _GRAIN), _GRAIN)
    return add(mean, multiply(sd, z))


def gausses(n: int, mean: Number, sd: Number, digits: int | None = None, *, rng: Rng) -> list[Number]:
    """A list of `n` values of `gauss`, rounded to `digits` decimals if that is given."""
    values = [gauss(mean, sd, rng=rng) for _ in range(check_list_length(n))]
    return values if digits is None else [round_to(value, digits) for value in values]


def correlated(zs: Sequence[Number], r: Number, *, rng: Rng) -> list[Number]:
    """Standard normal values whose population correlation with the standard normal `zs` is `r`."""
    rest = round_to(sqrt(1 - r * r), 4)
    return [gauss(multiply(r, z), rest, rng=rng) for z in zs]


def waiting(mean: Number, *, rng: Rng) -> Number:
    """An exponential value with this mean, for data with a long right tail."""
    return -mean * round_to(log(Fraction(1 + rng.below(_GRAIN), _GRAIN)), 4)


def multinomial(n: int, weights: Sequence[Number], *, rng: Rng) -> list[int]:
    """How `n` cases fall into classes with these relative weights."""
    if not weights or min(weights) < 0 or not (total := sum(weights)):
        raise DomainError(Message("the weights must be positive"))
    edges = [float(Fraction(edge, total)) for edge in accumulate(weights)]
    counts = [0] * len(weights)
    for _ in range(check_list_length(n)):
        counts[bisect_right(edges, rng.uniform())] += 1
    return counts


def partition(total: int, parts: int, least: int = 1, *, rng: Rng) -> list[int]:
    """So many whole numbers, none below `least`, that add up to `total`."""
    spare = total - check_list_length(parts) * least
    if spare < 0 or parts < 1:
        raise DomainError(Message("the total is too small for its parts"))
    cuts = [0, *sorted(rng.below(spare + 1) for _ in range(parts - 1)), spare]
    return [least + cuts[i + 1] - cuts[i] for i in range(parts)]


DRAWS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(integer, decimal, choice, sample, window, shuffle, coin),
        *(gauss, gausses, correlated, waiting, multinomial, partition),
    )
}
