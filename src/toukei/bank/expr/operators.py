"""What the operators do. Arithmetic takes numbers only, so that no text or list is multiplied."""

import ast
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, TypeGuard

from toukei.bank.expr.data_rows import DataRow
from toukei.bank.expr.scope import DeferredText, Evaluator, Scope
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers import exact, roots
from toukei.stats.numbers.exact import DomainError, Number, check_digit_limit

NUMBERS = (int, Fraction)
PLAIN_NUMBERS = frozenset({int, Fraction, exact.FixedDecimal})
"""The commonest types, which can be told apart faster than by isinstance."""


TRUE_OR_FALSE = Message.in_context("a kind of value", "true or false")
A_NUMBER = Message.in_context("a kind of value", "a number")
A_LIST = Message.in_context("a kind of value", "a list")
DIVISION_BY_ZERO = Message("division by zero")
_ARITHMETIC_ON_LIST = Message(
    "a number is needed, not a list; for R's `xs^2` write `[x^2 for x in xs]`, "
    "and for `xs * ys` write `[x * y for x, y in zip(xs, ys)]`"
)


def describe_type(value: object) -> Message:
    """What sort of value this is, for a message."""
    if isinstance(value, bool):
        return TRUE_OR_FALSE
    if isinstance(value, NUMBERS):
        return A_NUMBER
    if isinstance(value, list):
        return A_LIST
    if isinstance(value, str | DeferredText):
        return Message.in_context("a kind of value", "a text")
    return Message("a result ({name})", name=type(value).__name__)


def wrong_type(needed: Message, value: object) -> BadValue:
    """The error for a value of another sort than is needed."""
    return BadValue(Message("{needed} is needed, not {found}", needed=needed, found=describe_type(value)))


def is_number(value: object) -> TypeGuard[Number]:
    """Whether a value is a number, and not true or false."""
    return type(value) in PLAIN_NUMBERS or (isinstance(value, NUMBERS) and not isinstance(value, bool))


def as_number(value: Any) -> Number:
    """``value``, which must be a number."""
    if type(value) in PLAIN_NUMBERS or isinstance(value, NUMBERS):
        return value  # type: ignore[no-any-return]
    if isinstance(value, list):
        raise BadValue(Message("a number is needed, not a list; work on each item with [… for x in xs]"))
    raise wrong_type(A_NUMBER, value)


def as_whole_number(value: Any) -> int:
    """``value``, which must be a whole number."""
    if type(value) is int:
        return value
    value = exact.snap_to_rational(as_number(value))
    if value.denominator != 1:
        found = exact.exact_text(exact.round_significant(value, 6))
        raise BadValue(Message("a whole number is needed, not {found}", found=found))
    return int(value.numerator)


def as_list(value: Any) -> list[Any]:
    """``value``, which must be a list."""
    if type(value) is not list:
        raise wrong_type(A_LIST, value)
    return value


def arithmetic(apply: Callable[[Any, Any], Number], left: Evaluator, right: Evaluator) -> Evaluator:
    """The evaluator that applies one of ``BINARY`` to two compiled operands."""

    def evaluate(scope: Scope) -> Number:
        a, b = left(scope), right(scope)
        if type(a) not in PLAIN_NUMBERS or type(b) not in PLAIN_NUMBERS:
            if type(a) is list or type(b) is list:
                raise BadValue(_ARITHMETIC_ON_LIST)
            as_number(a), as_number(b)
        return check_digit_limit(apply(a, b))

    return evaluate


def _ordering(apply: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(a: Any, b: Any) -> bool:
        if type(a) is int is type(b):
            return apply(a, b)
        return apply(_difference_sign(as_number(a), as_number(b)), 0)

    return compare


def _difference_sign(a: Number, b: Number) -> int:
    return exact.difference_sign(exact.snap_to_rational(a), exact.snap_to_rational(b))


def _equal(a: Any, b: Any) -> bool:
    if type(a) is type(b) and type(a) in (str, int):
        return bool(a == b)
    if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        return not _difference_sign(a, b)
    return bool(a == b)


def negate(value: Any) -> Number:
    """Minus a number, which keeps its printed decimals."""
    result = -as_number(value)
    return exact.round_to(result, value.places) if isinstance(value, exact.FixedDecimal) else result


def field_names(record: NamedResult) -> list[str]:
    """The names of a result's parts."""
    return [key for key in dir(record) if key[0] != "_" and not callable(getattr(type(record), key, None))]


def read_field(record: Any, name: str) -> Any:
    """A public part of a result such as a fitted model. No other Python attribute can be reached."""
    if isinstance(record, DataRow):
        return record.cell(name)
    if not isinstance(record, NamedResult):
        raise BadValue(Message("{kind} has no `.{name}`", kind=describe_type(record), name=name))
    value = getattr(record, name, read_field)
    if callable(value):
        raise BadValue(
            Message(
                "{kind} has no `.{name}`; it has {names}",
                kind=describe_type(record),
                name=name,
                names=Message.comma_list(field_names(record)),
            )
        )
    return _unless_masked(value)


def read_item(sequence: Any, index: Any) -> Any:
    """``sequence[index]``, counting from 0."""
    position = as_whole_number(index)
    if not -len(as_list(sequence)) <= position < len(sequence):
        raise BadValue(
            Message(
                "a list of {count} has no item [{position}]; the first is [0]",
                count=len(sequence),
                position=position,
            )
        )
    return _unless_masked(sequence[position])


def unpack(names: list[str], value: Any) -> Iterator[tuple[str, Any]]:
    """Each name of ``for x, y in …`` with its item of the list ``value``."""
    if len(as_list(value)) != len(names):
        raise BadValue(
            Message("`for` has {names} names for a list of {count}", names=len(names), count=len(value))
        )
    return zip(names, value, strict=True)


def nonzero_step(step: int | None) -> int:
    """The step of a slice or a range, which is 1 unless given."""
    if step == 0:
        raise BadValue(Message("the step cannot be 0"))
    return step or 1


def _unless_masked(value: Any) -> Any:
    if value is None:
        raise BadValue(Message("that cell is masked on the page, so it must be worked out from the others"))
    return value


def _nonzero(b: Number) -> Number:
    if not b:
        raise DomainError(DIVISION_BY_ZERO)
    return b


BINARY: dict[type[ast.operator], Callable[[Any, Any], Number]] = {
    ast.Add: exact.add,
    ast.Sub: exact.subtract,
    ast.Mult: exact.multiply,
    ast.Div: exact.divide,
    ast.FloorDiv: lambda a, b: exact.snap_to_rational(a) // _nonzero(b),
    ast.Mod: lambda a, b: exact.snap_to_rational(a) % _nonzero(b),
    ast.Pow: roots.power,
}

UNARY: dict[type[ast.unaryop], Callable[[Any], Any]] = {
    ast.USub: negate,
    ast.UAdd: as_number,
    ast.Not: operator.not_,
}

COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Eq: _equal,
    ast.NotEq: lambda a, b: not _equal(a, b),
    ast.In: lambda a, b: a in as_list(b),
    ast.NotIn: lambda a, b: a not in as_list(b),
}
