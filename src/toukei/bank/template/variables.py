"""A template's values: its story, the hidden draw, what is given, and the steps worked from that.

Names are kept apart at compile time. Steps, answers and texts cannot read `draw` or a story's numbers, so
whatever the answer depends on has to pass through `given`, and `given` has to be printed.
"""

import keyword
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from toukei.bank.errors import RejectedDraw, TemplateError
from toukei.bank.expr.calls import MAY_DRAW, is_table_lookup
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.data_rows import DataRow
from toukei.bank.expr.random_functions import DRAWS
from toukei.bank.expr.scope import LookupMethod, Scope
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.word_values import compile_word, has_number
from toukei.i18n import Message
from toukei.stats.numbers import exact

CALCULATOR_DIGITS = 4
MAX_NAMES = 500
"""The most names and conditions, together."""

_HIDDEN = Message("It is not on the page. Pass it through `given` and print it.")
_RESERVED = ("answer", "true", "false")


class Definition(NamedTuple):
    """A name with its expression, and the conditions that can be tested once its value is known."""

    name: str
    expr: Expression
    conditions: list[Expression]


class Variables:
    """A template's stories, words, `draw`, `given`, `steps` and `require`, compiled."""

    def __init__(
        self, spec: TemplateSpec, context: CompileContext, data: Mapping[str, list[DataRow]]
    ) -> None:
        self._data = data
        story_names = _story_names(spec)
        sections = (story_names, spec.words, spec.draw, spec.given, spec.steps, spec.require)
        if sum(map(len, sections)) > MAX_NAMES:
            raise TemplateError(
                location_of(spec), Message("past the limit of {limit} names and conditions", limit=MAX_NAMES)
            )
        hidden = {name for name in story_names if any(has_number(story[name]) for story in spec.stories)}
        hidden |= data.keys()
        # A `given` may take over a name from a story or `draw`; nothing else may be defined twice.
        _check_names(*spec.stories[:1], spec.data, spec.words, spec.draw, spec.steps)
        _check_names(spec.words, spec.given, spec.steps)
        later = dict.fromkeys([*spec.draw, *spec.given, *spec.steps], Message("It is defined further down."))
        names = context.names = {**later, **dict.fromkeys([*story_names, *data, *spec.words, MAY_DRAW])}
        self.hidden, self.given = (
            _compile_definitions(spec.draw, context, is_working=False),
            _compile_definitions(spec.given, context, is_working=False),
        )
        del names[MAY_DRAW]
        names |= {name: _HIDDEN for name in (*spec.draw, *hidden) if name not in spec.given}
        self.steps = _compile_definitions(spec.steps, context, is_working=True)
        context.steps = {definition.name: definition.expr for definition in self.steps}
        self.words = {name: compile_word(word, context) for name, word in spec.words.items()}
        self.stories = [
            {name: compile_word(word, context) for name, word in story.items()} for story in spec.stories
        ]
        self._definitions = [*self.hidden, *self.given, *self.steps]
        self._table_steps = {
            definition.name for definition in self.steps if any(map(is_table_lookup, definition.expr.calls))
        }
        self._supplied_constants = _find_supplied_constants(self.given, {*spec.words, *story_names} - hidden)
        self._first_conditions: list[Expression] = []
        for source in spec.require:
            condition = Expression(source, dict.fromkeys(names))
            last = next(
                (
                    definition
                    for definition in reversed(self._definitions)
                    if definition.name in condition.reads
                ),
                None,
            )
            (last.conditions if last else self._first_conditions).append(condition)

    def draw_into(self, scope: Scope, pins: Mapping[str, Any]) -> None:
        """Draw the values into ``scope``. Raises RejectedDraw if a condition fails."""
        values = scope.values
        values |= self.words
        values |= self._data
        if self.stories:
            values |= scope.rng.choice(self.stories)
        _require(self._first_conditions, scope)
        for definition in self._definitions:
            values[definition.name] = (
                pins[definition.name] if definition.name in pins else definition.expr(scope)
            )
            _require(definition.conditions, scope)

    def unrounded_constants(self, scope: Scope) -> dict[str, Any]:
        """The supplied constants, such as e⁻² = 0.135, as someone who works them out has them."""
        other = scope.child({}, "unrounded")
        values = {name: expr(other) for name, expr, _ in self._supplied_constants}
        return {name: value for name, value in values.items() if value != scope.values[name]}

    def recompute(
        self,
        scope: Scope,
        method: LookupMethod,
        *,
        calculator: bool = False,
        given: dict[str, Any] | None = None,
    ) -> Scope:
        """The same draw worked by another method; a calculator keeps each step to four digits."""
        other = scope.child(given or {}, method)
        changed = set(given or ())
        for name, expr, _ in self.steps:
            scope.time_limit.check()
            first = scope.values[name]
            by_method = name in self._table_steps or (method == "unrounded" and "round" in expr.calls)
            value = expr(other) if by_method or not changed.isdisjoint(expr.reads) else first
            value = other.values[name] = _as_written_down(value) if calculator else value
            if value is first or value == first:
                continue
            changed.add(name)
            if isinstance(value, bool):
                raise RejectedDraw(
                    expr.location,
                    Message("the verdict depends on the method"),
                    Message("Keep clear of the boundary."),
                )
        return other


