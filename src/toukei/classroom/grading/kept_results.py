"""A class's answers and the tutor's decisions, kept beside the set as ``results/<the set's id>.json``.

Scores are not kept. They are worked out from these and ``set.json`` whenever they are needed.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.grading.decisions import Decisions
from toukei.classroom.grading.merging import answer_cells, answer_row, with_roster
from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.sets.points import MAX_POINTS
from toukei.classroom.sets.storage.output_folder import numbered_paths
from toukei.classroom.sets.storage.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.responses import ClassAnswers, StudentAnswers
from toukei.errors import ToukeiError, reason_for
from toukei.files import errors_about, read_bytes, write_whole
from toukei.i18n import Lang, Message, Translator
from toukei.render.safe_csv import csv_file, escape_cell

FOLDER = "results"
FORMAT = 1
MAX_BYTES = 100_000_000


class MarkedSet(NamedTuple):
    """A set with all that is needed to mark it."""

    path: Path
    """Of its ``set.json``."""
    saved: SavedSet
    answers: ClassAnswers
    decisions: Decisions
    first_marked: float
    """When it first had answers, in seconds since 1970."""
    sheet_digests: dict[str, str]
    """By name, the digests that the set's own sheets had when they were last read, or replaced."""


class _KeptStudent(Struct, omit_defaults=True):
    name: str
    student_number: str = ""
    version: str = ""
    """Empty for a student who is absent."""
    answers: list[int | None] = []
    written_marks: list[Annotated[float, Meta(ge=0, le=MAX_POINTS)] | None] = []
    source: str = ""


class _KeptResults(Struct):
    format: int
    students: list[_KeptStudent]
    decisions: Decisions
    notes: list[BilingualName]
    first_marked: float = 0
    sheet_digests: dict[str, str] = {}


class _FirstMarked(Struct):
    first_marked: float = 0


def results_path(set_path: Path, saved: SavedSet) -> Path:
    """Where a set's results are kept. A set that replaces it has another id, so it cannot inherit them."""
    return set_path.parent / FOLDER / f"{''.join(filter(str.isalnum, saved.id))}.json"


def load_results(set_path: Path, saved: SavedSet, lang: Lang) -> MarkedSet | None:
    """The set as it was last marked, with its notes in a language; None if it never was."""
    if not (path := results_path(set_path, saved)).exists():
        return None
    with errors_about(path):
        try:
            kept = msgspec.json.decode(read_bytes(path, MAX_BYTES), type=_KeptResults)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise _unusable() from None
        versions = {version.name: version for version in saved.versions}
        if not _fits(kept, saved, versions):
            raise _unusable()
    answers = ClassAnswers([], [], [Message.verbatim(note.name(lang)) for note in kept.notes])
    for student in kept.students:
        who = Person(student.name, student.student_number)
        answers.class_list.append((who, len(answers.students) if student.version else None))
        if student.version:
            version = versions[student.version]
            answers.students.append(
                StudentAnswers(who, version, student.answers, student.written_marks, student.source)
            )
    answers = with_roster(answers, saved)  # The roster may have grown.
    return MarkedSet(set_path, saved, answers, kept.decisions, kept.first_marked, kept.sheet_digests)


def first_marked(folder: Path) -> float | None:
    """When the set in a folder was first marked, or None if it has no results. The set itself is not read."""
    times = []
    for path in folder.glob(f"{FOLDER}/*.json"):
        with suppress(ToukeiError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            times.append(msgspec.json.decode(read_bytes(path, MAX_BYTES), type=_FirstMarked).first_marked)
    return max(times, default=None)  # Any earlier ones are those of sets that it replaced.


def keep_results(marked: MarkedSet, earlier: MarkedSet | None) -> Path | None:
    """Store the results. Earlier answers that they replace go to a response sheet, whose path is given."""
    students = []
    for who, place in marked.answers.class_list:
        students.append(kept := _KeptStudent(*who))
        if place is not None:
            _, version, kept.answers, marks, kept.source = marked.answers.students[place]
            kept.version, kept.written_marks = version.name, list(marks)
    notes = [BilingualName(ja=Translator("ja")(note), en=str(note)) for note in marked.answers.notes]
    results = _KeptResults(
        FORMAT, students, marked.decisions, notes, marked.first_marked, marked.sheet_digests
    )
    path, backup = results_path(marked.path, marked.saved), None
    try:
        if earlier and _has_lost_answers(earlier.answers, marked.answers):
            names = numbered_paths(path.with_name(f"{path.stem}-earlier.csv"))
            backup = next(name for name in names if not name.exists())
            write_whole(backup, _response_sheet(earlier))
        write_whole(path, msgspec.json.encode(results))
    except OSError as error:
        problem = Message("cannot write to {path}: {reason}", path=path, reason=reason_for(error))
        raise ToukeiError(problem) from None
    return backup


def _has_lost_answers(earlier: ClassAnswers, later: ClassAnswers) -> bool:
    """Scanned answers do not count, since the scans hold them."""
    kept = set(map(answer_row, later.students))
    return any(answer_row(s) not in kept for s in earlier.students if s.source != SCANNED_NAME)


def _response_sheet(marked: MarkedSet) -> bytes:
    header = ["student number", "name", "version", *range(1, marked.saved.count + 1)]
    rows = (
        [escape_cell(s.who.number), escape_cell(s.who.name), s.version.name, *answer_cells(s)]
        for s in marked.answers.students
    )
    return csv_file([header, *rows])


def _fits(kept: _KeptResults, saved: SavedSet, versions: dict[str, SavedVersion]) -> bool:
    """Whether the results can be marked by this set. Either file may have been edited."""

    def offers(version: str, number: int, option: int | None) -> bool:
        return option is None or 1 <= option <= len(versions[version].questions[number - 1].options)

    numbers = range(1, saved.count + 1)
    present = [student for student in kept.students if student.version]
    return (
        kept.format == FORMAT
        and bool(present)
        and all(
            student.version in versions
            and len(student.answers) == saved.count
            and len(student.written_marks) == (saved.count if saved.layout == "written" else 0)
            and all(offers(student.version, *pair) for pair in enumerate(student.answers, 1))
            for student in present
        )
        and set(kept.decisions.dropped) < set(numbers)
        and all(
            each.question in numbers
            and (
                each.mistake
                or (each.version in versions and offers(each.version, each.question, each.option))
            )
            for each in kept.decisions.accepted
        )
    )


def _unusable() -> ToukeiError:
    return ToukeiError(
        Message(
            "is damaged, is from a newer toukei, or no longer fits the set. Move it away, and mark the "
            "response sheet again."
        )
    )
