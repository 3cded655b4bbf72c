"""The things that a practice run can show."""

from typing import TypeAlias

from msgspec import Struct

from toukei.question.blocks import Blocks
from toukei.study.views.lesson import LessonView
from toukei.study.views.question import QuestionView, ResultRow, SolutionView


class PracticeHeader(Struct, frozen=True, kw_only=True):
    """The title, the place in the run, and the score so far."""

    title: str
    number: int
    total: int
    right: int
    wrong: int
    reason: str = ""
    """Why this step comes now, in a sentence; empty where that is plain."""
    step: int = 0
    """Differs between one step or feedback and the next, and stays the same as hints are shown."""


class PracticeLessonView(Struct, frozen=True, kw_only=True):
    """A lesson or a primer to read. ``next`` goes on, and notes it as read."""

    header: PracticeHeader
    lesson: LessonView
    can_test_out: bool


class PracticeExampleView(Struct, frozen=True, kw_only=True):
    """A worked example: a question with its solution, and no verdict. ``next`` goes on."""

    header: PracticeHeader
    solution: SolutionView


class PracticeQuestionView(Struct, frozen=True, kw_only=True):
    """A question that is waiting for its answer."""

    header: PracticeHeader
    question: QuestionView
    typing_hint: str
    """How to type the answer as a number; empty if it can only be chosen."""
    hints: tuple[Blocks, ...] = ()
    """Those that have been shown."""
    has_more_hints: bool = False


class PracticeFeedbackView(Struct, frozen=True, kw_only=True):
    """The verdict on the answer just given, which is already in the record."""

    header: PracticeHeader
    solution: SolutionView
    advice: str = ""
    """That the answer counts for less, or what to do after two misses."""
    can_admit_guess: bool = False
    answer_id: str = ""
    """What ``toggle_bookmark`` takes."""
    is_bookmarked: bool = False


class PracticeSummaryView(Struct, frozen=True, kw_only=True):
    """The results of a run that has ended."""

    title: str
    score_text: str
    share_right: float
    time_text: str
    rows: tuple[ResultRow, ...]
    can_retry_missed: bool
    next_step: str = ""
    """After placement, where to start and why; after today's practice, that the day is done."""


class PracticeClosedView(Struct, frozen=True):
    """A run that has ended with nothing to sum up. The front end goes back to where it came from."""


PracticeView: TypeAlias = (
    PracticeLessonView
    | PracticeExampleView
    | PracticeQuestionView
    | PracticeFeedbackView
    | PracticeSummaryView
    | PracticeClosedView
)
