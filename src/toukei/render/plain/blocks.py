"""Blocks as unwrapped plain text, for JSON and for pipes."""

from functools import lru_cache

from toukei.question.blocks import Blocks, DisplayFormula, FixedWidthText, Picture, Prose, Table
from toukei.question.charts import Chart
from toukei.render.plain.formula import plain_formula
from toukei.render.plain.inline import line_text, one_line, output_lines, picture_text
from toukei.render.terminal.table import table_lines

WIDTH = 76
"""The width of tables and charts, in cells."""


def plain_text(blocks: Blocks) -> str:
    """One line for each paragraph or formula; tables and charts are drawn as in the terminal."""
    lines = []
    for block in blocks:
        if isinstance(block, Prose):
            words = line_text(block.line)
            lines.append(f"{one_line(block.label)} {words}" if block.label else words)
        elif isinstance(block, DisplayFormula):
            lines.append(plain_formula(block.latex))
        elif isinstance(block, Table):
            lines += [line for line, _ in table_lines(block, WIDTH)]
        elif isinstance(block, FixedWidthText):
            lines += output_lines(block.text)
        elif isinstance(block, Picture):
            lines.append(picture_text(block))
        else:
            lines += plain_chart_lines(block)
    return "\n".join(lines)


@lru_cache(maxsize=64)  # A figure in a solution is in a hint too, and often in the next draw.
def plain_chart_lines(chart: Chart) -> tuple[str, ...]:
    """The lines of a chart as the terminal draws it, without colours."""
    from toukei.render.terminal.chart import chart_lines  # late: most questions have no chart

    return tuple(one_line("".join([text for text, _ in line])).rstrip() for line in chart_lines(chart, WIDTH))
