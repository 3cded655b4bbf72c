"""Who a row of a roster or a response sheet is about."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from toukei.classroom.spreadsheets.rows import Row, heading
from toukei.folding import fold_text
from toukei.language import tr

MAX_NAME = 100
_ASKED = re.compile("(?:を(?:入力|記入|選[んぶ択]|書いて)|※).*")
"""What follows a word in the heading of a form's export: 氏名を入力してください."""
_WHO = "(?:学生|生徒|受験者|受講者)"
_NAME = re.compile(rf"(?:full|student'?s?)?names?|students?|{_WHO}?氏名|姓名|お?名前|なまえ|{_WHO}名?")
_READING = re.compile("カナ|かな|フリガナ|ふりがな|ローマ字")
_FAMILY = re.compile("姓|名字|苗字|surname|(?:last|family)name")
_GIVEN = re.compile("名|(?:first|given)name")
# Not a bare 番号 or ID, which only counts the rows in most exports.
_NUMBER = re.compile("(?:学籍|学生証?|生徒|受験)番号|student(?:id|no|number)")
_SEAT = re.compile("出席番号")
_COUNT = "(?:[0-9]+[名人]?)?"
_TOTALS = re.compile(
    f"(?:合計|計|総計){_COUNT}|平均[点値]?|最頻値|中央値|正答率|配点|正解|正答|total|average|mean"
)


class Person(NamedTuple):
    """A student, and their number if the table has one."""

    name: str
    number: str = ""

    @property
    def fault(self) -> str:
        """Why it cannot be printed, if it cannot."""
        if max(map(len, self)) <= MAX_NAME:
            return ""
        return tr(
            f"氏名が上限の {MAX_NAME} 文字を超えています",
            f"the name is past the limit of {MAX_NAME} characters",
        )


def compared(text: str) -> str:
    """A name or a number for comparing. A spreadsheet drops leading zeros, and ours writes =1 as '=1."""
    text = fold_text(text).removeprefix("'")
    return (text.lstrip("0") or "0") if text.isdigit() else text


def headed(header: Row, pattern: re.Pattern[str]) -> list[int]:
    """The columns with such a heading or, if there is none, the first that asks for it."""
    headings = [heading(cell) for cell in header.cells]
    asking = (i for i, text in enumerate(headings) if pattern.fullmatch(_ASKED.sub("", text)))
    return [i for i, text in enumerate(headings) if pattern.fullmatch(text)] or list(asking)[:1]


class People:
    """The columns that say who a row is about."""

    def __init__(self, header: Row, rows: Sequence[Row] = ()) -> None:
        ways: list[tuple[int, ...]] = [(column,) for column in headed(header, _NAME)]
        ways += zip(headed(header, _FAMILY), headed(header, _GIVEN), strict=False)
        ways.sort(key=lambda way: bool(_READING.search(fold_text(header.cells[way[0]]))))
        # Microsoft Forms adds an empty 名前 of its own, before the one that was asked for.
        filled = (way for way in ways if any(row.cell(way[0]) for row in rows))
        self.names = next(filled, ways[0] if ways else ())
        self.numbers = next(iter(headed(header, _NUMBER) or headed(header, _SEAT)), None)
        self.column = self.names[0] if self.names else self.numbers
        """Where to point in a message; None if the header names nobody."""
        self.plain = bool(self.names) and not _ASKED.search(heading(header.cells[self.names[0]]))
        """Whether the names are headed by a word. A sentence might be only a title."""

    def of(self, row: Row) -> Person:
        """The row's student."""
        return Person(" ".join(filter(None, map(row.cell, self.names))), row.cell(self.numbers))

    def totals(self, row: Row) -> str:
        """The word that makes this no student but a row of sums, or the key; empty if there is none."""
        name = self.of(row).name
        label = row.cell(0) or name if re.fullmatch(_COUNT, fold_text(name)) else name
        return label if _TOTALS.fullmatch(heading(label)) else ""


class Seen:
    """The students so far. Namesakes are different people only if each has a number of their own."""

    def __init__(self) -> None:
        self._rows: dict[str, dict[str, Row]] = {}

    def earlier(self, who: Person, row: Row) -> Row | None:
        """Note a student, and give the row that they were in before, if any."""
        rows, number = self._rows.setdefault(compared(who.name), {}), compared(who.number)
        found = (rows.get(number) or rows.get("")) if number else next(iter(rows.values()), None)
        rows.setdefault(number, row)
        return found


def left_out(row: Row, label: str) -> str:
    """The note on a row of totals."""
    return f"{row.label}: " + tr(
        f"「{label}」は学生ではないとみなし、除きました", f"`{label}` is taken for no student, and left out"
    )
