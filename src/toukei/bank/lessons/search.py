"""Searches the lessons, the glossary, the formulas and the templates, fast enough for every keystroke."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, partial
from typing import Literal, TypeAlias

from toukei.bank.lessons.glossary import GlossaryEntry
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.listing import LessonListing, ListedTerm, list_lessons
from toukei.bank.lessons.spelling import (
    fold_spelling,
    searchable,
    split_words,
    unify_chi_square,
    word_pattern,
)
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.errors import ToukeiError
from toukei.i18n import LANGS, Lang, Message, Translator
from toukei.question.blocks import Blocks, Prose

HitKind: TypeAlias = Literal["term", "lesson", "formula", "template"]

KIND_NAMES: dict[HitKind, Message] = {
    "term": Message.in_context("a kind of search result", "Term"),
    "lesson": Message.in_context("a kind of search result", "Lesson"),
    "formula": Message.in_context("a kind of search result", "Formula"),
    "template": Message.in_context("a kind of search result", "Question"),
}
"""In the order in which equally good hits are listed."""
MAX_QUERY_LENGTH = 100
"""Longer than any name. What follows is ignored."""
_KIND_ORDER = {kind: place for place, kind in enumerate(KIND_NAMES)}


@dataclass(frozen=True)
class SearchHit:
    """One result. ``topic`` is the id of the lesson or topic that it opens."""

    kind: HitKind
    id: str
    """A term's Japanese name, a template's id, or else the lesson's id."""
    topic: str
    title: str
    preview: Callable[[], Blocks] = field(compare=False, repr=False)
    """Call it for the definition, the formula or the question. A faulty file gives its fault as the text."""


class _Closeness(IntEnum):
    """How well something matches, best first."""

    IS_NAME = 0
    IS_KEYWORD = 1
    IN_NAME = 2
    IN_KEYWORDS = 3
    EACH_WORD_IN_KEYWORDS = 4
    IN_TEXT = 5
    EACH_WORD_IN_TEXT = 6


@dataclass(frozen=True)
class _Searchable:
    """Something that can be found. Its texts are folded, with a name or a keyword on each line."""

    kind: HitKind
    id: str
    topic: str
    title: Callable[[Lang], str]
    preview: Callable[[Lang], Blocks]
    names: str
    keywords: str
    text: str = ""


class _Query:
    def __init__(self, folded: str) -> None:
        self._line = f"\n{folded.replace(' ', '')}\n"
        self._phrase = word_pattern(folded)
        words = split_words(folded)
        self._words = [word_pattern(word, whole=len(word) == 1) for word in words] if len(words) > 1 else []

    def rank(self, item: _Searchable) -> tuple[_Closeness, int] | None:
        """How close the item is, and then how much more than the words its matching name holds."""
        if self._phrase.search(item.names):
            if self._is_line_of(item.names):
                return _Closeness.IS_NAME, 0
            if not self._explains_it(item):
                shortest = min(len(name) for name in item.names.split("\n") if self._phrase.search(name))
                return _Closeness.IN_NAME, shortest
        if self._phrase.search(item.keywords):
            return _Closeness.IS_KEYWORD if self._explains_it(item) else _Closeness.IN_KEYWORDS, 0
        missing = [word for word in self._words if not _is_in(word, item.names, item.keywords)]
        if self._words and not missing:
            return _Closeness.EACH_WORD_IN_KEYWORDS, 0
        if self._phrase.search(item.text):
            return _Closeness.IN_TEXT, 0
        if missing and all(word.search(item.text) for word in missing):
            return _Closeness.EACH_WORD_IN_TEXT, 0
        return None

    def _explains_it(self, item: _Searchable) -> bool:
        return item.kind != "template" and self._is_line_of(item.keywords)

    def _is_line_of(self, lines: str) -> bool:
        return self._line in f"\n{lines.replace(' ', '')}\n"


