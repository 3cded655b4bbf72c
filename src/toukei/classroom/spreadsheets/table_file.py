"""A tutor's CSV, TSV or xlsx file as rows of text."""

import csv
import io
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.spreadsheets.rows import Allowance, Row
from toukei.errors import ToukeiError
from toukei.files import decode, errors_about, read_bytes
from toukei.folding import fold_text
from toukei.language import tr

MAX_BYTES = 20_000_000
_TOP_ROWS, _TOP_COLUMNS = 50, 1000


class Sheet(NamedTuple):
    """The header and the rows below it; or None, and all the rows."""

    header: Row | None
    rows: list[Row]
    notes: tuple[str, ...] = ()


def read_sheet(path: Path, rank: Callable[[Row], int], tab: str | None = None) -> Sheet:
    """The table in a file. Its header tells which delimiter is used, or which tab of a workbook is meant."""
    with errors_about(path):
        data = read_bytes(path, MAX_BYTES)
        if data.startswith(b"\xd0\xcf\x11\xe0") or b"opendocument.spreadsheet" in data[:100]:
            raise ToukeiError(
                tr(
                    ".xls や .ods の形式か、パスワード付きです。.xlsx か CSV で保存し直してください。",
                    "is an .xls or .ods file, or has a password. Save it as .xlsx or CSV.",
                )
            )
        if data.startswith(b"PK\x03\x04"):
            from toukei.classroom.spreadsheets.xlsx import read_tabs  # late: openpyxl is slow to import

            return _only_tab({name: _headed(rows, rank) for name, rows in read_tabs(data).items()}, tab)
        return _first_headed(_headed(rows, rank) for rows in _delimited(decode(data)))


def top(rows: list[Row]) -> list[Row]:
    """The corner of a table in which its header is looked for."""
    return [Row(number, cells[:_TOP_COLUMNS]) for number, cells in rows[:_TOP_ROWS]]


def _headed(rows: list[Row], rank: Callable[[Row], int]) -> Sheet:
    """Under the first of the rows that rank highest as a header."""
    ranks = list(map(rank, top(rows)))
    if not any(ranks):
        return Sheet(None, rows)
    at = ranks.index(max(ranks))
    return Sheet(rows[at], rows[at + 1 :])


def _first_headed(readings: Iterable[Sheet]) -> Sheet:
    first = Sheet(None, [])
    for sheet in readings:
        if sheet.header:
            return sheet
        first = first if first.rows else sheet
    return first


def _only_tab(tabs: dict[str, Sheet], wanted: str | None) -> Sheet:
    """Another week's tab would be marked by this week's key without a fault, so a choice is never guessed."""
    if wanted is not None:
        for name, sheet in tabs.items():
            if fold_text(name) == fold_text(wanted):
                return sheet
        names = ", ".join(tabs)
        raise ToukeiError(
            tr(f"シート「{wanted}」はありません。シート名: {names}", f"has no tab `{wanted}`; it has {names}")
        )
    filled = {name: sheet for name, sheet in tabs.items() if sheet.header and sheet.rows}
    if len(filled) > 1:
        names = ", ".join(filled)
        raise ToukeiError(
            tr(
                f"該当するシートが複数あります（{names}）。--sheet シート名 で選んでください。",
                f"has several tabs that could be meant ({names}). Choose one with --sheet NAME.",
            )
        )
    sheet = _first_headed((filled or tabs).values())
    if sum(bool(other.header or other.rows) for other in tabs.values()) < 2:
        return sheet
    name = next(name for name, other in tabs.items() if other is sheet)
    note = tr(
        f"シート「{name}」を読みました。別のシートは --sheet シート名 で選べます",
        f"The tab `{name}` was read; --sheet NAME chooses another",
    )
    return sheet._replace(notes=(note,))


def _delimited(text: str) -> Iterable[list[Row]]:
    fault, read = None, False
    for delimiter in ",\t;":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            yield Allowance().rows(reader)
            read = True
        except csv.Error as error:
            line = reader.line_num
            fault = fault or tr(
                f"{line} 行目を CSV として読めません（{error}）",
                f"cannot be read as CSV at line {line}: {error}",
            )
    if not read:
        raise ToukeiError(fault or "")
