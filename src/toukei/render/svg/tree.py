"""A probability tree as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from toukei.question.diagrams import Branch, ProbabilityTree
from toukei.render.svg.figure import SMALL_FONT_SIZE, WIDTH, SvgFigure, text_width

_ROW_HEIGHT = 32
_FORK = 16
"""The least width of the slanting part of a branch. Its probability stands on the level part."""
_PADDING = 5
_MARGIN = 6


class _Column(NamedTuple):
    """The x of a stage's fork, of the start and end of its level lines, and of the end of its names."""

    fork: float
    level: float
    name: float
    end: float


def tree_svg(tree: ProbabilityTree) -> str:
    """The tree, with thick lines to each highlighted leaf, which is on grey."""
    figure = SvgFigure()
    columns, right = _lay_out(tree)
    top = 4
    if any(tree.headings):
        spans = [(column.level, column.end) for column in columns] + [(columns[-1].end, right)]
        for heading, (start, end) in zip(tree.headings, spans, strict=True):
            figure.wrapped_text((start + end) / 2, 16, heading, "middle", end - start, SMALL_FONT_SIZE)
        top = 34
        figure.line([(columns[0].fork, top - 3), (right, top - 3)], "#999", 0.6)
    rows = 0

    def draw(branches: Sequence[Branch], depth: int) -> float:
        """Draw branches that share a parent, and return the y of their fork."""
        nonlocal rows
        column, levels = columns[depth], []
        for branch in branches:
            if branch.children:
                y = draw(branch.children, depth + 1)
            else:
                y, rows = top + _ROW_HEIGHT * (rows + 0.6), rows + 1
                if branch.highlighted:
                    figure.rectangle(column.name, y - 14, right, y + 14, "#ddd")
                room = right - column.end - 2 * _PADDING
                figure.wrapped_text(column.end + _PADDING, y, branch.result, "start", room)
            room = column.end - column.name - 2 * _PADDING
            figure.wrapped_text(column.name + _PADDING, y, branch.name, "start", room)
            if branch.children and (gap := room - text_width(branch.name)) > _FORK:
                figure.line([(column.end - gap, y), (column.end, y)], width=2.6 if branch.highlighted else 1)
            middle, room = (column.level + column.name) / 2, column.name - column.level - 4
            figure.text(middle, y - 9, branch.probability, max_width=room)
            levels.append(y)
        fork = (levels[0] + levels[-1]) / 2
        for branch, y in zip(branches, levels, strict=True):
            points = [(column.fork, fork), (column.level, y), (column.name, y)]
            figure.line(points, width=2.6 if branch.highlighted else 1)
        return fork

    draw(tree.branches, 0)
    return figure.to_svg(top + _ROW_HEIGHT * rows + 8)


def _lay_out(tree: ProbabilityTree) -> tuple[list[_Column], float]:
    """The columns and the right edge. Spare width goes to the forks; a lack of it wraps the longest names."""
    stages = list(tree.stages())
    levels: list[float] = [
        max(20, *(text_width(branch.probability) for branch in stage)) + 6 for stage in stages
    ]
    names = [
        max(text_width(heading, SMALL_FONT_SIZE) - level, *(text_width(branch.name) for branch in stage))
        for stage, heading, level in zip(stages, tree.headings, levels, strict=False)
    ]
    names.append(
        max(text_width(tree.headings[-1], SMALL_FONT_SIZE), *(text_width(leaf.result) for leaf in stages[-1]))
    )
    room: float = WIDTH - 2 * _MARGIN - _FORK * len(stages) - 2 * _PADDING * sum(map(bool, names))
    squeeze = min(1, room / 2 / sum(levels)) if sum(levels) + sum(names) > room else 1
    levels = [level * squeeze for level in levels]
    room -= sum(levels)
    longest = max(names)
    while sum(min(name, longest) for name in names) > room:
        longest -= 1
    names = [min(name, longest) for name in names]
    extra = min(30, (room - sum(names)) / len(stages))
    x = _MARGIN + (room - sum(names) - extra * len(stages)) / 2
    widths = [name and name + 2 * _PADDING for name in names]
    columns = []
    for level, width in zip(levels, widths, strict=False):
        start = x + _FORK + extra
        columns.append(_Column(x, start, start + level, start + level + width))
        x = columns[-1].end
    return columns, x + widths[-1]
