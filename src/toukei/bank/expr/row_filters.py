"""Remembering what ``[r for r in rows if r.sex == sex]`` gives: draw after draw sifts the same data file."""

import ast
from typing import Any

from toukei.bank.expr.scope import Evaluator, Scope

_LONG_LIST = 100
_MOST_REMEMBERED = 32


def remember_row_filter(node: ast.ListComp, evaluate: Evaluator) -> Evaluator:
    """``evaluate``, with its results kept if it sifts a long list and depends on nothing but named values."""
    source = node.generators[0].iter
    if not (node.generators[0].ifs and isinstance(source, ast.Name)):
        return evaluate
    inside = list(ast.walk(node))
    if any(isinstance(each, ast.Call) and getattr(each.func, "id", "") != "has" for each in inside):
        return evaluate
    names = sorted({each.id for each in inside if isinstance(each, ast.Name)})
    remembered: dict[tuple[object, ...], tuple[Any, list[Any]]] = {}

    def sift(scope: Scope) -> Any:
        rows = scope.values.get(source.id)
        if type(rows) is not list or len(rows) < _LONG_LIST:
            return evaluate(scope)
        # No value is ever changed in place, so the same objects give the same result. They are kept with
        # it, or their ids could be given to others.
        values = [scope.values.get(name) for name in names]
        key = tuple(map(id, values))
        if (found := remembered.get(key)) is None:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            found = remembered[key] = evaluate(scope), values
        return found[0]

    return sift
