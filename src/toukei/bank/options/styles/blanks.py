"""The `blanks` style: (ア), (イ) and (ウ) answered together."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from toukei.bank.errors import RejectedDraw, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, BlankSpec, MistakeSpecs
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.implied_verdict import ImpliedVerdict
from toukei.bank.options.number_slot import OptionNumber
from toukei.bank.options.option_feedback import (
    ascii_text,
    diagnoses_of,
    feedback_on,
    filler_feedback,
    is_filler,
    last_filler_inputs,
)
from toukei.bank.options.option_set import DraftOption, KeyPlacement, OptionSet, WorkingsByMethod
from toukei.bank.options.slot_combinations import cross_slots
from toukei.bank.options.slots import (
    Candidates,
    PickItem,
    PickSlot,
    Slot,
    SlotValue,
    TextSlot,
    right_value_only,
)
from toukei.bank.options.styles.number import NumberWithUnitSlot
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text import fixed_phrases
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Message, Translator
from toukei.question.blocks import Block, Blocks, InlineSpan, Prose, add_label

_TRIES = 4


class BlanksAnswer:
    """An answer of several blanks, whose options combine each blank's right and wrong values."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.location, self._has_steps = location_of(spec), context.has_steps
        if mistakes:
            raise TemplateError(
                location_of(mistakes),
                Message("mistakes belong to a blank"),
                Message("Put `mistakes` under each."),
            )
        if not 1 <= len(spec.blanks or ()) <= fixed_phrases.MAX_BLANKS:
            raise TemplateError(
                self.location, Message("there must be 1 to {limit} blanks", limit=fixed_phrases.MAX_BLANKS)
            )
        self.slots = [_slot(blank, context) for blank in spec.blanks or ()]
        self._inputs = [
            context.inputs_of(slot.value) if isinstance(slot, NumberWithUnitSlot) else frozenset()
            for slot in self.slots
        ]
        numbers = {
            slot.value.source: i for i, slot in enumerate(self.slots) if isinstance(slot, NumberWithUnitSlot)
        }
        asked = {name: place for name, place in numbers.items() if name in context.steps}
        self.implied_verdicts = {
            place: implied
            for place, slot in enumerate(self.slots)
            if isinstance(slot, PickSlot)
            and (implied := ImpliedVerdict.of(slot, asked, context.steps, with_tables=context.has_steps))
        }

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        all_candidates = [slot.candidates(workings) for slot in self.slots]
        for _ in range(_TRIES):
            options = self._cross(all_candidates, placement, workings.scope)
            if not (self._has_steps and has_dead_blank(options)):
                break
        else:
            raise RejectedDraw(
                self.location,
                Message("a blank is the same in every option"),
                Message("List mistakes that land on the other side of the verdict, or that do not coincide."),
            )
        answer = [s.right.printed if isinstance(s.right, OptionNumber) else s.right for s in all_candidates]
        return OptionSet(
            options, answer, [candidates.verdict for candidates in all_candidates if candidates.verdict]
        )

    def _cross(
        self, all_candidates: list[Candidates], placement: KeyPlacement, scope: Scope
    ) -> list[DraftOption]:
        crossed = [
            right_value_only(candidates) if i in self.implied_verdicts else candidates
            for i, candidates in enumerate(all_candidates)
        ]
        rights = [candidates.right for candidates in all_candidates]
        options = []
        for position, option in enumerate(cross_slots(crossed, placement, scope.rng, self.location)):
            slot_values = tuple(
                self.implied_verdicts[i].slot_value(option, slot_value.value, scope)
                if i in self.implied_verdicts
                else slot_value
                for i, slot_value in enumerate(option)
            )
            if position == placement.position and slot_values != option:
                raise RejectedDraw(
                    self.location,
                    Message("the verdict changes with rounding"),
                    Message("Keep clear of the boundary."),
                )
            draft = DraftOption(
                partial(self._body, slot_values),
                tuple(
                    ascii_text(value.printed) for value, _ in slot_values if isinstance(value, OptionNumber)
                ),
                diagnoses_of([*option, *slot_values]),
                partial(self._feedback, slot_values, rights),
                self._has_steps and any(map(is_filler, slot_values, rights)),
                tuple(
                    value.printed if isinstance(value, OptionNumber) else value for value, _ in slot_values
                ),
                last_filler_inputs(slot_values, rights, self._inputs),
            )
            options.append(draft)
        return options

    def _feedback(self, slot_values: tuple[SlotValue, ...], rights: list[Any], scope: Scope) -> Blocks:
        """What is wrong with each blank of an option."""
        blocks: list[Block] = []
        for index, (slot_value, right) in enumerate(zip(slot_values, rights, strict=True)):
            own, lead = feedback_on([slot_value], scope), ""
            if self._has_steps and is_filler(slot_value, right):
                own = filler_feedback(slot_value.value, right, scope)
            elif self._has_steps and index in self.implied_verdicts and slot_value.value is not right:
                lead = Translator(scope.lang)(
                    "This follows from the option's own numbers, but not from the right ones. "
                )
            if own or lead:
                blocks += add_label(own, fixed_phrases.blank_mark(index, scope.lang), lead)
        return tuple(blocks)

    def _body(self, slot_values: tuple[SlotValue, ...], scope: Scope) -> Blocks:
        spans: list[InlineSpan] = []
        for index, (slot, (value, _)) in enumerate(zip(self.slots, slot_values, strict=True)):
            spans.append(fixed_phrases.blank_prefix(index, scope.lang))
            spans += slot.line(value, scope) if isinstance(slot, NumberWithUnitSlot) else value.line(scope)
        return (Prose(tuple(spans)),)


def has_dead_blank(options: Sequence[DraftOption]) -> bool:
    """Whether some blank is the same in every option, so that it need not be worked out."""
    return any(len(set(column)) == 1 for column in zip(*(option.columns for option in options), strict=True))


def _slot(spec: BlankSpec, context: CompileContext) -> Slot:
    if sum(bool(kind) for kind in (spec.number, spec.text, spec.verdict, spec.pick)) != 1:
        raise TemplateError(
            location_of(spec), Message("a blank needs one of `number`, `text`, `verdict` and `pick`")
        )
    if spec.number:
        return NumberWithUnitSlot(spec, spec.mistakes, context)
    if spec.text:
        return TextSlot(spec.text, spec.mistakes, context)
    if spec.mistakes:
        raise TemplateError(
            location_of(spec.mistakes), Message("a `verdict` or `pick` has one `mistake` and its `why`")
        )
    if spec.pick:
        return PickSlot.of(spec.pick, spec.mistake, spec.why, context)
    holds = context.working_expression(spec.verdict)
    diagnosis = context.diagnosis(spec.mistake or "verdict-reversed", spec.why, spec)
    # The engine's own words stay out of the context: being in both languages, they would ask the same of all.
    reject, do_not_reject = fixed_phrases.default_verdicts()
    then = context.question_text(spec.then) if spec.then else CompiledText(reject, {})
    otherwise = context.question_text(spec.otherwise) if spec.otherwise else CompiledText(do_not_reject, {})
    wordings: list[PickItem] = [(then, holds.truth, diagnosis)]
    wordings.append((otherwise, lambda scope: not holds.truth(scope), diagnosis))
    return PickSlot(wordings, [holds], location_of(spec))
