"""The `formula` style: the right expression, with its pieces crossed with their wrong forms."""

import re
from functools import partial
from itertools import combinations

from toukei import formula
from toukei.bank.errors import RejectedDraw, TemplateError
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.loading.schema import AnswerSpec, MistakeSpecs
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.option_feedback import diagnoses_of, feedback_on
from toukei.bank.options.option_set import DraftOption, KeyPlacement, OptionSet, WorkingsByMethod
from toukei.bank.options.slot_combinations import cross_slots
from toukei.bank.options.slots import SlotValue, TextSlot, right_value_only
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Message
from toukei.question.blocks import Blocks, InlineContent, InlineFormula, Prose
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import Number, subtract

MAX_PIECES = 10
"""Each piece doubles the grid that the options are drawn from."""
_PLUS_MINUS = re.compile(r"\+\s*-\s*")


class AssembledFormula(CompiledText):
    """An option's formula, with a right or wrong form put in for each piece."""

    def __init__(
        self, whole: CompiledText, pieces: dict[str, DeferredText], *, joins_signs: bool = False
    ) -> None:
        self.whole, self.pieces, self.location = whole, pieces, whole.location
        self._joins_signs = joins_signs
        self._written: dict[str, InlineContent] = {}

    def latex(self, scope: Scope) -> tuple[str, bool]:
        latex, rounded = self.whole.latex(scope.child(self.pieces))
        return self._join_signs(latex), rounded

    def blocks(self, scope: Scope) -> Blocks:
        if scope.lang not in self._written:
            self._written[scope.lang] = tuple(
                InlineFormula(self._join_signs(span.latex)) if isinstance(span, InlineFormula) else span
                for span in self.whole.line(scope.child(self.pieces))
            )
        return (Prose(self._written[scope.lang]),)

    def _join_signs(self, latex: str) -> str:
        """3 − 0.2x, not 3 + −0.2x, where a piece starts with a minus."""
        return _PLUS_MINUS.sub("- ", latex) if self._joins_signs else latex


class FormulaAnswer:
    """Formulas, no two of which have the same value."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.location = location_of(spec.formula)
        self.names = list(spec.pieces)
        self._has_steps = context.has_steps
        self.equals = context.working_expression(spec.equals) if spec.equals else None
        if len(self.names) > MAX_PIECES:
            raise TemplateError(
                location_of(spec.pieces), Message("past the limit of {limit} pieces", limit=MAX_PIECES)
            )
        if mistakes and spec.pieces:
            raise TemplateError(
                location_of(mistakes),
                Message("mistakes belong to a piece"),
                Message("Put `mistakes` under each."),
            )
        if taken := [name for name in self.names if name in context.names]:
            raise TemplateError(
                location_of(spec.pieces[taken[0]]),
                Message("`{name}` is already defined", name=taken[0]),
                Message("Rename the piece."),
            )
        self.slots = [TextSlot(p.right, p.mistakes, context, maths=True) for p in spec.pieces.values()]
        if spec.pieces:
            self.whole: CompiledText | None = context.with_names(*self.names).question_text(
                spec.formula or "", maths=True
            )
        else:
            self.whole, self.slots = None, [TextSlot(spec.formula, mistakes, context, maths=True)]

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        scope = workings.scope
        candidates = [slot.candidates(workings) for slot in self.slots]
        if self._has_steps and len(candidates) > 2:  # Nobody makes three mistakes in one formula.
            pairs = [
                (i, j)
                for i, j in combinations(range(len(candidates)), 2)
                if candidates[i].max_values * candidates[j].max_values >= placement.option_count
            ]
            if not pairs:
                message = Message(
                    "no two pieces make {count} different formulas", count=placement.option_count
                )
                raise RejectedDraw(
                    self.location, message, Message("List more mistakes, or keep them from coinciding.")
                )
            varied = scope.rng.choice(pairs)
            candidates = [own if i in varied else right_value_only(own) for i, own in enumerate(candidates)]
        combined = cross_slots(candidates, placement, scope.rng, self.location)
        texts = [self._assemble(slot_values) for slot_values in combined]
        sources = [
            span.latex for text in texts for span in text.line(scope) if isinstance(span, InlineFormula)
        ]
        values = [formula.value(source, symbols=True) for source in sources]
        if any(_nearly_equal(a, b, 10**9) for a, b in combinations(values, 2)):
            raise RejectedDraw(
                self.location,
                Message("two options have the same value"),
                Message("Keep the mistakes from coinciding."),
            )
        if self.equals and not _nearly_equal(values[placement.position], self.equals.number(scope), 10**3):
            raise self.equals.fault(
                Message(
                    "the right formula, {latex}, does not come to this", latex=sources[placement.position]
                )
            )
        options = [
            DraftOption(text.blocks, (), diagnoses_of(slot_values), partial(feedback_on, slot_values))
            for text, slot_values in zip(texts, combined, strict=True)
        ]
        return OptionSet(options, texts[placement.position])

    def _assemble(self, slot_values: tuple[SlotValue, ...]) -> CompiledText:
        if self.whole is None:
            return AssembledFormula(slot_values[0].value, {})
        return AssembledFormula(
            self.whole,
            {name: slot_value.value for name, slot_value in zip(self.names, slot_values, strict=True)},
            joins_signs=self._has_steps,
        )


def _nearly_equal(a: Number | None, b: Number | None, precision: int) -> bool:
    return a is not None and b is not None and absolute(subtract(a, b)) * precision <= absolute(a)
