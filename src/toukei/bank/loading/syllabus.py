"""The contents of ``syllabus.yaml`` (sections, chapters and topics) and of ``mistakes.yaml``."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from toukei.i18n import Lang

Weight: TypeAlias = Annotated[float, Meta(ge=0, le=100)]


class BilingualName(Struct, frozen=True, kw_only=True):
    """Something with a name in each language; one is enough."""

    ja: str = ""
    en: str = ""

    def name(self, lang: Lang) -> str:
        """The name in this language, or else in the other."""
        return (self.ja or self.en) if lang == "ja" else (self.en or self.ja)


class Section(BilingualName, frozen=True, kw_only=True):
    """One of the three parts of the exam's result. Weights are questions in a paper of 35."""

    id: str
    weight: Weight = 0


class Topic(BilingualName, frozen=True, kw_only=True):
    """The unit of study. ``templates`` is the least number that it needs."""

    id: str
    weight: Weight = 0
    templates: Annotated[int, Meta(ge=0, le=10_000)] = 0
    terms: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    """The topics to learn first."""
    primers: tuple[str, ...] = ()
    """The primers that its lesson is the first to need."""


class ReferencePage(BilingualName, frozen=True, kw_only=True):
    """A lesson that is no topic's: a primer on school mathematics, or a formula sheet."""

    id: str


class Chapter(BilingualName, frozen=True, kw_only=True):
    """A group of topics. A tutor's own chapter has no section, and stays out of mock exams."""

    id: str
    section: str = ""
    weight: Weight = 0
    topics: tuple[Topic, ...] = ()


class Syllabus(Struct, frozen=True):
    """The content of ``syllabus.yaml``."""

    sections: tuple[Section, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    primers: tuple[ReferencePage, ...] = ()
    sheets: tuple[ReferencePage, ...] = ()


class MistakeEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """A named mistake and the advice for whoever makes it: one entry of ``mistakes.yaml``."""

    name: str | BilingualName
    advice: str | BilingualName


def chapter_key(topic: str) -> str:
    """A topic's chapter by its id alone, so that a log or a set can be read without a bank."""
    return topic.partition(".")[0]


def in_language(text: str | BilingualName, lang: Lang) -> str:
    """A plain string as it is, or a bilingual name in this language."""
    return text if isinstance(text, str) else text.name(lang)
