"""A template compiled from its file, and how its values and options are drawn."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from toukei.bank.errors import Location, RejectedDraw, TemplateError, did_you_mean
from toukei.bank.expr.calls import is_table_lookup
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.loading.data_file import find_data_file
from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.loading.schema import AnswerSpec, MistakeSpecs, PartSpec, TemplateSpec
from toukei.bank.loading.template_entry import TemplateEntry, parts_of, style_of, topic_of
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.option_set import (
    CompiledAnswer,
    KeyPlacement,
    WorkingsByMethod,
)
from toukei.bank.options.styles.blanks import BlanksAnswer
from toukei.bank.options.styles.chart import ChartAnswer
from toukei.bank.options.styles.formula import FormulaAnswer
from toukei.bank.options.styles.number import IntervalAnswer, NumberAnswer
from toukei.bank.options.styles.statements import SentenceAnswer, StatementsAnswer
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.drawn_template import DrawnTemplate, PartOptions, method_name
from toukei.bank.template.mistakes import MistakesById
from toukei.bank.template.printed_givens import PrintedGivens
from toukei.bank.template.solution import CompiledSolution
from toukei.bank.template.variables import Variables
from toukei.i18n import Message
from toukei.question.model import Style
from toukei.stats.numbers.exact import LimitError

MAX_DRAWS = 1000
_MOVE_KEY_AFTER = 60
"""Draws whose options fail before the answer's planned position is given up."""
_MOVE_PINNED_KEY_AFTER = 5
"""Pinned values cannot move to make room, as for an answer at the top of its range."""

_ANSWERS: dict[Style, Callable[[AnswerSpec, MistakeSpecs, CompileContext], CompiledAnswer]] = {
    "number": NumberAnswer,
    "interval": IntervalAnswer,
    "blanks": BlanksAnswer,
    "statements": StatementsAnswer,
    "sentence": SentenceAnswer,
    "formula": FormulaAnswer,
    "chart": ChartAnswer,
}


class OtherMethod(Exception):
    """A seed's values need another method than the one that was asked for."""


class CompiledPart:
    """One question of a template, compiled."""

    def __init__(self, spec: PartSpec, topic: str, level: int, context: CompileContext) -> None:
        assert spec.answer is not None  # parts_of has seen to it
        self.topic, self.level = topic, level
        self.has_steps = context.has_steps = isinstance(spec.solution, list) and bool(spec.solution)
        self.style = style_of(spec)
        self.option_count = int(spec.answer.options)
        self.location = location_of(spec.answer)
        self.text = context.question_text(spec.text)
        self.answer = _ANSWERS[self.style](spec.answer, spec.mistakes, context)
        self.solution = CompiledSolution(spec.solution, context) if spec.solution else None


