"""Blocks as lines of terminal cells.

A segment's role is "" for words, or "bold", "label", "math", "header", "rule", "output" or one of a chart's.
"""

from rich.cells import cell_len

from toukei.question.blocks import (
    Block,
    Blocks,
    DisplayFormula,
    FixedWidthText,
    InlineFormula,
    Picture,
    Prose,
    Table,
)
from toukei.render.plain.inline import line_segments, one_line, output_lines, picture_text
from toukei.render.terminal.stacked_formula import formula_lines
from toukei.render.terminal.table import table_lines
from toukei.render.terminal.wrap import RULE, Segments, add_space_after_circled, extra_ambiguous_width, wrap

INDENT = "  "
MIN_WIDTH = 8
_ROMAN = str.maketrans({"Ⅰ": "I", "Ⅱ": "II", "Ⅲ": "III"})
"""A terminal that clips Ⅲ to one cell shows Ⅱ."""


def lay_out(blocks: Blocks, width: int, stack_lone: bool = False) -> list[Segments]:
    """Lines of (text, role) segments, at most ``width`` cells wide. Only fixed-width text can be wider.

    With ``stack_lone``, a paragraph that is just one formula has its fractions stacked.
    """
    width = max(width, MIN_WIDTH)
    lines: list[Segments] = []
    previous = ""
    for block in blocks:
        block_lines = _block_lines(block, width, stack_lone)
        spacing = _spacing_class(block, block_lines)
        if lines and block_lines and ("figure" in (previous, spacing) or previous == spacing == "tall"):
            lines.append([])
        lines += block_lines
        previous = spacing if block_lines else previous
    return lines


def _spacing_class(block: Block, block_lines: list[Segments]) -> str:
    """A "figure" needs a blank line on each side, a "tall" block only beside another, a "flat" one none."""
    if not isinstance(block, Prose | DisplayFormula):
        return "figure"
    return "tall" if any(RULE in text for line in block_lines for text, _ in line) else "flat"


def _block_lines(block: Block, width: int, stack_lone: bool) -> list[Segments]:
    if isinstance(block, Prose):
        line = tuple(part.translate(_ROMAN) if isinstance(part, str) else part for part in block.line)
        return _paragraph_lines(Prose(line, block.label.translate(_ROMAN)), width, stack_lone)
    if isinstance(block, DisplayFormula):
        return [
            [(INDENT + row, "math")] if row else [] for row in formula_lines(block.latex, width - len(INDENT))
        ]
    if isinstance(block, Table):
        return [[(text, role)] if text else [] for text, role in table_lines(block, width)]
    if isinstance(block, FixedWidthText):
        return [[(line, "output")] if line else [] for line in output_lines(block.text)]
    if isinstance(block, Picture):
        return wrap([(picture_text(block), "label")], width)
    from toukei.render.terminal.chart import chart_lines  # late: most questions have no chart

    return [[(one_line(text), role) for text, role in line] for line in chart_lines(block, width)]


def _paragraph_lines(block: Prose, width: int, stack_lone: bool) -> list[Segments]:
    label = add_space_after_circled(one_line(block.label) + " ") if block.label else ""
    indent = cell_len(label)
    if 2 * indent > width:
        return wrap([(label, "label"), *line_segments(block.line)], width)
    first = 0
    match block.line:
        case (InlineFormula(latex),) if stack_lone:
            rows = formula_lines(latex, width - indent)
            lines = [[(row, "math")] if row else [] for row in rows]
            first = next((i for i, row in enumerate(rows[:3]) if RULE in row), 0)
        case _:
            lines = wrap(line_segments(block.line), width - indent - extra_ambiguous_width(label))
    if not label:
        return lines
    return [[(label, "label") if i == first else (" " * indent, ""), *line] for i, line in enumerate(lines)]
