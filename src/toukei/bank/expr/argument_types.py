"""Arguments checked against a function's annotations, so that no function sees a value it cannot take."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias, get_args, get_origin

from toukei.bank.expr import operators as ops
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.i18n import Message
from toukei.stats.numbers.exact import Number, exact_text

Converter: TypeAlias = Callable[[Any, Scope], Any]


@cache
def converter(annotation: Any) -> Converter:
    """What turns a template's value into an argument of this type, or raises BadValue."""
    members = get_args(annotation)
    if annotation is Any or members == (Any,):
        return (lambda value, scope: ops.as_list(value)) if members else (lambda value, scope: value)
    if get_origin(annotation) in (Sequence, list):
        return _list_of(members[0])
    if annotation in (Number, Number | None):
        return lambda value, scope: value if type(value) in ops.PLAIN_NUMBERS else ops.as_number(value)
    if type(None) in members:
        return converter(members[0])
    if annotation is int:
        return lambda value, scope: value if type(value) is int else ops.as_whole_number(value)
    return _text if annotation is str else _instance_of(annotation)


def _list_of(annotation: Any) -> Converter:
    convert = converter(annotation)
    ready = ops.PLAIN_NUMBERS if annotation == Number else frozenset({int} if annotation is int else ())

    def each(value: Any, scope: Scope) -> list[Any]:
        if ready.issuperset(map(type, ops.as_list(value))):
            return list(value)
        return [convert(item, scope) for item in value]

    return each


def _text(value: Any, scope: Scope) -> str:
    if isinstance(value, DeferredText):
        return value.plain(scope)
    return value if isinstance(value, str) else exact_text(ops.as_number(value))


def _instance_of(wanted: Any) -> Converter:
    def check(value: Any, scope: Scope) -> Any:
        if not isinstance(value, wanted):
            name = getattr(wanted, "__name__", str(wanted))
            kind = ops.TRUE_OR_FALSE if wanted is bool else Message("a result ({name})", name=name)
            raise ops.wrong_type(kind, value)
        return value

    return check
