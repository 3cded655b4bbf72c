"""The tabs of a workbook as rows of text."""

import io
import warnings
import zipfile
from typing import Any

from openpyxl import load_workbook

from toukei.classroom.spreadsheets.rows import Allowance, Row, too_large
from toukei.errors import ToukeiError
from toukei.language import tr

MAX_UNPACKED_BYTES = 100_000_000
_MAX_ROW_BYTES = 4_000_000


def read_tabs(data: bytes) -> dict[str, list[Row]]:
    """By name, starting with the tab that was open."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        allowance = Allowance()
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, not values.
            typed, saved = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (False, True)
            )
            pairs = sorted(
                zip(typed.worksheets, saved.worksheets, strict=True), key=lambda p: p[0] is not typed.active
            )
            return {pair[0].title: _sheet_rows(*pair, allowance) for pair in pairs}
    except ToukeiError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise ToukeiError(
            tr(f"xlsx として読めません（{error}）", f"cannot be read as an xlsx workbook: {error}")
        ) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_BYTES:
        size = f"{MAX_UNPACKED_BYTES // 10**6} MB"
        raise ToukeiError(tr(f"展開すると上限の {size} を超えます", f"unpacks past the limit of {size}"))
    # openpyxl builds a whole row before its cells can be counted.
    tabs = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
    if any(len(row) > _MAX_ROW_BYTES for tab in tabs for row in tab.split(b"row>")):
        raise too_large()


def _sheet_rows(typed: Any, saved: Any, allowance: Allowance) -> list[Row]:
    """A formula gives its saved result. One that was never calculated stays as typed, and not blank."""
    for sheet in (typed, saved):
        sheet.reset_dimensions()  # Some programs record a wrong size.
    rows = allowance.rows(map(_text, row) for row in typed.iter_rows(values_only=True))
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
