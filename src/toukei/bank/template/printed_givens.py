"""The check that a question prints every `given` value with all its digits, so that its answer follows."""

import ast
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from toukei.bank.errors import TemplateError
from toukei.bank.expr.operators import describe_type
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.figures.lm_summary import LmSummary, printed_cells
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.variables import Variables
from toukei.bank.text.compiled_text import CompiledText
from toukei.bank.text.constant_text import ConstantText
from toukei.bank.text.placeholders import PLACEHOLDER, Placeholder
from toukei.i18n import Message
from toukei.render.plain.inline import line_text, strip_control_characters
from toukei.stats.numbers.exact import LimitError, bits, exact_text

MAX_GIVEN = 100_000
"""The most characters in all the `given` values, which are stored with the question."""


class PrintedGivens:
    """Checks that a template prints its `given` values, and exports them as JSON data."""

    def __init__(self, variables: Variables, context: CompileContext) -> None:
        self._given = {definition.name: definition.expr for definition in variables.given}
        shown = {name for expr in context.chart_expressions for name in expr.reads}
        mentioned = set(shown)
        for placeholder in _placeholders_in_question(variables, context):
            shown |= placeholder.revealed_names()
            mentioned |= placeholder.expr.reads
            placeholder.must_print_all_digits = bool(
                _printed_names(placeholder.expr.tree) & self._given.keys()
            )
        self._unprinted = {name: name in mentioned for name in self._given if name not in shown}
        worked = {name for expr in context.working_expressions for name in expr.reads}
        story = variables.stories[0] if variables.stories else {}
        self._names = [*self._given, *(name for name in story if name in worked and name not in self._given)]

    def given(self, scope: Scope) -> dict[str, Any]:
        """The printed values as JSON takes them, with the story's switches that the working reads."""
        for name, mentioned in self._unprinted.items():
            if not (mentioned and isinstance(scope.values[name], bool | str | DeferredText)):
                hint = Message("Print it with <<{name}>>, or move it to `draw`.", name=name)
                raise TemplateError(
                    self._given[name].location, Message("the question never shows `{name}`", name=name), hint
                )
        room = MAX_GIVEN
        for name in self._names:
            if (room := room - _size(scope.values[name])) < 0:
                raise LimitError(
                    Message("the `given` values are past the limit of {limit:,} characters", limit=MAX_GIVEN)
                )
        return {name: self._to_json(name, scope.values[name]) for name in self._names}

    def _to_json(self, name: str, value: Any) -> Any:
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return strip_control_characters(value)
        if isinstance(value, int | Fraction):
            return exact_text(value)
        if isinstance(value, list):
            return [self._to_json(name, item) for item in value]
        if isinstance(value, CompiledText):
            return strip_control_characters(
                PLACEHOLDER.sub("…", value.sources.get("en") or value.sources["ja"])
            )
        if isinstance(value, ConstantText):
            return line_text(value.line_in("en"))
        if isinstance(value, LmSummary):
            return {key: self._to_json(name, cell) for key, cell in printed_cells(value).items()}
        hint = Message("Make it under `draw` or `steps`, and give the numbers that describe it.")
        raise self._given[name].fault(Message("{kind} cannot be printed", kind=describe_type(value)), hint)


def _size(value: Any) -> int:
    """Roughly how many characters a value is stored in."""
    if isinstance(value, list):
        return sum(map(_size, value)) + 1
    if isinstance(value, int | Fraction):
        return bits(value) * 3 // 10 + 1
    if isinstance(value, CompiledText):
        return max(map(len, value.sources.values())) + 1
    return len(value) + 1 if isinstance(value, str) else 1


def _placeholders_in_question(variables: Variables, context: CompileContext) -> Iterator[Placeholder]:
    """The placeholders of the question and its options, and of the words and stories that they use."""
    sources = {
        definition.name: definition.expr.reads
        for definition in (*variables.hidden, *variables.given, *variables.steps)
    }
    pending: list[Any] = [*context.question_texts]
    names = [name for expr in context.chart_expressions for name in expr.reads]
    seen: set[str] = set()
    while pending or names:
        if names:
            if (name := names.pop()) not in seen:
                seen.add(name)
                names += sources.get(name, ())
                pending += [words[name] for words in (variables.words, *variables.stories) if name in words]
        elif isinstance(value := pending.pop(), list):
            pending += value
        elif isinstance(value, CompiledText):
            for placeholder in value.placeholders:
                names += placeholder.expr.reads
                yield placeholder


def _printed_names(node: ast.expr) -> set[str]:
    """The names that a placeholder prints as they are, or times a constant."""
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.Subscript | ast.Attribute):
        return _printed_names(node.value)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        scaled = isinstance(node.left, ast.Constant) or isinstance(node.right, ast.Constant)
        return _printed_names(node.left) | _printed_names(node.right) if scaled else set()
    return set()