class Template:
    """A template file, compiled."""

    def __init__(
        self,
        spec: TemplateSpec,
        entry: TemplateEntry,
        mistakes_by_id: MistakesById,
        topic_id: Callable[[str], str],
        folders: Sequence[Path],
    ) -> None:
        self.entry = entry
        self.context = context = CompileContext(mistakes_by_id)
        self.data = {
            name: find_data_file(file, Path(entry.path), folders) for name, file in spec.data.items()
        }
        self.variables = Variables(spec, context, {name: file.rows for name, file in self.data.items()})
        self.method = context.expression(spec.method) if spec.method else None
        self.shared = context.question_text(spec.text) if spec.parts else None
        self.parts = [
            CompiledPart(
                part, topic_id(topic_of(part)) or entry.topic, int(part.level or entry.level), context
            )
            for part in parts_of(spec)
        ]
        if not Path(entry.path).is_relative_to(BUNDLED):  # The checker has been through the bundled ones.
            context.parse_all_texts()
        self.printed_givens = PrintedGivens(self.variables, context)
        lookups = {
            name for expr in context.working_expressions for name in expr.calls if is_table_lookup(name)
        }
        self._uses_tables = any(name.startswith("table_") for name in lookups)
        self._rounds = any("round" in expr.calls for expr in context.working_expressions)
        self._uses_exact = any(not name.startswith("table_") for name in lookups)

    def draw(self, seed: int, pins: Mapping[str, Any] | None = None, method: str = "") -> DrawnTemplate:
        """The values and options for a seed. The parts of a multi-part problem have consecutive seeds.

        If only one ``method`` is wanted, values that need another raise OtherMethod before options are made.
        """
        given = [definition.name for definition in self.variables.given]
        for name in pins or ():
            if name not in given:
                names = Message("It has: {names}.", names=Message.comma_list(given))
                hint = did_you_mean(name, given, names if given else Message("It has none."))
                raise TemplateError(
                    Location(self.entry.path),
                    Message("`{name}` is not a `given` of this template", name=name),
                    hint,
                )
        first_seed = seed - seed % len(self.parts)
        rng, time_limit = Rng(self.entry.id, first_seed), TimeLimit()
        placements = [KeyPlacement.draw(part.option_count, rng) for part in self.parts]
        failures = [0] * len(self.parts)
        rejected: list[RejectedDraw] = []
        while len(rejected) < MAX_DRAWS:
            part_options: list[PartOptions] = []
            workings = None
            try:
                workings = self._evaluate(Scope({}, rng, time_limit), pins or {})
                scope = workings.scope
                if method and self.method and method_name(self.method(scope), scope) != method:
                    raise OtherMethod
                for part, placement in zip(self.parts, placements, strict=True):
                    part_options.append(_draw_options(part, workings, placement))
                return DrawnTemplate(self, first_seed, workings, part_options, rejected)
            except RejectedDraw as rejection:
                rejected.append(rejection.with_traceback(None))
                if workings is not None:
                    failed = len(part_options)
                    failures[failed] += 1
                    if failures[failed] % (_MOVE_PINNED_KEY_AFTER if pins else _MOVE_KEY_AFTER) == 0:
                        placements[failed] = KeyPlacement.draw(self.parts[failed].option_count, rng)
                if time_limit.nearly_spent():
                    break
            except LimitError as error:
                raise TemplateError(Location(self.entry.path), error.message) from None
        reason = commonest_rejection(rejected)
        raise TemplateError(
            reason.location,
            Message("no question in {count:,} draws: {reason}", count=len(rejected), reason=reason.message),
            reason.hint,
        )

    def _evaluate(self, scope: Scope, pins: Mapping[str, Any]) -> WorkingsByMethod:
        """Draw the values, then work them again by each other method that a candidate may fairly use."""
        self.variables.draw_into(scope, pins)
        if all(part.style == "chart" for part in self.parts):
            return WorkingsByMethod(scope, [])  # Charts are told apart by eye, whatever the method.
        other_methods = [self.variables.recompute(scope, "tables", calculator=True)]
        if self._uses_tables:
            other_methods.append(self.variables.recompute(scope, "exact"))
        if self._uses_tables and self._rounds:  # Only a table needs z rounded; a computer does not.
            other_methods.append(self.variables.recompute(scope, "unrounded"))
        if self._uses_exact:
            other_methods.append(self.variables.recompute(scope, "tables"))
        if given := {
            name: value
            for name, value in self.variables.unrounded_constants(scope).items()
            if name not in pins
        }:
            other_methods.append(self.variables.recompute(scope, "exact", given=given))
        return WorkingsByMethod(scope, other_methods)


def commonest_rejection(reasons: list[RejectedDraw]) -> RejectedDraw:
    """A rejection from the line that rejected most draws."""
    place = Counter(reason.location for reason in reasons).most_common(1)[0][0]
    return next(reason for reason in reasons if reason.location == place)


def _draw_options(part: CompiledPart, workings: WorkingsByMethod, placement: KeyPlacement) -> PartOptions:
    option_set = part.answer.draw_options(workings, placement)
    bodies = [option.body(workings.scope) for option in option_set.options]
    if len(set(bodies)) < len(bodies):
        raise RejectedDraw(
            part.location, Message("two options are the same"), Message("Make the wrong options differ.")
        )
    return PartOptions(placement.position, option_set, bodies)
