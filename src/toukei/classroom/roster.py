"""A class list: one name on each line, or a table with a column of names."""

import re
from pathlib import Path

from toukei.classroom.people import People, Person
from toukei.classroom.rows import Row, folded, heading
from toukei.classroom.sheet import read_sheet
from toukei.errors import ToukeiError
from toukei.language import tr

# A list of student numbers serves as well as one of names.
_TITLE = re.compile(
    "(?:学籍|学生|出席|受験)?番号|(?:student)?(?:id|no|number)|.*(?:名簿|一覧|[生者]リスト|roster|classlist)"
)


def read_roster(path: Path, tab: str | None = None) -> tuple[Person, ...]:
    """The students, as typed and in order."""
    header, rows = read_sheet(path, lambda row: bool(People(row).names), tab)
    for index, row in enumerate(rows[:3] if header and People(header).numbers is None else []):
        if People(row).names and People(row).numbers is not None:  # Above it was 担当教員 | 氏名 | ….
            header, rows = row, rows[index + 1 :]
            break
    people = People(header or Row(0, ["name"]), rows)
    if header is None:
        rows = _bare_list(path, rows)
    seen: dict[tuple[str, ...], Row] = {}
    students = []
    for row in rows:
        if (student := people.of(row)).is_totals or Person(row.cell(0)).is_totals:
            continue
        earlier = seen.setdefault(tuple(map(folded, student)), row)
        if fault := _fault(student, None if earlier is row else earlier):
            raise ToukeiError(f"{path}, {row.place(people.column or 0)}: {fault}")
        students.append(student)
    if not students:
        raise ToukeiError(tr(f"{path}: 氏名がありません", f"{path} has no names"))
    return tuple(students)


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
