"""Tables as an xlsx workbook, in which all text stays text."""

import io
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from rich.cells import cell_len

from toukei.classroom.grading.reports.table import Cell, ReportTable
from toukei.render.plain.inline import one_line
from toukei.table_rows import letters

_WIDEST = 70
_BOLD = Font(bold=True)


def workbook(tables: Iterable[ReportTable]) -> bytes:
    """The workbook's bytes, with a tab for each table."""
    book = Workbook(write_only=True)
    try:
        return _fill_and_save(book, tables)
    except KeyboardInterrupt:
        for sheet in book.worksheets:  # One left open would print a traceback at exit.
            with suppress(Exception):
                sheet.close()
        raise


def _fill_and_save(book: Workbook, tables: Iterable[ReportTable]) -> bytes:
    for table in tables:
        sheet = book.create_sheet(table.title)
        sheet.freeze_panes = f"{letters(table.label_columns)}2"
        for index, column in enumerate(zip(table.header, *table.rows[:200], strict=True)):
            widest = max(cell_len(str(value or "")) for value in column)
            sheet.column_dimensions[letters(index)].width = min(widest + 3, _WIDEST)
        header = [_cell(sheet, text) for text in table.header]
        for cell in header:
            cell.font = _BOLD
        sheet.append(header)
        for row in table.rows:
            sheet.append([_cell(sheet, value) for value in row])
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _cell(sheet: Any, value: Cell) -> Any:
    if isinstance(value, str):
        cell = WriteOnlyCell(sheet, one_line(value))
        cell.data_type = "s"  # openpyxl would take =1+1 for a formula, and #N/A for an error.
        cell.number_format = "@"  # And so would Excel, once the cell was edited.
        return cell
    if isinstance(value, Decimal):
        cell = WriteOnlyCell(sheet, float(value))
        cell.number_format = ("0." + "0" * len(str(value).partition(".")[2])).rstrip(".")
        return cell
    return value
