"""The rows of a tutor's table, and their text as it is compared."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from toukei.errors import ToukeiError
from toukei.folding import fold_text
from toukei.language import tr
from toukei.render.plain.inline import one_line

MAX_ROWS = 20_000
MAX_COLUMNS = 16_384
MAX_CELLS = 3_000_000
_BRACKETED = re.compile(r"(?<=.)\(.*\)$")


class Row(NamedTuple):
    """A row that is not blank, with its number as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """The text in a column, which may be missing, without control characters."""
        return one_line(self.cells[column]).strip() if column is not None and column < len(self.cells) else ""

    @property
    def label(self) -> str:
        """Where the row is."""
        return tr(f"{self.number} 行目", f"row {self.number}")

    def place(self, column: int) -> str:
        """Where a cell is."""
        return tr(
            f"{self.number} 行目の {letters(column)} 列", f"row {self.number}, column {letters(column)}"
        )


def heading(cell: str) -> str:
    """A header cell for comparing, without a remark in brackets."""
    return _BRACKETED.sub("", fold_text(cell)).replace("_", "").strip(":*.")


class Allowance:
    """Counts the cells of one file, over all its tabs."""

    def __init__(self) -> None:
        self._cells = 0

    def rows(self, lines: Iterable[Iterable[str]]) -> list[Row]:
        """The lines that are not blank."""
        rows = []
        for number, line in enumerate(lines, 1):
            cells = list(line)
            self._cells += len(cells) or 1
            if "".join(cells).strip():
                rows.append(Row(number, cells))
            if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or self._cells > MAX_CELLS:
                raise too_large()
        return rows


def too_large() -> ToukeiError:
    """The refusal of a table past its limits."""
    return ToukeiError(
        tr(
            f"上限の {MAX_ROWS:,} 行、{MAX_COLUMNS:,} 列、{MAX_CELLS:,} セルのどれかを超えています",
            f"is past the limit of {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells",
        )
    )


def letters(index: int) -> str:
    """The name of a version, or of a spreadsheet column: A, B, … Z, AA, AB, …

    >>> [letters(index) for index in (0, 25, 26, 701, 702)]
    ['A', 'Z', 'AA', 'ZZ', 'AAA']
    """
    earlier, letter = divmod(index, 26)
    return (letters(earlier - 1) if earlier else "") + chr(ord("A") + letter)
