"""A slot is one thing to get right: a number, a blank, a piece of a formula, a chart."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

from toukei.bank.errors import Location, Redraw, TemplateError
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AlternativeSpec, BilingualText, Mistakes, MistakeSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.option_set import Evaluations, Verdict
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text.writer import CompiledText
from toukei.i18n import Message

VERDICT_LIMIT = 0.8

Alternative: TypeAlias = tuple[CompiledText, Callable[[Scope], bool], Diagnosis]
"""A wording, when it is the right one, and what it means to choose it otherwise."""


class Level(NamedTuple):
    """A value that an option gives a slot: the right one, a mistake's (with its diagnosis), or a filler."""

    value: Any
    diagnosis: Diagnosis | None = None


class Stock(NamedTuple):
    """The values that a slot can take in one draw."""

    right: Any
    named: int
    """How many mistakes there are."""
    most: int
    """How many values there can be, fillers and the right one included."""
    lay: Callable[[int, int, Rng], list[Level]]
    """So many values, in printing order, with the right one at a given index."""
    verdict: Verdict | None = None


class Slot(Protocol):
    """One thing that an option has to get right: a number, a blank, a piece of a formula or a chart."""

    def stock(self, working: Evaluations) -> Stock:
        """The values that it can take in this draw."""


class Wrong(NamedTuple):
    """A template's mistake: the value that it gives, when it can be made, and why it is wrong."""

    source: Any
    when: Expression | None
    diagnosis: Diagnosis

    def applies(self, scope: Scope) -> bool:
        """Whether the slip can be made with this draw."""
        return self.when is None or self.when.truth(scope)


def read_mistakes(
    mistakes: Mistakes, context: CompileContext, field: str = "value"
) -> Iterator[tuple[MistakeSpec, Expression | None, Diagnosis]]:
    """Each mistake in its long form; the short form is taken as ``field``."""
    for key, spec in mistakes.items():
        long = spec if isinstance(spec, MistakeSpec) else MistakeSpec(**{field: spec})  # type: ignore[arg-type]
        yield long, context.expr(long.when) if long.when else None, context.diagnosis(key, long.why, spec)


def compile_mistakes(
    mistakes: Mistakes, context: CompileContext, compile_value: Callable[[Any], Any]
) -> list[Wrong]:
    """The mistakes, each with its `value` (or its `ja` and `en`) compiled."""
    wrongs = []
    for spec, when, diagnosis in read_mistakes(mistakes, context):
        value = BilingualText(ja=spec.ja, en=spec.en) if spec.ja or spec.en else spec.value
        if not value:
            raise TemplateError(
                diagnosis.location,
                Message("`{id}` has no `value`", id=diagnosis.id),
                Message("Say what it gives."),
            )
        wrongs.append(Wrong(compile_value(value), when, diagnosis))
    return wrongs


def unordered(right: Any, wrong: list[Level], verdict: Verdict | None = None) -> Stock:
    """The candidates of a slot whose values have no order of their own."""

    def lay(count: int, rank: int, rng: Rng) -> list[Level]:
        levels = rng.sample(wrong, count - 1)
        levels.insert(rank, Level(right))
        return levels

    return Stock(right, len(wrong), len(wrong) + 1, lay, verdict)


def only_right(stock: Stock) -> Stock:
    """The candidates of a slot that shows its right value in every option."""
    return stock._replace(named=0, most=1, lay=lambda count, rank, rng: [Level(stock.right)])


class TextSlot:
    """A slot with a right text and wrong ones."""

    def __init__(
        self, right: Any, mistakes: Mistakes, context: CompileContext, *, maths: bool = False
    ) -> None:
        def compile_text(spec: Any) -> CompiledText:
            if isinstance(spec, list):
                raise TemplateError(
                    location_of(spec), Message("YAML has read this as a list"), Message("Put it in 'quotes'.")
                )
            return context.shown(spec, maths=maths)

        self.right = compile_text(right)
        self.wrongs = compile_mistakes(mistakes, context, compile_text)

    def stock(self, working: Evaluations) -> Stock:
        seen = {self.right.blocks(working.scope)}
        levels = []
        for wrong in self.wrongs:
            if wrong.applies(working.scope) and (blocks := _written(wrong.source, working.scope)) not in seen:
                seen.add(blocks)
                levels += [Level(wrong.source, wrong.diagnosis)] if blocks else []
        return unordered(self.right, levels)


def _written(text: CompiledText, scope: Scope) -> Any:
    try:
        return text.blocks(scope)
    except Redraw:
        return ()


class PickSlot:
    """A slot with fixed wordings, of which the data make one right."""

    def __init__(
        self, alternatives: list[Alternative], conditions: list[Expression], location: Location
    ) -> None:
        self.alternatives, self.conditions, self.location = alternatives, conditions, location

    @classmethod
    def of(
        cls, specs: list[AlternativeSpec], mistake: str | None, why: Any, context: CompileContext
    ) -> "PickSlot":
        """From a `pick:` list, whose items may share the blank's `mistake` and `why`."""
        alternatives: list[Alternative] = []
        conditions = [context.worked(spec.when) for spec in specs]
        for spec, condition in zip(specs, conditions, strict=True):
            if not (spec.mistake or mistake or spec.why or why):
                raise TemplateError(
                    location_of(spec), Message("this wording has no `mistake` or `why`"), Message("Add them.")
                )
            text = context.shown(BilingualText(ja=spec.ja, en=spec.en))
            diagnosis = context.diagnosis(spec.mistake or mistake, spec.why or why)
            alternatives.append((text, condition.truth, diagnosis))
        return cls(alternatives, conditions, location_of(specs))

    def stock(self, working: Evaluations) -> Stock:
        truths = [holds(working.scope) for _, holds, _ in self.alternatives]
        if sum(truths) != 1:
            message = Message("{count} of the wordings are right at once", count=sum(truths))
            raise TemplateError(
                self.location, message, Message("Exactly one `when` must hold; add a `require` if need be.")
            )
        if any([holds(fair) for _, holds, _ in self.alternatives] != truths for fair in working.fair):
            raise Redraw(
                self.location,
                Message("the verdict depends on the method"),
                Message("Keep clear of the boundary."),
            )
        levels = [Level(text, diagnosis) for text, _, diagnosis in self.alternatives]
        right = levels.pop(truths.index(True)).value
        return unordered(right, levels, Verdict(self.location, truths.index(True), VERDICT_LIMIT))
