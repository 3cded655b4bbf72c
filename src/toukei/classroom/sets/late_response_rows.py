"""Adding late students' rows to a response sheet that a tutor may have typed in."""

import codecs
import csv
import io
from collections import Counter
from collections.abc import Sequence

from toukei.classroom.sets.seats import Seat
from toukei.classroom.spreadsheets.blank_responses import blank_sheet
from toukei.classroom.spreadsheets.people import matching_key


def append_rows(sheet: bytes, seats: Sequence[Seat], first_new: int) -> bytes | None:
    """The sheet, byte for byte, and then a row for each student from ``seats[first_new]`` on who has none.

    None unless it is still CSV, in UTF-8 or Shift_JIS, with columns ``name`` and ``version``.
    """
    for encoding in ("utf-8", "cp932"):
        try:
            text = sheet.decode(encoding).removeprefix("\ufeff")
            rows = _missing_rows(text, seats, first_new)
            if rows is None:
                return None
            ending = ("" if text.endswith(("\n", "\r")) else "\r\n") + rows
            # Without the mark, Excel would read the first Japanese name in an ASCII sheet as Shift_JIS.
            mark = codecs.BOM_UTF8 if sheet.isascii() and not ending.isascii() else b""
            return mark + sheet + ending.encode(encoding)
        except UnicodeError:
            continue
        except csv.Error:
            return None
    return None


def _missing_rows(text: str, seats: Sequence[Seat], first_new: int) -> str | None:
    """The new students' rows as CSV, in the sheet's own order of columns."""
    sheet = _read_csv(text)
    if not {"name", "version"} <= set(header := sheet.fieldnames or ()):
        return None
    blank = list(_read_csv(blank_sheet(seats, 0).decode("utf-8-sig")))
    # Names are counted, so that an earlier student's row is not taken for a late namesake's.
    typed_ahead = Counter(matching_key(row["name"]) for row in sheet)
    typed_ahead -= Counter(matching_key(row["name"]) for row in blank[:first_new])
    writer = csv.DictWriter(rows := io.StringIO(), header, extrasaction="ignore")
    writer.writerows(row for row in blank[first_new:] if matching_key(row["name"]) not in typed_ahead)
    return rows.getvalue()


def _read_csv(text: str) -> "csv.DictReader[str]":
    return csv.DictReader(io.StringIO(text, newline=""), restval="", strict=True)
