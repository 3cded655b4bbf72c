"""What the operators do. Arithmetic takes numbers only, so that no text or list is multiplied."""

import ast
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from toukei.bank.expr.scope import Evaluate, Scope, Wording
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers import exact, roots
from toukei.stats.numbers.exact import DomainError, Number, check_digit_limit

NUMBERS = (int, Fraction)
PLAIN_NUMBERS = frozenset({int, Fraction, exact.FixedDecimal})
"""The commonest types, which can be told apart faster than by isinstance."""


def kind(value: object) -> str:
    """What sort of value this is, for a message."""
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, NUMBERS):
        return "a number"
    if isinstance(value, list):
        return "a list"
    return "a text" if isinstance(value, str | Wording) else f"a result ({type(value).__name__})"


def number(value: Any) -> Number:
    """``value``, which must be a number."""
    if isinstance(value, NUMBERS):
        return value
    hint = "; work on each item with [… for x in xs]" if isinstance(value, list) else ""
    raise TypeError(f"a number is needed, not {kind(value)}{hint}")


def whole(value: Any) -> int:
    """``value``, which must be a whole number."""
    value = exact.snap_to_rational(number(value))
    if value.denominator != 1:
        raise TypeError(f"a whole number is needed, not {exact.exact_text(exact.significant(value, 6))}")
    return int(value.numerator)


def items(value: Any) -> list[Any]:
    """``value``, which must be a list."""
    if type(value) is not list:
        raise TypeError(f"a list is needed, not {kind(value)}")
    return value


def arithmetic(apply: Callable[[Any, Any], Number], left: Evaluate, right: Evaluate) -> Evaluate:
    """One of ``BINARY`` between two compiled operands."""

    def evaluate(scope: Scope) -> Number:
        a, b = left(scope), right(scope)
        if type(a) not in PLAIN_NUMBERS or type(b) not in PLAIN_NUMBERS:
            number(a), number(b)
        return check_digit_limit(apply(a, b))

    return evaluate


def _ordering(apply: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda a, b: apply(exact.snap_to_rational(number(a)), exact.snap_to_rational(number(b)))


def _equal(a: Any, b: Any) -> bool:
    if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        return exact.snap_to_rational(a) == exact.snap_to_rational(b)
    return bool(a == b)


def negate(value: Any) -> Number:
    """Minus a number, which keeps its printed decimals."""
    result = -number(value)
    return exact.round_to(result, value.places) if isinstance(value, exact.FixedDecimal) else result


def readable(record: NamedResult) -> list[str]:
    """The names of a result's parts."""
    return [key for key in dir(record) if key[0] != "_" and not callable(getattr(type(record), key, None))]


def attribute(record: Any, name: str) -> Any:
    """A public part of a result such as a fitted model. No other Python attribute can be reached."""
    if not isinstance(record, NamedResult):
        raise TypeError(f"{kind(record)} has no `.{name}`")
    value = getattr(record, name, attribute)
    if callable(value):
        raise TypeError(f"{kind(record)} has no `.{name}`; it has {', '.join(readable(record))}")
    return _printed(value)


def item(sequence: Any, index: Any) -> Any:
    """``sequence[index]``, counting from 0."""
    position = whole(index)
    if not -len(items(sequence)) <= position < len(sequence):
        raise TypeError(f"a list of {len(sequence)} has no item [{position}]; the first is [0]")
    return _printed(sequence[position])


def _printed(value: Any) -> Any:
    if value is None:
        raise TypeError("that cell is masked on the page, so it must be worked out from the others")
    return value


def _nonzero(b: Number) -> Number:
    if not b:
        raise DomainError("division by zero")
    return b


BINARY: dict[type[ast.operator], Callable[[Any, Any], Number]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: exact.divide,
    ast.FloorDiv: lambda a, b: exact.snap_to_rational(a) // _nonzero(b),
    ast.Mod: lambda a, b: exact.snap_to_rational(a) % _nonzero(b),
    ast.Pow: roots.power,
}

UNARY: dict[type[ast.unaryop], Callable[[Any], Any]] = {
    ast.USub: negate,
    ast.UAdd: number,
    ast.Not: operator.not_,
}

COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Eq: _equal,
    ast.NotEq: lambda a, b: not _equal(a, b),
    ast.In: lambda a, b: a in items(b),
    ast.NotIn: lambda a, b: a not in items(b),
}
