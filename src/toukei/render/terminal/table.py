"""A table as aligned lines of text, with a rule under its header and no vertical borders."""

import re
from itertools import zip_longest

from rich.cells import cell_len

from toukei.question.blocks import InlineContent, Table
from toukei.render.plain.inline import line_segments, line_text
from toukei.render.terminal.wrap import RULE, Segment, add_space_after_circled, pad_right, wrap

GAP = "  "
MIN_WRAP_WIDTH = 12
"""Cells are wrapped down to this width; a table that still does not fit is split."""

_WHOLE_PART = re.compile(r"[-−+]?[0-9][0-9,]*(?=(?:\.[0-9]+)?[%％]?$)")
_UNKNOWN = re.compile(r"[?…a-z]|[（(][ア-ンA-Za-z][）)]")
"""What stands for a number that is hidden, or is to be found."""


class _TableColumn:
    """A column's cells, the header first, with its numbers lined up on the decimal point."""

    def __init__(self, lines: tuple[InlineContent, ...], first: bool) -> None:
        self.lines = lines
        self.cells = cells = [line_text(line) for line in lines]
        numbers = [None, *map(_WHOLE_PART.match, cells[1:])]
        tails = [len(cell) - number.end() for cell, number in zip(cells, numbers, strict=True) if number]
        unknowns = 0 if first else sum(1 for cell in cells[1:] if _UNKNOWN.fullmatch(cell))
        self.numeric = _is_numeric(cells, len(tails) + unknowns)
        tail = max(tails, default=0) if self.numeric else 0
        for i, number in enumerate(numbers):
            if not number:
                cells[i] = cells[i] if cells[i].isascii() else add_space_after_circled(cells[i])
            elif tail:
                cells[i] = cells[i].ljust(number.end() + tail)
        self.sizes = [len(cell) if cell.isascii() else cell_len(cell) for cell in cells]
        self.width = max(self.sizes)

    def cell_lines(self, max_width: int) -> list[list[str]]:
        """Each cell as lines of the column's width, which is at most ``max_width``."""
        width = min(self.width, max_width)
        return [
            [" " * (width - size) + cell if self.numeric else cell + " " * (width - size)]
            if size <= width
            else self._wrap_cell(line, width)
            for cell, size, line in zip(self.cells, self.sizes, self.lines, strict=True)
        ]

    def _wrap_cell(self, line: InlineContent, width: int) -> list[str]:
        texts = ["".join(text for text, _ in segments) for segments in wrap(line_segments(line), width)]
        return [
            " " * (width - cell_len(text)) + text if self.numeric else pad_right(text, width)
            for text in texts
        ]


def _is_numeric(cells: list[str], numbers: int) -> bool:
    """Whether a column holds numbers: at least half of what is filled in under its header."""
    return numbers > 0 and 2 * numbers >= len(cells) - 1 - cells[1:].count("")


def numeric_columns(table: Table) -> list[bool]:
    """For each column, whether it holds numbers."""
    return [column.numeric for column in _columns(table)]


def table_lines(table: Table, width: int) -> list[Segment]:
    """The table's lines, each with its role. One too wide comes in parts that repeat the first column."""
    columns = _columns(table)
    if not columns:
        return []
    for max_width in range(min(width, max(column.width for column in columns)), 0, -1):
        if _total_width(columns, max_width) <= width:
            return _draw_columns(columns, max_width)
        if max_width <= MIN_WRAP_WIDTH:
            break
    if len(columns) == 1 or not any(column.width for column in columns):
        return []
    max_width = max(2, min(2 * MIN_WRAP_WIDTH, (width - len(GAP)) // 2))
    parts = [columns[:2]]
    for column in columns[2:]:
        if _total_width([*parts[-1], column], max_width) > width:
            parts.append(columns[:1])
        parts[-1].append(column)
    return [line for part in parts for line in [("", ""), *_draw_columns(part, max_width)]][1:]


def _columns(table: Table) -> list[_TableColumn]:
    return [_TableColumn(lines, i == 0) for i, lines in enumerate(zip_longest(*table.rows, fillvalue=()))]


def _total_width(columns: list[_TableColumn], max_width: int) -> int:
    return sum([min(column.width, max_width) for column in columns]) + len(GAP) * (len(columns) - 1)


def _draw_columns(columns: list[_TableColumn], max_width: int) -> list[Segment]:
    blanks = [" " * min(column.width, max_width) for column in columns]
    lines = []
    role = "header"
    for row in zip(*[column.cell_lines(max_width) for column in columns], strict=True):
        for cells in zip_longest(*row):
            filled = (
                [cell or blank for cell, blank in zip(cells, blanks, strict=True)] if None in cells else cells
            )
            lines.append((GAP.join(filled).rstrip(" "), role))
        if role:
            lines.append((RULE * _total_width(columns, max_width), "rule"))
            role = ""
    return lines
