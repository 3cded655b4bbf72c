"""The four things that a practice run can show."""

from typing import TypeAlias

from msgspec import Struct

from toukei.study.views.question import QuestionView, ResultRow, SolutionView


class PracticeHeader(Struct, frozen=True, kw_only=True):
    """The title, the place in the run, and the score so far."""

    title: str
    number: int
    total: int
    right: int
    wrong: int


class PracticeQuestionView(Struct, frozen=True, kw_only=True):
    """A question that is waiting for its answer."""

    header: PracticeHeader
    question: QuestionView
    typing_hint: str
    """How to type the answer as a number; empty if it can only be chosen."""


class PracticeFeedbackView(Struct, frozen=True, kw_only=True):
    """The verdict on the answer just given, which is already in the record."""

    header: PracticeHeader
    solution: SolutionView


class PracticeSummaryView(Struct, frozen=True, kw_only=True):
    """The results of a run that has ended."""

    title: str
    score_text: str
    share_right: float
    time_text: str
    rows: tuple[ResultRow, ...]
    can_retry_missed: bool


class PracticeClosedView(Struct, frozen=True):
    """A run that has ended with nothing to sum up. The front end goes back to where it came from."""


PracticeView: TypeAlias = (
    PracticeQuestionView | PracticeFeedbackView | PracticeSummaryView | PracticeClosedView
)
