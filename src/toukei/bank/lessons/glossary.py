"""Every term that the lessons teach, in dictionary order."""

import re
import unicodedata
from typing import NamedTuple

from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.listing import ListedTerm, list_lessons
from toukei.bank.lessons.spelling import to_hiragana
from toukei.i18n import Lang
from toukei.question.blocks import Blocks

_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ", "\u3099\u309a・ ")
_COLUMNS = (
    "あかさたなはまやらわ",
    "いきしちにひみり",
    "うくすつぬふむゆる",
    "えけせてねへめれ",
    "おこそとのほもよろを",
)
_VOWELS = {kana: column[0] for column in _COLUMNS for kana in column}
_ROW_HEADS = "あかさたなはまやらわ"


class GlossaryEntry(NamedTuple):
    """A term, with the id of the lesson that teaches it."""

    term: ListedTerm
    topic: str
    position: int
    """Which of that lesson's terms it is."""

    def meaning(self, library: LessonLibrary, lang: Lang) -> Blocks:
        """Its definition. This compiles the lesson, and so raises the fault of a faulty one."""
        lesson = library.get(self.topic)
        meanings = lesson.meanings(lang) if lesson else []
        return meanings[self.position] if self.position < len(meanings) else ()

    def initial(self, lang: Lang) -> str:
        """What it is filed under: the first kana of a row (あ, か, さ…), or a capital letter."""
        first = _sort_key(self.term, lang)[0][:1]
        return max(head for head in _ROW_HEADS if head <= first) if "あ" <= first <= "ん" else first.upper()


def glossary(library: LessonLibrary, lang: Lang) -> list[GlossaryEntry]:
    """The terms in gojūon order for Japanese, and in alphabetical order for English."""
    entries = [
        GlossaryEntry(term, lesson_id, position)
        for lesson_id, listing in list_lessons(library).items()
        for position, term in enumerate(listing.terms)
    ]
    return sorted(entries, key=lambda entry: _sort_key(entry.term, lang))


def _sort_key(term: ListedTerm, lang: Lang) -> tuple[str, str]:
    """As in a dictionary, voicing and small kana only break ties, and ー is the vowel that it lengthens."""
    if lang != "ja":
        name = unicodedata.normalize("NFKD", term.name(lang)).casefold()
        return re.sub(r"[^\w ]", "", name.replace("-", " ")), name
    reading = to_hiragana(term.reading or term.name(lang)).casefold()
    plain = unicodedata.normalize("NFD", reading).translate(_FULL_SIZE)
    return re.sub("(.)ー", lambda match: match[1] + _VOWELS.get(match[1], ""), plain), reading
