"""Blocks as lines of terminal cells.

A run's role is "" for words, or "label", "math", "header", "rule", "output" or one of a chart's.
"""

from rich.cells import cell_len

from toukei.question.blocks import Block, Blocks, Formula, Math, Output, Prose, Table
from toukei.render.plain.inline import line_runs, one_line, output_lines
from toukei.render.terminal.stacked_formula import formula_lines
from toukei.render.terminal.table import table_lines
from toukei.render.terminal.wrap import RULE, Run, space_circled, spill, wrap

INDENT = "  "
MIN_WIDTH = 8
_ROMAN = str.maketrans({"Ⅰ": "I", "Ⅱ": "II", "Ⅲ": "III"})
"""A terminal that clips Ⅲ to one cell shows Ⅱ."""

Lines = list[list[Run]]


def lay_out(blocks: Blocks, width: int, stack_lone: bool = False) -> Lines:
    """Lines of (text, role) runs, at most ``width`` cells wide. Only Output, never wrapped, can be wider.

    With ``stack_lone``, a paragraph that is just one formula has its fractions stacked.
    """
    width = max(width, MIN_WIDTH)
    lines: Lines = []
    previous = ""
    for block in blocks:
        drawn = _drawn(block, width, stack_lone)
        sort = _sort(block, drawn)
        if lines and drawn and ("figure" in (previous, sort) or previous == sort == "tall"):
            lines.append([])
        lines += drawn
        previous = sort if drawn else previous
    return lines


def _sort(block: Block, drawn: Lines) -> str:
    """A figure needs a blank line on each side; stacked formulas need one only between them."""
    if not isinstance(block, Prose | Formula):
        return "figure"
    return "tall" if any(RULE in text for line in drawn for text, _ in line) else "flat"


def _drawn(block: Block, width: int, stack_lone: bool) -> Lines:
    if isinstance(block, Prose):
        line = tuple(part.translate(_ROMAN) if isinstance(part, str) else part for part in block.line)
        return _paragraph(Prose(line, block.label.translate(_ROMAN)), width, stack_lone)
    if isinstance(block, Formula):
        return [
            [(INDENT + row, "math")] if row else [] for row in formula_lines(block.latex, width - len(INDENT))
        ]
    if isinstance(block, Table):
        return [[run] if run[0] else [] for run in table_lines(block, width)]
    if isinstance(block, Output):
        return [[(line, "output")] if line else [] for line in output_lines(block.text)]
    from toukei.render.terminal.chart import chart_lines  # late: most questions have no chart

    return [[(one_line(text), role) for text, role in line] for line in chart_lines(block, width)]


def _paragraph(block: Prose, width: int, stack_lone: bool) -> Lines:
    label = space_circled(one_line(block.label) + " ") if block.label else ""
    hang = cell_len(label)
    if 2 * hang > width:
        return wrap([(label, "label"), *line_runs(block.line)], width)
    first = 0
    match block.line:
        case (Math(latex),) if stack_lone:
            rows = formula_lines(latex, width - hang)
            lines = [[(row, "math")] if row else [] for row in rows]
            first = next((i for i, row in enumerate(rows[:3]) if RULE in row), 0)
        case _:
            lines = wrap(line_runs(block.line), width - hang - spill(label))
    if not label:
        return lines
    return [[(label, "label") if i == first else (" " * hang, ""), *line] for i, line in enumerate(lines)]
