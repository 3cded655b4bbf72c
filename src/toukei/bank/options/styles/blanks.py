"""The `blanks` style: (ア), (イ) and (ウ) answered together."""

from functools import partial

from toukei.bank.errors import Redraw, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, BlankSpec, Mistakes
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.crossing import cross
from toukei.bank.options.implied_verdict import Follower
from toukei.bank.options.number_slot import Figure
from toukei.bank.options.option_set import DraftOption, Evaluations, OptionPlan, OptionSet
from toukei.bank.options.slots import Alternative, Level, PickSlot, Slot, TextSlot, only_right
from toukei.bank.options.styles.number import Quantity, ascii_text, slips_of
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text import phrases
from toukei.bank.text.writer import CompiledText
from toukei.i18n import Message
from toukei.question.blocks import Block, Blocks, Math, Prose, add_label


class BlanksAnswer:
    """An answer of several blanks, whose options combine each blank's right and wrong values."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.location = location_of(spec)
        if mistakes:
            raise TemplateError(
                location_of(mistakes),
                Message("mistakes belong to a blank"),
                Message("Put `mistakes` under each."),
            )
        if not 1 <= len(spec.blanks or ()) <= phrases.MAX_BLANKS:
            raise TemplateError(
                self.location, Message("there must be 1 to {limit} blanks", limit=phrases.MAX_BLANKS)
            )
        self.slots = [_slot(blank, context) for blank in spec.blanks or ()]
        numbers = {slot.value.source: i for i, slot in enumerate(self.slots) if isinstance(slot, Quantity)}
        asked = {name: place for name, place in numbers.items() if name in context.steps}
        self.followers = {
            place: follower
            for place, slot in enumerate(self.slots)
            if isinstance(slot, PickSlot) and (follower := Follower.of(slot, asked, context.steps))
        }

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        stocks = [slot.stock(working) for slot in self.slots]
        crossed = [only_right(stock) if i in self.followers else stock for i, stock in enumerate(stocks)]
        choices = []
        for position, option in enumerate(cross(crossed, plan.position, working.scope.rng, self.location)):
            levels = tuple(
                self.followers[i].level(option, level.value, working.scope) if i in self.followers else level
                for i, level in enumerate(option)
            )
            if position == plan.position and levels != option:
                raise Redraw(
                    self.location,
                    Message("the verdict changes with rounding"),
                    Message("Keep clear of the boundary."),
                )
            values = tuple(ascii_text(value.printed) for value, _ in levels if isinstance(value, Figure))
            choices.append(
                DraftOption(
                    partial(self._body, levels),
                    values,
                    slips_of([*option, *levels]),
                    partial(_feedback, levels),
                )
            )
        answer = [s.right.printed if isinstance(s.right, Figure) else s.right for s in stocks]
        return OptionSet(choices, answer, [stock.verdict for stock in stocks if stock.verdict])

    def _body(self, levels: tuple[Level, ...], scope: Scope) -> Blocks:
        spans: list[str | Math] = []
        for index, (slot, (value, _)) in enumerate(zip(self.slots, levels, strict=True)):
            spans.append(phrases.blank_prefix(index, scope.lang))
            spans += slot.line(value, scope) if isinstance(slot, Quantity) else value.line(scope)
        return (Prose(tuple(spans)),)


def _feedback(levels: tuple[Level, ...], scope: Scope) -> Blocks:
    blocks: list[Block] = []
    for index, level in enumerate(levels):
        if level.diagnosis:
            blocks += add_label(level.diagnosis.feedback(scope), phrases.blank_mark(index, scope.lang))
    return tuple(blocks)


def _slot(spec: BlankSpec, context: CompileContext) -> Slot:
    if sum(bool(kind) for kind in (spec.number, spec.text, spec.verdict, spec.pick)) != 1:
        raise TemplateError(
            location_of(spec), Message("a blank needs one of `number`, `text`, `verdict` and `pick`")
        )
    if spec.number:
        return Quantity(spec, spec.mistakes, context)
    if spec.text:
        return TextSlot(spec.text, spec.mistakes, context)
    if spec.mistakes:
        raise TemplateError(
            location_of(spec.mistakes), Message("a `verdict` or `pick` has one `mistake` and its `why`")
        )
    if spec.pick:
        return PickSlot.of(spec.pick, spec.mistake, spec.why, context)
    holds = context.worked(spec.verdict)
    diagnosis = context.diagnosis(spec.mistake or "verdict-reversed", spec.why, spec)
    # The engine's own words stay out of the context: being in both languages, they would ask the same of all.
    reject, do_not_reject = phrases.default_verdicts()
    then = context.shown(spec.then) if spec.then else CompiledText(reject, {})
    otherwise = context.shown(spec.otherwise) if spec.otherwise else CompiledText(do_not_reject, {})
    wordings: list[Alternative] = [(then, holds.truth, diagnosis)]
    wordings.append((otherwise, lambda scope: not holds.truth(scope), diagnosis))
    return PickSlot(wordings, [holds], location_of(spec))
