"""A compiled template, and one draw of it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from toukei.bank.errors import Location, Redraw, TemplateError, did_you_mean
from toukei.bank.expr.calls import looks_up
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.loading.entry import TemplateEntry, parts_of, style_of, topic_of
from toukei.bank.loading.schema import AnswerSpec, Mistakes, PartSpec, TemplateSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.option_set import (
    OPTIONS,
    CompiledAnswer,
    DraftOption,
    Evaluations,
    OptionPlan,
    OptionSet,
)
from toukei.bank.options.styles.blanks import BlanksAnswer
from toukei.bank.options.styles.chart import ChartAnswer
from toukei.bank.options.styles.formula import FormulaAnswer
from toukei.bank.options.styles.number import IntervalAnswer, NumberAnswer
from toukei.bank.options.styles.statements import SentenceAnswer, StatementsAnswer
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Catalogue
from toukei.bank.template.printed_givens import PrintedGivens
from toukei.bank.template.variables import Variables
from toukei.i18n import Lang, Message
from toukei.question.blocks import Blocks
from toukei.question.model import Option, Question, Style
from toukei.stats.numbers.exact import LimitError

MAX_DRAWS = 1000
_REPLAN_AFTER = 60
"""Draws whose options fail before the answer's planned position is given up."""
_REPLAN_PINNED = 5
"""Pinned values cannot move to make room, as for an answer at the top of its range."""

_ANSWERS: dict[Style, Callable[[AnswerSpec, Mistakes, CompileContext], CompiledAnswer]] = {
    "number": NumberAnswer,
    "interval": IntervalAnswer,
    "blanks": BlanksAnswer,
    "statements": StatementsAnswer,
    "sentence": SentenceAnswer,
    "formula": FormulaAnswer,
    "chart": ChartAnswer,
}


class Part:
    """One question of a template, compiled."""

    def __init__(self, spec: PartSpec, topic: str, level: int, context: CompileContext) -> None:
        assert spec.answer is not None  # parts_of has seen to it
        self.topic, self.level = topic, level
        self.style = style_of(spec)
        self.location = location_of(spec.answer)
        self.text = context.shown(spec.text)
        self.answer = _ANSWERS[self.style](spec.answer, spec.mistakes, context)
        self.solution = context.knowing("answer").text(spec.solution) if spec.solution else None


class Settled(NamedTuple):
    """The options of one part in one draw, and the position of the right one."""

    position: int
    offer: OptionSet
    bodies: list[Blocks]
    """In Japanese, as they were when tested for being different."""


class Template:
    """A template file, compiled."""

    def __init__(
        self, spec: TemplateSpec, entry: TemplateEntry, catalogue: Catalogue, topic_id: Callable[[str], str]
    ) -> None:
        self.entry = entry
        self.context = context = CompileContext(catalogue)
        self.world = Variables(spec, context)
        self.shared = context.shown(spec.text) if spec.parts else None
        self.parts = [
            Part(part, topic_id(topic_of(part)) or entry.topic, int(part.level or entry.level), context)
            for part in parts_of(spec)
        ]
        self.page = PrintedGivens(self.world, context)
        lookups = {name for expr in context.working for name in expr.calls if looks_up(name)}
        self._uses_tables = any(name.startswith("table_") for name in lookups)
        self._rounds = any("round" in expr.calls for expr in context.working)
        self._uses_exact = any(not name.startswith("table_") for name in lookups)

    def draw(self, seed: int, pins: Mapping[str, Any] | None = None) -> "Draw":
        """The values and options for a seed. The parts of a multi-part problem have consecutive seeds."""
        given = [line.name for line in self.world.given]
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
        rng, clock = Rng(self.entry.id, first_seed), TimeLimit()
        plans = [OptionPlan.draw(rng) for _ in self.parts]
        failures = [0] * len(self.parts)
        rejected: list[Redraw] = []
        while len(rejected) < MAX_DRAWS:
            settled: list[Settled] = []
            working = None
            try:
                working = self._work(Scope({}, rng, clock), pins or {})
                for part, plan in zip(self.parts, plans, strict=True):
                    settled.append(_settle(part, working, plan))
                return Draw(self, first_seed, working, settled, rejected)
            except Redraw as rejection:
                rejected.append(rejection.with_traceback(None))
                if working is not None:
                    failures[len(settled)] += 1
                    if failures[len(settled)] % (_REPLAN_PINNED if pins else _REPLAN_AFTER) == 0:
                        plans[len(settled)] = OptionPlan.draw(rng)
                if clock.nearly_spent():
                    break
            except LimitError as error:
                raise TemplateError(Location(self.entry.path), error.message) from None
        reason = commonest(rejected)
        raise TemplateError(
            reason.location,
            Message("no question in {count:,} draws: {reason}", count=len(rejected), reason=reason.message),
            reason.hint,
        )

    def _work(self, scope: Scope, pins: Mapping[str, Any]) -> Evaluations:
        """Draw the values, then work them again by each other method that a candidate may fairly use."""
        self.world.populate(scope, pins)
        if all(part.style == "chart" for part in self.parts):
            return Evaluations(scope, [])  # Charts are told apart by eye, whatever the method.
        fair = [self.world.rework(scope, "tables", calculator=True)]
        if self._uses_tables:
            fair.append(self.world.rework(scope, "exact"))
        if self._uses_tables and self._rounds:  # Only a table needs z rounded; a computer does not.
            fair.append(self.world.rework(scope, "unrounded"))
        if self._uses_exact:
            fair.append(self.world.rework(scope, "tables"))
        if given := {name: value for name, value in self.world.unrounded(scope).items() if name not in pins}:
            fair.append(self.world.rework(scope, "exact", given=given))
        return Evaluations(scope, fair)


