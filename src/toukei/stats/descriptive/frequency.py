"""Frequency tables, and the Lorenz curve."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise

from toukei.stats.descriptive.univariate import weighted_mean
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.arithmetic import cumsum
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    at_least,
    bounded,
    check_ascending,
    check_not_negative,
    check_open_probability,
    check_positive,
    dot,
    same_length,
    scaled,
    total,
)


def shares(xs: Sequence[Number]) -> list[Number]:
    """Each value over the total: relative frequencies from counts."""
    check_not_negative("a count or amount", *xs)
    whole = total(at_least(1, xs))
    return [divide(x, whole) for x in xs]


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
    """Classes that hold their lower edge and not their upper (以上・未満), numbered from 0.

    Attributes: edges, counts, n, midpoints, widths, relative, cumulative, cumulative_relative, densities
    (relative frequency over width), mean, var, var_n (all three from the midpoints), median_class and
    quartile_classes (redrawn when one falls between two classes).
    """

    def __init__(self, edges: Sequence[Number], counts: Sequence[int]) -> None:
        scaled([*edges, *counts])
        check_ascending(edges)
        if len(edges) != len(counts) + 1:
            raise DomainError("there must be one more edge than there are classes")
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
        return self._middle_class(1, self.n)

    @cached_property
    def quartile_classes(self) -> list[int]:
        half = self.n // 2
        return [self._middle_class(1, half), self.median_class, self._middle_class(self.n - half + 1, self.n)]

    def _middle_class(self, first: int, last: int) -> int:
        """The class of the median of the values ranked ``first`` to ``last``."""
        low, high = class_of(self, (first + last) // 2), class_of(self, (first + last + 1) // 2)
        if low != high:
            raise DomainError("the two middle values are in different classes")
        return low


def grouped(edges: Sequence[Number], counts: Sequence[int]) -> FrequencyTable:
    """The frequency table with these class edges and one count for each class."""
    return FrequencyTable(edges, counts)


def frequency_table(xs: Sequence[Number], edges: Sequence[Number]) -> FrequencyTable:
    """The values counted into classes that hold their lower edge and not their upper (以上・未満)."""
    bounded([*xs, *edges])
    check_ascending(edges)
    counts = [0] * (len(edges) - 1)
    for x in xs:
        if not edges[0] <= x < edges[-1]:
            raise DomainError("a value is outside every class")
        counts[bisect_right(edges, x) - 1] += 1
    return FrequencyTable(edges, counts)


def class_of(table: FrequencyTable, rank: int) -> int:
    """The class, numbered from 0, that holds the rank-th smallest value (the smallest has rank 1)."""
    if not 1 <= rank <= table.n:
        raise DomainError("the rank must be between 1 and n")
    return bisect_left(table.cumulative, rank)


def grouped_quantile(table: FrequencyTable, p: Number) -> Number:
    """Where the cumulative relative frequency, drawn straight across each class, first reaches p."""
    check_open_probability("the proportion", p)
    i = bisect_left(table.cumulative_relative, p)
    return table.edges[i + 1] - table.widths[i] * divide(table.cumulative_relative[i] - p, table.relative[i])


class Lorenz(NamedResult):
    """A Lorenz curve from (0, 0) to (1, 1).

    Attributes: x (cumulative shares of people), y (cumulative shares of the amount), points (the [x, y]
    pairs), area (between the curve and the line of equality) and gini (twice that area).
    """

    def __init__(self, sizes: Sequence[Number], amounts: Sequence[Number]) -> None:
        same_length(sizes, amounts)
        check_positive("the size of a group", *sizes)
        bounded([*sizes, *amounts])
        groups = sorted(zip(shares(sizes), shares(amounts), strict=True), key=lambda g: divide(g[1], g[0]))
        widths = [size for size, _ in groups]
        self.x = cumsum([0, *widths])
        self.y = cumsum([0, *(amount for _, amount in groups)])
        self.points = [[x, y] for x, y in zip(self.x, self.y, strict=True)]
        self.gini = 1 - dot(widths, [a + b for a, b in pairwise(self.y)])
        self.area = Fraction(self.gini, 2)


def lorenz_curve(amounts: Sequence[Number], sizes: Sequence[Number] | None = None) -> Lorenz:
    """The Lorenz curve of values, or of the totals or shares held by groups (of equal size unless sizes are
    given). They are put in order from the poorest."""
    return Lorenz([1] * len(amounts) if sizes is None else sizes, amounts)


def gini(amounts: Sequence[Number], sizes: Sequence[Number] | None = None) -> Number:
    """The Gini coefficient: twice the area between the line of equality and the curve of `lorenz_curve`, by
    trapezoids, with no correction for sample size."""
    return lorenz_curve(amounts, sizes).gini
