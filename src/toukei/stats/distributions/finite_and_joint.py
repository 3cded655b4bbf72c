"""Discrete distributions given as a table of probabilities, for one variable or for two."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from operator import add, mul, sub

from toukei.i18n import Message
from toukei.stats.descriptive.bivariate import column_totals, row_totals, transpose
from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import single_mode
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.probability_rules import check_sum_to_one
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import cumsum
from toukei.stats.numbers.checks import (
    check_same_length,
    nonempty,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, Number
from toukei.stats.numbers.number_lists import check_summable, dot, table_cells, to_integers, within_size_limit
from toukei.stats.numbers.roots import divide_by_sqrt


class FiniteDistribution(Distribution):
    """A distribution on a finite list of values.

    Attributes: values (ascending, each once), probabilities, cumulative, modes, mode (if single), and those
    of every distribution.
    """

    def __init__(self, values: Sequence[Number], probabilities: Sequence[Number]) -> None:
        check_same_length(values, probabilities)
        check_summable([*values, *probabilities])
        check_sum_to_one(probabilities)
        self._masses: dict[Number, Number] = {}
        for x, p in zip(values, probabilities, strict=True):
            self._masses[x] = self._masses[x] + p if x in self._masses else p
        self.values = sorted(self._masses)
        self.probabilities = [self._masses[x] for x in self.values]

    def moment(self, order: int) -> Number:
        integers, scale = to_integers(self.values)
        return Fraction(dot([x**order for x in integers], self.probabilities), scale**order)

    def pmf(self, x: Number) -> Number:
        return self._masses.get(x, 0)

    def cdf(self, x: Number) -> Number:
        count = bisect_right(self.values, x)
        return self.cumulative[count - 1] if count else 0

    def lower(self, p: Number) -> Number:
        return self.values[bisect_left(self.cumulative, p, hi=len(self.values) - 1)]

    @cached_property
    def cumulative(self) -> list[Number]:
        return cumsum(self.probabilities)

    @cached_property
    def modes(self) -> list[Number]:
        most = max(self.probabilities)
        return [x for x in self.values if self._masses[x] == most]

    @cached_property
    def mode(self) -> Number:
        return single_mode(self.modes)


class JointDistribution(NamedResult):
    """The joint distribution of X and Y.

    Attributes: x and y (the marginal distributions), mean_product (E[XY]), cov, cor, independent, and the
    distributions sum (X + Y), difference (X − Y) and product (XY).
    """

    def __init__(self, xs: Sequence[Number], ys: Sequence[Number], rows: Sequence[Sequence[Number]]) -> None:
        self._cells = table_cells(rows)
        if (len(rows), len(rows[0])) != (len(xs), len(ys)):
            raise DomainError(Message("the table needs a row for each x and a column for each y"))
        check_sum_to_one(self._cells)
        self._xs, self._ys, self._rows = list(xs), list(ys), rows
        self.x = FiniteDistribution(xs, row_totals(rows))
        self.y = FiniteDistribution(ys, column_totals(rows))
        if len(self.x.values) < len(xs) or len(self.y.values) < len(ys):
            raise DomainError(Message("a value of x or y is listed twice"))

    @cached_property
    def sum(self) -> FiniteDistribution:
        return self._distribution_of(add)

    @cached_property
    def difference(self) -> FiniteDistribution:
        return self._distribution_of(sub)

    @cached_property
    def product(self) -> FiniteDistribution:
        return self._distribution_of(mul)

    @cached_property
    def mean_product(self) -> Number:
        return self.product.mean

    @cached_property
    def cov(self) -> Number:
        return self.mean_product - self.x.mean * self.y.mean

    @cached_property
    def cor(self) -> Number:
        return divide_by_sqrt(self.cov, nonzero_variance(self.x.variance * self.y.variance))

    @cached_property
    def independent(self) -> bool:
        return self._cells == [self.x.pmf(x) * self.y.pmf(y) for x in self._xs for y in self._ys]

    def given_x(self, x: Number) -> FiniteDistribution:
        return _conditional(self._ys, self._rows, self._xs, x)

    def given_y(self, y: Number) -> FiniteDistribution:
        return _conditional(self._xs, transpose(self._rows), self._ys, y)

    def _distribution_of(self, operation: Callable[[Number, Number], Number]) -> FiniteDistribution:
        """The distribution of operation(X, Y)."""
        within_size_limit(self._xs * len(self._ys) + self._ys * len(self._xs))
        return FiniteDistribution([operation(x, y) for x in self._xs for y in self._ys], self._cells)


def discrete(values: Sequence[Number], probabilities: Sequence[Number] | None = None) -> FiniteDistribution:
    """The distribution on these values, equally likely unless probabilities (adding up to 1) are given. A
    value listed twice gets both probabilities, so a list of all outcomes will do."""
    if probabilities is None:
        probabilities = [Fraction(1, len(nonempty(values)))] * len(values)
    return FiniteDistribution(values, probabilities)


def joint(xs: Sequence[Number], ys: Sequence[Number], rows: Sequence[Sequence[Number]]) -> JointDistribution:
    """The joint distribution whose table has a row for each value of X and a column for each value of Y."""
    return JointDistribution(xs, ys, rows)


def given_x(table: JointDistribution, x: Number) -> FiniteDistribution:
    """The conditional distribution of Y given X = x."""
    return table.given_x(x)


def given_y(table: JointDistribution, y: Number) -> FiniteDistribution:
    """The conditional distribution of X given Y = y."""
    return table.given_y(y)


def _conditional(
    values: Sequence[Number], lines: Sequence[Sequence[Number]], conditions: list[Number], condition: Number
) -> FiniteDistribution:
    """The distribution of ``values`` in the row or column of the table that belongs to ``condition``."""
    if condition not in conditions or not any(line := lines[conditions.index(condition)]):
        raise DomainError(Message("the condition has probability 0"))
    return FiniteDistribution(values, shares(line))
