"""The `chart` style: five charts that differ visibly in a terminal."""

from functools import partial

from toukei.bank.errors import Redraw
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, Mistakes
from toukei.bank.options.crossing import cross
from toukei.bank.options.option_set import OPTIONS, DraftOption, Evaluations, OptionPlan, OptionSet
from toukei.bank.options.slots import Level, compile_mistakes, unordered
from toukei.bank.options.styles.number import feedback_on, slips_of
from toukei.bank.template.compile_context import CompileContext
from toukei.i18n import Message
from toukei.question.blocks import Blocks, Output
from toukei.question.charts import Chart
from toukei.render.terminal.chart_difference import VISIBLE_DIFFERENCE, chart_difference


class ChartAnswer:
    """The right chart and four wrong ones."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        compile_chart = context.knowing(MAY_CHART).expr
        self.right = compile_chart(spec.chart)
        self.wrongs = compile_mistakes(mistakes, context, compile_chart)
        context.page += [self.right, *(wrong.source for wrong in self.wrongs)]

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        scope = working.scope
        drawn = [_figure(self.right, scope)]
        levels: list[Level] = []
        for wrong in scope.rng.shuffled(self.wrongs):
            if len(drawn) == OPTIONS or not wrong.applies(scope):
                continue
            try:
                figure = _figure(wrong.source, scope)
            except Redraw:
                continue
            if all(_differ(figure, other) for other in drawn):
                drawn.append(figure)
                levels.append(Level(partial(_body, wrong.source, figure), wrong.diagnosis))
        if len(drawn) < OPTIONS:
            message = Message("fewer than five charts differ visibly at 80×24")
            raise Redraw(
                self.right.location, message, Message("List more mistakes, or make their effects larger.")
            )
        choices = []
        right = partial(_body, self.right, drawn[0])
        for option in cross([unordered(right, levels)], plan.position, scope.rng, self.right.location):
            slips = slips_of(option)
            choices.append(DraftOption(option[0].value, (), slips, partial(feedback_on, slips)))
        return OptionSet(choices)


def _figure(expr: Expression, scope: Scope) -> Chart | Output:
    if not isinstance(figure := expr(scope), Chart | Output):
        raise expr.fault(
            Message("a chart is needed"), Message("Call one of the chart functions, such as scatter(xs, ys).")
        )
    return figure


def _body(expr: Expression, japanese: Chart | Output, scope: Scope) -> Blocks:
    return (japanese if scope.lang == "ja" else _figure(expr, scope),)


def _differ(a: Chart | Output, b: Chart | Output) -> bool:
    return (
        chart_difference(a, b) >= VISIBLE_DIFFERENCE
        if isinstance(a, Chart) and isinstance(b, Chart)
        else a != b
    )
