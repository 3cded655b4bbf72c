"""A tutor's CSV, TSV, zipped CSV or xlsx file as a header and rows of text."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zipfile import ZipFile

from toukei import csv_rows
from toukei.classroom.spreadsheets.archive import open_archive, unpack_only_csv
from toukei.errors import ToukeiError
from toukei.files import decode, errors_about, read_bytes
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text

MAX_BYTES = 20_000_000
_TOP_ROWS, _TOP_COLUMNS = 50, 1000

HeaderRank: TypeAlias = Callable[[Row], int]
"""Tells how surely a row is the header: 0 if it is not."""


class HeadedTable(NamedTuple):
    """A header and the rows below it. If no header was found, it is None and these are all the rows."""

    header: Row | None
    rows: list[Row]
    notes: tuple[Message, ...] = ()


def read_table(path: Path, rank: HeaderRank, tab: str | None = None) -> HeadedTable:
    """The table in a file. Its header tells which delimiter is used, or which tab of a workbook is meant."""
    with errors_about(path):
        data = read_bytes(path, MAX_BYTES)
        if data.startswith(b"\xd0\xcf\x11\xe0") or b"opendocument.spreadsheet" in data[:100]:
            raise ToukeiError(Message("is an .xls or .ods file, or has a password. Save it as .xlsx or CSV."))
        if data.startswith(b"PK\x03\x04"):
            with open_archive(data) as archive:
                if "[Content_Types].xml" in archive.namelist():
                    return _choose_tab(_workbook_tables(data, archive, rank), tab)
                data = unpack_only_csv(archive, MAX_BYTES)
        text = decode(data)
        return _split_at_header(csv_rows.read_rows(text, _choose_delimiter(text, rank)), rank)


def top_corner(rows: list[Row]) -> list[Row]:
    """The part of a table in which its header is looked for."""
    return [Row(number, cells[:_TOP_COLUMNS]) for number, cells in rows[:_TOP_ROWS]]


def _workbook_tables(data: bytes, archive: ZipFile, rank: HeaderRank) -> dict[str, HeadedTable]:
    from toukei.classroom.spreadsheets.xlsx import read_tabs  # late: openpyxl is slow to import

    return {name: _split_at_header(rows, rank) for name, rows in read_tabs(data, archive).items()}


def _split_at_header(rows: list[Row], rank: HeaderRank) -> HeadedTable:
    """The header is the first of the rows that rank highest."""
    ranks = list(map(rank, top_corner(rows)))
    if not any(ranks):
        return HeadedTable(None, rows)
    at = ranks.index(max(ranks))
    return HeadedTable(rows[at], rows[at + 1 :])


def _choose_delimiter(text: str, rank: HeaderRank) -> str:
    """The delimiter that gives the widest header, or a comma if none gives any."""

    def header_width(delimiter: str) -> int:
        header = _split_at_header(csv_rows.preview_rows(text, delimiter, _TOP_ROWS), rank).header
        return len(header.cells) if header else 0

    return max(csv_rows.DELIMITERS, key=header_width)


def _choose_tab(tabs: dict[str, HeadedTable], wanted: str | None) -> HeadedTable:
    """Another week's tab would be marked by this week's key without a fault, so a choice is never guessed."""
    if wanted is not None:
        for name, table in tabs.items():
            if fold_text(name) == fold_text(wanted):
                return table
        raise ToukeiError(Message("has no tab `{tab}`; it has {tabs}", tab=wanted, tabs=", ".join(tabs)))
    used = [name for name, table in tabs.items() if table.header or table.rows]
    headed = [name for name in used if tabs[name].header]
    filled = [name for name in headed if tabs[name].rows]
    if len(filled) > 1:
        problem = Message(
            "has several tabs that could be meant ({tabs}). Choose one with --sheet NAME.",
            tabs=", ".join(filled),
        )
        raise ToukeiError(problem)
    if not used:
        return HeadedTable(None, [])
    name = (filled or headed or used)[0]
    note = Message("The tab `{tab}` was read; --sheet NAME chooses another", tab=name)
    return tabs[name]._replace(notes=(note,) if len(used) > 1 else ())
