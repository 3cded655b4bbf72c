"""A tutor's CSV, TSV or xlsx file as rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from toukei.classroom.problem_set import letters
from toukei.errors import ToukeiError
from toukei.files import decode, read_bytes
from toukei.render.inline import one_line

MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ROWS = 20_000
MAX_CELLS = 3_000_000
MAX_NAME = 100
HEADER_WITHIN = 50
"""Rows at the top, blank ones aside, in which the header is looked for."""

_NAME_HEADER = re.compile(
    r"(?:full|student'?s?)?names?|students?|(?:学生|生徒|受験者|受講者)?氏名|お?名前|なまえ|(?:学生|生徒|受験者|受講者)名?"
)
_BRACKETED = re.compile(r"(?<=.)\(.*\)$")


class Row(NamedTuple):
    """A row that is not blank, with its number as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """The text in a column, which may be missing, without control characters."""
        return one_line(self.cells[column]).strip() if column is not None and column < len(self.cells) else ""

    def place(self, column: int) -> str:
        """Where a cell is."""
        return f"row {self.number}, column {letters(column)}"


def folded(text: str) -> str:
    """Text for comparing: half-width, lower case, and without spaces or invisible characters.

    >>> folded("Ｑ ①")
    'q1'
    """
    return re.sub("[\\s\u200b-\u200d\u2060\ufeff]", "", unicodedata.normalize("NFKC", text)).casefold()


def heading(cell: str) -> str:
    """A header cell for comparing, without a remark in brackets."""
    return _BRACKETED.sub("", folded(cell[:200])).replace("_", "").strip(":*.")


def name_column(row: Row) -> int | None:
    """The column that this row heads as the names, if it does."""
    return next((i for i, cell in enumerate(row.cells) if _NAME_HEADER.fullmatch(heading(cell))), None)


def read_rows(path: Path, is_header: Callable[[Row], bool]) -> tuple[Row | None, list[Row]]:
    """The header and the rows below it; None and all the rows if there is no header.

    The header tells which delimiter a text file uses, and which sheet of a workbook is meant.
    """
    try:
        data = read_bytes(path, MAX_BYTES)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise ToukeiError("is an old .xls file, or has a password. Save it as .xlsx or CSV.")
        readings = _sheets(data) if data.startswith(b"PK\x03\x04") else _delimited(decode(data))
        first: list[Row] = []
        for rows in readings:
            first = first or rows
            for index, row in enumerate(rows[:HEADER_WITHIN]):
                if is_header(row):
                    return row, rows[index + 1 :]
        return None, first
    except ToukeiError as error:
        raise ToukeiError(f"{path} {error}") from None


def _delimited(text: str) -> Iterable[list[Row]]:
    fault, read = None, False
    for delimiter in ",\t;":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            yield _rows(reader)
            read = True
        except csv.Error as error:
            fault = fault or f"cannot be read as CSV at line {reader.line_num}: {error}"
    if not read:
        raise ToukeiError(fault)


def _sheets(data: bytes) -> list[list[Row]]:
    import warnings
    import zipfile

    from openpyxl import load_workbook

    try:
        if sum(item.file_size for item in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise ToukeiError(f"unpacks past the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, not values.
            typed, saved = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (False, True)
            )
            pairs = sorted(
                zip(typed.worksheets, saved.worksheets, strict=True), key=lambda p: p[0] is not typed.active
            )
            return [_sheet_rows(*pair) for pair in pairs]
    except ToukeiError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise ToukeiError(f"cannot be read as an xlsx workbook: {error}") from None


def _sheet_rows(typed: Any, saved: Any) -> list[Row]:
    """A formula gives its saved result. One that was never calculated stays as typed, and not blank."""
    for sheet in (typed, saved):
        sheet.reset_dimensions()  # Some programs record a wrong size.
    rows = _rows(map(_text, row) for row in typed.iter_rows(values_only=True))
    with_formulas = {row.number: row.cells for row in rows if any(cell[:1] == "=" for cell in row.cells)}
    if with_formulas:
        for number, results in enumerate(saved.iter_rows(), 1):
            for column, result in enumerate(results if number in with_formulas else ()):
                if result.value is not None or result.data_type != "n":
                    with_formulas[number][column] = _text(result.value)
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(getattr(value, "text", value))  # An array formula has `text`.


def _rows(lines: Iterable[Iterable[str]]) -> list[Row]:
    rows, size = [], 0
    for number, line in enumerate(lines, 1):
        cells = list(line)
        size += len(cells) or 1
        if "".join(cells).strip():
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS or size > MAX_CELLS:
            raise ToukeiError(f"is past the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells")
    return rows
