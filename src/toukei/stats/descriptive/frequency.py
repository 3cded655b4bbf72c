"""Frequency tables, and the Lorenz curve."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise

from toukei.i18n import Message
from toukei.stats.descriptive.univariate import weighted_mean
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import cumsum
from toukei.stats.numbers.checks import (
    any_negative,
    check_group_sizes,
    check_proportion,
    check_same_length,
    nonempty,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    check_ascending,
    check_summable,
    dot,
    total,
    within_size_limit,
)


def shares(xs: Sequence[Number]) -> list[Number]:
    """Each value divided by the total: relative frequencies from counts."""
    if any_negative(*xs):
        raise DomainError(Message("a count or amount cannot be negative"))
    total_amount = total(nonempty(xs))
    return [divide(x, total_amount) for x in xs]


def grouped_mean(values: Sequence[Number], counts: Sequence[Number]) -> Number:
    """The mean of data given as values (or class midpoints) and their frequencies."""
    return weighted_mean(values, counts)


def grouped_var_n(values: Sequence[Number], counts: Sequence[Number]) -> Number:
    """The variance with divisor n of data given as values (or class midpoints) and their frequencies."""
    centre = weighted_mean(values, counts)
    return weighted_mean([x * x for x in values], counts) - centre * centre


def grouped_var(values: Sequence[Number], counts: Sequence[int]) -> Number:
    """The variance with divisor n − 1 of data given as values (or class midpoints) and their frequencies."""
    n = total(counts)
    return divide(n * grouped_var_n(values, counts), n - 1)


class FrequencyTable(NamedResult):
    """A frequency table. Its classes are numbered from 0, and each includes its lower edge but not its upper
    (以上・未満).

    Attributes: edges, counts, n, midpoints, widths, relative, cumulative, cumulative_relative, densities
    (relative frequency divided by width), mean, var, var_n (all three from the midpoints), median_class and
    quartile_classes (if one falls between two classes, a template draws its values again).
    """

    def __init__(self, edges: Sequence[Number], counts: Sequence[int]) -> None:
        check_summable([*edges, *counts])
        check_ascending(edges)
        if len(edges) != len(counts) + 1:
            raise DomainError(Message("there must be one more edge than there are classes"))
        self.edges = list(edges)
        self.counts = list(counts)
        self.n = sum(counts)
        self.relative = shares(counts)
        self.cumulative = list(accumulate(counts))
        self.cumulative_relative = [Fraction(count, self.n) for count in self.cumulative]
        self.midpoints = [Fraction(a + b, 2) for a, b in pairwise(edges)]
        self.widths = [b - a for a, b in pairwise(edges)]

    @cached_property
    def densities(self) -> list[Number]:
        return list(map(divide, self.relative, self.widths))

    @cached_property
    def mean(self) -> Number:
        return grouped_mean(self.midpoints, self.counts)

    @cached_property
    def var(self) -> Number:
        return grouped_var(self.midpoints, self.counts)

    @cached_property
    def var_n(self) -> Number:
        return grouped_var_n(self.midpoints, self.counts)

    @cached_property
    def median_class(self) -> int:
        return self._median_class_of_ranks(1, self.n)

    @cached_property
    def quartile_classes(self) -> list[int]:
        half = self.n // 2
        return [
            self._median_class_of_ranks(1, half),
            self.median_class,
            self._median_class_of_ranks(self.n - half + 1, self.n),
        ]

    def _median_class_of_ranks(self, first: int, last: int) -> int:
        """The class of the median of the values ranked ``first`` to ``last``."""
        low, high = class_of(self, (first + last) // 2), class_of(self, (first + last + 1) // 2)
        if low != high:
            raise DomainError(Message("the two middle values are in different classes"))
        return low


def grouped(edges: Sequence[Number], counts: Sequence[int]) -> FrequencyTable:
    """The frequency table with these class edges and one count for each class."""
    return FrequencyTable(edges, counts)


def frequency_table(xs: Sequence[Number], edges: Sequence[Number]) -> FrequencyTable:
    """The frequency table of the values. A class includes its lower edge but not its upper (以上・未満)."""
    within_size_limit([*xs, *edges])
    check_ascending(edges)
    counts = [0] * (len(edges) - 1)
    for x in xs:
        if not edges[0] <= x < edges[-1]:
            raise DomainError(Message("a value is outside every class"))
        counts[bisect_right(edges, x) - 1] += 1
    return FrequencyTable(edges, counts)


def class_of(table: FrequencyTable, rank: int) -> int:
    """The class, numbered from 0, that holds the rank-th smallest value (the smallest has rank 1)."""
    if not 1 <= rank <= table.n:
        raise DomainError(Message("the rank must be between 1 and n"))
    return bisect_left(table.cumulative, rank)


def grouped_quantile(table: FrequencyTable, p: Number) -> Number:
    """The p quantile of a frequency table, by linear interpolation within its class."""
    check_proportion(p)
    i = bisect_left(table.cumulative_relative, p)
    return table.edges[i + 1] - table.widths[i] * divide(table.cumulative_relative[i] - p, table.relative[i])


class LorenzCurve(NamedResult):
    """A Lorenz curve from (0, 0) to (1, 1).

    Attributes: x (cumulative shares of people), y (cumulative shares of the amount), points (the [x, y]
    pairs), area (between the curve and the line of equality) and gini (twice that area).
    """

    def __init__(self, sizes: Sequence[Number], amounts: Sequence[Number]) -> None:
        check_same_length(sizes, amounts)
        check_group_sizes(*sizes)
        within_size_limit([*sizes, *amounts])
        groups = sorted(zip(shares(sizes), shares(amounts), strict=True), key=lambda g: divide(g[1], g[0]))
        widths = [size for size, _ in groups]
        self.x = cumsum([0, *widths])
        self.y = cumsum([0, *(amount for _, amount in groups)])
        self.points = [[x, y] for x, y in zip(self.x, self.y, strict=True)]
        self.gini = 1 - dot(widths, [a + b for a, b in pairwise(self.y)])
        self.area = Fraction(self.gini, 2)


def lorenz_curve(amounts: Sequence[Number], sizes: Sequence[Number] | None = None) -> LorenzCurve:
    """The Lorenz curve of individual amounts, or of the totals or shares held by groups (of equal size unless
    sizes are given). They are sorted from the poorest up."""
    return LorenzCurve([1] * len(amounts) if sizes is None else sizes, amounts)


def gini(amounts: Sequence[Number], sizes: Sequence[Number] | None = None) -> Number:
    """The Gini coefficient: twice the area between the line of equality and the curve of `lorenz_curve`, by
    trapezoids, with no correction for sample size."""
    return lorenz_curve(amounts, sizes).gini
