"""The pages outside practice and mock exams."""

from datetime import date
from typing import Literal, TypeAlias

from msgspec import Struct

from toukei.question.blocks import Blocks

HomeAction: TypeAlias = Literal[
    "resume", "placement", "today", "quick", "topics", "mock", "notebook", "habits", "progress", "plan"
]


class HomeItem(Struct, frozen=True):
    """One thing that can be done from the home screen."""

    action: HomeAction
    title: str
    description: str


class HomeView(Struct, frozen=True, kw_only=True):
    """The home screen. Its first item is always the next thing to do."""

    summary: tuple[str, ...]
    items: tuple[HomeItem, ...]
    exam_date: date | None


class TopicRow(Struct, frozen=True, kw_only=True):
    """A topic to practise, or a chapter with its topics."""

    id: str
    name: str
    template_count: int
    mastery: float | None
    status: str = ""
    """For a topic, "learnt" or "begun" in the reader's language; empty if it is new."""
    topics: tuple["TopicRow", ...] = ()


class NotebookFilter(Struct, frozen=True):
    """Which questions the notebook lists."""

    show: Literal["missed", "unsolved", "bookmarked"] = "missed"
    topic: str = ""
    """A chapter or a topic; empty for all."""


class NotebookRow(Struct, frozen=True, kw_only=True):
    """A missed question. ``id`` stays the same as later misses move the row down."""

    id: str
    day: str
    topic_name: str
    mistake_name: str
    solved_since: bool
    """Whether it was missed, and its template has since been solved with new numbers."""
    is_bookmarked: bool = False


class NotebookPage(Struct, frozen=True, kw_only=True):
    """Some rows of the mistake notebook, latest first, and how many it has in all."""

    total: int
    rows: tuple[NotebookRow, ...]


class HabitRow(Struct, frozen=True, kw_only=True):
    """A named mistake, made ``made`` times of the ``offered`` times that it could have been."""

    mistake: str
    name: str
    advice: Blocks
    made: int
    offered: int
    topic_names: tuple[str, ...]


class ProgressView(Struct, frozen=True, kw_only=True):
    """Progress in three pages."""

    overview: Blocks
    by_topic: Blocks
    trend: Blocks
    suggested_topics: tuple[str, ...]
    """The ids of the topics that the overview numbers as the next to study."""
