"""The `formula` style: the right expression, with its pieces crossed with their wrong forms."""

from functools import partial
from itertools import combinations

from toukei import formula
from toukei.bank.errors import Redraw, TemplateError
from toukei.bank.expr.scope import Scope, Wording
from toukei.bank.loading.schema import AnswerSpec, Mistakes
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.crossing import cross
from toukei.bank.options.option_set import DraftOption, Evaluations, OptionPlan, OptionSet
from toukei.bank.options.slots import Level, TextSlot
from toukei.bank.options.styles.number import feedback_on, slips_of
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text.writer import CompiledText
from toukei.i18n import Message
from toukei.question.blocks import Blocks, Line, Math, Prose
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import Number

MAX_PIECES = 10
"""Each piece doubles the grid that the options are drawn from."""


class Filled(CompiledText):
    """An option's formula, with a right or wrong form put in for each piece."""

    def __init__(self, whole: CompiledText, pieces: dict[str, Wording]) -> None:
        self.whole, self.pieces, self.location = whole, pieces, whole.location
        self._written: dict[str, Line] = {}

    def latex(self, scope: Scope) -> tuple[str, bool]:
        return self.whole.latex(scope.child(self.pieces))

    def blocks(self, scope: Scope) -> Blocks:
        if scope.lang not in self._written:
            self._written[scope.lang] = self.whole.line(scope.child(self.pieces))
        return (Prose(self._written[scope.lang]),)


class FormulaAnswer:
    """Five formulas, no two of which have the same value."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.location = location_of(spec.formula)
        self.names = list(spec.pieces)
        self.equals = context.worked(spec.equals) if spec.equals else None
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
            self.whole: CompiledText | None = context.knowing(*self.names).shown(
                spec.formula or "", maths=True
            )
        else:
            self.whole, self.slots = None, [TextSlot(spec.formula, mistakes, context, maths=True)]

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        scope = working.scope
        options = cross([slot.stock(working) for slot in self.slots], plan.position, scope.rng, self.location)
        texts = [self._filled(levels) for levels in options]
        sources = [span.latex for text in texts for span in text.line(scope) if isinstance(span, Math)]
        values = [formula.value(source, symbols=True) for source in sources]
        if any(_same(a, b, 10**9) for a, b in combinations(values, 2)):
            raise Redraw(
                self.location,
                Message("two options have the same value"),
                Message("Keep the mistakes from coinciding."),
            )
        if self.equals and not _same(values[plan.position], self.equals.number(scope), 10**3):
            raise self.equals.fault(
                Message("the right formula, {latex}, does not come to this", latex=sources[plan.position])
            )
        choices = [
            DraftOption(text.blocks, (), slips, partial(feedback_on, slips))
            for text, slips in zip(texts, map(slips_of, options), strict=True)
        ]
        return OptionSet(choices, texts[plan.position])

    def _filled(self, levels: tuple[Level, ...]) -> CompiledText:
        if self.whole is None:
            return Filled(levels[0].value, {})
        return Filled(self.whole, {name: level.value for name, level in zip(self.names, levels, strict=True)})


def _same(a: Number | None, b: Number | None, precision: int) -> bool:
    return a is not None and b is not None and absolute(a - b) * precision <= absolute(a)