def commonest(reasons: list[Redraw]) -> Redraw:
    """A rejection from the line that rejected most draws."""
    place = Counter(reason.location for reason in reasons).most_common(1)[0][0]
    return next(reason for reason in reasons if reason.location == place)


def _settle(part: Part, working: Evaluations, plan: OptionPlan) -> Settled:
    offer = part.answer.offer(working, plan)
    bodies = [choice.body(working.scope) for choice in offer.choices]
    if len(set(bodies)) < OPTIONS:
        raise Redraw(
            part.location, Message("two options are the same"), Message("Make the wrong options differ.")
        )
    return Settled(plan.position, offer, bodies)


def _wrong(choice: DraftOption, body: Blocks, scope: Scope) -> Option:
    slip = next((slip for slip in choice.slips if slip.id), None)
    return Option(
        body,
        choice.values,
        slip.id if slip else None,
        slip.name(scope.lang) if slip else "",
        choice.feedback(scope),
    )


class Draw:
    """A template's values and options for one seed, which can be written out in either language."""

    def __init__(
        self,
        template: Template,
        seed: int,
        working: Evaluations,
        parts: list[Settled],
        rejected: list[Redraw],
    ) -> None:
        self.template, self.seed, self.parts, self.rejected = template, seed, parts, rejected
        self._scope = working.scope
        self._given = template.page.given(working.scope)
        self._tables = tuple(sorted(working.scope.tables.union(*(fair.tables for fair in working.fair))))

    def questions(self, lang: Lang, *, typed: bool = True) -> tuple[Question, ...]:
        """One question, or one for each part. Without ``typed`` it cannot judge a typed answer."""
        scope = self._scope.child({})
        scope.lang, scope.can_redraw, scope.clock = lang, False, TimeLimit()
        try:
            shared = self.template.shared.blocks(scope) if self.template.shared else ()
            return tuple(self._question(index, shared, scope, typed) for index in range(len(self.parts)))
        except LimitError as error:
            raise TemplateError(Location(self.template.entry.path), error.message) from None

    def _question(self, index: int, shared: Blocks, scope: Scope, typed: bool) -> Question:
        part, (position, offer, bodies) = self.template.parts[index], self.parts[index]
        if scope.lang != "ja":
            bodies = [choice.body(scope) for choice in offer.choices]
            if len(set(bodies)) < OPTIONS:
                raise TemplateError(
                    part.location,
                    Message("two options are the same in English"),
                    Message("Make them differ."),
                )
        options = []
        for place, (choice, body) in enumerate(zip(offer.choices, bodies, strict=True)):
            options.append(Option(body, choice.values) if place == position else _wrong(choice, body, scope))
        solution = part.solution.blocks(scope.child({"answer": offer.answer})) if part.solution else ()
        template_id, grouped = self.template.entry.id, self.template.shared is not None
        return Question(
            template=template_id,
            seed=self.seed + index,
            topic=part.topic,
            level=part.level,
            style=part.style,
            lang=scope.lang,
            given=self._given,
            shared=shared,
            text=part.text.blocks(scope) + offer.after_text(scope),
            options=tuple(options),
            answer=position + 1,
            solution=solution + offer.after_solution(scope),
            group=f"{template_id}@{self.seed}" if grouped else None,
            part=index + 1 if grouped else 0,
            tables=self._tables,
            unit=offer.unit(scope),
            method_results=offer.method_results(scope) if typed else (),
        )
