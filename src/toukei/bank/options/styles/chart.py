"""The `chart` style: charts that differ visibly in a terminal."""

from functools import partial

from toukei.bank.errors import RejectedDraw
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, MistakeSpecs
from toukei.bank.options.option_feedback import diagnoses_of, feedback_on
from toukei.bank.options.option_set import DraftOption, KeyPlacement, OptionSet, WorkingsByMethod
from toukei.bank.options.slot_combinations import cross_slots
from toukei.bank.options.slots import SlotValue, compile_mistakes, unordered_candidates
from toukei.bank.template.compile_context import CompileContext
from toukei.i18n import Message
from toukei.question.blocks import Blocks, FixedWidthText
from toukei.question.charts import Chart
from toukei.render.terminal.chart_difference import VISIBLE_DIFFERENCE, chart_difference


class ChartAnswer:
    """The right chart and the wrong ones."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        compile_chart = context.with_names(MAY_CHART).expression
        self.right = compile_chart(spec.chart)
        self.compiled_mistakes = compile_mistakes(mistakes, context, compile_chart)
        context.chart_expressions += [self.right, *(wrong.source for wrong in self.compiled_mistakes)]

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        scope = workings.scope
        drawn = [_figure(self.right, scope)]
        slot_values: list[SlotValue] = []
        for wrong in scope.rng.shuffled(self.compiled_mistakes):
            if len(drawn) == placement.option_count or not wrong.applies(scope):
                continue
            try:
                figure = _figure(wrong.source, scope)
            except RejectedDraw:
                continue
            if all(_differ(figure, other) for other in drawn):
                drawn.append(figure)
                slot_values.append(SlotValue(partial(_body, wrong.source, figure), wrong.diagnosis))
        if len(drawn) < placement.option_count:
            message = Message(
                "fewer than {count} charts differ visibly at 80×24", count=placement.option_count
            )
            raise RejectedDraw(
                self.right.location, message, Message("List more mistakes, or make their effects larger.")
            )
        options = []
        right = partial(_body, self.right, drawn[0])
        for option in cross_slots(
            [unordered_candidates(right, slot_values)], placement, scope.rng, self.right.location
        ):
            diagnoses = diagnoses_of(option)
            options.append(DraftOption(option[0].value, (), diagnoses, partial(feedback_on, option)))
        return OptionSet(options)


def _figure(expr: Expression, scope: Scope) -> Chart | FixedWidthText:
    if not isinstance(figure := expr(scope), Chart | FixedWidthText):
        raise expr.fault(
            Message("a chart is needed"), Message("Call one of the chart functions, such as scatter(xs, ys).")
        )
    return figure


def _body(expr: Expression, japanese: Chart | FixedWidthText, scope: Scope) -> Blocks:
    return (japanese if scope.lang == "ja" else _figure(expr, scope),)


def _differ(a: Chart | FixedWidthText, b: Chart | FixedWidthText) -> bool:
    return (
        chart_difference(a, b) >= VISIBLE_DIFFERENCE
        if isinstance(a, Chart) and isinstance(b, Chart)
        else a != b
    )
