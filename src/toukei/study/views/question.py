"""A question before and after it is answered."""

from typing import Literal

from msgspec import Struct

from toukei.question.blocks import Blocks
from toukei.question.model import Style


class QuestionView(Struct, frozen=True, kw_only=True):
    """A question with nothing that gives its answer away, not even its topic."""

    shared: Blocks
    """What all parts of a multi-part problem are told; it comes before ``text``."""
    text: Blocks
    options: tuple[Blocks, ...]
    style: Style
    part: int
    """Its number within a multi-part problem, from 1; 0 if it stands alone."""
    tables: tuple[str, ...]
    """The printed tables that it needs."""
    unit: str
    """What follows a typed number."""


class WrongOptionView(Struct, frozen=True, kw_only=True):
    """Why one option is wrong."""

    number: int
    mistake_name: str
    feedback: Blocks


class SolutionView(Struct, frozen=True, kw_only=True):
    """An answered question. A front end shows the fields that are not empty, in this order."""

    question: QuestionView
    result: Literal["right", "wrong", "unanswered"]
    result_text: str
    topic: str
    topic_name: str
    chosen: int | None
    typed: str | None
    right_option: int
    remark: str
    """Why a typed number that differs from the key is right, or that no named mistake gives a wrong one."""
    mistake_name: str
    feedback: Blocks
    """Why the candidate's answer is wrong."""
    solution: Blocks
    code: str
    other_options: tuple[WrongOptionView, ...] = ()
    """The wrong options that were not chosen, to be shown on request."""


class ResultRow(Struct, frozen=True, kw_only=True):
    """One question in the results of a practice run or a mock exam. ``number`` counts from 1."""

    number: int
    correct: bool
    topic_name: str
    remark: str
    """The mistake's name after practice; "flagged" and "not answered" after a mock exam."""
    time: str


class ReviewView(Struct, frozen=True, kw_only=True):
    """One of a list of solutions that the candidate is leafing through."""

    title: str
    index: int
    solution: SolutionView
    can_retry_same: bool
    answer_id: str = ""
    """What ``toggle_bookmark`` takes; empty for a question that was left blank."""
    is_bookmarked: bool = False
