"""Densities made of polynomial pieces, integrated exactly."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from toukei.i18n import Message
from toukei.stats.descriptive.univariate import single_mode
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.exact import DomainError, LimitError, Number, snap_to_rational
from toukei.stats.numbers.number_lists import check_ascending
from toukei.stats.numbers.polynomial import (
    antiderivative,
    check_polynomial_limits,
    definite_integral,
    evaluate,
    real_roots,
    turning_points,
)

MAX_PIECES = 10


class PolynomialDensity(Distribution):
    """A continuous distribution whose density is a piecewise polynomial.

    Attributes: edges, mode (if single), and those of every distribution.
    """

    def __init__(self, edges: Sequence[Number], pieces: Sequence[Sequence[Number]]) -> None:
        if len(pieces) > MAX_PIECES:
            raise LimitError(Message("a density is limited to {limit} pieces", limit=MAX_PIECES))
        if len(edges) != len(pieces) + 1:
            raise DomainError(Message("there must be one more edge than there are pieces"))
        check_ascending(edges)
        self.edges = list(edges)
        self._pieces = [(piece, a, b) for piece, (a, b) in zip(pieces, pairwise(edges), strict=True)]
        for piece in self._pieces:
            check_polynomial_limits(*piece)
        self._areas = [0, *accumulate(definite_integral(*piece) for piece in self._pieces)]
        if snap_to_rational(self._areas[-1]) != 1:
            raise DomainError(Message("the density must integrate to 1"))
        self._heights = [(x, evaluate(piece[0], x)) for piece in self._pieces for x in turning_points(*piece)]
        if any(height < 0 for _, height in self._heights):
            raise DomainError(Message("a density cannot be negative"))

    def moment(self, order: int) -> Number:
        return sum(definite_integral([*[0] * order, *piece], a, b) for piece, a, b in self._pieces)

    def pdf(self, x: Number) -> Number:
        if not self.edges[0] <= x <= self.edges[-1]:
            return 0
        piece, _, _ = self._pieces[self._piece_index(x)]
        return evaluate(piece, x)

    def cdf(self, x: Number) -> Number:
        if not self.edges[0] < x < self.edges[-1]:
            return int(x > self.edges[0])
        i = self._piece_index(x)
        piece, start, _ = self._pieces[i]
        return self._areas[i] + definite_integral(piece, start, x)

    def lower(self, p: Number) -> Number:
        i = bisect_left(self._areas, p, hi=len(self._pieces)) - 1
        piece, start, end = self._pieces[i]
        check_polynomial_limits(piece, p)
        excess = antiderivative(piece)
        excess[0] = self._areas[i] - evaluate(excess, start) - p
        # Rounding error can put a root that is at the end of the piece just past it.
        return min(real_roots(excess, start, end), default=end)

    @cached_property
    def mode(self) -> Number:
        highest = snap_to_rational(max(height for _, height in self._heights))
        return single_mode(list({x for x, height in self._heights if snap_to_rational(height) == highest}))

    def _piece_index(self, x: Number) -> int:
        return bisect_right(self.edges, x, hi=len(self._pieces)) - 1


def polynomial_density(edges: Sequence[Number], pieces: Sequence[Sequence[Number]]) -> PolynomialDensity:
    """The density that is one polynomial (constant first) between each pair of edges, and 0 outside: a
    triangle has edges [0, 1, 2] and pieces [[0, 1], [2, -1]]. It must integrate to 1 and not be negative."""
    return PolynomialDensity(edges, pieces)
