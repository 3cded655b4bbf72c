"""The `number` and `interval` styles."""

from collections.abc import Sequence
from functools import partial

from toukei.bank.errors import Redraw, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, Mistakes, NumberSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.options.crossing import cross
from toukei.bank.options.number_slot import MAX_SIZE, Figure, NumberSlot, Results
from toukei.bank.options.option_set import DraftOption, Evaluations, OptionPlan, OptionSet
from toukei.bank.options.slots import Level, Wrong, compile_mistakes, only_right, read_mistakes
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text import numerals
from toukei.i18n import Message
from toukei.question.blocks import Blocks, Line, Math, Prose
from toukei.question.model import MethodResult
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import Number


def ascii_text(value: Number) -> str:
    """A printed number as it goes into `values`."""
    return numerals.natural(value)[0]


def slips_of(levels: Sequence[Level]) -> list[Diagnosis]:
    """The different mistakes behind an option."""
    return list(dict.fromkeys(level.diagnosis for level in levels if level.diagnosis))


def feedback_on(slips: Sequence[Diagnosis], scope: Scope) -> Blocks:
    """The feedback of each of these mistakes."""
    return tuple(block for slip in slips for block in slip.feedback(scope))


class Quantity(NumberSlot):
    """A numeric slot with its unit."""

    def __init__(self, spec: NumberSpec, mistakes: Mistakes, context: CompileContext) -> None:
        wrongs = compile_mistakes(mistakes, context, context.expr)
        super().__init__(context.worked(spec.number), wrongs, spec, context)
        self._unit = context.shown(spec.unit) if spec.unit else None

    def unit(self, scope: Scope) -> str:
        """What follows the number."""
        return self._unit.plain(scope) if self._unit else ""

    def line(self, figure: Figure, scope: Scope) -> Line:
        """The number and its unit, as an option prints them."""
        text = ascii_text(figure.printed)
        number = Math(numerals.latex(text)) if "/" in text else text.replace("-", "−")
        return (number, *_spaced(self.unit(scope)))


def _spaced(unit: str) -> tuple[str, ...]:
    return (unit if unit == "%" else f" {unit}",) if unit else ()


class NumberAnswer:
    """A numeric answer, whose options are five ascending numbers."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.slot = Quantity(spec, mistakes, context)

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        results = self.slot.results(working)
        stock = self.slot.stock_of(results, self.slot.bounds(working.scope), working.scope)
        choices = []
        for levels in cross([stock], plan.position, working.scope.rng, self.slot.value.location):
            figure, slips = levels[0].value, slips_of(levels)
            values = (ascii_text(figure.printed),)
            choices.append(
                DraftOption(partial(self._body, figure), values, slips, partial(feedback_on, slips))
            )
        return OptionSet(
            choices, stock.right.printed, method_results=partial(_landings, results), unit=self.slot.unit
        )

    def _body(self, figure: Figure, scope: Scope) -> Blocks:
        return (Prose(self.slot.line(figure, scope)),)


def _landings(results: Results, scope: Scope) -> tuple[MethodResult, ...]:
    def text(value: Number) -> str:
        return exact.decimal_text(value, 9 - exact.magnitude(value))

    fair = map(MethodResult, dict.fromkeys(map(text, (results.right, *results.fair))))
    wrong = (
        MethodResult(text(value), slip.id, slip.name(scope.lang), slip.feedback(scope))
        for value, slip in results.wrong
        if slip
    )
    return (*fair, *wrong)


class IntervalAnswer:
    """An interval answer, whose options combine centres with margins, or lower limits with upper ones."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.location = location_of(spec)
        self.centred = bool(spec.interval and spec.interval.centre)
        fields = ("centre", "margin") if self.centred else ("lower", "upper")
        self.plus_minus = spec.plus_minus == "true" and self.centred
        if not (spec.digits and all(getattr(spec.interval, field) for field in fields)):
            hint = Message(
                "Give `centre` and `margin`, or `lower` and `upper`, and beside `interval` give `digits`."
            )
            raise TemplateError(self.location, Message("the interval is incomplete"), hint)
        wrongs: dict[str, list[Wrong]] = {field: [] for field in fields}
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
                wrongs[field].append(Wrong(context.expr(getattr(mistake, field)), when, diagnosis))
        self.slots = [
            NumberSlot(context.worked(getattr(spec.interval, f)), wrongs[f], spec, context) for f in fields
        ]
        self._unit = context.shown(spec.unit) if spec.unit else None

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        scope = working.scope
        bounds = self.slots[0].bounds(scope)
        first, second = (slot.results(working) for slot in self.slots)
        if self.centred:
            widest = min(first.right - bounds[0], bounds[1] - first.right) if bounds else MAX_SIZE
            ranges = [bounds, (0, widest)]
        else:
            ranges = [bounds, bounds]
        stocks = [
            s.stock_of(r, b, scope) for s, r, b in zip(self.slots, (first, second), ranges, strict=True)
        ]
        if self.centred and not stocks[0].named:
            stocks[0] = only_right(stocks[0])
        choices = []
        for levels in cross(stocks, plan.position, scope.rng, self.location):
            ends = self._ends(levels[0].value, levels[1].value, bounds)
            printed = [level.value.printed for level in levels] if self.plus_minus else ends
            values, slips = tuple(map(ascii_text, printed)), slips_of(levels)
            choices.append(
                DraftOption(partial(self._body, values), values, slips, partial(feedback_on, slips))
            )
        return OptionSet(choices, self._ends(stocks[0].right, stocks[1].right, bounds))

    def _ends(self, a: Figure, b: Figure, bounds: tuple[Number, Number] | None) -> list[Number]:
        ends = (a.exact - b.exact, a.exact + b.exact) if self.centred else (a.exact, b.exact)
        if any(exact.near_tie(exact.snap_to_rational(end), a.digits) for end in ends):
            raise Redraw(self.location, Message("a limit is too near a rounding edge"))
        low, high = (numerals.as_printed(exact.snap_to_rational(end), a.digits) for end in ends)
        if low >= high or (bounds and not (bounds[0] <= low and high <= bounds[1])):
            raise Redraw(
                self.location,
                Message("an option is an impossible interval"),
                Message("Mend the mistakes or `range`."),
            )
        return [low, high]

    def _body(self, values: tuple[str, ...], scope: Scope) -> Blocks:
        text = ("{} ± {}" if self.plus_minus else "[{}, {}]").format(*values).replace("-", "−")
        return (Prose((text, *_spaced(self._unit.plain(scope) if self._unit else ""))),)
