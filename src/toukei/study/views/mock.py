"""What is shown before, during and after a mock exam. Places count from 0 and options from 1."""

from typing import TypeAlias

from msgspec import Struct

from toukei.i18n import Message
from toukei.question.blocks import Blocks
from toukei.study.views.question import QuestionView, ResultRow

TAKEN_OVER = Message("This mock exam was opened in another window, so it has stopped here.")
"""A reason for a ``MockStoppedView``."""


class PastMockRow(Struct, frozen=True, kw_only=True):
    """A finished mock exam in a list. ``id`` opens its report."""

    id: int
    text: str
    score: int


class MockMenuView(Struct, frozen=True, kw_only=True):
    """The rules, the unfinished exam if there is one, and the finished ones, latest first."""

    rules: str
    resume_text: str
    """Empty unless an exam is unfinished."""
    half_text: str = ""
    """The offer of a half-length exam."""
    is_half_planned: bool = False
    """Whether today's plan has a half-length exam."""
    past: tuple[PastMockRow, ...]


class MockQuestionView(Struct, frozen=True, kw_only=True):
    """The current question, the whole answer sheet and the clock."""

    title: str
    place: int
    question: QuestionView
    chosen: tuple[int | None, ...]
    """The option marked at each place."""
    flagged: tuple[bool, ...]
    counts_text: str
    """How many questions are answered, blank and flagged."""
    seconds_left: float
    time_left_text: str
    is_time_short: bool


class MockReportView(Struct, frozen=True, kw_only=True):
    """The result of an exam that has been handed in."""

    id: int
    title: str
    notice: str
    """That time ran out, if it just has."""
    score: int
    passed: bool
    score_text: str
    details: Blocks
    rows: tuple[ResultRow, ...]
    next_step: str = ""
    """What ``practise_after_mock`` would do; empty if nothing that has been studied was missed."""


class MockStoppedView(Struct, frozen=True):
    """An exam that this window no longer holds. The front end leaves it, and tells the reason if any."""

    reason: str = ""


MockView: TypeAlias = MockQuestionView | MockReportView | MockStoppedView
