"""Lessons, and what is looked up."""

from typing import Literal

from msgspec import Struct

from toukei.question.blocks import Blocks


class SliderView(Struct, frozen=True, kw_only=True):
    """A lesson's movable figure at one of its values."""

    label: str
    values: tuple[str, ...]
    position: int
    blocks: Blocks


class LessonSectionView(Struct, frozen=True, kw_only=True):
    """One section. The lesson's slider follows the one that has it."""

    heading: str
    blocks: Blocks
    has_slider: bool = False


class LinkView(Struct, frozen=True):
    """Another lesson."""

    id: str
    title: str


class LessonView(Struct, frozen=True, kw_only=True):
    """A lesson, a primer or a formula sheet."""

    id: str
    title: str
    sections: tuple[LessonSectionView, ...]
    slider: SliderView | None
    requires: tuple[LinkView, ...]
    """Its prerequisites and primers."""
    previous_id: str
    next_id: str
    can_practise: bool
    """Whether its id is that of a topic with questions."""


class SearchRow(Struct, frozen=True, kw_only=True):
    """One thing that was found. It opens the lesson ``lesson``, or for a template, practice of ``id``."""

    kind: Literal["lesson", "term", "formula", "template"]
    kind_name: str
    id: str
    lesson: str
    title: str
