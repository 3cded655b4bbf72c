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

VERDICT_LIMIT = 0.8

Alternative: TypeAlias = tuple[CompiledText, Callable[[Scope], bool], Diagnosis]
"""A wording, when it is the right one, and what it means to choose it otherwise."""


class Level(NamedTuple):
    """One way of filling a slot: the right one, a mistake, or a filler."""

    value: Any
    diagnosis: Diagnosis | None = None


class Stock(NamedTuple):
    """What a slot can be filled with in one draw."""

    right: Any
    named: int
    """How many mistakes there are."""
    most: int
    """How many levels there can be, fillers and the right one included."""
    lay: Callable[[int, int, Rng], list[Level]]
    """So many levels, in printing order, with the right one at a given index."""
    verdict: Verdict | None = None


class Slot(Protocol):
    """A compiled slot."""

    def stock(self, working: Evaluations) -> Stock:
        """Its levels for this draw."""


class Wrong(NamedTuple):
    """A compiled mistake."""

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
            raise TemplateError(diagnosis.location, f"`{diagnosis.id}` has no `value`", "Say what it gives.")
        wrongs.append(Wrong(compile_value(value), when, diagnosis))
    return wrongs


def unordered(right: Any, wrong: list[Level], verdict: Verdict | None = None) -> Stock:
    """The stock of a slot whose levels have no order of their own."""

    def lay(count: int, rank: int, rng: Rng) -> list[Level]:
        levels = rng.sample(wrong, count - 1)
        levels.insert(rank, Level(right))
        return levels

    return Stock(right, len(wrong), len(wrong) + 1, lay, verdict)


def only_right(stock: Stock) -> Stock:
    """The stock of a slot that is not to be crossed."""
    return stock._replace(named=0, most=1, lay=lambda count, rank, rng: [Level(stock.right)])


class TextSlot:
    """A right text and wrong ones."""

    def __init__(
        self, right: Any, mistakes: Mistakes, context: CompileContext, *, maths: bool = False
    ) -> None:
        def compile_text(spec: Any) -> CompiledText:
            if isinstance(spec, list):
                raise TemplateError(location_of(spec), "YAML has read this as a list", "Put it in 'quotes'.")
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
    """Fixed wordings, of which the data make one right."""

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
                raise TemplateError(location_of(spec), "this wording has no `mistake` or `why`", "Add them.")
            text = context.shown(BilingualText(ja=spec.ja, en=spec.en))
            diagnosis = context.diagnosis(spec.mistake or mistake, spec.why or why)
            alternatives.append((text, condition.truth, diagnosis))
        return cls(alternatives, conditions, location_of(specs))

    def stock(self, working: Evaluations) -> Stock:
        truths = [holds(working.scope) for _, holds, _ in self.alternatives]
        if sum(truths) != 1:
            message = f"{sum(truths)} of the wordings are right at once"
            raise TemplateError(
                self.location, message, "Exactly one `when` must hold; add a `require` if need be."
            )
        if any([holds(fair) for _, holds, _ in self.alternatives] != truths for fair in working.fair):
            raise Redraw(self.location, "the verdict depends on the method", "Keep clear of the boundary.")
        levels = [Level(text, diagnosis) for text, _, diagnosis in self.alternatives]
        right = levels.pop(truths.index(True)).value
        return unordered(right, levels, Verdict(self.location, truths.index(True), VERDICT_LIMIT))
