"""The keys of a lesson file, ``lessons/ID.lesson.yaml``."""

from typing import TypeAlias

from msgspec import field

from toukei.bank.loading.schema import (
    BilingualText,
    ExpressionSpec,
    StrictMapping,
    TextSpec,
    TrueOrFalse,
    WordSpec,
)

LongTextSpec: TypeAlias = TextSpec | list[TextSpec]


class SliderSpec(StrictMapping, kw_only=True):
    """A figure with a value to move. ``steps`` and ``show`` are worked again for each of its ``values``."""

    name: str
    label: str | BilingualText
    values: ExpressionSpec
    start: str | None = None
    steps: dict[str, ExpressionSpec] = field(default_factory=dict)
    text: TextSpec
    show: LongTextSpec


class TermSpec(StrictMapping, kw_only=True):
    """A term of the glossary, which the lesson that lists it teaches."""

    ja: str
    en: str
    reading: str = ""
    also: list[str] = field(default_factory=list)
    """Other books' names for it, in either language."""
    covers: list[str] = field(default_factory=list)
    """Terms of the syllabus, other than ``ja`` and ``also``, that this entry explains."""
    everyday: TrueOrFalse = "false"
    """Whether the word is understood without its lesson, and so may be used before it."""
    means: TextSpec


class LessonSpec(StrictMapping, kw_only=True):
    """A lesson. Its sections are shown in this order."""

    words: dict[str, WordSpec] = field(default_factory=dict)
    values: dict[str, ExpressionSpec] = field(default_factory=dict)
    question: LongTextSpec | None = None
    idea: LongTextSpec | None = None
    slider: SliderSpec | None = None
    formula: LongTextSpec | None = None
    example: LongTextSpec | None = None
    trap: LongTextSpec | None = None
    summary: LongTextSpec | None = None
    text: LongTextSpec | None = None
    """Text under no heading: all that a formula sheet has."""
    terms: list[TermSpec] = field(default_factory=list)
