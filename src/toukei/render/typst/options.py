"""A question's options as Typst markup, in as many columns as fit."""

from math import ceil

from toukei.question.blocks import Blocks, DisplayFormula, InlineFormula, Prose
from toukei.question.charts import Chart
from toukei.question.model import Option, Question
from toukei.render.svg.chart import can_be_narrow
from toukei.render.typst.blocks import line_typst, narrow_chart_typst, typst
from toukei.render.typst.sizes import CHART_WIDTH, NARROW_CHART_LINES, WIDTH, estimate_height, natural_width

_LONGEST_WHOLE = 40
"""In lines. Longer options may run on to the next page."""
_MARK_WIDTH = 6


def options_typst(question: Question) -> str:
    """All the options, each after its mark."""
    narrow = _are_narrow_charts(question)
    items = ", ".join(
        f'marked-block("{mark}")[{narrow_chart_typst(chart)}]'
        if narrow and isinstance(chart := option.body[0], Chart)
        else option_typst(mark, option)
        for mark, option in question.marked_options
    )
    columns = "".join(f"{count}," for count in _column_counts(question))
    return f"#options(({columns}), {str(options_height(question) < _LONGEST_WHOLE).lower()}, {items})"


def option_typst(mark: str, option: Option) -> str:
    """One option after its mark, as Typst code."""
    match option.body:
        case (Prose(line, ""),):
            return f'labelled("{mark}")[{line_typst(line)}]'
        case (DisplayFormula(latex),):
            return f'labelled("{mark}")[{line_typst((InlineFormula(latex),))}]'
    return f'marked-block("{mark}")[{typst(option.body)}]'


def options_height(question: Question, width: float = WIDTH) -> float:
    """The estimated height in lines."""
    bodies, counts = [option.body for option in question.options], _column_counts(question)
    if _are_narrow_charts(question):
        return NARROW_CHART_LINES * ceil(len(bodies) / counts[0])
    widest = _widest(bodies)
    columns = next((n for n in counts if n * (widest + _MARK_WIDTH) <= width), counts[-1])
    heights = [estimate_height(body, width / columns - 2) for body in bodies]
    return sum(max(heights[i : i + columns]) for i in range(0, len(heights), columns))


def are_single_lines(question: Question) -> bool:
    """Whether each option is one paragraph or formula, and so can be as narrow as need be."""
    return all(
        len(option.body) == 1 and isinstance(option.body[0], Prose | DisplayFormula)
        for option in question.options
    )


def _are_narrow_charts(question: Question) -> bool:
    return all(
        len(option.body) == 1 and isinstance(option.body[0], Chart) and can_be_narrow(option.body[0])
        for option in question.options
    )


def _column_counts(question: Question) -> tuple[int, ...]:
    """The numbers of columns to try, the best first."""
    count = len(question.options)
    if are_single_lines(question):
        return (5, 3, 2, 1) if count == 5 else (4, 2, 1)
    if _are_narrow_charts(question):
        return (3,) if count == 5 else (2,)
    figures = [tuple(b for b in option.body if not isinstance(b, Prose)) for option in question.options]
    return (2,) if _widest(figures) <= CHART_WIDTH and all(map(_can_shrink, figures)) else (1,)


def _can_shrink(figures: Blocks) -> bool:
    """Whether they fit in half a line: a chart is scaled down to it, but a table is not."""
    return all(
        isinstance(block, Chart) or natural_width(block) + _MARK_WIDTH <= WIDTH / 2 for block in figures
    )


def _widest(bodies: list[Blocks]) -> float:
    return max((natural_width(block) for body in bodies for block in body), default=0)
