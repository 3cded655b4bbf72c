"""A class list: one name on each line, or a table with a column of names."""

import re
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.spreadsheets.people import People, Person, Seen, left_out
from toukei.classroom.spreadsheets.rows import Row, heading
from toukei.classroom.spreadsheets.table_file import read_sheet
from toukei.errors import ToukeiError
from toukei.language import tr

# A list of student numbers serves as well as one of names.
_TITLE = re.compile(
    "(?:学籍|学生|出席|受験)?番号|(?:student)?(?:id|no|number)|.*(?:名簿|一覧|[生者]リスト|roster|classlist)"
)


class Roster(NamedTuple):
    """The students, as typed and in order, and what the tutor should confirm."""

    students: tuple[Person, ...]
    notes: list[str]


def read_roster(path: Path, tab: str | None = None) -> Roster:
    """The roster in a file."""
    header, rows, told = read_sheet(path, _header_rank, tab)
    people, seen = People(header or Row(0, ["name"]), rows), Seen()
    students, notes = [], list(told)
    for row in rows if header else _bare_list(path, rows):
        if label := people.totals(row):
            notes.append(left_out(row, label))
        elif not (header and row.cells == header.cells):
            students.append(student := people.of(row))
            if fault := _fault(student, seen.earlier(student, row)):
                raise ToukeiError(f"{path}, {row.place(people.column or 0)}: {fault}")
    if not students:
        raise ToukeiError(tr(f"{path}: 氏名がありません", f"{path} has no names"))
    return Roster(tuple(students), notes)


def _header_rank(row: Row) -> int:
    """A row that heads numbers too beats a line such as 担当教員 | 氏名 | … above it."""
    people = People(row)
    return bool(people.names) * (1 + people.plain + (people.plain and people.numbers is not None))


def _bare_list(path: Path, rows: list[Row]) -> list[Row]:
    for row in rows:
        if "\t" in row.cells[0].strip() or any(cell.strip() for cell in row.cells[1:]):
            cause = tr(
                "列が複数あります。氏名の列に「氏名」という見出しを付けてください。",
                "there are several columns. Head one `name` or `氏名`.",
            )
            raise ToukeiError(f"{path}, {row.label}: {cause}")
    return [row for i, row in enumerate(rows) if i > 1 or not _TITLE.fullmatch(heading(row.cell(0)))]


def _fault(student: Person, earlier: Row | None) -> str:
    if not student.name:
        return tr("氏名がありません", "there is no name")
    if earlier and not student.fault:
        return tr(
            f"{student.name} は {earlier.label}にもあります。同姓同名は「学籍番号」の列で区別してください。",
            f"{student.name} is also in {earlier.label}. Tell namesakes apart by `student number`.",
        )
    return student.fault
