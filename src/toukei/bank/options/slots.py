"""A slot is one thing to get right: a number, a blank, a piece of a formula, a chart."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

from toukei.bank.errors import Location, RejectedDraw, TemplateError
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import BilingualText, MistakeSpec, MistakeSpecs, PickItemSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.option_set import ObservedVerdict, WorkingsByMethod
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Message

VERDICT_LIMIT = 0.8

PickItem: TypeAlias = tuple[CompiledText, Callable[[Scope], bool], Diagnosis]
"""A wording, when it is the right one, and what it means to choose it otherwise."""


class SlotValue(NamedTuple):
    """A value that an option gives a slot: the right one, a mistake's (with its diagnosis), or a filler."""

    value: Any
    diagnosis: Diagnosis | None = None


class Candidates(NamedTuple):
    """The values that a slot can take in one draw."""

    right: Any
    mistake_count: int
    """How many mistakes there are."""
    max_values: int
    """How many values there can be, fillers and the right one included."""
    arrange: Callable[[int, int, Rng], list[SlotValue]]
    """So many values, in printing order, with the right one at a given index."""
    verdict: ObservedVerdict | None = None


class Slot(Protocol):
    """One thing that an option has to get right: a number, a blank, a piece of a formula or a chart."""

    def candidates(self, workings: WorkingsByMethod) -> Candidates:
        """The values that it can take in this draw."""


class CompiledMistake(NamedTuple):
    """A template's mistake: the value that it gives, when it can be made, and why it is wrong."""

    source: Any
    when: Expression | None
    diagnosis: Diagnosis

    def applies(self, scope: Scope) -> bool:
        """Whether the mistake can be made with this draw."""
        return self.when is None or self.when.truth(scope)


def read_mistakes(
    mistakes: MistakeSpecs, context: CompileContext, field: str = "value"
) -> Iterator[tuple[MistakeSpec, Expression | None, Diagnosis]]:
    """Each mistake in its long form; the short form is taken as ``field``."""
    for key, spec in mistakes.items():
        long = spec if isinstance(spec, MistakeSpec) else MistakeSpec(**{field: spec})  # type: ignore[arg-type]
        yield (
            long,
            context.expression(long.when) if long.when else None,
            context.diagnosis(key, long.why, spec, has_value=True),
        )


def compile_mistakes(
    mistakes: MistakeSpecs, context: CompileContext, compile_value: Callable[[Any], Any]
) -> list[CompiledMistake]:
    """The mistakes, each with its `value` (or its `ja` and `en`) compiled."""
    compiled_mistakes = []
    for spec, when, diagnosis in read_mistakes(mistakes, context):
        value = BilingualText(ja=spec.ja, en=spec.en) if spec.ja or spec.en else spec.value
        if not value:
            raise TemplateError(
                diagnosis.location,
                Message("`{id}` has no `value`", id=diagnosis.id),
                Message("Say what it gives."),
            )
        compiled_mistakes.append(CompiledMistake(compile_value(value), when, diagnosis))
    return compiled_mistakes


def unordered_candidates(
    right: Any, wrong: list[SlotValue], verdict: ObservedVerdict | None = None
) -> Candidates:
    """The candidates of a slot whose values have no order of their own."""

    def arrange(count: int, rank: int, rng: Rng) -> list[SlotValue]:
        slot_values = rng.sample(wrong, count - 1)
        slot_values.insert(rank, SlotValue(right))
        return slot_values

    return Candidates(right, len(wrong), len(wrong) + 1, arrange, verdict)


def right_value_only(candidates: Candidates) -> Candidates:
    """The candidates of a slot that shows its right value in every option."""
    return candidates._replace(
        mistake_count=0, max_values=1, arrange=lambda count, rank, rng: [SlotValue(candidates.right)]
    )


class TextSlot:
    """A slot with a right text and wrong ones."""

    def __init__(
        self, right: Any, mistakes: MistakeSpecs, context: CompileContext, *, maths: bool = False
    ) -> None:
        def compile_text(spec: Any) -> CompiledText:
            if isinstance(spec, list):
                raise TemplateError(
                    location_of(spec), Message("YAML has read this as a list"), Message("Put it in 'quotes'.")
                )
            return context.question_text(spec, maths=maths)

        self.right = compile_text(right)
        self.compiled_mistakes = compile_mistakes(mistakes, context, compile_text)

    def candidates(self, workings: WorkingsByMethod) -> Candidates:
        seen = {self.right.blocks(workings.scope)}
        slot_values = []
        for wrong in self.compiled_mistakes:
            if (
                wrong.applies(workings.scope)
                and (blocks := _write_unless_rejected(wrong.source, workings.scope)) not in seen
            ):
                seen.add(blocks)
                slot_values += [SlotValue(wrong.source, wrong.diagnosis)] if blocks else []
        return unordered_candidates(self.right, slot_values)


def _write_unless_rejected(text: CompiledText, scope: Scope) -> Any:
    try:
        return text.blocks(scope)
    except RejectedDraw:
        return ()


class PickSlot:
    """A slot with fixed wordings, of which the data make one right."""

    def __init__(
        self, alternatives: list[PickItem], conditions: list[Expression], location: Location
    ) -> None:
        self.alternatives, self.conditions, self.location = alternatives, conditions, location

    @classmethod
    def of(
        cls, specs: list[PickItemSpec], mistake: str | None, why: Any, context: CompileContext
    ) -> "PickSlot":
        """From a `pick:` list, whose items may share the blank's `mistake` and `why`."""
        alternatives: list[PickItem] = []
        conditions = [context.working_expression(spec.when) for spec in specs]
        for spec, condition in zip(specs, conditions, strict=True):
            if not (spec.mistake or mistake or spec.why or why):
                raise TemplateError(
                    location_of(spec), Message("this wording has no `mistake` or `why`"), Message("Add them.")
                )
            text = context.question_text(BilingualText(ja=spec.ja, en=spec.en))
            diagnosis = context.diagnosis(spec.mistake or mistake, spec.why or why)
            alternatives.append((text, condition.truth, diagnosis))
        return cls(alternatives, conditions, location_of(specs))

    def candidates(self, workings: WorkingsByMethod) -> Candidates:
        truths = [holds(workings.scope) for _, holds, _ in self.alternatives]
        if sum(truths) != 1:
            message = Message("{count} of the wordings are right at once", count=sum(truths))
            raise TemplateError(
                self.location, message, Message("Exactly one `when` must hold; add a `require` if need be.")
            )
        if any(
            [holds(fair) for _, holds, _ in self.alternatives] != truths for fair in workings.other_methods
        ):
            raise RejectedDraw(
                self.location,
                Message("the verdict depends on the method"),
                Message("Keep clear of the boundary."),
            )
        slot_values = [SlotValue(text, diagnosis) for text, _, diagnosis in self.alternatives]
        right = slot_values.pop(truths.index(True)).value
        return unordered_candidates(
            right, slot_values, ObservedVerdict(self.location, truths.index(True), VERDICT_LIMIT)
        )
