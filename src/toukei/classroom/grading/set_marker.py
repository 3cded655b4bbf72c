"""Marking a set, for the command and the pages alike: read the answers, apply decisions, and keep both."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from toukei.classroom.grading.decisions import DecisionChanges, Decisions
from toukei.classroom.grading.kept_results import MarkedSet, keep_results, load_results
from toukei.classroom.grading.like_options import expand_like
from toukei.classroom.grading.merging import (
    answer_cells,
    answer_row,
    merge_answers,
    merge_scanned,
    with_roster,
    without_sources,
)
from toukei.classroom.grading.nearby_sets import nearby_sets
from toukei.classroom.grading.wrong_key import wrong_key_warnings
from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.set_swap import digest_of
from toukei.classroom.spreadsheets import blank_responses
from toukei.classroom.spreadsheets.responses import ClassAnswers, NoAnswers, read_responses
from toukei.classroom.spreadsheets.typed_rows import TypedRow, form_cells, read_typed_rows
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message


class SetMarker:
    """One set, and its results so far. Nothing is stored until ``keep`` is called."""

    def __init__(self, place: Path, lang: Lang) -> None:
        """``place`` is the set's folder or its JSON file."""
        self.path = place if place.is_file() else place / set_file.NAME
        self.saved = set_file.read_set(self.path)
        self._kept = load_results(self.path, self.saved, lang)
        self._marked = self._kept

    @property
    def is_marked(self) -> bool:
        """Whether it has any answers."""
        return self._marked is not None

    @property
    def marked(self) -> MarkedSet:
        """The set with its answers. It is an error if there are none yet."""
        if self._marked is None:
            raise ToukeiError(
                Message(
                    "{folder} has not been marked yet. Give the answers to `toukei grade` first.",
                    folder=self.path.parent,
                )
            )
        return self._marked

    def read_sheet(
        self, sheet: Path, tab: str | None = None, *, add: bool = False, notes: Sequence[Message] = ()
    ) -> None:
        """Take a response sheet's answers, in place of the earlier ones or, with ``add``, beside them."""
        own = {path.name: digest for path, digest in self._own_sheets().items()}
        is_own = sheet.name in own and sheet.parent.resolve() == self.path.parent.resolve()
        answers = self._read(sheet, tab, sheet.name if is_own or sheet.name == SCANNED_NAME else "")
        answers.notes.extend(notes)
        if add and self._marked:
            answers = _merge(self._marked.answers, answers, sheet)
        if add:
            own = {sheet.name: own[sheet.name]} if is_own else {}
        self._take(answers, sheet, own)

    def changed_sheets(self) -> list[Path]:
        """The set's own sheets, scanned and typed, that have changed since they were written or last read."""
        last_read = self._marked.sheet_digests if self._marked else {}
        return [
            sheet
            for sheet, digest in self._own_sheets().items()
            if digest not in (last_read.get(sheet.name), self.saved.digests.get(sheet.name))
        ]

    def read_changed_sheets(self) -> None:
        """Take the answers in ``changed_sheets``, in place of those that they gave before."""
        if not (changed := self.changed_sheets()):
            return
        # The scans are read in any case, since a typed row that overruled one may be gone.
        own = self._own_sheets()
        sheets = [sheet for sheet in own if sheet in changed or sheet.name == SCANNED_NAME]
        digests = {sheet.name: own[sheet] for sheet in sheets}
        earlier = self._marked.answers if self._marked else ClassAnswers([], [], [])
        answers, notes = with_roster(without_sources(earlier, digests), self.saved), []
        for sheet in sheets:
            with suppress(NoAnswers):  # A spreadsheet may have saved the blank sheet again.
                answers = _merge(answers, self._read(sheet, None, sheet.name), sheet)
                notes += answers.notes
        if answers.students:
            self._take(answers._replace(notes=notes), self.path, digests)
        else:
            self._marked = None

    def read_typed_rows(self, rows: Sequence[TypedRow]) -> None:
        """Take a whole class's answers from a form, in place of the earlier ones."""
        answers = read_typed_rows(rows, self.saved)
        earlier = self._marked.answers.students if self._marked else []
        sources = {answer_row(student): student.source for student in earlier}
        students = [s._replace(source=sources.get(answer_row(s), "")) for s in answers.students]
        self._take(answers._replace(students=students), self.path, {})

    def typed_rows(self) -> list[TypedRow]:
        """The answers so far as a form shows them, or else an empty row for each student of the roster."""
        if self._marked is None:
            return [TypedRow(who, version, []) for who, version in self.saved.students]
        students, versions = self._marked.answers.students, dict(self.saved.students)
        return [
            TypedRow(who, versions.get(who, ""), [])
            if place is None
            else TypedRow(
                who, students[place].version.name, form_cells(answer_cells(students[place]), self.saved)
            )
            for who, place in self._marked.answers.class_list
        ]

    def decide(self, changes: DecisionChanges) -> None:
        """Drop questions, accept options, or undo either."""
        changes = replace(changes, accept=expand_like(changes.accept, self.path, self.saved))
        self._marked = self.marked._replace(decisions=self.marked.decisions.with_changes(changes, self.saved))

    def keep(self) -> list[Message]:
        """Store the answers and decisions beside the set, and give what the tutor should know of that."""
        if self.marked == self._kept:
            return []
        backup, self._kept = keep_results(self.marked, self._kept), self.marked
        if backup is None:
            return []
        return [Message("Some earlier answers were replaced. They are kept in {path}", path=backup)]

    def _own_sheets(self) -> dict[Path, str]:
        """Those in the folder, with their digests. A set that has been replaced has none."""
        names = (SCANNED_NAME, blank_responses.NAME) if self.path.name == set_file.NAME else ()
        sheets = map(self.path.with_name, names)
        return {sheet: digest for sheet in sheets if (digest := digest_of(sheet.resolve()))}

    def _read(self, sheet: Path, tab: str | None, source: str) -> ClassAnswers:
        answers = read_responses(sheet, self.saved, tab)
        return answers._replace(students=[student._replace(source=source) for student in answers.students])

    def _take(self, answers: ClassAnswers, sheet: Path, digests: dict[str, str]) -> None:
        """The decisions stand. ``digests`` are those of the own sheets that need not be read again."""
        if self.saved.layout != "written":
            others = nearby_sets(self.path, sheet)
            answers.notes.extend(wrong_key_warnings(self.saved, answers.students, others))
        marked = self._marked or MarkedSet(self.path, self.saved, answers, Decisions(), time.time(), {})
        self._marked = marked._replace(answers=answers, sheet_digests=marked.sheet_digests | digests)


def _merge(earlier: ClassAnswers, later: ClassAnswers, sheet: Path) -> ClassAnswers:
    return (merge_scanned if sheet.name == SCANNED_NAME else merge_answers)(earlier, later)
