"""Reading a filled-in response sheet: whole, with one row for each student, or not at all."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.sets.storage.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.answer_cells import BLANK, not_an_option, read_answers, read_choice
from toukei.classroom.spreadsheets.people import Person, matching_key, spelling_key
from toukei.classroom.spreadsheets.response_columns import (
    ResponseColumns,
    describe_missing_heading,
    header_rank,
)
from toukei.classroom.spreadsheets.response_rows import ResponseRow, choose_row, group_by_student
from toukei.classroom.spreadsheets.roster_lookup import RosterIndex
from toukei.classroom.spreadsheets.student_columns import not_a_student_note, repeated_header_note
from toukei.classroom.spreadsheets.table_file import read_table, top_corner
from toukei.classroom.spreadsheets.vocabulary import any_word, is_word
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text

MAX_FAULTS_SHOWN = 30


class NoAnswers(ToukeiError):
    """A response sheet is sound, but nobody has answered in it."""


class StudentAnswers(NamedTuple):
    """The options that one student chose on one version; None is a blank."""

    who: Person
    version: SavedVersion
    choices: list[int | None]
    written_marks: Sequence[float | None] = ()
    """The points that the tutor gave for written work, which has no choices."""
    source: str = ""
    """The name of the set's own sheet that they were read from; empty if they were given in another way."""


class ClassAnswers(NamedTuple):
    """All that a response sheet says."""

    students: list[StudentAnswers]
    class_list: list[tuple[Person, int | None]]
    """Everyone, in the roster's order and then the sheet's, and their place in ``students`` unless absent."""
    notes: list[Message]
    """What was read in a way that the tutor should confirm."""


def read_responses(path: Path, saved: SavedSet, tab: str | None = None) -> ClassAnswers:
    """The answers, or an error that lists each cell to mend. Nobody is marked while any is in doubt."""
    header, rows, table_notes = read_table(path, header_rank, tab)
    if header is None:
        problem = Message(
            "{path} has no header row. It needs the columns `name`, `version`, `1`, `2`, … "
            "(or `氏名`, `版`, `問1`, `問2`, …), as in the set's responses.csv. {missing}",
            path=path,
            missing=describe_missing_heading(top_corner(rows)),
        )
        raise ToukeiError(problem)
    answers = read_response_rows(header, rows, saved, str(path))
    return answers._replace(notes=[*table_notes, *answers.notes])


def read_response_rows(header: Row, rows: list[Row], saved: SavedSet, path: str | Message) -> ClassAnswers:
    """The same for a table that is already in rows. Errors call it ``path``."""
    reader = _ResponseReader(ResponseColumns(header, rows, saved.count), saved)
    if not reader.faults:
        reader.read(rows)
    if faults := reader.faults:
        if (more := len(faults) - MAX_FAULTS_SHOWN) > 0:
            faults[MAX_FAULTS_SHOWN:] = [Message("and {count:,} more faults", count=more)]
        raise ToukeiError(Message.join([Message("{path} cannot be marked:", path=path), *faults], "\n  "))
    if not reader.students:
        raise NoAnswers(Message("{path} has no answers yet: fill in a row for each student", path=path))
    return ClassAnswers(reader.students, list(reader.class_list.values()), reader.notes)


