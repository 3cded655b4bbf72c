"""A question's options as Typst markup, in as many columns as fit."""

from math import ceil

from toukei.question.blocks import Block, DisplayFormula, InlineFormula, Picture, Prose
from toukei.question.charts import Chart, Curve, HistogramBars, SideBySide, Spikes
from toukei.question.model import Option, Question
from toukei.render.svg.chart import can_be_narrow
from toukei.render.typst.blocks import line_typst, narrow_chart_typst, typst
from toukei.render.typst.sizes import NARROW_CHART_LINES, WIDTH, estimate_height, natural_width

_LONGEST_WHOLE = 40
"""In lines. Longer options may run on to the next page."""
_MARK_AND_GAP = 5.5


def options_typst(question: Question, width: float = WIDTH, *, tight: bool = False) -> str:
    """All the options, each after its mark.

    If ``tight``, Typst measures them, which is slow, and in the smallest type charts take one row.
    """
    whole, columns = str(options_height(question, width) < _LONGEST_WHOLE).lower(), _columns(question, width)
    if charts := _narrow_charts(question):
        items = ", ".join(f'marked-block("{mark}")[{narrow_chart_typst(chart)}]' for mark, chart in charts)
        markup = f"options({columns}, {whole}, {items})"
        if not tight or any(_has_crowded_values(chart) for _, chart in charts):
            return f"#{markup}"
        row = ", ".join(f'("{mark}", [{narrow_chart_typst(chart, 5)}])' for mark, chart in charts)
        return f"#context if text.size < 8.5pt {{ row-of-options({row}) }} else {{ {markup} }}"
    items = ", ".join(option_typst(mark, option) for mark, option in question.marked_options)
    if tight and are_single_lines(question):
        return f"#measured-options({_even_columns(question)}, {whole}, {items})"
    return f"#options({columns}, {whole}, {items})"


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
    columns = _columns(question, width)
    if _narrow_charts(question):
        return NARROW_CHART_LINES * ceil(len(question.options) / columns)
    heights = [estimate_height(option.body, width / columns - 2) for option in question.options]
    return sum(max(heights[i : i + columns]) for i in range(0, len(heights), columns))


def are_single_lines(question: Question) -> bool:
    """Whether each option is one paragraph or formula."""
    return all(
        len(option.body) == 1 and isinstance(option.body[0], Prose | DisplayFormula)
        for option in question.options
    )


def _columns(question: Question, width: float) -> int:
    blocks = [block for option in question.options for block in option.body]
    if _narrow_charts(question):
        return 3 if len(question.options) == 5 else 2
    if are_single_lines(question):
        widest = max(map(natural_width, blocks)) + _MARK_AND_GAP
        return next((count for count in _even_columns(question) if count * widest <= width + 2), 1)
    return 2 if all(_fits_half_a_line(block, width) for block in blocks) else 1


def _even_columns(question: Question) -> tuple[int, ...]:
    return (5, 3, 2) if len(question.options) == 5 else (4, 2)


def _fits_half_a_line(block: Block, width: float) -> bool:
    """A picture or a chart is scaled down to it."""
    if isinstance(block, Chart):
        return not isinstance(block.diagram, SideBySide)
    return isinstance(block, Picture) or natural_width(block) + _MARK_AND_GAP <= width / 2


def _narrow_charts(question: Question) -> list[tuple[str, Chart]]:
    """Each option's mark and chart, if every option is just a chart that can be drawn narrow."""
    charts = [
        (mark, chart)
        for mark, option in question.marked_options
        if len(option.body) == 1 and isinstance(chart := option.body[0], Chart) and can_be_narrow(chart)
    ]
    return charts if len(charts) == len(question.options) else []


def _has_crowded_values(chart: Chart) -> bool:
    """Whether its printed values would run together in a fifth of the page's width."""
    return chart.values and any(
        isinstance(mark, Curve)
        or (isinstance(mark, HistogramBars | Spikes) and sum(map(len, mark.texts)) > 18)
        for mark in chart.marks
    )
