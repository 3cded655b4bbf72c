"""Writing ``set.json``: in pieces, a question on each line, so that a large one is never held twice."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Raw

from toukei.classroom.sets.problem_set import ProblemSet, QuestionJson, Version
from toukei.classroom.sets.seats import Seat
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.shared_pictures import take_out_pictures
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.render.json_and_text import question_data

_encode = msgspec.json.Encoder(enc_hook=str).encode


def encode_question(question: Question) -> QuestionJson:
    """The question as ``set.json`` holds it."""
    full, pictures = take_out_pictures(_encode(question))
    return QuestionJson(_compact(_encode(question_data(question))), _compact(full), pictures)


def new_set_json(
    problem_set: ProblemSet, files: Iterable[str], digests: Mapping[str, str]
) -> Iterator[bytes]:
    """The pieces of a new set's file."""
    fields = {
        "format": set_file.FORMAT,
        "id": problem_set.id,
        "title": problem_set.title,
        "instructions": problem_set.instructions,
        "lang": problem_set.lang,
        "seed": problem_set.seed,
        "layout": problem_set.layout,
        "points": problem_set.points,
        "topics": problem_set.topics,
        "chapters": problem_set.chapters,
        "mistakes": problem_set.mistakes,
        **problem_set.format_fields,
    }
    if problem_set.avoided:
        fields["avoided"] = problem_set.avoided
    if problem_set.students and not problem_set.versions[0].owner.name:
        fields["students"] = class_list(problem_set.students)
    return extended_set_json(fields, problem_set.versions, files, digests)


def class_list(seats: Iterable[Seat]) -> list[set_file.SavedSeat]:
    """Students who share the versions, as ``set.json`` holds them."""
    return [set_file.SavedSeat(person.name, version, person.number or None) for person, version in seats]


def extended_set_json(
    fields: Mapping[str, object], added: list[Version], files: Iterable[str], digests: Mapping[str, str]
) -> Iterator[bytes]:
    """The pieces of a file that has these fields, with versions added to any that they hold.

    What was read from a file as ``Raw`` is copied untouched, so whatever a person changed in it stays.
    """
    header = {**fields, "files": list(files), "digests": dict(sorted(digests.items()))}
    versions = msgspec.json.decode(_encode(header.pop("versions", [])), type=list[Raw])
    full = msgspec.json.decode(_encode(header.pop("full_questions", {})), type=dict[str, Raw])
    pictures = msgspec.json.decode(_encode(header.get("pictures", {})))
    for version in added:
        for question in version.encoded:
            pictures |= question.pictures
    if pictures:
        header["pictures"] = pictures
    yield _encode(header)[:-1] + b',\n"versions":['
    yield from _lines(chain(([bytes(version)] for version in versions), map(_version_pieces, added)))
    yield b'],\n"full_questions":{'
    earlier = ([_encode(name), b":", bytes(questions)] for name, questions in full.items())
    yield from _lines(chain(earlier, map(_full_pieces, added)))
    yield b"}}\n"


def write_set_json(pieces: Iterable[bytes], folder: Path) -> None:
    """Write the file into a folder. One that would be too large to read back is refused."""
    with (folder / set_file.NAME).open("wb") as stream:
        stream.writelines(pieces)
        if stream.tell() > set_file.MAX_BYTES:
            raise ToukeiError(
                Message(
                    "set.json would be larger than the limit of {size:,} MB. "
                    "Ask for fewer questions or versions.",
                    size=set_file.MAX_BYTES // 10**6,
                )
            )


def _compact(encoded: bytes) -> Raw:
    """A copy, because the encoder's own result keeps up to half as much again in reserve."""
    return Raw(memoryview(encoded).tobytes())


def _version_pieces(version: Version) -> Iterator[bytes]:
    student, number = version.owner.name or None, version.owner.number or None
    names = _encode({"name": version.name, "student": student, "student_number": number})
    yield names[:-1] + b',"questions":['
    yield from _lines([bytes(question.plain)] for question in version.encoded)
    yield b"]}"


def _full_pieces(version: Version) -> Iterator[bytes]:
    yield _encode(version.name) + b":["
    yield from _lines([bytes(question.full)] for question in version.encoded)
    yield b"]"


def _lines(items: Iterable[Iterable[bytes]]) -> Iterator[bytes]:
    """The items of a JSON list or object, each starting on a line of its own."""
    for index, pieces in enumerate(items):
        yield b",\n" if index else b"\n"
        yield from pieces
    yield b"\n"
