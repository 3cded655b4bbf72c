"""A large set's questions, which stay encoded until they are read. Decoded, they take twice the memory."""

from collections.abc import Iterable, Iterator, Sequence
from typing import overload

import msgspec

from toukei.classroom.sets.problem_set import QuestionJson
from toukei.classroom.sets.storage.shared_pictures import put_back_pictures
from toukei.question.model import Question

MOST_DECODED = 2_000
"""A set with no more questions in all keeps them decoded, which is faster."""


def decode_question(encoded: QuestionJson) -> Question:
    """The question that was encoded."""
    return msgspec.json.decode(put_back_pictures(bytes(encoded.full), encoded.pictures), type=Question)


class LazyQuestions(Sequence[Question]):
    """Questions, of which those that are given encoded are decoded anew at each reading."""

    def __init__(self, questions: Iterable[Question | QuestionJson]) -> None:
        self._questions = list(questions)

    def __len__(self) -> int:
        return len(self._questions)

    def __iter__(self) -> Iterator[Question]:
        return map(_decode_if_needed, self._questions)

    @overload
    def __getitem__(self, index: int) -> Question: ...
    @overload
    def __getitem__(self, index: slice) -> list[Question]: ...
    def __getitem__(self, index: int | slice) -> Question | list[Question]:
        found = self._questions[index]
        return list(map(_decode_if_needed, found)) if isinstance(found, list) else _decode_if_needed(found)


def _decode_if_needed(question: Question | QuestionJson) -> Question:
    return decode_question(question) if isinstance(question, QuestionJson) else question
