"""Who a row of a roster or a response sheet is about."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from toukei.classroom.rows import Row, folded, heading
from toukei.language import tr

MAX_NAME = 100
ASKED = "(?:[をは※].*)?"
"""What can follow a word in the heading of a form's export: 氏名を入力してください."""
_WHO = "(?:学生|生徒|受験者|受講者)"
_NAME = re.compile(
    rf"(?:full|student'?s?)?names?|students?|(?:{_WHO}?氏名|姓名|お?名前|なまえ){ASKED}|{_WHO}名?"
)
_READING = re.compile("カナ|かな|フリガナ|ふりがな|ローマ字")
_FAMILY = re.compile("姓|名字|苗字|surname|(?:last|family)name")
_GIVEN = re.compile("名|(?:first|given)name")
# Not a bare 番号 or ID, which only counts the rows in most exports.
_NUMBER = re.compile(f"(?:学籍|学生証?|生徒|出席|受験)番号{ASKED}|student(?:id|no|number)")
_TOTALS = re.compile("合計|計|総計|平均[点値]?|最頻値|中央値|正答率|配点|正解|正答|total|average|mean")


class Person(NamedTuple):
    """A student, and their number if the table has one."""

    name: str
    number: str = ""

    @property
    def is_totals(self) -> bool:
        """Whether this is no student but a row of sums, or the key."""
        return any(_TOTALS.fullmatch(heading(cell)) for cell in self)

    @property
    def fault(self) -> str:
        """Why it cannot be printed, if it cannot."""
        if max(map(len, self)) <= MAX_NAME:
            return ""
        return tr(
            f"氏名が上限の {MAX_NAME} 文字を超えています",
            f"the name is past the limit of {MAX_NAME} characters",
        )


class People:
    """The columns that say who a row is about."""

    def __init__(self, header: Row, rows: Sequence[Row] = ()) -> None:
        def headed(pattern: re.Pattern[str]) -> list[int]:
            return [i for i, cell in enumerate(header.cells) if pattern.fullmatch(heading(cell))]

        ways: list[tuple[int, ...]] = [(column,) for column in headed(_NAME)]
        ways.sort(key=lambda way: bool(_READING.search(folded(header.cells[way[0]]))))
        ways += zip(headed(_FAMILY), headed(_GIVEN), strict=False)
        # Microsoft Forms adds an empty 名前 of its own, before the one that was asked for.
        filled = (way for way in ways if any(row.cell(way[0]) for row in rows))
        self.names = next(filled, ways[0] if ways else ())
        self.numbers = next(iter(headed(_NUMBER)), None)
        self.column = self.names[0] if self.names else self.numbers
        """Where to point in a message; None if the header names nobody."""

    def of(self, row: Row) -> Person:
        """The row's student."""
        return Person(" ".join(filter(None, map(row.cell, self.names))), row.cell(self.numbers))