class SearchIndex:
    """Finds by either language, by reading and by other names. The first search reads the lessons."""

    def __init__(self, library: LessonLibrary) -> None:
        self._library = library

    def find(self, words: str, lang: Lang, limit: int = 50, kind: HitKind | None = None) -> list[SearchHit]:
        """What matches every word, best first. ``lang`` is the language of the titles and previews."""
        folded = " ".join(unify_chi_square(fold_spelling(words.strip()[:MAX_QUERY_LENGTH])).split())
        if not folded:
            return []
        query = _Query(folded)
        ranked = sorted(
            (rank[0], _KIND_ORDER[item.kind], rank[1], place)
            for place, item in enumerate(self._items)
            if kind in (None, item.kind) and (rank := query.rank(item))
        )
        return [
            SearchHit(item.kind, item.id, item.topic, item.title(lang), partial(_preview, item, lang))
            for item in (self._items[place] for *_, place in ranked[:limit])
        ]

    @cached_property
    def _items(self) -> list[_Searchable]:
        listings = list_lessons(self._library)
        items = [item for pair in listings.items() for item in self._lesson_items(*pair)]
        terms = [term for listing in listings.values() for term in listing.terms]
        other_names = {name: _names_of(term) for term in terms for name in (term.ja, *term.also)}
        return items + [self._template_item(e, other_names) for e in self._library.bank.entries.values()]

    def _lesson_items(self, lesson_id: str, listing: LessonListing) -> Iterator[_Searchable]:
        library = self._library
        for position, term in enumerate(listing.terms):
            meaning = partial(GlossaryEntry(term, lesson_id, position).meaning, library)
            names, covers = _lines(_names_of(term)), _lines(term.covers)
            yield _Searchable("term", term.name("ja"), lesson_id, term.name, meaning, names, covers)
        topic, title = library.bank.topics.get(lesson_id), partial(library.title, lesson_id)
        names = _lines(map(title, LANGS))
        taught = [name for term in listing.terms for name in (*_names_of(term), *term.covers)]
        keywords = _lines([lesson_id, *taught, *(topic.terms if topic else ())])
        opening, formula = (partial(self._section, lesson_id, name) for name in ("question", "formula"))
        text = searchable(listing.text)
        if lesson_id in library.bank.sheets:
            yield _Searchable(
                "formula", lesson_id, lesson_id, title, opening, names, "公式集\nformula sheet", text
            )
            return
        yield _Searchable("lesson", lesson_id, lesson_id, title, opening, names, keywords, text)
        if listing.formula_text:
            keywords = f"{names}\n{keywords}\n公式\nformula"
            text = searchable(listing.formula_text)
            yield _Searchable("formula", lesson_id, lesson_id, title, formula, "", keywords, text)

    def _template_item(self, entry: TemplateEntry, other_names: dict[str, list[str]]) -> _Searchable:
        bank = self._library.bank

        def question(lang: Lang) -> Blocks:
            first = bank.questions(entry, 0, lang)[0]
            return first.shared + first.text

        keywords = [name for term in entry.terms for name in other_names.get(term, [term])]
        keywords += [bank.topic_name(entry.topic, lang) for lang in LANGS]
        names = _lines([entry.title_ja, entry.title_en, entry.id])
        return _Searchable(
            "template",
            entry.id,
            entry.topic,
            entry.title,
            question,
            names,
            _lines(keywords),
            searchable(entry.wording),
        )

    def _section(self, lesson_id: str, name: str, lang: Lang) -> Blocks:
        """The lesson's section of this name, or else its first."""
        lesson = self._library.get(lesson_id)
        sections = {section.name: section.blocks for section in (lesson.sections(lang) if lesson else ())}
        return sections.get(name) or next(iter(sections.values()), ())


def _names_of(term: ListedTerm) -> list[str]:
    return [term.ja, term.en, term.reading, *term.also]


def _lines(names: Iterable[str]) -> str:
    return searchable("\n".join(dict.fromkeys(names)))


def _is_in(word: re.Pattern[str], names: str, keywords: str) -> bool:
    return bool(word.search(names) or word.search(keywords))


def _preview(item: _Searchable, lang: Lang) -> Blocks:
    try:
        return item.preview(lang)
    except ToukeiError as error:
        return (Prose((Translator(lang)(error.describe()),)),)
