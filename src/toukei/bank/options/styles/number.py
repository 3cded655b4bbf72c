"""The `number` and `interval` styles."""

from collections.abc import Callable, Sequence
from functools import partial

from toukei.bank.errors import RejectedDraw, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, MistakeSpecs, NumberSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.number_slot import MAX_SIZE, ComputedValues, NumberSlot, OptionNumber
from toukei.bank.options.option_feedback import (
    ascii_text,
    diagnoses_of,
    feedback_on,
    filler_feedback,
    is_filler,
    last_filler_inputs,
    shown_text,
)
from toukei.bank.options.option_set import DraftOption, KeyPlacement, OptionSet, WorkingsByMethod
from toukei.bank.options.slot_combinations import cross_slots
from toukei.bank.options.slots import (
    CompiledMistake,
    SlotValue,
    compile_mistakes,
    read_mistakes,
    right_value_only,
)
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text import number_formats
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks, InlineContent, InlineFormula, Prose, add_label
from toukei.question.model import MethodResult
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import Number


class NumberWithUnitSlot(NumberSlot):
    """A numeric slot with its unit."""

    def __init__(self, spec: NumberSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        compiled_mistakes = compile_mistakes(mistakes, context, context.expression)
        super().__init__(context.working_expression(spec.number), compiled_mistakes, spec, context)
        self._unit = context.question_text(spec.unit) if spec.unit else None

    def unit(self, scope: Scope) -> str:
        """What follows the number."""
        return self._unit.plain(scope) if self._unit else ""

    def line(self, option_number: OptionNumber, scope: Scope) -> InlineContent:
        """The number and its unit, as an option prints them."""
        text = ascii_text(option_number.printed)
        number = InlineFormula(number_formats.latex(text)) if "/" in text else text.replace("-", "−")
        return (number, *_unit_suffix(self.unit(scope)))


def _unit_suffix(unit: str) -> tuple[str, ...]:
    return (unit if unit == "%" else f" {unit}",) if unit else ()


class NumberAnswer:
    """A numeric answer, whose options are ascending numbers."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.slot = NumberWithUnitSlot(spec, mistakes, context)
        self._explains_fillers = context.has_steps

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        computed = self.slot.compute(workings)
        candidates = self.slot.candidates_from(computed, self.slot.bounds(workings.scope), workings.scope)
        options = []
        for slot_values in cross_slots([candidates], placement, workings.scope.rng, self.slot.value.location):
            option_number, diagnoses = slot_values[0].value, diagnoses_of(slot_values)
            values = (ascii_text(option_number.printed),)
            has_filler = self._explains_fillers and is_filler(slot_values[0], candidates.right)
            feedback = (
                partial(filler_feedback, option_number, None)
                if has_filler
                else partial(feedback_on, slot_values)
            )
            options.append(
                DraftOption(partial(self._body, option_number), values, diagnoses, feedback, has_filler)
            )
        return OptionSet(
            options,
            candidates.right.printed,
            method_results=partial(
                _method_results, computed, partial(self.slot.option_number, digits=candidates.right.digits)
            ),
            unit=self.slot.unit,
        )

    def _body(self, option_number: OptionNumber, scope: Scope) -> Blocks:
        return (Prose(self.slot.line(option_number, scope)),)


def _method_results(
    computed: ComputedValues, as_option: Callable[[Number], OptionNumber], scope: Scope
) -> tuple[MethodResult, ...]:
    def text(value: Number) -> str:
        return exact.decimal_text(value, 9 - exact.magnitude(value))

    fair = map(MethodResult, dict.fromkeys(map(text, (computed.right, *computed.other_methods))))
    wrong = (
        MethodResult(
            text(value),
            diagnosis.id,
            diagnosis.name(scope.lang),
            diagnosis.feedback(scope, as_option(value).printed),
        )
        for value, diagnosis in computed.wrong
        if diagnosis
    )
    return (*fair, *wrong)


class IntervalAnswer:
    """An interval answer, whose options combine centres with margins, or lower limits with upper ones."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.location = location_of(spec)
        self.centred = bool(spec.interval and spec.interval.centre)
        fields = ("centre", "margin") if self.centred else ("lower", "upper")
        self._explains_each_number = context.has_steps
        self.plus_minus = spec.plus_minus == "true" and self.centred
        if not (spec.digits and all(getattr(spec.interval, field) for field in fields)):
            hint = Message(
                "Give `centre` and `margin`, or `lower` and `upper`, and beside `interval` give `digits`."
            )
            raise TemplateError(self.location, Message("the interval is incomplete"), hint)
        compiled_mistakes: dict[str, list[CompiledMistake]] = {field: [] for field in fields}
        for mistake, when, diagnosis in read_mistakes(mistakes, context, "margin"):
            mistake.margin = mistake.margin or mistake.value
            if not (given := [field for field in fields if getattr(mistake, field)]):
                raise TemplateError(
                    diagnosis.location,
                    Message(
                        "`{id}` needs `{first}` or `{second}`",
                        id=diagnosis.id,
                        first=fields[0],
                        second=fields[1],
                    ),
                )
            for field in given:
                compiled_mistakes[field].append(
                    CompiledMistake(context.expression(getattr(mistake, field)), when, diagnosis)
                )
        self.slots = [
            NumberSlot(
                context.working_expression(getattr(spec.interval, f)), compiled_mistakes[f], spec, context
            )
            for f in fields
        ]
        self._inputs = [context.inputs_of(slot.value) for slot in self.slots]
        self._unit = context.question_text(spec.unit) if spec.unit else None

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        scope = workings.scope
        bounds = self.slots[0].bounds(scope)
        first, second = (slot.compute(workings) for slot in self.slots)
        if self.centred:
            widest = min(first.right - bounds[0], bounds[1] - first.right) if bounds else MAX_SIZE
            ranges = [bounds, (0, widest)]
        else:
            ranges = [bounds, bounds]
        all_candidates = [
            s.candidates_from(r, b, scope)
            for s, r, b in zip(self.slots, (first, second), ranges, strict=True)
        ]
        if self.centred and not all_candidates[0].mistake_count:
            all_candidates[0] = right_value_only(all_candidates[0])
        options = []
        for slot_values in cross_slots(all_candidates, placement, scope.rng, self.location):
            ends = self._ends(slot_values[0].value, slot_values[1].value, bounds)
            printed = [slot_value.value.printed for slot_value in slot_values] if self.plus_minus else ends
            values, diagnoses = tuple(map(ascii_text, printed)), diagnoses_of(slot_values)
            option = DraftOption(
                partial(self._body, values), values, diagnoses, partial(feedback_on, slot_values)
            )
            if self._explains_each_number:
                rights = [candidates.right for candidates in all_candidates]
                option = option._replace(
                    feedback=partial(self._feedback, slot_values, rights),
                    has_filler=any(map(is_filler, slot_values, rights)),
                    filler_inputs=last_filler_inputs(slot_values, rights, self._inputs),
                )
            options.append(option)
        return OptionSet(options, self._ends(all_candidates[0].right, all_candidates[1].right, bounds))

    def _feedback(
        self, slot_values: Sequence[SlotValue], rights: Sequence[OptionNumber], scope: Scope
    ) -> Blocks:
        """Each wrong centre, margin or limit of an option, by name and value, with how it arises."""
        tr, blocks = Translator(scope.lang), []
        for place, (slot_value, right) in enumerate(zip(slot_values, rights, strict=True)):
            value = shown_text(slot_value.value)
            if self.centred:
                lead = (
                    tr("Half-width {value}: ", value=value) if place else tr("Centre {value}: ", value=value)
                )
            else:
                lead = (
                    tr("Upper limit {value}: ", value=value)
                    if place
                    else tr("Lower limit {value}: ", value=value)
                )
            if is_filler(slot_value, right):
                blocks.append(add_label(filler_feedback(slot_value.value, right, scope), "", lead))
            elif slot_value.diagnosis:
                blocks.append(add_label(feedback_on([slot_value], scope), "", lead))
        return tuple(block for own in blocks for block in own)

    def _ends(self, a: OptionNumber, b: OptionNumber, bounds: tuple[Number, Number] | None) -> list[Number]:
        ends = (a.exact - b.exact, a.exact + b.exact) if self.centred else (a.exact, b.exact)
        if any(exact.near_tie(exact.snap_to_rational(end), a.digits) for end in ends):
            raise RejectedDraw(self.location, Message("a limit is too near a rounding edge"))
        low, high = (number_formats.as_printed(exact.snap_to_rational(end), a.digits) for end in ends)
        if low >= high or (bounds and not (bounds[0] <= low and high <= bounds[1])):
            raise RejectedDraw(
                self.location,
                Message("an option is an impossible interval"),
                Message("Mend the mistakes or `range`."),
            )
        return [low, high]

    def _body(self, values: tuple[str, ...], scope: Scope) -> Blocks:
        text = ("{} ± {}" if self.plus_minus else "[{}, {}]").format(*values).replace("-", "−")
        return (Prose((text, *_unit_suffix(self._unit.plain(scope) if self._unit else ""))),)
