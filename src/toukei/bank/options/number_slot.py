"""A numeric slot: the answer rounded once, and wrong values that no fair method lands near."""

import math
from fractions import Fraction
from typing import NamedTuple

from toukei.bank.errors import Redraw
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.operators import NUMBERS
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import NumberSpec
from toukei.bank.options.option_set import OPTIONS, Evaluations
from toukei.bank.options.slots import Level, Stock, Wrong
from toukei.bank.options.spacing import Rungs, grain, ladder
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text.numerals import Ratio, as_printed
from toukei.i18n import Message
from toukei.stats.numbers import exact
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import Number

MAX_DIGITS = 12
MAX_SIZE = 10**15
MAX_DENOMINATOR = 10**6
_SAFETY = 3
"""A wrong option is at least this many times as far from the key as any fair method lands."""


class Figure(NamedTuple):
    """A number as it was worked out, and as its option prints it."""

    exact: Number
    printed: Number
    digits: int


class Results(NamedTuple):
    """A number worked the right way, by the other fair methods, and with each mistake."""

    right: Number
    fair: list[Number]
    wrong: list[Level]


class NumberSlot:
    """A number, its mistakes, and how they print."""

    def __init__(
        self, value: Expression, wrongs: list[Wrong], spec: NumberSpec, context: CompileContext
    ) -> None:
        self.value, self.wrongs = value, wrongs
        self.fraction = spec.fraction == "true"
        self._digits = context.expr(spec.digits) if spec.digits else None
        self.range = context.knowing("inf").expr(spec.range) if spec.range else None

    def results(self, working: Evaluations) -> Results:
        """The right value, by each method, and the mistakes that can be made with this draw."""
        right = exact.snap_to_rational(self.value.number(working.scope))
        if not -MAX_SIZE < right < MAX_SIZE:
            raise self.value.fault(
                Message("the answer is past the limit of {limit:.0e}", limit=MAX_SIZE),
                Message("Use a larger unit."),
            )
        # A slip may lead off the tables' grid, and is none the less a slip.
        scope = working.scope.child({}, "lenient")
        wrong = []
        for mistake in self.wrongs:
            try:
                if mistake.applies(scope) and -MAX_SIZE < (value := mistake.source.number(scope)) < MAX_SIZE:
                    wrong.append(Level(exact.snap_to_rational(value), mistake.diagnosis))
            except Redraw:
                continue
        return Results(right, [self.value.number(fair) for fair in working.fair], wrong)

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

    def stock(self, working: Evaluations) -> Stock:
        return self.stock_of(self.results(working), self.bounds(working.scope), working.scope)

    def stock_of(self, results: Results, bounds: tuple[Number, Number] | None, scope: Scope) -> Stock:
        """The values that the slot can take, given these computed ones."""
        right = results.right
        if bounds and not bounds[0] <= right <= bounds[1]:
            raise Redraw(
                self.value.location,
                Message("the answer is outside its `range`"),
                Message("Mend the formula or the range."),
            )
        wrong = [level for level in results.wrong if not bounds or bounds[0] <= level.value <= bounds[1]]
        digits = 0 if self.fraction else self.digits(right, scope)
        scale, wrong = (
            self._fractions(right, wrong) if self.fraction else self._decimals(right, wrong, digits)
        )
        key = exact.units(right * scale, 0)
        error = max(absolute(value * scale - key) for value in (right, *results.fair))
        gap = max(math.floor(_SAFETY * error) + 1, 2 if key != right * scale and abs(key) > 30 else 1)
        named: dict[int, Level] = {}
        for level in wrong:
            units = exact.units(level.value * scale, 0)
            if abs(units - key) >= gap and (units or not level.value):  # 0.001 must not print as 0.00
                named.setdefault(units, level)
        real = {key: right} | {units: level.value for units, level in named.items()}
        grains = [self._grain(units, value, scale) for units, value in (*real.items(), (key, right))]
        low, high = _room(list(real), bounds, scale, whole=scale <= 1)
        mirror = next((m for m in (0, scale, 100 * scale) if m - key in named), None)
        rungs = Rungs(key, list(named), gap, low, high, grains, None if mirror is None else int(mirror))

        def figure(value: Number) -> Figure:
            return Figure(value, Ratio(value) if self.fraction else as_printed(value, digits), digits)

        def level_at(units: int) -> tuple[Number, Diagnosis | None]:
            return real.get(units, Fraction(units, scale)), named[units].diagnosis if units in named else None

        def lay(count: int, rank: int, rng: Rng) -> list[Level]:
            if (values := ladder(rungs, count, rank, rng)) is None:
                message = Message("there is no room for wrong options on both sides of the answer")
                raise Redraw(
                    self.value.location,
                    message,
                    Message("Print more digits, or keep the answer off the range's ends."),
                )
            return [Level(figure(value), diagnosis) for value, diagnosis in map(level_at, values)]

        return Stock(figure(right), len(named), OPTIONS, lay)

    def _decimals(self, right: Number, wrong: list[Level], digits: int) -> tuple[Number, list[Level]]:
        if exact.near_tie(right, digits):
            raise Redraw(self.value.location, Message("the answer is too near a rounding edge"))
        if right and not exact.units(right, digits) and self._digits and self.wrongs:
            raise Redraw(
                self.value.location, Message("the answer rounds to zero"), Message("Print more digits.")
            )
        scale = 10**digits if digits >= 0 else Fraction(1, 10**-digits)
        return scale, [level for level in wrong if not exact.near_tie(level.value, digits)]

    def _fractions(self, right: Number, wrong: list[Level]) -> tuple[Number, list[Level]]:
        if right.denominator > MAX_DENOMINATOR:
            raise Redraw(
                self.value.location,
                Message("the answer is not a short fraction"),
                Message("Print it with `digits`."),
            )
        wrong = [level for level in wrong if level.value.denominator <= 100 * max(right.denominator, 10)]
        # The factor leaves room for fillers between values as plain as 1/2 and 1/3.
        return 12 * math.lcm(right.denominator, *(level.value.denominator for level in wrong)), wrong

    def _grain(self, units: int, value: Number, scale: Number) -> int:
        if self.fraction:
            return int(scale // value.denominator)
        return grain(units) if value * scale == units else 1


def _room(
    real: list[int], bounds: tuple[Number, Number] | None, scale: Number, whole: bool
) -> tuple[float, float]:
    """Where fillers may go: inside the range, or else where the real values are by sign and below 1."""
    if bounds:
        inset = 0 if whole and 0 in (bounds[0] * scale, min(real)) and min(real) <= 3 else 1
        return math.floor(bounds[0] * scale) + inset, math.ceil(bounds[1] * scale) - (not whole)
    low = -math.inf if min(real) < 0 or real[0] == 0 else min(1, min(real))
    high = -1 if max(real) < 0 else int(scale) - 1 if max(real) < scale and not whole else math.inf
    return low, high
