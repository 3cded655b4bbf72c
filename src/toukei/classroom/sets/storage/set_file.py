"""Reading ``set.json`` for marking: the answers, mistakes and students, without the questions' text."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.scanning.geometry import SheetGeometry
from toukei.classroom.sets.points import MAX_POINTS
from toukei.classroom.sets.problem_set import Layout, MistakeDescription, SeenQuestions, set_id
from toukei.classroom.sets.seats import Seat
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError, reason_for
from toukei.files import errors_about, read_bytes
from toukei.i18n import Lang, Message
from toukei.question.model import OPTION_COUNTS, OPTION_MARKS

T = TypeVar("T")

NAME = "set.json"
FORMAT = 2
"""Format 1 has no ``digests`` or ``full_questions``. Any field with a default may be absent."""
MAX_BYTES = 1_000_000_000


class SavedOption(Struct, frozen=True, gc=False):
    """An option, as far as marking needs it."""

    mistake: str | None = None


class SavedQuestion(Struct, frozen=True):
    """A question, as far as marking needs it."""

    template: str
    topic: str
    answer: Annotated[int, Meta(ge=1, le=len(OPTION_MARKS))]
    options: Annotated[list[SavedOption], Meta(min_length=min(OPTION_COUNTS), max_length=len(OPTION_MARKS))]
    code: str = ""
    style: str = ""


class SavedVersion(Struct, frozen=True):
    """A version, and whose it is if there was a roster."""

    name: str
    questions: Annotated[list[SavedQuestion], Meta(min_length=1)]
    student: str | None = None
    student_number: str | None = None

    @property
    def owner(self) -> Person:
        """Whose it is; empty without a roster."""
        return Person(self.student or "", self.student_number or "")


class SavedSeat(Struct, frozen=True):
    """A student who shares a version with others."""

    name: str
    version: str
    student_number: str | None = None


class SavedSet(Struct, frozen=True):
    """A set read back from its file, as far as marking needs it."""

    format: int
    versions: Annotated[list[SavedVersion], Meta(min_length=1)]
    title: str = ""
    instructions: str = ""
    lang: Lang = "ja"
    seed: int = 0
    topics: dict[str, BilingualName] = {}
    chapters: dict[str, BilingualName] = {}
    mistakes: dict[str, MistakeDescription] = {}
    files: list[str] = []
    """The papers and exports that were written beside it."""
    digests: dict[str, str] = {}
    """By file name, the SHA-256 of what toukei wrote. A file that still has it is unedited."""
    layout: Layout = "standard"
    avoided: SeenQuestions = {}
    class_list: list[SavedSeat] = field(default_factory=list, name="students")
    """Empty unless students share the versions. ``students`` serves for either kind of roster."""
    sheet: SheetGeometry | None = None
    """None until a mark sheet has been printed."""
    stored_id: Annotated[str, Meta(max_length=40)] = field(default="", name="id")
    stored_points: tuple[Annotated[float, Meta(ge=0, le=MAX_POINTS)], ...] = field(default=(), name="points")

    @property
    def id(self) -> str:
        """What names the set. For one that stores none, it follows from what late students leave alone."""
        first = self.versions[0]
        contents = (self.title, self.lang, *first.owner, *(question.code for question in first.questions))
        return self.stored_id or set_id(self.seed, map(str.encode, contents))

    @property
    def same_templates(self) -> bool:
        """Whether its versions differ only in their numbers."""
        return len({tuple(q.template for q in version.questions) for version in self.versions}) == 1

    @property
    def points(self) -> tuple[float, ...]:
        """For each question number."""
        return self.stored_points or (1.0,) * self.count

    @property
    def students(self) -> tuple[Seat, ...]:
        """Everyone on the roster, whether they have a version each or share a few."""
        shared = [Seat(Person(s.name, s.student_number or ""), s.version) for s in self.class_list]
        return tuple(shared or (Seat(v.owner, v.name) for v in self.versions if v.student))

    @property
    def count(self) -> int:
        """The number of questions in each version."""
        return len(self.versions[0].questions)


class _FormatOnly(Struct):
    format: int


def read_set(path: Path) -> SavedSet:
    """The set that ``generate --out`` wrote."""
    with errors_about(path):
        return parse_set(read_bytes(path, MAX_BYTES))


def parse_set(data: bytes) -> SavedSet:
    """The set in a file's content. Its errors are worded to follow the file's name."""
    try:
        saved = decode_part(data, SavedSet)
    except ToukeiError:
        _check_format(decode_part(data, _FormatOnly).format)  # A newer format may have any shape.
        raise
    _check_format(saved.format)
    if any(len(version.questions) != saved.count for version in saved.versions):
        raise ToukeiError(Message("is damaged: its versions differ in length"))
    if len(saved.points) != saved.count:
        raise ToukeiError(Message("is damaged: `points` needs one number for each question"))
    if any(q.answer > len(q.options) for version in saved.versions for q in version.questions):
        raise ToukeiError(Message("is damaged: an answer is not one of its question's options"))
    if {seat.version for seat in saved.class_list} - {version.name for version in saved.versions}:
        raise ToukeiError(Message("is damaged: a student has a version that is not in the set"))
    return saved


def decode_part(data: bytes | Raw, type_: type[T]) -> T:
    """The file, or a part of it, as this type. Its error is worded to follow the file's name."""
    try:
        return msgspec.json.decode(data, type=type_)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ToukeiError(
            Message("is not a set that `toukei generate` wrote: {reason}", reason=reason_for(error))
        ) from None


def _check_format(found: int) -> None:
    if not 1 <= found <= FORMAT:
        raise ToukeiError(
            Message(
                "has the format {found}; this toukei reads formats up to {newest}. Upgrade toukei to use it.",
                found=found,
                newest=FORMAT,
            )
        )
