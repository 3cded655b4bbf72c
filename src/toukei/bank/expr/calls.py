"""Compiling a function call: whether it is allowed, its arguments, and tables in place of exact values."""

import inspect
from collections.abc import Callable, Collection, Container
from functools import cache, lru_cache, partial
from typing import Any

from toukei.bank.errors import TemplateError, did_you_mean
from toukei.bank.expr.all_functions import FUNCTIONS, TABLE_EQUIVALENTS
from toukei.bank.expr.argument_types import converter
from toukei.bank.expr.random_functions import DRAWS
from toukei.bank.expr.scope import Evaluator, Scope, check_list_size
from toukei.bank.figures import FIGURES
from toukei.i18n import Message
from toukei.stats.distributions.printed_tables import NotInTable, table_name
from toukei.stats.numbers.exact import DomainError, Number, near_tie, round_to, snap_to_rational

MAY_DRAW = "<draws>"
MAY_CHART = "<charts>"
"""Among an expression's names, these permit the random functions and the charts."""

_EXACT_EQUIVALENTS = {table: exact for exact, table in TABLE_EQUIVALENTS.items()}
NO_SUCH_FUNCTION = Message("docs/functions.md lists them all. If a product is meant, write it with *.")
_ENGINE_PARAMETERS = ("rng", "upper")


def is_table_lookup(name: str) -> bool:
    """Whether a candidate would use the printed tables for this function."""
    return name in TABLE_EQUIVALENTS or name in _EXACT_EQUIVALENTS or "upper" in _engine_parameters(name)


def compile_call(
    name: str,
    args: list[Evaluator],
    keywords: dict[str, Evaluator],
    permits: Container[str],
    fault: Callable[[Message, Message | None], TemplateError],
) -> Evaluator:
    """The evaluator of a call, whose arguments have been checked against the function's signature."""
    if name not in FUNCTIONS:
        raise fault(
            Message("there is no function `{name}`", name=name),
            did_you_mean(name, FUNCTIONS, NO_SUCH_FUNCTION),
        )
    if name in DRAWS and MAY_DRAW not in permits:
        raise fault(
            Message("`{name}` draws at random", name=name),
            Message("Draw under `draw` or `given`, and use the result here."),
        )
    if name in FIGURES and MAY_CHART not in permits:
        raise fault(
            Message("`{name}` makes a chart", name=name),
            Message("Put it in a text, as a placeholder on a line of its own."),
        )
    signature = signature_of(name)
    if not _fits(name, len(args), tuple(keywords)):
        hint = Message("It takes ({parameters}).", parameters=", ".join(signature.parameters))
        raise fault(_describe_mismatch(name, len(args), keywords), hint)
    parameters = [p for p in signature.parameters.values() if p.kind is not p.KEYWORD_ONLY]
    positional = [
        (converter(parameters[min(i, len(parameters) - 1)].annotation), arg) for i, arg in enumerate(args)
    ]
    named = [(key, converter(signature.parameters[key].annotation), arg) for key, arg in keywords.items()]
    apply = _with_scope_if_needed(name)
    needs_scope = apply is not FUNCTIONS[name]

    def call(scope: Scope) -> Any:
        scope.time_limit.check()
        values = [scope] if needs_scope else []
        for convert, arg in positional:
            values.append(convert(arg(scope), scope))
        if named:
            result = apply(*values, **{key: convert(arg(scope), scope) for key, convert, arg in named})
        else:
            result = apply(*values)
        return check_list_size(result) if type(result) is list else result

    return call


@lru_cache(maxsize=1024)
def _fits(name: str, positional: int, keywords: tuple[str, ...]) -> bool:
    try:
        signature_of(name).bind(*range(positional), **dict.fromkeys(keywords))
    except TypeError:
        return False
    return True


def _describe_mismatch(name: str, positional: int, keywords: Collection[str]) -> Message:
    """Why so many positional arguments, and these keywords, do not fit the function."""
    parameters = signature_of(name).parameters
    by_name = [key for key, p in parameters.items() if p.kind is not p.VAR_POSITIONAL]
    by_position = [key for key, p in parameters.items() if p.kind is p.POSITIONAL_OR_KEYWORD][:positional]
    for key in keywords:
        if key not in by_name:
            return Message("`{function}` has no argument `{name}`", function=name, name=key)
        if key in by_position:
            return Message("`{function}` is given `{name}` twice", function=name, name=key)
    for key in by_name:
        if parameters[key].default is inspect.Parameter.empty and key not in (*by_position, *keywords):
            return Message("`{function}` needs the argument `{name}`", function=name, name=key)
    return Message("`{function}` is given too many arguments", function=name)


@cache
def _engine_parameters(name: str) -> tuple[str, ...]:
    """The keyword-only parameters that the engine fills in."""
    parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
    return tuple(p.name for p in parameters if p.name in _ENGINE_PARAMETERS and p.kind is p.KEYWORD_ONLY)


@cache
def signature_of(name: str) -> inspect.Signature:
    """The function's signature as templates see it."""
    signature = inspect.signature(FUNCTIONS[name])
    return signature.replace(
        parameters=[p for p in signature.parameters.values() if p.name not in _engine_parameters(name)]
    )


def _with_scope_if_needed(name: str) -> Callable[..., Any]:
    """The function itself, or a wrapper of it that takes the scope as its first argument."""
    function = FUNCTIONS[name]
    if name in TABLE_EQUIVALENTS or name in _EXACT_EQUIVALENTS:
        return partial(_look_up, name)
    if name == "round":
        return _round
    if "rng" in _engine_parameters(name):
        return lambda scope, *args, **keywords: function(*args, **keywords, rng=scope.rng)
    if "upper" in _engine_parameters(name):
        return lambda scope, *args, **keys: function(*args, **keys, upper=partial(_look_up, "upper", scope))
    return function


def _look_up(name: str, scope: Scope, distribution: Any, *args: Any, **keywords: Any) -> Any:
    """A percentage point or tail area, exactly or from the printed tables, as the scope's method says."""
    exact = _EXACT_EQUIVALENTS.get(name, name)
    table = table_name(distribution)
    if table and name != exact:
        scope.tables.add(table)
    if scope.method == "written":
        return FUNCTIONS[name](distribution, *args, **keywords)
    if table and (scope.method == "tables" or (scope.method == "lenient" and name != exact)):
        try:
            value = FUNCTIONS[TABLE_EQUIVALENTS[exact]](distribution, *args, **keywords)
        except NotInTable:
            pass
        else:
            scope.tables.add(table)
            return value
    return FUNCTIONS[exact](distribution, *args, **keywords)


def _round(scope: Scope, x: Number, digits: int = 0) -> Number:
    if scope.method == "unrounded" and digits > 0:
        return x
    return round_unless_near_tie(x, digits) if scope.can_redraw else round_to(snap_to_rational(x), digits)


def round_unless_near_tie(x: Number, digits: int) -> Number:
    """``x`` rounded, unless it is too near a tie for every machine and method to agree."""
    x = snap_to_rational(x)
    if near_tie(x, digits):
        raise DomainError(Message("the value is too near a rounding edge"))
    return round_to(x, digits)
