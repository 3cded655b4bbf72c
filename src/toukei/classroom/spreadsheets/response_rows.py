"""One row of a response sheet as it was typed, and which of a student's rows counts."""

from collections.abc import Sequence
from typing import NamedTuple

from toukei.classroom.sets.storage.set_file import SavedVersion
from toukei.classroom.spreadsheets.answer_cells import RowAnswers
from toukei.classroom.spreadsheets.people import Person, SeenStudents, matching_key, shared_number_fault
from toukei.classroom.spreadsheets.response_columns import ResponseColumns
from toukei.classroom.spreadsheets.roster_lookup import RosterEntry
from toukei.classroom.spreadsheets.timestamps import find_latest
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text


class ResponseRow(NamedTuple):
    """A student's row, read but not yet checked."""

    row: Row
    written: Person
    entered_version: SavedVersion | None
    """None if its cell is empty, or names no version of the set."""
    on_roster: RosterEntry | None
    answers: RowAnswers

    @property
    def who(self) -> Person:
        """The student as the roster has them, with whatever it lacks from the sheet."""
        name, number = self.written
        if self.on_roster is None:
            return Person(name or number, number)
        owner = self.on_roster.who
        if name and matching_key(owner.name) == matching_key(number):  # The roster was a list of numbers.
            return Person(name, owner.name)
        return Person(owner.name, owner.number or number)


def group_by_student(entries: Sequence[ResponseRow], *, numbers_are_unique: bool) -> list[list[ResponseRow]]:
    """Each student's rows, in the sheet's order. Two students of the roster are never taken for one."""
    seen = SeenStudents(numbers_are_unique=numbers_are_unique)
    roster_rows: dict[int, int] = {}
    for entry in entries:
        if entry.on_roster:
            seen.first_row(entry.who, roster_rows.setdefault(entry.on_roster.place, entry.row.number))
    groups: dict[int, list[ResponseRow]] = {}
    for entry in entries:
        first = entry.row.number
        if entry.on_roster:
            first = roster_rows[entry.on_roster.place]
        elif entry.who.name:
            first = seen.first_row(entry.who, first)
        groups.setdefault(first, []).append(entry)
    return list(groups.values())


def choose_row(entries: Sequence[ResponseRow], columns: ResponseColumns) -> ResponseRow | Message:
    """The one of a student's rows that counts or, if that would be a guess, the fault."""
    first = entries[0]
    for entry in entries[1:]:
        if fault := shared_number_fault(entry.written, first.written, first.row.number):
            return entry.row.locate(fault, columns.students.main)
        if _identity(entry, columns) != _identity(first, columns):
            return _repeat_fault(entry, first, columns)
    if len(entries) == 1:
        return first
    times = [entry.row.cell(columns.submission_time) for entry in entries]
    latest = [entries[i] for i in find_latest(times)]
    may_be_namesakes = not (latest or first.written.number or first.on_roster)
    chosen, *others = latest or entries
    for entry in others:
        if (
            may_be_namesakes
            or entry.answers.values != chosen.answers.values
            or entry.answers.faults
            or entry.entered_version is not chosen.entered_version
        ):
            return _repeat_fault(entry, chosen, columns, by_time=any(times))
    return chosen


def _identity(entry: ResponseRow, columns: ResponseColumns) -> object:
    """What two rows of one name must share to be one student's."""
    number = matching_key(entry.written.number)
    return entry.on_roster and entry.on_roster.place, number or fold_text(entry.row.cell(columns.email))


def _repeat_fault(
    entry: ResponseRow, earlier: ResponseRow, columns: ResponseColumns, *, by_time: bool = False
) -> Message:
    advice = Message("Delete one, or tell namesakes apart by `student number`.")
    if by_time:
        first, second = (each.row.cell(columns.submission_time)[:40] for each in (earlier, entry))
        advice = Message(
            "The times `{first}` and `{second}` do not show which is the latest: delete one.",
            first=first,
            second=second,
        )
    fault = Message(
        "the student {student} is repeated from row {row}. {advice}",
        student=entry.who.label,
        row=earlier.row.number,
        advice=advice,
    )
    return entry.row.locate(fault, columns.students.main)
