"""Polynomials, written as their coefficients from the constant up: [1, 0, 3] is 1 + 3x²."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from toukei.stats.numbers.exact import CARRIED_DIGITS, LimitError, Number, bits, to_working_precision
from toukei.stats.numbers.number_lists import scaled
from toukei.stats.numbers.roots import sqrt

MAX_DEGREE = 8
MAX_TERM_DIGITS = 100
"""The longest coefficient, or end of an interval."""

_HALVINGS = 4 * CARRIED_DIGITS


def check_polynomial(coefficients: Sequence[Number], *points: Number) -> None:
    """Refuse a polynomial, or points to use it at, past the limits."""
    if len(coefficients) > MAX_DEGREE + 1:
        raise LimitError(f"polynomials are limited to degree {MAX_DEGREE}")
    if any(bits(x) > MAX_TERM_DIGITS * 10 // 3 for x in (*coefficients, *points)):
        raise LimitError(f"the numbers of a polynomial are limited to {MAX_TERM_DIGITS} digits")


def polynomial(coefficients: Sequence[Number], x: Number) -> Number:
    """The value at x of the polynomial with these coefficients, constant first: [1, 0, 3] is 1 + 3x²."""
    check_polynomial(coefficients)
    return value(coefficients, x)


def integral(coefficients: Sequence[Number], low: Number, high: Number) -> Number:
    """The exact integral from low to high of the polynomial with these coefficients, constant first."""
    check_polynomial(coefficients)
    return area(coefficients, low, high)


def value(coefficients: Sequence[Number], x: Number) -> Number:
    """Horner's rule."""
    result: Number = 0
    for coefficient in reversed(coefficients):
        result = result * x + coefficient
    return result


def area(coefficients: Sequence[Number], low: Number, high: Number) -> Number:
    """The definite integral."""
    primitive = antiderivative(coefficients)
    return value(primitive, high) - value(primitive, low)


def antiderivative(coefficients: Sequence[Number]) -> list[Number]:
    """The integral from 0."""
    return [0, *(Fraction(c, k) for k, c in enumerate(coefficients, 1))]


def turning_points(coefficients: Sequence[Number], low: Number, high: Number) -> list[Number]:
    """The ends, and the points in between that cut the interval into monotone stretches."""
    slope = [k * c for k, c in enumerate(coefficients)][1:]
    return sorted({low, high, *roots(slope, low, high)})


def roots(coefficients: Sequence[Number], low: Number, high: Number) -> list[Number]:
    """Roots from low to high, ascending, among them every change of sign. Short rational ones are exact."""
    terms = list(coefficients)
    while terms and not terms[-1]:
        terms.pop()
    if len(terms) <= 3:
        return sorted(x for x in _closed_form(terms) if low <= x <= high)
    points = turning_points(terms, low, high)
    found = {x for x in points if not value(terms, x)}
    found.update(_bisect(terms, a, b) for a, b in pairwise(points) if value(terms, a) * value(terms, b) < 0)
    return sorted(found)


def _closed_form(terms: Sequence[Number]) -> set[Number]:
    if len(terms) < 3:
        return {Fraction(-terms[0], terms[1])} if len(terms) == 2 else set()
    c, b, a = terms
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return set()
    # Adding terms of one sign, since a difference would cancel the carried digits.
    q = Fraction(-(b + sqrt(discriminant)) if b >= 0 else sqrt(discriminant) - b, 2)
    return {q / a, c / q} if q else {0}


def _bisect(terms: Sequence[Number], low: Number, high: Number) -> Number:
    """The one root between two points at which the signs differ."""
    step = Fraction(high - low, 2**_HALVINGS)
    grid = _on_grid(terms, low, step)
    rising, below = grid[0] < 0, 0
    for halving in reversed(range(_HALVINGS)):
        if (value(grid, below + (1 << halving)) < 0) == rising:
            below += 1 << halving
    root = Fraction(low + below * step)
    short = root.limit_denominator(10**12)
    return (
        short
        if low < short < high and not value(terms, short)
        else to_working_precision(root.numerator, root.denominator)
    )


def _on_grid(terms: Sequence[Number], start: Number, step: Number) -> list[int]:
    """A positive multiple of the polynomial at start + u × step, in u, with whole coefficients for speed."""
    unit = start.denominator * step.denominator
    offset, stride = start.numerator * step.denominator, step.numerator * start.denominator
    wholes, _ = scaled(terms)
    result: list[int] = []
    for k, whole in enumerate(reversed(wholes)):
        result = [offset * a + stride * b for a, b in zip([*result, 0], [0, *result], strict=True)]
        result[0] += whole * unit**k
    return result
