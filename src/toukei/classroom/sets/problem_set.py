"""A finished set: its versions and their questions, as they will be printed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from msgspec import Raw, Struct

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Lang
from toukei.question.model import Question

ProgressCallback: TypeAlias = Callable[[str, float], None]
"""Told what is being made, and the share of it that is done."""


class Mistake(Struct, frozen=True):
    """What a report says of a named mistake, as plain text in each language."""

    name: BilingualName
    advice: BilingualName = BilingualName()


class Version(Struct, frozen=True):
    """One paper."""

    name: str
    owner: Person
    """Empty without a roster."""
    data: list[Raw]
    """Each question as the documented JSON object."""
    questions: list[Question]
    """Empty in a set made for JSON alone, which then takes a fraction of the memory."""

    def numbered(self) -> Iterator[tuple[int, Question, int]]:
        """Each question's number, itself, and the last number that its shared text introduces (else 0)."""
        for number, question in enumerate(self.questions, 1):
            last = number if question.part == 1 else 0
            while 0 < last < len(self.questions) and self.questions[last].part > 1:
                last += 1
            yield number, question, last


class ProblemSet(Struct, frozen=True, kw_only=True):
    """Versions that have the same template at each place."""

    title: str
    instructions: str
    lang: Lang
    seed: int
    versions: list[Version]
    topics: dict[str, BilingualName]
    """The name of each topic in the set."""
    chapters: dict[str, BilingualName]
    """And of each chapter. A topic's id starts with its chapter's, up to the dot."""
    mistakes: dict[str, Mistake]
    separate_tables: bool = False
    """Whether a PDF's printed tables go into one file of their own, and not into each paper."""
    notes: list[str]
    """What the tutor should know: templates that were replaced, or that ran out of numbers."""

    @property
    def tables(self) -> set[str]:
        """The printed tables that some question needs. Every version gets the same ones."""
        return {name for version in self.versions for q in version.questions for name in q.tables}


class File(NamedTuple):
    """One file of a format, and the share of the format's work that is done once it is made."""

    name: str
    content: bytes
    done: float = 1.0
