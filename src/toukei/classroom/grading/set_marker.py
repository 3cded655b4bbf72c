"""Marking a set, for the command and the pages alike: read the answers, apply decisions, and keep both."""

import time
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from toukei.classroom.grading.decisions import DecisionChanges, Decisions
from toukei.classroom.grading.kept_results import MarkedSet, keep_results, load_results, results_path
from toukei.classroom.grading.like_options import expand_like
from toukei.classroom.grading.merging import answer_cells, answer_row, merge_answers, merge_scanned
from toukei.classroom.grading.nearby_sets import nearby_sets
from toukei.classroom.grading.wrong_key import wrong_key_warnings
from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.set_swap import has_digest
from toukei.classroom.spreadsheets import blank_responses
from toukei.classroom.spreadsheets.responses import ClassAnswers, read_responses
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
        answers = read_responses(sheet, self.saved, tab)
        answers.notes.extend(notes)
        if is_scanned := sheet.name == SCANNED_NAME:
            answers = answers._replace(students=[s._replace(is_scanned=True) for s in answers.students])
        if add and self._marked:
            answers = (merge_scanned if is_scanned else merge_answers)(self._marked.answers, answers)
        self._take(answers, sheet)

    def read_own_sheets(self) -> None:
        """Take the answers in the set's folder: those scanned, then any typed into its blank sheet."""
        scanned, typed = self.path.with_name(SCANNED_NAME), self.path.with_name(blank_responses.NAME)
        if self.path.name != set_file.NAME:  # They are the present set's.
            return
        before = self._marked
        try:
            if scanned.is_file():
                self.read_sheet(scanned, add=True)
            if typed.is_file() and not has_digest(typed, self.saved.digests.get(typed.name)):
                self.read_sheet(typed, add=True, notes=self._marked.answers.notes if self._marked else ())
        except ToukeiError:
            self._marked = before
            raise

    def changed_sheets(self) -> list[Path]:
        """The folder's own sheets that have been saved since the results were, and may hold more answers."""
        if self._kept is None or self.path.name != set_file.NAME:
            return []
        kept_at = results_path(self.path, self.saved).stat().st_mtime_ns
        sheets = (self.path.with_name(name) for name in (SCANNED_NAME, blank_responses.NAME))
        return [
            sheet
            for sheet in sheets
            if sheet.is_file()
            and sheet.stat().st_mtime_ns > kept_at
            and not has_digest(sheet, self.saved.digests.get(sheet.name))
        ]

    def read_typed_rows(self, rows: Sequence[TypedRow]) -> None:
        """Take a whole class's answers from a form, in place of the earlier ones."""
        answers = read_typed_rows(rows, self.saved)
        earlier = self._marked.answers.students if self._marked else []
        scanned = {answer_row(student) for student in earlier if student.is_scanned}
        students = [
            student._replace(is_scanned=answer_row(student) in scanned) for student in answers.students
        ]
        self._take(answers._replace(students=students), self.path)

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

    def _take(self, answers: ClassAnswers, sheet: Path) -> None:
        """The decisions stand."""
        if self.saved.layout != "written":
            others = nearby_sets(self.path, sheet)
            answers.notes.extend(wrong_key_warnings(self.saved, answers.students, others))
        first = MarkedSet(self.path, self.saved, answers, Decisions(), first_marked=time.time())
        self._marked = self._marked._replace(answers=answers) if self._marked else first
