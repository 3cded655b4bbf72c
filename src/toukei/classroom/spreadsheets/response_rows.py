"""One row of a response sheet as it was typed, and which of a student's rows counts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from toukei.classroom.sets.set_file import SavedVersion
from toukei.classroom.spreadsheets.people import Person, SeenStudents, matching_key, shared_number_fault
from toukei.classroom.spreadsheets.response_columns import ResponseColumns
from toukei.classroom.spreadsheets.timestamps import find_latest
from toukei.classroom.spreadsheets.vocabulary import any_word, is_word
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text

BLANK = 0
_SOLID_DIGITS = str.maketrans("❶❷❸❹❺➀➁➂➃➄➊➋➌➍➎", "12345" * 3)


class ResponseRow(NamedTuple):
    """A student's row, read but not yet checked."""

    row: Row
    written: Person
    entered_version: SavedVersion | None
    """None if its cell is empty, or names no version of the set."""
    roster_version: SavedVersion | None
    """The version that was printed for this student, if they are on the roster."""
    choices: list[int | None]
    """As ``read_choice`` gives them."""

    @property
    def who(self) -> Person:
        """The student as the roster has them, with whatever it lacks from the sheet."""
        name, number = self.written
        if self.roster_version is None:
            return Person(name or number, number)
        owner = self.roster_version.owner
        if name and matching_key(owner.name) == matching_key(number):  # The roster was a list of numbers.
            return Person(name, owner.name)
        return Person(owner.name, owner.number or number)


@lru_cache(maxsize=256)
def read_choice(cell: str) -> int | None:
    """The option's number, ``BLANK``, or None for anything else.

    >>> [read_choice(cell) for cell in ("③", "選択肢 3", "-", "6")]
    [3, 3, 0, None]
    """
    text = fold_text(cell.translate(_SOLID_DIGITS))
    match = re.fullmatch(
        rf"'?{any_word('option_prefix').pattern}?\(?([1-5])(?:\.0+)?(?:e\+0+)?\)?[.;番]?", text
    )
    return int(match[1]) if match else BLANK if not text or is_word(text, "blank") else None


def group_by_student(entries: Sequence[ResponseRow], *, numbers_are_unique: bool) -> list[list[ResponseRow]]:
    """Each student's rows, in the sheet's order. Two students of the roster are never taken for one."""
    seen = SeenStudents(numbers_are_unique=numbers_are_unique)
    roster_rows: dict[str, int] = {}
    for entry in entries:
        if entry.roster_version:
            seen.first_row(entry.who, roster_rows.setdefault(entry.roster_version.name, entry.row.number))
    groups: dict[int, list[ResponseRow]] = {}
    for entry in entries:
        first = entry.row.number
        if entry.roster_version:
            first = roster_rows[entry.roster_version.name]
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
    may_be_namesakes = not (latest or first.written.number or first.roster_version)
    chosen, *others = latest or entries
    for entry in others:
        if (
            may_be_namesakes
            or entry.choices != chosen.choices
            or entry.entered_version is not chosen.entered_version
        ):
            return _repeat_fault(entry, chosen, columns, by_time=any(times))
    return chosen


def _identity(entry: ResponseRow, columns: ResponseColumns) -> object:
    """What two rows of one name must share to be one student's."""
    number = matching_key(entry.written.number)
    return id(entry.roster_version), number or fold_text(entry.row.cell(columns.email))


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
