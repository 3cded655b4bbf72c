"""The tabs of a workbook as rows of text."""

import io
import warnings
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from toukei.classroom.spreadsheets.archive import unpack
from toukei.table_rows import EXACT_DIGITS, CellCounter, Row, too_large_error

MAX_UNPACKED_BYTES = 100_000_000
_MAX_ROW_BYTES = 4_000_000


def read_tabs(data: bytes, archive: ZipFile) -> dict[str, list[Row]]:
    """Each tab's rows by its name, from the tab that was open. ``archive`` is ``data``, opened."""
    members = archive.infolist()
    for member, xml in zip(members, unpack(archive, members, MAX_UNPACKED_BYTES), strict=True):
        # openpyxl builds a whole row before its cells can be counted.
        if "worksheets/" in member.filename and max(map(len, xml.split(b"row>"))) > _MAX_ROW_BYTES:
            raise too_large_error()
    counter = CellCounter()
    with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, not values.
        typed, saved = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (False, True)
        )
        pairs = sorted(
            zip(typed.worksheets, saved.worksheets, strict=True), key=lambda p: p[0] is not typed.active
        )
        return {pair[0].title: _tab_rows(*pair, counter) for pair in pairs}


def _tab_rows(typed: Any, saved: Any, counter: CellCounter) -> list[Row]:
    """A tab's rows. A formula gives its saved result or, if it was never calculated, its own text."""
    for sheet in (typed, saved):
        sheet.reset_dimensions()  # Some programs record a wrong size.
    rows = counter.read_rows(map(_cell_text, row) for row in typed.iter_rows(values_only=True))
    with_formulas = {row.number: row.cells for row in rows if any(cell[:1] == "=" for cell in row.cells)}
    if with_formulas:
        for number, results in enumerate(saved.iter_rows(), 1):
            for column, result in enumerate(results if number in with_formulas else ()):
                if result.value is not None or result.data_type != "n":
                    with_formulas[number][column] = _cell_text(result.value)
    return rows


def _cell_text(value: object) -> str:
    if isinstance(value, int | float) and 10**EXACT_DIGITS <= abs(value) < 1e308:
        return f"{value:.5E}"  # As the spreadsheet shows it. Its last digits are not those that were typed.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(getattr(value, "text", value))  # An array formula has `text`.
