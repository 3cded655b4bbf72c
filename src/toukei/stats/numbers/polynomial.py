"""Polynomials, written as their coefficients from the constant up: [1, 0, 3] is 1 + 3x²."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from toukei.i18n import Message
from toukei.stats.numbers.exact import (
    WORKING_PRECISION,
    LimitError,
    Number,
    bits,
    to_working_precision,
)
from toukei.stats.numbers.number_lists import to_integers
from toukei.stats.numbers.roots import sqrt

MAX_DEGREE = 8
MAX_TERM_DIGITS = 100
"""The most digits in a coefficient, or in an end of an interval."""

_BISECTION_STEPS = 4 * WORKING_PRECISION


def check_polynomial_limits(coefficients: Sequence[Number], *points: Number) -> None:
    """Refuse a polynomial whose degree is too high, or whose coefficients or points are too long."""
    if len(coefficients) > MAX_DEGREE + 1:
        raise LimitError(Message("polynomials are limited to degree {limit}", limit=MAX_DEGREE))
    if any(bits(x) > MAX_TERM_DIGITS * 10 // 3 for x in (*coefficients, *points)):
        raise LimitError(
            Message("the numbers of a polynomial are limited to {limit} digits", limit=MAX_TERM_DIGITS)
        )


def polynomial(coefficients: Sequence[Number], x: Number) -> Number:
    """The value at x of the polynomial with these coefficients, constant first: [1, 0, 3] is 1 + 3x²."""
    check_polynomial_limits(coefficients)
    return evaluate(coefficients, x)


def integral(coefficients: Sequence[Number], low: Number, high: Number) -> Number:
    """The exact integral from low to high of the polynomial with these coefficients, constant first."""
    check_polynomial_limits(coefficients)
    return definite_integral(coefficients, low, high)


def evaluate(coefficients: Sequence[Number], x: Number) -> Number:
    """The polynomial's value at x, by Horner's rule."""
    result: Number = 0
    for coefficient in reversed(coefficients):
        result = result * x + coefficient
    return result


def definite_integral(coefficients: Sequence[Number], low: Number, high: Number) -> Number:
    """The integral from low to high."""
    primitive = antiderivative(coefficients)
    return evaluate(primitive, high) - evaluate(primitive, low)


def antiderivative(coefficients: Sequence[Number]) -> list[Number]:
    """The coefficients of the integral from 0 to x."""
    return [0, *(Fraction(c, k) for k, c in enumerate(coefficients, 1))]


def turning_points(coefficients: Sequence[Number], low: Number, high: Number) -> list[Number]:
    """The ends, and the points in between that cut the interval into monotone stretches."""
    slope = [k * c for k, c in enumerate(coefficients)][1:]
    return sorted({low, high, *real_roots(slope, low, high)})


def real_roots(coefficients: Sequence[Number], low: Number, high: Number) -> list[Number]:
    """The roots from low to high, ascending.

    Every root at which the sign changes is found. A rational root with a short denominator is exact.
    """
    terms = list(coefficients)
    while terms and not terms[-1]:
        terms.pop()
    if len(terms) <= 3:
        return sorted(x for x in _roots_up_to_quadratic(terms) if low <= x <= high)
    points = turning_points(terms, low, high)
    found = {x for x in points if not evaluate(terms, x)}
    found.update(
        _bisect(terms, a, b) for a, b in pairwise(points) if evaluate(terms, a) * evaluate(terms, b) < 0
    )
    return sorted(found)


def _roots_up_to_quadratic(terms: Sequence[Number]) -> set[Number]:
    """The real roots of a polynomial of degree 2 or less."""
    if len(terms) < 3:
        return {Fraction(-terms[0], terms[1])} if len(terms) == 2 else set()
    c, b, a = terms
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return set()
    # Adding terms of one sign, since a difference would cancel the digits of an inexact root.
    q = Fraction(-(b + sqrt(discriminant)) if b >= 0 else sqrt(discriminant) - b, 2)
    return {q / a, c / q} if q else {0}


def _bisect(terms: Sequence[Number], low: Number, high: Number) -> Number:
    """The one root between two points at which the signs differ."""
    step = Fraction(high - low, 2**_BISECTION_STEPS)
    grid = _integer_polynomial_on_grid(terms, low, step)
    rising, below = grid[0] < 0, 0
    for halving in reversed(range(_BISECTION_STEPS)):
        if (evaluate(grid, below + (1 << halving)) < 0) == rising:
            below += 1 << halving
    root = Fraction(low + below * step)
    short = root.limit_denominator(10**12)
    return (
        short
        if low < short < high and not evaluate(terms, short)
        else to_working_precision(root.numerator, root.denominator)
    )


def _integer_polynomial_on_grid(terms: Sequence[Number], start: Number, step: Number) -> list[int]:
    """A positive multiple of p(start + u × step), as a polynomial in u with integer coefficients."""
    unit = start.denominator * step.denominator
    offset, stride = start.numerator * step.denominator, step.numerator * start.denominator
    integers, _ = to_integers(terms)
    result: list[int] = []
    for k, integer in enumerate(reversed(integers)):
        result = [offset * a + stride * b for a, b in zip([*result, 0], [0, *result], strict=True)]
        result[0] += integer * unit**k
    return result
