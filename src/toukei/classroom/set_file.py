"""``set.json``: the questions as printed, and all else that marking needs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from toukei.bank.syllabus import Named
from toukei.classroom.problem_set import Mistake, ProblemSet
from toukei.errors import ToukeiError
from toukei.files import read_bytes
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
        "mistakes": problem_set.mistakes,
        "files": files,
    }
    yield msgspec.json.encode(head)[:-1] + b',\n"versions":['
    for index, version in enumerate(problem_set.versions):
        names = msgspec.json.encode({"name": version.name, "student": version.student or None})
        yield (b",\n" if index else b"\n") + names[:-1] + b',"questions":['
        for number, question in enumerate(version.data):
            yield (b",\n" if number else b"\n") + bytes(question)
        yield b"\n]}"
    yield b"\n]}\n"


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


class SavedSet(Struct, frozen=True):
    """A set read back."""

    versions: Annotated[list[SavedVersion], Meta(min_length=1)]
    title: str = ""
    topics: dict[str, Named] = {}
    mistakes: dict[str, Mistake] = {}
    files: list[str] = []
    """What was written beside it."""

    @property
    def count(self) -> int:
        """The number of questions in each version."""
        return len(self.versions[0].questions)


class _Stamp(Struct):
    format: int


def read_set(folder: Path) -> SavedSet:
    """The set in a folder that ``generate --out`` wrote."""
    path = folder / NAME
    try:
        data = read_bytes(path, MAX_BYTES)
        if (found := msgspec.json.decode(data, type=_Stamp).format) != FORMAT:
            mend = "Upgrade toukei to mark it." if found > FORMAT else ""
            age = "newer" if found > FORMAT else "unknown"
            raise ToukeiError(f"has the {age} format {found}; this toukei reads format {FORMAT}. {mend}")
        saved = msgspec.json.decode(data, type=SavedSet)
    except ToukeiError as error:
        raise ToukeiError(f"{path} {error}") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ToukeiError(f"{path} is not a set that `toukei generate` wrote: {error}") from None
    if any(len(version.questions) != saved.count for version in saved.versions):
        raise ToukeiError(f"{path} is damaged: its versions differ in length")
    return saved
