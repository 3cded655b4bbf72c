"""Expressions outside any template: those of ``toukei calc`` and ``--set``."""

from fractions import Fraction
from typing import Any

from toukei.bank.errors import Location
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.operators import field_names
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.rng import Rng
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import Number

SHOWN_DIGITS = 12
"""Significant digits shown where the decimals do not end. Distribution functions are right to these."""
_SHORT = 30


def evaluate(source: str) -> Any:
    """The value of an expression that reads no names."""
    scope = Scope({}, Rng(), TimeLimit())
    scope.can_redraw = False
    return Expression(source, {}, Location())(scope)


def format_value(value: Any, digits: int | None = None) -> str:
    """A value as ``calc`` prints it."""
    try:
        return _format_value(value, digits, TimeLimit())
    except exact.LimitError as error:
        raise ToukeiError(
            Message("the result cannot be printed: {reason}", reason=reason_for(error))
        ) from None


def _format_value(value: Any, digits: int | None, time_limit: TimeLimit) -> str:
    time_limit.check()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return f"[{', '.join(_format_value(item, digits, time_limit) for item in value)}]"
    if isinstance(value, NamedResult):
        parts = ", ".join(f".{name}" for name in field_names(value))
        name = type(value).__name__
        raise ToukeiError(
            Message("that is a result ({name}); add the part that you want: {parts}", name=name, parts=parts)
        )
    if not isinstance(value, int | Fraction):
        return str(value)
    value = exact.snap_to_rational(value)
    return _in_full(value) if digits is None else exact.decimal_text(value, digits)


def _in_full(x: Number) -> str:
    places = exact.decimals(x)
    # A float's binary fraction ends too, but only after some fifty decimals, most of them noise.
    if places is not None and (places <= _SHORT or exact.magnitude(x) + places <= SHOWN_DIGITS):
        return exact.exact_text(x)
    text = exact.decimal_text(x, max(SHOWN_DIGITS - 1 - exact.magnitude(x), 6))
    return text.rstrip("0").rstrip(".")
