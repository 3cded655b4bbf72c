"""Reading a class list: one name on each line, or a table with a column of names."""

from pathlib import Path
from typing import NamedTuple

from toukei.classroom.spreadsheets.people import Person, SeenStudents, matching_key, shared_number_fault
from toukei.classroom.spreadsheets.student_columns import (
    StudentColumns,
    bare_heading,
    column_meaning,
    not_a_student_note,
    repeated_header_note,
)
from toukei.classroom.spreadsheets.table_file import read_table
from toukei.classroom.spreadsheets.vocabulary import is_word
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.table_rows import Row


class Roster(NamedTuple):
    """The students, as typed and in order, and what the tutor should confirm."""

    students: tuple[Person, ...]
    notes: list[Message]

    @property
    def summary(self) -> Message:
        """How it was read, for the tutor to check at a glance."""
        return Message.plural(
            "Roster: {count} name, {first}",
            "Roster: {count} names, from {first} to {last}",
            len(self.students),
            first=self.students[0].name,
            last=self.students[-1].name,
        )


def read_roster(path: Path, tab: str | None = None) -> Roster:
    """The roster in a file."""
    header, rows, table_notes = read_table(path, _header_rank, tab)
    columns = StudentColumns(header or Row(0, ["name"]), rows)
    seen = SeenStudents(numbers_are_unique=columns.numbers_are_unique)
    students: dict[int, Person] = {}
    notes = list(table_notes)
    for row in rows if header else _bare_list(path, rows):
        who = columns.read_person(row)
        if label := columns.non_student_label(row, who):
            notes.append(not_a_student_note(row, label))
        elif header and (row.cells == header.cells or all(column_meaning(text).kind for text in who)):
            if row.cells != header.cells and StudentColumns(row).names != columns.names:
                raise _refusal(path, row, Message("a second header, whose columns differ from the first's"))
            notes.append(repeated_header_note(row))
        elif fault := _unusable_fault(who):
            raise _refusal(path, row, fault, columns.main)
        elif (first := seen.first_row(who, row.number)) == row.number:
            students[first] = who
        elif fault := _repeat_fault(who, students[first], first):
            raise _refusal(path, row, fault, columns.main)
        else:
            note = Message(
                "{student} is in row {row} already, and is counted once", student=who.label, row=first
            )
            notes.append(row.locate(note))
    if not students:
        raise ToukeiError(Message("{path} has no names", path=path))
    return Roster(tuple(students.values()), notes)


def _header_rank(row: Row) -> int:
    """A row that heads numbers too beats a line such as 担当教員 | 氏名 | … above it."""
    columns = StudentColumns(row)
    return bool(columns.names) * (1 + columns.has_plain_heading * (1 + (columns.number is not None)))


def _bare_list(path: Path, rows: list[Row]) -> list[Row]:
    """The rows of a list that has no header, without its title."""
    for row in rows:
        if "\t" in row.cells[0].strip() or any(cell.strip() for cell in row.cells[1:]):
            raise _refusal(path, row, Message("there are several columns. Head one `name` or `氏名`."))
    return [
        row for i, row in enumerate(rows) if i > 1 or not is_word(bare_heading(row.cell(0)), "roster_title")
    ]


def _unusable_fault(who: Person) -> Message | None:
    if who.has_rounded_number:
        return Message(
            "a spreadsheet has rounded the student number to {number}. Format the column as text, and enter "
            "the numbers again.",
            number=who.number,
        )
    return who.fault if who.name else Message("there is no name")


def _repeat_fault(who: Person, earlier: Person, row: int) -> Message | None:
    """Only a number shows that a second row is the same student, and not a namesake who needs a paper."""
    if who.number and matching_key(who.number) == matching_key(earlier.number):
        return shared_number_fault(who, earlier, row)
    return Message(
        "{student} is also in row {row}. Tell namesakes apart by `student number`.",
        student=who.label,
        row=row,
    )


def _refusal(path: Path, row: Row, fault: Message, column: int | None = None) -> ToukeiError:
    return ToukeiError(Message.join([path, row.locate(fault, column)], ", "))
