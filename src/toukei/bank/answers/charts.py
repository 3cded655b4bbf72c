"""The `chart` style: five charts that differ visibly in a terminal."""

from functools import partial

from toukei.bank.answers.crossing import cross
from toukei.bank.answers.numeric import feedback_on, slips_of
from toukei.bank.answers.offer import OPTIONS, Choice, Offer, Plan, Working
from toukei.bank.answers.slots import Level, compile_mistakes, unordered
from toukei.bank.context import Context
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.compiler import Expr
from toukei.bank.expr.scope import Scope
from toukei.bank.faults import Redraw
from toukei.bank.schema import AnswerSpec, Mistakes
from toukei.question.blocks import Blocks, Output
from toukei.question.charts import Chart
from toukei.render.chart import VISIBLE, difference


class ChartAnswer:
    """The right chart and four wrong ones."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: Context) -> None:
        compile_chart = context.knowing(MAY_CHART).expr
        self.right = compile_chart(spec.chart)
        self.wrongs = compile_mistakes(mistakes, context, compile_chart)
        context.page += [self.right, *(wrong.source for wrong in self.wrongs)]

    def offer(self, working: Working, plan: Plan) -> Offer:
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
            cause = "fewer than five charts differ visibly at 80×24"
            raise Redraw(self.right.where, cause, "List more mistakes, or make their effects larger.")
        choices = []
        right = partial(_body, self.right, drawn[0])
        for option in cross([unordered(right, levels)], plan.position, scope.rng, self.right.where):
            slips = slips_of(option)
            choices.append(Choice(option[0].value, (), slips, partial(feedback_on, slips)))
        return Offer(choices)


def _figure(expr: Expr, scope: Scope) -> Chart | Output:
    if not isinstance(figure := expr(scope), Chart | Output):
        raise expr.fault("a chart is needed", "Call one of the chart functions, such as scatter(xs, ys).")
    return figure


def _body(expr: Expr, japanese: Chart | Output, scope: Scope) -> Blocks:
    return (japanese if scope.lang == "ja" else _figure(expr, scope),)


def _differ(a: Chart | Output, b: Chart | Output) -> bool:
    return difference(a, b) >= VISIBLE if isinstance(a, Chart) and isinstance(b, Chart) else a != b
