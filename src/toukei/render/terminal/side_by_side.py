"""Puts charts that are already drawn beside each other, under their titles."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from toukei.question.charts import Chart, SideBySide
from toukei.question.diagrams import ProbabilityTree
from toukei.render.terminal.tree import tree_width
from toukei.render.terminal.wrap import Segment, Segments, wrap

_GAP = 3
_MIN_PANEL_WIDTH = 33


def side_by_side_lines(
    panels: SideBySide, width: int, draw: Callable[[Chart, int], Sequence[Sequence[Segment]]]
) -> list[Segments]:
    """As many charts across as fit, in rows of equal length; ``draw`` draws one chart at a width."""
    trees = [tree_width(c.diagram) for c in panels.charts if isinstance(c.diagram, ProbabilityTree)]
    count = len(panels.charts)
    most = max(1, (width + _GAP) // (max([_MIN_PANEL_WIDTH, *trees]) + _GAP))
    across = -(-count // -(-count // most))
    panel_width = (width + _GAP) // across - _GAP
    lines: list[Segments] = []
    for first in range(0, count, across):
        row = slice(first, first + across)
        lines += [[]] if lines else []
        lines += _join([wrap([(title, "header")], panel_width) for title in panels.titles[row]], panel_width)
        lines += _join([draw(chart, panel_width) for chart in panels.charts[row]], panel_width)
    return lines


def _join(columns: Sequence[Sequence[Sequence[Segment]]], width: int) -> list[Segments]:
    lines = []
    for pieces in zip_longest(*columns, fillvalue=()):
        line: Segments = []
        for i, piece in enumerate(pieces):
            if piece:
                line += [(" " * (i * (width + _GAP) - sum(cell_len(text) for text, _ in line)), ""), *piece]
        lines.append(line)
    return lines
