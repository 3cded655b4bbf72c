"""A finished problem set: its versions and their questions, ready to be printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain
from typing import Literal, TypeAlias

from msgspec import Raw, Struct

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.sets.seats import Seat
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Lang, Message
from toukei.question.model import Question

ProgressCallback: TypeAlias = Callable[[str, float], None]
"""Called with what is being made (``questions``, or a format's name) and the share of it that is done."""
Layout: TypeAlias = Literal["standard", "compact", "written"]
"""How papers are laid out. A written one has no options, and is marked by hand."""
QUESTIONS_PER_SIDE = 5
"""What the compact layout sets its type smaller to reach."""
SeenQuestions: TypeAlias = dict[str, list[str]]
"""The questions of earlier sets: by template, the ``question_digest`` of each."""


class MistakeDescription(Struct, frozen=True):
    """A named mistake's name and advice, as plain text in each language."""

    name: BilingualName
    advice: BilingualName = BilingualName()


class QuestionJson(Struct, frozen=True, gc=False):
    """A question in the two forms that ``set.json`` holds, both already encoded."""

    plain: Raw
    """The documented object of ``toukei show --format json``, in plain text."""
    full: Raw
    """The Question itself, with its formulas, tables and charts."""
    pictures: dict[str, str] = {}
    """The data of the pictures that ``full`` refers to."""


class Version(Struct, frozen=True):
    """One paper of a set."""

    name: str
    owner: Person
    """The student that it is printed for; empty without a roster, or if students share the versions."""
    questions: Sequence[Question]
    """Empty in a set made for JSON alone, which then takes a fraction of the memory."""
    encoded: list[QuestionJson]

    def numbered_questions(self) -> Iterator[tuple[int, Question, int]]:
        """Each question's number, the question and, if it opens a multi-part problem, that one's last number.

        The last number is 0 for any other question.
        """
        for number, question in enumerate(self.questions, 1):
            last = number if question.part == 1 else 0
            while 0 < last < len(self.questions) and self.questions[last].part > 1:
                last += 1
            yield number, question, last


class ProblemSet(Struct, frozen=True, kw_only=True):
    """Versions of one paper, which have the same template at each question number, except in a set that
    was picked for each student.
    """

    id: str
    """Names the set, as on an answer sheet. Late students do not change it."""
    title: str
    instructions: str
    lang: Lang
    seed: int
    versions: list[Version]
    points: tuple[float, ...]
    """For each question number."""
    layout: Layout = "standard"
    students: tuple[Seat, ...] = ()
    """Everyone on the roster, whether they have a version each or share a few."""
    topics: dict[str, BilingualName]
    """The name of each topic in the set."""
    chapters: dict[str, BilingualName]
    """The name of each chapter. A topic's id starts with its chapter's, up to the dot."""
    mistakes: dict[str, MistakeDescription]
    tables: frozenset[str]
    """The statistical tables that some question needs. Every version gets the same ones."""
    separate_tables: bool = False
    """Whether a PDF's statistical tables go into one file of their own, and not into each paper."""
    avoided: SeenQuestions = {}
    """What the sets to avoid had. Late students' papers and swapped questions avoid it as well."""
    format_fields: dict[str, object] = {}
    """Fields that a format adds to ``set.json``, such as ``sheet``. Stored ones come back as ``Raw`` JSON."""
    notes: list[Message]
    """What the tutor should be told, such as templates that were replaced or that ran out of numbers."""

    @property
    def same_templates(self) -> bool:
        """Whether its versions differ only in their numbers."""
        return len({tuple(q.template for q in version.questions) for version in self.versions}) == 1

    def questions_by_number(self) -> Iterator[tuple[Question, ...]]:
        """For each question number, that question in every version."""
        return zip(*(version.questions for version in self.versions), strict=True)


def set_id(seed: int, contents: Iterable[bytes | Raw]) -> str:
    """Eight hexadecimal digits that name a set, and from which neither its seed nor an answer follows."""
    digest = sha256(b"toukei set %d" % seed)
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:8].upper()


def new_set_id(seed: int, title: str, students: Iterable[Person], versions: Iterable[Version]) -> str:
    """The id of a set that has just been made."""
    names = (text.encode(errors="replace") for text in chain([title], *students))
    return set_id(seed, chain(names, (question.plain for v in versions for question in v.encoded)))


def tables_needed(versions: list[Version]) -> frozenset[str]:
    """The names of the statistical tables that these versions' questions need."""
    return frozenset(name for version in versions for q in version.questions for name in q.tables)


def progress_label(what: str) -> Message:
    """What a ProgressCallback is told is being made, in words."""
    stages = {"questions": Message("Drawing questions"), "scans": Message("Reading sheets")}
    return stages.get(what) or Message("Making {format}", format=what)


def short_list(items: list[str]) -> Message:
    """The first few items, for a note."""
    return Message.comma_list([*items[:5], *(["…"] if items[5:] else [])])
