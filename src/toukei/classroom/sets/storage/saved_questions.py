"""Reading ``set.json`` with its questions, to print them again or to compare them with a new set's."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, repeat
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.classroom.sets.problem_set import QuestionJson, Version
from toukei.classroom.sets.storage.lazy_questions import MOST_DECODED, LazyQuestions, decode_question
from toukei.classroom.sets.storage.plain_question import PlainQuestion, from_plain_text, from_template
from toukei.classroom.sets.storage.set_file import MAX_BYTES, SavedSet, decode_part, parse_set
from toukei.errors import ToukeiError
from toukei.files import errors_about, read_bytes
from toukei.i18n import Lang, Message
from toukei.question.model import Question
from toukei.render.soundness import is_sound

_NOT_STORED = Raw(b"null")


class _EncodedVersion(Struct):
    questions: list[Raw]


class _EncodedQuestions(Struct):
    versions: list[_EncodedVersion]
    full_questions: dict[str, list[Raw]] = {}
    pictures: dict[str, str] = {}


class SavedSetWithQuestions(Struct, frozen=True):
    """All of a ``set.json``, with its questions still encoded."""

    path: Path
    summary: SavedSet
    fields: dict[str, Raw]
    """The file's top-level fields, known to us or not."""
    versions: list[Version]

    def count_changed_papers(self, new_versions: Sequence[Version]) -> int:
        """How many of its versions a new set gives to another student, or prints with other questions."""
        return sum(not _same_paper(old, new) for old, new in zip(self.versions, new_versions, strict=False))

    def decode_versions(self, open_bank: Callable[[], Bank]) -> tuple[list[Version], list[int]]:
        """The versions with their questions, and the numbers of the questions that had only their plain text.

        The bank is opened only for a question that is not stored in full.
        """
        versions = []
        text_only: set[int] = set()
        is_large = len(self.versions) * self.summary.count > MOST_DECODED
        for version in self.versions:
            questions: list[Question] = []
            plain = self.plain_questions(version)
            for span in problem_spans(plain):
                parts = _typeset_parts(version.encoded[span], plain[span], self.summary.lang, open_bank)
                if parts is None:
                    parts = from_plain_text(plain[span], self.summary)
                    text_only.update(range(span.start + 1, span.stop + 1))
                questions += parts
            self._refuse_unsound(questions, version.name)
            kept = _leave_encoded(questions, version.encoded) if is_large else questions
            versions.append(replace(version, questions=kept))
        return versions, sorted(text_only)

    def decode_version(self, name: str, open_bank: Callable[[], Bank]) -> Version:
        """The version of this name with its questions; the first, if none has the name."""
        wanted = next((version for version in self.versions if version.name == name), self.versions[0])
        (version,), _ = replace(self, versions=[wanted]).decode_versions(open_bank)
        return version

    def _refuse_unsound(self, questions: Sequence[Question], version: str) -> None:
        for number, question in enumerate(questions, 1):
            if not is_sound(question):
                message = Message(
                    "{path}: question {number} of version {version} cannot be printed, because a formula, "
                    "table or chart in it is damaged",
                    path=self.path,
                    number=number,
                    version=version,
                )
                raise ToukeiError(message)

    def plain_questions(self, version: Version) -> list[PlainQuestion]:
        """A version's questions in their documented form."""
        with errors_about(self.path):
            return [decode_part(question.plain, PlainQuestion) for question in version.encoded]

    def in_every_version(self, number: int) -> dict[str, PlainQuestion]:
        """By version, the question of this number in its documented form."""
        with errors_about(self.path):
            return {v.name: decode_part(v.encoded[number - 1].plain, PlainQuestion) for v in self.versions}


def read_set_with_questions(path: Path) -> SavedSetWithQuestions:
    """The set in a file."""
    with errors_about(path):
        data = read_bytes(path, MAX_BYTES)
        summary, encoded = parse_set(data), decode_part(data, _EncodedQuestions)
        versions = []
        for saved, stored in zip(summary.versions, encoded.versions, strict=True):
            full = encoded.full_questions.get(saved.name, [])
            if len(full) != summary.count:
                full = [_NOT_STORED] * summary.count
            questions = list(map(QuestionJson, stored.questions, full, repeat(encoded.pictures)))
            versions.append(Version(saved.name, saved.owner, [], questions))
        return SavedSetWithQuestions(path, summary, decode_part(data, dict[str, Raw]), versions)


def problem_spans(questions: Sequence[PlainQuestion]) -> Iterator[slice]:
    """Where each problem lies in a version: one question, or the parts of a multi-part problem."""
    starts = [i for i, question in enumerate(questions) if not i or question.group in (None, question.code)]
    return (slice(start, stop) for start, stop in pairwise([*starts, len(questions)]))


def _typeset_parts(
    encoded: Sequence[QuestionJson], plain: Sequence[PlainQuestion], lang: Lang, open_bank: Callable[[], Bank]
) -> Sequence[Question] | None:
    """A problem with its formulas, tables and charts: as stored, or else from its unchanged template."""
    try:
        parts = list(map(decode_question, encoded))
    except (msgspec.DecodeError, UnicodeDecodeError):
        return from_template(plain, lang, open_bank())
    if any(len(part.options) != len(marked.options) for part, marked in zip(parts, plain, strict=True)):
        return None
    # A tutor may have corrected an answer in the file. The key must show the one that marks.
    return [replace(part, answer=marked.answer) for part, marked in zip(parts, plain, strict=True)]


def _leave_encoded(questions: Sequence[Question], encoded: Sequence[QuestionJson]) -> LazyQuestions:
    """The same questions. Only those that differ from their stored form stay decoded."""

    def smaller(question: Question, stored: QuestionJson) -> Question | QuestionJson:
        try:
            return stored if decode_question(stored) == question else question
        except (msgspec.DecodeError, UnicodeDecodeError):
            return question

    return LazyQuestions(map(smaller, questions, encoded))


def _same_paper(old: Version, new: Version) -> bool:
    if old.owner != new.owner or len(old.encoded) != len(new.encoded):
        return False
    return all(_same_question(a.plain, b.plain) for a, b in zip(old.encoded, new.encoded, strict=True))


def _same_question(old: Raw, new: Raw) -> bool:
    try:
        first, second = (msgspec.json.decode(data, type=PlainQuestion) for data in (old, new))
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False
    return first.asks_the_same_as(second)