class _ResponseReader:
    """Turns the rows under a header into students' answers, collecting faults and notes."""

    def __init__(self, columns: ResponseColumns, saved: SavedSet) -> None:
        self.columns, self.saved, self.roster = columns, saved, RosterIndex(saved)
        self.faults = list(columns.faults)
        self.notes: list[Message] = []
        self.students: list[StudentAnswers] = []
        self.class_list: dict[tuple[str, int], tuple[Person, int | None]] = {
            ("roster", entry.place): (entry.who, None) for entry in self.roster.entries
        }
        self._versions = {fold_text(version.name): version for version in saved.versions}
        self._spellings: dict[tuple[str, str], Row] = {}
        if columns.version is None and len(saved.versions) > 1 and not self.roster.entries:
            self.faults.append(columns.header.locate(Message("there is no column `version` (or `版`)")))

    def read(self, rows: list[Row]) -> None:
        entries = [entry for row in rows if (entry := self._read_row(row))]
        unique = self.columns.students.numbers_are_unique and self.roster.numbers_are_unique
        for group in group_by_student(entries, numbers_are_unique=unique):
            if present := [entry for entry in group if not self._is_absent(entry)]:
                chosen = choose_row(present, self.columns)
                if isinstance(chosen, Message):
                    self.faults.append(chosen)
                else:
                    self._note_unused_rows(group, chosen)
                    self._add_student(chosen)
            elif (first := group[0]).who.name and not (
                first.on_roster or self.roster.has_name(first.who.name)
            ):
                self.class_list["row", first.row.number] = first.who, None

    def _read_row(self, row: Row) -> ResponseRow | None:
        """None for a row that is no student's."""
        columns = self.columns
        if later := columns.read_later_header(row):
            if later.layout == columns.layout:
                self.notes.append(repeated_header_note(row))
            else:
                self.faults.append(
                    row.locate(Message("a second header, whose columns differ from the first's"))
                )
            return None
        written = columns.students.read_person(row)
        if (label := columns.students.non_student_label(row, written)) and not self.roster.has_name(label):
            self.notes.append(not_a_student_note(row, label))
            return None
        self._check_stray_answers(row)
        known = Person(written.name) if written.has_rounded_number else written
        entered = self._versions.get(any_word("version_affix").sub("", fold_text(row.cell(columns.version))))
        own = self.roster.find(known, entered)
        if known is not written and not own:
            note = Message("a spreadsheet has rounded the student number to {number}", number=written.number)
            self.notes.append(row.locate(note, columns.students.number))
        return ResponseRow(row, known, entered, own, read_answers(row, columns, self.saved))

    def _check_stray_answers(self, row: Row) -> None:
        """An answer to no question means the wrong set, or a row that has shifted sideways."""
        for column, number in self.columns.extra_questions.items():
            if row.cell(column):
                self.faults.append(row.locate(Message("the set has no question {n}", n=number), column))
        after = max(self.columns.answers, default=self.columns.all_answers or 0) + 1
        if not self.columns.header.cell(after) and read_choice(row.cell(after)):
            self.faults.append(
                row.locate(Message("an answer after the last question, under no heading"), after)
            )

    def _is_absent(self, entry: ResponseRow) -> bool:
        if not entry.answers.is_blank:
            return False
        row, name = entry.row, entry.written.name
        cells = [row.cell(column) for column in (*self.columns.answers, self.columns.all_answers)]
        if any(is_word(cell, "absent") for cell in row.cells):
            return all(read_choice(cell) == BLANK or is_word(cell, "absent") for cell in cells)
        # The blank sheet itself gives versions, and with a roster names, so those alone are no response.
        is_prefilled = self.roster.has_name(name) or entry.on_roster or not name
        return not any(cells) and bool(is_prefilled or not row.cell(self.columns.version))

    def _note_unused_rows(self, group: list[ResponseRow], chosen: ResponseRow) -> None:
        for entry in group:
            if entry is chosen:
                continue
            values = {"student": entry.who.label, "row": chosen.row.number}
            if not self._is_absent(entry) and entry.row.cell(self.columns.submission_time):
                note = Message(
                    "{student} submitted more than once; the latest, in row {row}, counts", **values
                )
            else:
                note = Message("{student} is marked by row {row}, so this row is left out", **values)
            self.notes.append(entry.row.locate(note))

    def _add_student(self, entry: ResponseRow) -> None:
        row, who, own = entry.row, entry.who, entry.on_roster
        fault = entry.written.fault if who.name else Message("there are answers but no name")
        if fault:
            self.faults.append(row.locate(fault, self.columns.students.main))
        elif note := self._name_note(entry):
            self.notes.append(row.locate(note, self.columns.students.main))
        version = self._choose_version(entry)
        self.faults += entry.answers.faults
        if entry.answers.is_blank:
            self.notes.append(
                row.locate(Message("{student} answered nothing and scores 0", student=who.label))
            )
        if version:
            self.class_list[("roster", own.place) if own else ("row", row.number)] = who, len(self.students)
            self.students.append(self._checked_answers(entry, version))

    def _checked_answers(self, entry: ResponseRow, version: SavedVersion) -> StudentAnswers:
        """Only the version tells whether a question has four options or five."""
        values = entry.answers.values
        if self.saved.layout == "written":
            return StudentAnswers(entry.who, version, [None] * len(values), values)
        choices = [None if value is None else int(value) for value in values]
        for number, (question, choice) in enumerate(zip(version.questions, choices, strict=True), 1):
            if choice and choice > (options := len(question.options)):
                self.faults.append(entry.row.locate(not_an_option(str(choice), number, options)))
        return StudentAnswers(entry.who, version, choices)

    def _name_note(self, entry: ResponseRow) -> Message | None:
        written, who = entry.written, entry.who
        if entry.on_roster:
            if all(not a or matching_key(a) == matching_key(b) for a, b in zip(written, who, strict=True)):
                return None
            return Message(
                "{written} is taken to be {student} of the roster", written=written.label, student=who.label
            )
        if self.roster.entries:
            return Message(
                "{student} is not on the roster, or cannot be told from a namesake", student=who.label
            )
        if (
            other := self._spellings.setdefault((spelling_key(who.name), who.number), entry.row)
        ) is entry.row:
            return None
        return Message(
            "{student} may be the student of row {row}; both are marked", student=who.label, row=other.number
        )

    def _choose_version(self, entry: ResponseRow) -> SavedVersion | None:
        row, column, versions = entry.row, self.columns.version, self.saved.versions
        entered, own = entry.entered_version, entry.on_roster and entry.on_roster.version
        if entered:
            if own and own is not entered:
                note = Message(
                    "{student} was given {own}, and is marked as {entered}",
                    student=entry.who.label,
                    own=own.name,
                    entered=entered.name,
                )
                self.notes.append(row.locate(note, column))
            return entered
        if text := row.cell(column):
            first, last = versions[0].name, versions[-1].name
            known = first if first == last else Message("{first} to {last}", first=first, last=last)
            fault = Message("unknown version `{text}`; the set has {known}", text=text[:20], known=known)
        elif own or len(versions) == 1:
            return own or versions[0]
        elif entry.who.name and self.roster.entries:
            fault = Message(
                "there is no version for {student}, who is not on the roster or cannot be told from a "
                "namesake. Mend the name or the number, or give the version.",
                student=entry.who.label,
            )
        else:
            fault = Message(
                "there is no version for {student}", student=entry.who.label or Message("this row")
            )
        self.faults.append(row.locate(fault, self.columns.students.main if column is None else column))
        return None
