"""The steps that a practice run is made of."""

from typing import TypeAlias

from msgspec import Struct

from toukei.question.model import Question
from toukei.study.model.selector import Reason


class PlannedQuestion(Struct, frozen=True, tag="question"):
    """A question of a run, and why it is asked. One whose reason is "example" is shown solved."""

    question: Question
    reason: Reason


class PlannedLesson(Struct, frozen=True, tag="lesson"):
    """A topic's lesson, or a primer."""

    id: str


PlannedStep: TypeAlias = PlannedQuestion | PlannedLesson
