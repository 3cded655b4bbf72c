"""Distributions given as a table: of one variable, and of two."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from operator import add, mul, sub

from toukei.stats.descriptive.bivariate import column_totals, row_totals, transpose
from toukei.stats.descriptive.frequency import shares
from toukei.stats.descriptive.univariate import only_mode, varying
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.probability import check_partition
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import cumsum
from toukei.stats.numbers.exact import DomainError, Number
from toukei.stats.numbers.number_lists import at_least, bounded, cells, dot, same_length, scaled
from toukei.stats.numbers.roots import over_root


class Finite(Distribution):
    """A distribution on listed values.

    Attributes: values (ascending, each once), probabilities, cumulative, modes, mode (if single), and those
    of every distribution.
    """

    def __init__(self, values: Sequence[Number], probabilities: Sequence[Number]) -> None:
        same_length(values, probabilities)
        scaled([*values, *probabilities])
        check_partition(probabilities)
        self._masses: dict[Number, Number] = {}
        for x, p in zip(values, probabilities, strict=True):
            self._masses[x] = self._masses[x] + p if x in self._masses else p
        self.values = sorted(self._masses)
        self.probabilities = [self._masses[x] for x in self.values]

    def moment(self, order: int) -> Number:
        wholes, scale = scaled(self.values)
        return Fraction(dot([x**order for x in wholes], self.probabilities), scale**order)

    def pmf(self, x: Number) -> Number:
        return self._masses.get(x, 0)

    def cdf(self, x: Number) -> Number:
        reached = bisect_right(self.values, x)
        return self.cumulative[reached - 1] if reached else 0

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
        return only_mode(self.modes)


class Joint(NamedResult):
    """The joint distribution of X and Y.

    Attributes: x and y (the marginal distributions), mean_product (E[XY]), cov, cor, independent, and the
    distributions sum (X + Y), difference (X − Y) and product (XY).
    """

    def __init__(self, xs: Sequence[Number], ys: Sequence[Number], rows: Sequence[Sequence[Number]]) -> None:
        self._cells = cells(rows)
        if (len(rows), len(rows[0])) != (len(xs), len(ys)):
            raise DomainError("the table needs a row for each x and a column for each y")
        check_partition(self._cells)
        self._xs, self._ys, self._rows = list(xs), list(ys), rows
        self.x = Finite(xs, row_totals(rows))
        self.y = Finite(ys, column_totals(rows))
        if len(self.x.values) < len(xs) or len(self.y.values) < len(ys):
            raise DomainError("a value of x or y is listed twice")

    @cached_property
    def sum(self) -> Finite:
        return self._combined(add)

    @cached_property
    def difference(self) -> Finite:
        return self._combined(sub)

    @cached_property
    def product(self) -> Finite:
        return self._combined(mul)

    @cached_property
    def mean_product(self) -> Number:
        return self.product.mean

    @cached_property
    def cov(self) -> Number:
        return self.mean_product - self.x.mean * self.y.mean

    @cached_property
    def cor(self) -> Number:
        return over_root(self.cov, varying(self.x.variance * self.y.variance))

    @cached_property
    def independent(self) -> bool:
        return self._cells == [self.x.pmf(x) * self.y.pmf(y) for x in self._xs for y in self._ys]

    def given_x(self, x: Number) -> Finite:
        return _conditional(self._ys, self._rows, self._xs, x)

    def given_y(self, y: Number) -> Finite:
        return _conditional(self._xs, transpose(self._rows), self._ys, y)

    def _combined(self, operation: Callable[[Number, Number], Number]) -> Finite:
        bounded(self._xs * len(self._ys) + self._ys * len(self._xs))
        return Finite([operation(x, y) for x in self._xs for y in self._ys], self._cells)


def discrete(values: Sequence[Number], probabilities: Sequence[Number] | None = None) -> Finite:
    """The distribution on these values, equally likely unless probabilities (adding up to 1) are given. A
    value listed twice gets both probabilities, so a list of all outcomes will do."""
    if probabilities is None:
        probabilities = [Fraction(1, len(at_least(1, values)))] * len(values)
    return Finite(values, probabilities)


def joint(xs: Sequence[Number], ys: Sequence[Number], rows: Sequence[Sequence[Number]]) -> Joint:
    """The joint distribution whose table has a row for each value of X and a column for each value of Y."""
    return Joint(xs, ys, rows)


def given_x(table: Joint, x: Number) -> Finite:
    """The conditional distribution of Y given X = x."""
    return table.given_x(x)


def given_y(table: Joint, y: Number) -> Finite:
    """The conditional distribution of X given Y = y."""
    return table.given_y(y)


def _conditional(
    values: Sequence[Number], lines: Sequence[Sequence[Number]], conditions: list[Number], condition: Number
) -> Finite:
    if condition not in conditions or not any(line := lines[conditions.index(condition)]):
        raise DomainError("the condition has probability 0")
    return Finite(values, shares(line))
