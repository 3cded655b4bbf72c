"""``set.json``: the questions as printed, and all else that marking needs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.sets.problem_set import Mistake, ProblemSet
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.files import errors_about, read_bytes
from toukei.i18n import Lang
from toukei.language import tr
from toukei.question.model import OPTION_MARKS

NAME = "set.json"
FORMAT = 1
MAX_BYTES = 1_000_000_000


def chunks(problem_set: ProblemSet, files: Sequence[str] = ()) -> Iterator[bytes]:
    """The file in pieces, with a question on each line, so that a large one is never held twice."""
    head = {
        "format": FORMAT,
        "title": problem_set.title,
        "instructions": problem_set.instructions,
        "lang": problem_set.lang,
        "seed": problem_set.seed,
        "topics": problem_set.topics,
        "chapters": problem_set.chapters,
        "mistakes": problem_set.mistakes,
        "files": files,
    }
    yield msgspec.json.encode(head)[:-1] + b',\n"versions":['
    for index, version in enumerate(problem_set.versions):
        student, id_ = version.owner
        names = msgspec.json.encode(
            {"name": version.name, "student": student or None, "student_number": id_ or None}
        )
        yield (b",\n" if index else b"\n") + names[:-1] + b',"questions":['
        for number, question in enumerate(version.data):
            yield (b",\n" if number else b"\n") + bytes(question)
        yield b"\n]}"
    yield b"\n]}\n"


def write(problem_set: ProblemSet, files: Sequence[str], folder: Path) -> None:
    """Write it into a folder."""
    with (folder / NAME).open("wb") as stream:
        stream.writelines(chunks(problem_set, files))


class SavedOption(Struct, frozen=True, gc=False):
    """An option, as far as marking needs it."""

    mistake: str | None = None


class SavedQuestion(Struct, frozen=True):
    """A question, as far as marking needs it."""

    template: str
    topic: str
    answer: Annotated[int, Meta(ge=1, le=len(OPTION_MARKS))]
    options: Annotated[list[SavedOption], Meta(min_length=len(OPTION_MARKS), max_length=len(OPTION_MARKS))]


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


class SavedSet(Struct, frozen=True):
    """A set read back."""

    versions: Annotated[list[SavedVersion], Meta(min_length=1)]
    title: str = ""
    instructions: str = ""
    lang: Lang = "ja"
    seed: int = 0
    topics: dict[str, BilingualName] = {}
    chapters: dict[str, BilingualName] = {}
    mistakes: dict[str, Mistake] = {}
    files: list[str] = []
    """What was written beside it."""

    @property
    def count(self) -> int:
        """The number of questions in each version."""
        return len(self.versions[0].questions)


class _Stamp(Struct):
    format: int


def read_set(path: Path) -> SavedSet:
    """The set that ``generate --out`` wrote."""
    with errors_about(path):
        data = read_bytes(path, MAX_BYTES)
        try:
            _check_format(msgspec.json.decode(data, type=_Stamp).format)
            saved = msgspec.json.decode(data, type=SavedSet)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ToukeiError(
                tr(
                    f"toukei generate が作った問題セットではありません（{error}）",
                    f"is not a set that `toukei generate` wrote: {error}",
                )
            ) from None
        if any(len(version.questions) != saved.count for version in saved.versions):
            raise ToukeiError(
                tr("壊れています。版によって問の数が違います", "is damaged: its versions differ in length")
            )
    return saved


def _check_format(found: int) -> None:
    if found != FORMAT:
        raise ToukeiError(
            tr(
                f"形式 {found} は読めません（この toukei は形式 {FORMAT}）。toukei を更新してください。",
                f"has the format {found}; this toukei reads format {FORMAT}. Upgrade toukei to mark it.",
            )
        )
