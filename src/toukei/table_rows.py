"""A row of a tutor's table, and the limits on a table's size."""

from collections.abc import Iterable
from typing import NamedTuple

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.render.plain.inline import one_line

MAX_ROWS = 20_000
MAX_COLUMNS = 16_384
MAX_CELLS = 3_000_000
EXACT_DIGITS = 15
"""How many digits of a number a spreadsheet keeps."""


class Row(NamedTuple):
    """A row that is not blank, with its number as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """The text in a column, which may be missing, without control characters."""
        return one_line(self.cells[column]).strip() if column is not None and column < len(self.cells) else ""

    def locate(self, text: Message, column: int | None = None) -> Message:
        """A message about this row, or about one of its cells, with the place before it."""
        if column is None:
            return Message("row {row}: {text}", row=self.number, text=text)
        return Message(
            "row {row}, column {column}: {text}", row=self.number, column=letters(column), text=text
        )


class CellCounter:
    """Counts the cells of one file, over all its tabs, and refuses the file once it is too large."""

    def __init__(self) -> None:
        self._cells = 0

    def read_rows(self, lines: Iterable[Iterable[str]]) -> list[Row]:
        """The lines that are not blank."""
        rows = []
        for number, line in enumerate(lines, 1):
            cells = list(line)
            self._cells += len(cells) or 1
            if "".join(cells).strip():
                rows.append(Row(number, cells))
            if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or self._cells > MAX_CELLS:
                raise too_large_error()
        return rows


def too_large_error() -> ToukeiError:
    """The refusal of a table past its limits."""
    limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}
    return ToukeiError(
        Message("is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells", **limits)
    )


def letters(index: int) -> str:
    """The name of a version, or of a spreadsheet column: A, B, … Z, AA, AB, …

    >>> [letters(index) for index in (0, 25, 26, 701, 702)]
    ['A', 'Z', 'AA', 'ZZ', 'AAA']
    """
    earlier, letter = divmod(index, 26)
    return (letters(earlier - 1) if earlier else "") + chr(ord("A") + letter)
