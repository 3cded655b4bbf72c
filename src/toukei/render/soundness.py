"""Whether a question that comes from another file keeps the rules that drawing and judging rely on.

Decoding checks only its types. These checks are wider than the bank's, so whatever a template gives passes.
"""

import re
from collections.abc import Iterable
from itertools import chain

from toukei.formula import FormulaError
from toukei.question.blocks import Block, DisplayFormula, InlineFormula, InlineSpan, Picture, Prose, Table
from toukei.question.charts import (
    Axis,
    Bar,
    Chart,
    Curve,
    CutOff,
    Floats,
    HatchedArea,
    HistogramBars,
    NamedRow,
    PlotMark,
    ScatterPoints,
    SideBySide,
    Spikes,
)
from toukei.question.diagrams import VENN_REGIONS, ProbabilityTree, VennDiagram
from toukei.question.model import OPTION_COUNTS, Question
from toukei.render.plain.formula import plain_formula

_NUMBER = re.compile(r"-?[0-9]{1,3000}(\.[0-9]{1,3000}|/[1-9][0-9]{0,3000})?")
_MAX_SERIES = 5
_MAX_STAGES = 8
_MAX_PIXELS = 100_000
_MAX_TICK_TEXT = 20
_MAX_COORDINATE = 1e15
_ROUNDING_SLACK = 1e-3
"""How far past an axis's end a value may lie, as a share of the axis."""


def is_sound(question: Question) -> bool:
    """Whether the question can be shown and answered."""
    texts = [question.shared, question.text, question.solution, *question.hints]
    texts += [text for option in question.options for text in (option.body, option.feedback)]
    texts += [result.feedback for result in question.method_results]
    return (
        len(question.options) in OPTION_COUNTS
        and 1 <= question.answer <= len(question.options)
        and _has_numbers_to_compare(question)
        and all(map(is_drawable, chain.from_iterable(texts)))
    )


def is_drawable(block: Block) -> bool:
    """Whether a block can be drawn."""
    match block:
        case Prose(line):
            return _are_formulas_valid(line)
        case DisplayFormula(latex):
            return _are_formulas_valid([InlineFormula(latex)])
        case Table(rows):
            widths, cells = set(map(len, rows)), chain.from_iterable(rows)
            return len(widths) == 1 and 0 not in widths and _are_formulas_valid(chain.from_iterable(cells))
        case Picture():
            return all(1 <= side <= _MAX_PIXELS for side in (block.width, block.height))
        case Chart():
            return _is_chart(block)
    return True


def _are_formulas_valid(spans: Iterable[InlineSpan]) -> bool:
    try:
        for span in spans:
            if isinstance(span, InlineFormula):
                plain_formula(span.latex)  # Unlike parsing, this is done once for all draws of a formula.
    except FormulaError:
        return False
    return True


def _has_numbers_to_compare(question: Question) -> bool:
    """A typed answer is compared with the key and with each method's result."""
    numbers = [*(question.key.values[:1] or [""]), *(result.value for result in question.method_results)]
    return not question.method_results or all(map(_NUMBER.fullmatch, numbers))


def _is_chart(chart: Chart) -> bool:
    match chart.diagram:
        case SideBySide(charts, titles):
            return 0 < len(charts) == len(titles) and all(
                not isinstance(panel.diagram, SideBySide) and _is_chart(panel) for panel in charts
            )
        case VennDiagram(names, texts):
            return len(names) in VENN_REGIONS and len(texts) == len(VENN_REGIONS[len(names)])
        case ProbabilityTree() as tree:
            stages = list(tree.stages())
            has_early_leaf = any(not branch.children for stage in stages[:-1] for branch in stage)
            return 0 < len(stages) == len(tree.headings) - 1 <= _MAX_STAGES and not has_early_leaf
    if not (_is_axis(chart.x) and _is_axis(chart.y) and len(chart.legend) <= _MAX_SERIES):
        return False
    if chart.rows:
        return bool(chart.x.ticks) and all(_is_row(row, chart.x) for row in chart.rows)
    return all(_is_mark(mark, chart) for mark in chart.marks)


def _is_axis(axis: Axis) -> bool:
    return (
        axis.low >= -_MAX_COORDINATE
        and axis.low + 1 / _MAX_COORDINATE**2 < axis.high <= _MAX_COORDINATE
        and axis.steps >= 1
        and len(axis.ticks) == len(axis.texts)
        and _lie_on(axis, axis.ticks)
        and all(len(text) <= _MAX_TICK_TEXT for text in axis.texts)
    )


def _lie_on(axis: Axis, values: Floats) -> bool:
    ends = (min(values), max(values)) if values else ()
    return all(-_ROUNDING_SLACK <= axis.relative_position(end) <= 1 + _ROUNDING_SLACK for end in ends)


def _is_row(row: NamedRow, axis: Axis) -> bool:
    if isinstance(row, Bar):
        return 0 < len(row.ends) == len(row.texts) <= _MAX_SERIES and _lie_on(axis, (0, *row.ends))
    values = row.five + row.outliers
    return len(row.five) == 5 and len(row.texts) == len(values) and _lie_on(axis, values)


def _is_mark(mark: PlotMark, chart: Chart) -> bool:
    if isinstance(mark, CutOff):
        return _lie_on(chart.x, (mark.x,))
    if isinstance(mark, HistogramBars):
        has_lengths = len(mark.edges) - 1 == len(mark.heights) == len(mark.texts)
        return has_lengths and _lie_on(chart.x, mark.edges) and _lie_on(chart.y, mark.heights)
    if not (0 < len(mark.xs) == len(mark.ys) and _lie_on(chart.x, mark.xs) and _lie_on(chart.y, mark.ys)):
        return False
    match mark:
        case Spikes():
            return len(mark.texts) == len(mark.xs) and _lie_on(chart.y, (0,))
        case Curve():
            return len(mark.texts) in (0, len(mark.xs)) and 0 <= mark.series < _MAX_SERIES
        case ScatterPoints():
            return 0 <= mark.series < _MAX_SERIES
        case HatchedArea():
            return mark.series in (0, 1)
    return True
