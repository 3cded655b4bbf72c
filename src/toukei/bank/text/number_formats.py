"""How a number prints in a placeholder, and whether that dropped digits."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import FixedDecimal, Number

FORMAT = re.compile(r"\.(\d\d?)([fg%])|%|,|frac|coef")

PrintedNumber: TypeAlias = tuple[str, bool]
"""ASCII text, in which a fraction is ``a/b``, and whether it is rounded."""


class RoundedDecimal(FixedDecimal):
    """A decimal that lost digits when it was rounded for an option."""

    __slots__ = ()


class PrintedFraction(Fraction):
    """An answer that prints as a fraction."""

    __slots__ = ()


def as_printed(value: Number, places: int) -> Number:
    """``value`` rounded, remembering whether that changed it."""
    if exact.has_places(exact.snap_to_rational(value), places):
        return exact.round_to(value, places)
    shown = max(places, 0)
    marked = exact.ratio(exact.units(value, places) * 10 ** (shown - places), 10**shown, RoundedDecimal)
    marked.places = shown
    return marked


@cache
def formatter(spec: str) -> Callable[[Number], PrintedNumber]:
    """The function that prints a number in the format after a placeholder's colon."""
    if (match := FORMAT.fullmatch(spec)) and match[1]:
        digits = int(match[1])
        if match[2] == "g":
            return lambda x: _to_places(x, digits - 1 - exact.magnitude(x))
        return (lambda x: _to_places(x, digits)) if match[2] == "f" else lambda x: _percent(x, digits)
    return {"%": _percent, ",": _with_commas, "frac": _fraction, "coef": _coefficient}.get(
        spec, default_format
    )


def default_format(x: Number) -> PrintedNumber:
    """In full where that is short; otherwise four significant digits, and at least two decimals."""
    if type(x) is int:
        return str(x), False
    if type(x) is FixedDecimal or type(x) is RoundedDecimal:
        return exact.decimal_text(x, x.places), type(x) is RoundedDecimal
    if type(x) is PrintedFraction:
        return _fraction(x)
    x = exact.snap_to_rational(x)
    places, size = exact.decimals(x), exact.magnitude(x)
    if places is not None and (places <= 2 or places + size < 7):
        return exact.decimal_text(x, places), False
    return _to_places(x, max(3 - size, 2))


def _to_places(x: Number, places: int) -> PrintedNumber:
    value = exact.snap_to_rational(x)
    return exact.decimal_text(value, places), type(x) is RoundedDecimal or not exact.has_places(value, places)


def _percent(x: Number, places: int | None = None) -> PrintedNumber:
    percent = exact.multiply(100, x)
    text, rounded = default_format(percent) if places is None else _to_places(percent, places)
    return text + "%", rounded or type(x) is RoundedDecimal


def _with_commas(x: Number) -> PrintedNumber:
    text, rounded = default_format(x)
    return re.sub(r"\d+", lambda digits: f"{int(digits[0]):,}", text, count=1), rounded


def _fraction(x: Number) -> PrintedNumber:
    x = exact.snap_to_rational(x)
    if x.denominator > 10**12:
        return default_format(x + 0)
    return (f"{x.numerator}/{x.denominator}" if x.denominator > 1 else str(x.numerator)), False


def _coefficient(x: Number) -> PrintedNumber:
    if x in (1, -1):
        return "-" if x < 0 else "", False
    return _fraction(x) if exact.decimals(x) is None else default_format(x)


def latex(text: str) -> str:
    """A printed number inside a formula."""
    if "/" in text:
        top, bottom = text.split("/")
        return rf"{'-' if top[0] == '-' else ''}\frac{{{top.lstrip('-')}}}{{{bottom}}}"
    return text.replace("%", r"\%").replace(",", "{,}")
