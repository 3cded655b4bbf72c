"""What is known of each lesson without compiling it: enough to search it and to list its terms."""

import re
from functools import partial
from pathlib import Path

from msgspec import Struct

from toukei.bank.errors import TemplateError
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.schema import LessonSpec
from toukei.bank.lessons.spelling import fold_spelling, unify_chi_square
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.listing_cache import ListingCache
from toukei.bank.loading.syllabus import BilingualName
from toukei.bank.loading.words import words_of
from toukei.i18n import Lang

_JAPANESE = re.compile("[ぁ-ヿ一-龠]")


class ListedTerm(BilingualName, frozen=True, kw_only=True):
    """The names of a term of the glossary."""

    reading: str
    also: tuple[str, ...]
    covers: tuple[str, ...]

    def other_names(self, lang: Lang) -> list[str]:
        """Other books' names for it in one language, without those that differ only in spelling."""
        by_spelling: dict[str, str] = {}
        for name in (self.name(lang), *self.also):
            by_spelling.setdefault(unify_chi_square(fold_spelling(name)).replace(" ", ""), name)
        return [
            name for name in [*by_spelling.values()][1:] if bool(_JAPANESE.search(name)) == (lang == "ja")
        ]


class LessonListing(Struct, frozen=True):
    """A lesson's terms, and its words in both languages without placeholders or LaTeX commands."""

    terms: tuple[ListedTerm, ...]
    text: str
    formula_text: str


def list_lessons(library: LessonLibrary) -> dict[str, LessonListing]:
    """Each lesson's listing by its id, in teaching order. That of a lesson which cannot be read is empty."""
    cache = ListingCache(library.bank.folders[-1] / "lessons")
    listings = {}
    for lesson_id in library.ids():
        if path := library.path_of(lesson_id):
            try:
                listings[lesson_id] = cache.read(str(path), LessonListing, partial(_read_listing, path))
            except TemplateError:
                listings[lesson_id] = LessonListing((), "", "")
    cache.save()
    return listings


def _read_listing(path: Path) -> LessonListing:
    if path.suffix == ".md":
        return LessonListing((), words_of(yaml_reader.read_text(path)), "")
    from toukei.render.plain.inline import one_line  # late: a cached listing needs none of this

    spec = yaml_reader.load(path, LessonSpec)
    terms = tuple(
        ListedTerm(
            ja=one_line(term.ja),
            en=one_line(term.en),
            reading=one_line(term.reading),
            also=tuple(map(one_line, term.also)),
            covers=tuple(map(one_line, term.covers)),
        )
        for term in spec.terms
    )
    sections = [spec.question, spec.idea, spec.formula, spec.example, spec.trap, spec.summary, spec.text]
    sections += [spec.slider.text if spec.slider else None, *(term.means for term in spec.terms)]
    return LessonListing(terms, words_of(sections), words_of(spec.formula))
