"""A numeric slot: the answer rounded once, and wrong values that no fair method lands near."""

import math
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from toukei.bank.errors import RejectedDraw
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.operators import NUMBERS
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import NumberSpec
from toukei.bank.options.number_spacing import (
    FILLER_COST,
    FILLER_COST_WITH_STEPS,
    SpacingRules,
    round_step,
    space_options,
)
from toukei.bank.options.option_set import WorkingsByMethod
from toukei.bank.options.slots import Candidates, CompiledMistake, SlotValue
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text.number_formats import PrintedFraction, as_printed
from toukei.i18n import Message
from toukei.question.model import OPTION_COUNTS
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import Number

MAX_DIGITS = 12
MAX_SIZE = 10**15
MAX_DENOMINATOR = 10**6
_SAFETY = 3
"""A wrong option is at least this many times as far from the key as any fair method lands."""


class OptionNumber(NamedTuple):
    """A number as it was worked out, and as its option prints it."""

    exact: Number
    printed: Number
    digits: int


class ComputedValues(NamedTuple):
    """A number worked the right way, by the other fair methods, and with each mistake."""

    right: Number
    other_methods: list[Number]
    wrong: list[SlotValue]


class NumberSlot:
    """A number, its mistakes, and how they print."""

    def __init__(
        self,
        value: Expression,
        compiled_mistakes: list[CompiledMistake],
        spec: NumberSpec,
        context: CompileContext,
    ) -> None:
        self.value, self.compiled_mistakes = value, compiled_mistakes
        self._filler_cost = FILLER_COST_WITH_STEPS if context.has_steps else FILLER_COST
        self.fraction = spec.fraction == "true"
        self._digits = context.expression(spec.digits) if spec.digits else None
        self.range = context.with_names("inf").expression(spec.range) if spec.range else None

    def compute(self, workings: WorkingsByMethod) -> ComputedValues:
        """The right value, by each method, and the mistakes that can be made with this draw."""
        right = exact.snap_to_rational(self.value.number(workings.scope))
        if not _is_within_size(right):
            raise self.value.fault(
                Message("the answer is past the limit of {limit:.0e}", limit=MAX_SIZE),
                Message("Use a larger unit."),
            )
        # A mistake may lead off the tables' grid, and is none the less a mistake.
        scope = workings.scope.child({}, "lenient")
        wrong = []
        for mistake in self.compiled_mistakes:
            try:
                if mistake.applies(scope) and _is_within_size(value := mistake.source.number(scope)):
                    wrong.append(SlotValue(exact.snap_to_rational(value), mistake.diagnosis))
            except RejectedDraw:
                continue
        return ComputedValues(right, [self.value.number(other) for other in workings.other_methods], wrong)

    def bounds(self, scope: Scope) -> tuple[Number, Number] | None:
        """The possible range, if the template gives one."""
        if self.range is None:
            return None
        ends = self.range(scope.child({"inf": MAX_SIZE}))
        if not (isinstance(ends, list) and len(ends) == 2 and all(isinstance(e, NUMBERS) for e in ends)):
            raise self.range.fault(
                Message("`range` needs two numbers"), Message("Write `range: [0, 1]` or `range: [0, inf]`.")
            )
        return ends[0], ends[1]

    def digits(self, right: Number, scope: Scope) -> int:
        """The decimals that the options print with."""
        if self._digits is None:
            places = exact.decimals(right)
            return places if places is not None and places <= 3 else max(2 - exact.magnitude(right), 0)
        digits = self._digits.number(scope)
        if digits.denominator != 1 or not -MAX_DIGITS <= digits <= MAX_DIGITS:
            raise self._digits.fault(
                Message("`digits` must be a whole number within the limit of {limit}", limit=MAX_DIGITS)
            )
        return int(digits)

    def option_number(self, value: Number, digits: int) -> OptionNumber:
        """A value with the form in which its option prints it."""
        return OptionNumber(
            value, PrintedFraction(value) if self.fraction else as_printed(value, digits), digits
        )

    def candidates(self, workings: WorkingsByMethod) -> Candidates:
        return self.candidates_from(self.compute(workings), self.bounds(workings.scope), workings.scope)

    def candidates_from(
        self, computed: ComputedValues, bounds: tuple[Number, Number] | None, scope: Scope
    ) -> Candidates:
        """The values that the slot can take, given these computed ones."""
        right = computed.right
        if bounds and not _is_between(right, *bounds):
            raise RejectedDraw(
                self.value.location,
                Message("the answer is outside its `range`"),
                Message("Mend the formula or the range."),
            )
        wrong = [
            slot_value
            for slot_value in computed.wrong
            if not bounds or _is_between(slot_value.value, *bounds)
        ]
        digits = 0 if self.fraction else self.digits(right, scope)
        scale, wrong = (
            self._fraction_scale(right, wrong) if self.fraction else self._decimal_scale(right, wrong, digits)
        )
        key, is_exact = _in_units(right, scale)
        gap = max(
            2 if not is_exact and abs(key) > 30 else 1,
            *[_safe_gap(value, key, scale) for value in (right, *computed.other_methods)],
        )
        mistakes_at: dict[int, SlotValue] = {}
        for slot_value in wrong:
            units = _in_units(slot_value.value, scale)[0]
            if abs(units - key) >= gap and (units or not slot_value.value):  # 0.001 must not print as 0.00
                mistakes_at.setdefault(units, slot_value)
        meaningful = {key: right} | {units: slot_value.value for units, slot_value in mistakes_at.items()}
        round_steps = [
            self._round_step(units, value, scale) for units, value in (*meaningful.items(), (key, right))
        ]
        low, high = _filler_range(list(meaningful), bounds, scale, whole=scale <= 1)
        mirror = next((m for m in (0, scale, 100 * scale) if m - key in mistakes_at), None)
        rules = SpacingRules(
            key,
            list(mistakes_at),
            gap,
            low,
            high,
            round_steps,
            self._filler_cost,
            None if mirror is None else int(mirror),
        )

        option_number = partial(self.option_number, digits=digits)

        def value_at(units: int) -> tuple[Number, Diagnosis | None]:
            value = meaningful[units] if units in meaningful else exact.divide(units, scale)
            return value, mistakes_at[units].diagnosis if units in mistakes_at else None

        def arrange(count: int, rank: int, rng: Rng) -> list[SlotValue]:
            if (values := space_options(rules, count, rank, rng)) is None:
                message = Message("there is no room for wrong options on both sides of the answer")
                raise RejectedDraw(
                    self.value.location,
                    message,
                    Message("Print more digits, or keep the answer off the range's ends."),
                )
            return [SlotValue(option_number(value), diagnosis) for value, diagnosis in map(value_at, values)]

        return Candidates(option_number(right), len(mistakes_at), max(OPTION_COUNTS), arrange)

    def _decimal_scale(
        self, right: Number, wrong: list[SlotValue], digits: int
    ) -> tuple[Number, list[SlotValue]]:
        if exact.near_tie(right, digits):
            raise RejectedDraw(self.value.location, Message("the answer is too near a rounding edge"))
        if right and not exact.units(right, digits) and self._digits and self.compiled_mistakes:
            raise RejectedDraw(
                self.value.location, Message("the answer rounds to zero"), Message("Print more digits.")
            )
        scale = 10**digits if digits >= 0 else Fraction(1, 10**-digits)
        return scale, [slot_value for slot_value in wrong if not exact.near_tie(slot_value.value, digits)]

    def _fraction_scale(self, right: Number, wrong: list[SlotValue]) -> tuple[Number, list[SlotValue]]:
        if right.denominator > MAX_DENOMINATOR:
            raise RejectedDraw(
                self.value.location,
                Message("the answer is not a short fraction"),
                Message("Print it with `digits`."),
            )
        wrong = [
            slot_value
            for slot_value in wrong
            if slot_value.value.denominator <= 100 * max(right.denominator, 10)
        ]
        # The factor leaves room for fillers between values as plain as 1/2 and 1/3.
        return 12 * math.lcm(
            right.denominator, *(slot_value.value.denominator for slot_value in wrong)
        ), wrong

    def _round_step(self, units: int, value: Number, scale: Number) -> int:
        if self.fraction:
            return int(scale // value.denominator)
        return round_step(units) if _in_units(value, scale)[1] else 1


def _is_within_size(value: Number) -> bool:
    numerator, denominator = value.as_integer_ratio()
    return abs(numerator) < MAX_SIZE * denominator


def _is_between(value: Number, low: Number, high: Number) -> bool:
    return exact.difference_sign(value, low) >= 0 >= exact.difference_sign(value, high)


def _scale_to_ratio(value: Number, scale: Number) -> tuple[int, int]:
    """``value × scale`` as a numerator and a denominator, not reduced."""
    numerator, denominator = value.as_integer_ratio()
    return numerator * scale.numerator, denominator * scale.denominator


def _in_units(value: Number, scale: Number) -> tuple[int, bool]:
    """``value × scale`` rounded, and whether it was whole already."""
    numerator, denominator = _scale_to_ratio(value, scale)
    return exact.rounded_quotient(numerator, denominator), not numerator % denominator


def _safe_gap(value: Number, key: int, scale: Number) -> int:
    """How many units a wrong option must keep from the key, if a fair method gives ``value``."""
    numerator, denominator = _scale_to_ratio(value, scale)
    return _SAFETY * abs(numerator - key * denominator) // denominator + 1


def _filler_range(
    meaningful: list[int], bounds: tuple[Number, Number] | None, scale: Number, whole: bool
) -> tuple[float, float]:
    """Where fillers may go: inside the range, or else where the real values are by sign and below 1."""
    if bounds:
        inset = 0 if whole and 0 in (bounds[0], min(meaningful)) and min(meaningful) <= 3 else 1
        return math.floor(bounds[0] * scale) + inset, math.ceil(bounds[1] * scale) - (not whole)
    low = -math.inf if min(meaningful) < 0 or meaningful[0] == 0 else min(1, min(meaningful))
    high = (
        -1 if max(meaningful) < 0 else int(scale) - 1 if max(meaningful) < scale and not whole else math.inf
    )
    return low, high