def _find_supplied_constants(given: list[Definition], on_page: set[str]) -> list[Definition]:
    """The givens that are only a rounding of what follows from the rest of the page."""
    found = []
    for definition in given:
        if (
            "round" in definition.expr.calls
            and definition.expr.calls.isdisjoint(DRAWS)
            and definition.expr.reads <= on_page
        ):
            found.append(definition)
        on_page = on_page | {definition.name}
    return found


def _require(conditions: list[Expression], scope: Scope) -> None:
    for condition in conditions:
        if not condition.truth(scope):
            hint = Message("Change the ranges, or the pinned values, so that it can.")
            raise RejectedDraw(
                condition.location,
                Message("the condition `{source}` does not hold", source=condition.source),
                hint,
            )


def _as_written_down(value: Any) -> Any:
    """A value as a candidate writes it down. Counts, and values read from a table, are copied whole."""
    if type(value) is Fraction and value.denominator != 1:
        return exact.round_significant(exact.snap_to_rational(value), CALCULATOR_DIGITS)
    return [_as_written_down(item) for item in value] if type(value) is list else value


def _compile_definitions(
    specs: Mapping[str, Any], context: CompileContext, *, is_working: bool
) -> list[Definition]:
    definitions = []
    for name, source in specs.items():
        if not source:
            raise TemplateError(
                location_of(source),
                Message("`{name}` has no value", name=name),
                Message("Write an expression after the colon."),
            )
        definitions.append(
            Definition(
                str(name),
                context.working_expression(source) if is_working else context.expression(source),
                [],
            )
        )
        context.names[name] = None
    return definitions


def _check_names(*blocks: Mapping[str, Any]) -> None:
    seen: set[str] = set()
    for block in blocks:
        for name, value in block.items():
            if not name.isidentifier() or keyword.iskeyword(name) or name in _RESERVED:
                hint = Message(
                    "Use letters, digits and _, and no word of the language such as `lambda` or `in`."
                )
                raise TemplateError(location_of(value), Message("`{name}` cannot be a name", name=name), hint)
            if name in seen:
                raise TemplateError(
                    location_of(value),
                    Message("`{name}` is defined twice", name=name),
                    Message("Rename one."),
                )
            seen.add(name)


def _story_names(spec: TemplateSpec) -> list[str]:
    for story in spec.stories:
        if differing := sorted(story.keys() ^ spec.stories[0].keys()):
            message = Message("the stories differ in `{name}`", name=differing[0])
            raise TemplateError(location_of(story), message, Message("Give every story the same names."))
    return list(spec.stories[0]) if spec.stories else []
