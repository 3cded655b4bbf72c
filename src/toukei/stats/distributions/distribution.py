"""The base class of all distributions, and the functions that templates call on a distribution."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from toukei.i18n import Message
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.checks import (
    check_tail_area,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, LimitError, Number
from toukei.stats.numbers.roots import divide_by_sqrt, sqrt

MAX_MOMENT_ORDER = 6


class Distribution(NamedResult):
    """The distribution of one random variable.

    Attributes: mean, variance, sd, skewness, kurtosis (the normal's is 0) and median (the smallest x with
    P(X ≤ x) ≥ 1/2).
    """

    def _parameters(self) -> object:
        """What tells it from others of its kind, so that a figure drawn for an equal one can be reused."""
        return id(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._parameters() == other._parameters()

    def __hash__(self) -> int:
        return hash(self._parameters())

    def moment(self, order: int) -> Number:
        """E[X ** order], for an order of 1 or more. Every other summary follows from it."""
        raise NotImplementedError

    def cdf(self, x: Number) -> Number:
        """P(X ≤ x)."""
        raise NotImplementedError

    def lower(self, p: Number) -> Number:
        """The quantile: the smallest x with P(X ≤ x) ≥ p."""
        raise NotImplementedError

    def sf(self, x: Number) -> Number:
        """The survival function P(X > x)."""
        return 1 - self.cdf(x)

    def upper(self, alpha: Number) -> Number:
        """The upper percentage point: the smallest x with P(X > x) ≤ alpha."""
        return self.lower(1 - alpha)

    def pmf(self, x: Number) -> Number:
        """P(X = x), if the distribution is discrete."""
        raise DomainError(
            Message("a continuous distribution has a density (pdf), not a probability function")
        )

    def pdf(self, x: Number) -> Number:
        """The density at x, if the distribution is continuous."""
        raise DomainError(Message("a discrete distribution has a probability function (pmf), not a density"))

    @cached_property
    def mean(self) -> Number:
        return self.moment(1)

    @cached_property
    def variance(self) -> Number:
        return self.moment(2) - self.mean * self.mean

    @cached_property
    def sd(self) -> Number:
        return sqrt(self.variance)

    @cached_property
    def skewness(self) -> Number:
        return divide_by_sqrt(
            Fraction(central_moment(self, 3), nonzero_variance(self.variance)), self.variance
        )

    @cached_property
    def kurtosis(self) -> Number:
        return Fraction(central_moment(self, 4), nonzero_variance(self.variance) ** 2) - 3

    @cached_property
    def median(self) -> Number:
        return self.lower(Fraction(1, 2))


UpperPointFunction: TypeAlias = Callable[[Distribution, Number], Number]
"""Gives a distribution's upper percentage point for a tail area: exactly, or from the printed tables."""


def pmf(d: Distribution, k: Number) -> Number:
    """P(X = k) for a discrete distribution."""
    return d.pmf(k)


def pdf(d: Distribution, x: Number) -> Number:
    """The density of a continuous distribution at x."""
    return d.pdf(x)


def cdf(d: Distribution, x: Number) -> Number:
    """The lower tail area P(X ≤ x)."""
    return d.cdf(x)


def sf(d: Distribution, x: Number) -> Number:
    """The upper tail area P(X > x). For a count, P(X ≥ k) is sf(d, k − 1)."""
    return d.sf(x)


def upper(d: Distribution, alpha: Number) -> Number:
    """The upper alpha point (上側確率点): the smallest x with P(X > x) ≤ alpha."""
    check_tail_area(alpha)
    return d.upper(alpha)


def lower(d: Distribution, alpha: Number) -> Number:
    """The lower alpha point, or quantile: the smallest x with P(X ≤ x) ≥ alpha."""
    check_tail_area(alpha)
    return d.lower(alpha)


def moment(d: Distribution, order: int) -> Number:
    """E[Xᵏ], the moment about zero, where k is the order."""
    _check_order(order)
    return d.moment(order) if order else 1


def central_moment(d: Distribution, order: int) -> Number:
    """E[(X − μ)ᵏ], the moment about the mean, where k is the order."""
    _check_order(order)
    return sum(math.comb(order, k) * moment(d, k) * (-d.mean) ** (order - k) for k in range(order + 1))


def _check_order(order: int) -> None:
    if order < 0:
        raise DomainError(Message("the order of a moment cannot be negative"))
    if order > MAX_MOMENT_ORDER:
        raise LimitError(Message("moments are limited to order {limit}", limit=MAX_MOMENT_ORDER))
