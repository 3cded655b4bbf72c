"""Finding templates for a paper: by words and filters, or to stand in for another."""

from collections.abc import Collection, Container, Iterable, Set

from toukei.bank.bank import Bank
from toukei.bank.lessons.search import SearchIndex
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import Rng
from toukei.bank.selection import prefer_copies
from toukei.classroom.sets.picking.lineup import originals
from toukei.classroom.sets.picking.taught import needs_any
from toukei.classroom.sets.request import QuestionFilter
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.question.model import Style

STYLE_NAMES: dict[Style, Message] = {
    "number": Message.in_context("a style of question", "Number"),
    "interval": Message.in_context("a style of question", "Interval"),
    "blanks": Message.in_context("a style of question", "Blanks"),
    "statements": Message.in_context("a style of question", "True or false"),
    "sentence": Message.in_context("a style of question", "Choose a sentence"),
    "formula": Message.in_context("a style of question", "Choose a formula"),
    "chart": Message.in_context("a style of question", "Choose a chart"),
}


def find_templates(
    bank: Bank, index: SearchIndex, words: str, wanted: QuestionFilter, excluded: Set[str]
) -> list[TemplateEntry]:
    """The wanted templates that need no excluded topic. With words, only those that match, best first."""
    found = {
        entry.id: entry
        for entry in bank.select(wanted.topics)
        if wanted.has_level_and_style(entry) and not needs_any(bank, entry, excluded)
    }
    if not words.strip():
        return list(found.values())
    return [
        found[hit.id] for hit in index.find(words, "en", len(bank.entries), "template") if hit.id in found
    ]


def template_notes(entry: TemplateEntry, tr: Translator) -> list[str]:
    """What a tutor should know of a template before choosing it."""
    notes = [tr("level {level}", level=entry.level)]
    if entry.parts > 1:
        notes.append(tr("{count} parts", count=entry.parts))
    if entry.beyond:
        notes.append(tr(Message.in_context("a template outside the syllabus", "beyond")))
    if entry.real_data:
        notes.append(tr("real data"))
    return notes


def choose_stand_in(
    bank: Bank,
    topic: str,
    parts: int,
    *,
    on_paper: Collection[str],
    taught: Iterable[str],
    used_before: Iterable[str],
    styles: Container[str] = STYLE_NAMES,
    seed: int,
) -> TemplateEntry:
    """A template to swap in for a problem on this topic, which the paper does not have yet.

    It needs only ``taught`` topics. It is of the same topic, or else of the same chapter.
    """
    untaught, chapter = bank.topics.keys() - set(taught), bank.chapter_of(topic).id
    taken, given_before = originals(bank, on_paper), originals(bank, used_before)
    candidates = [
        entry
        for entry in prefer_copies(bank.entries.values())
        if bank.chapter_of(entry.topic).id == chapter
        and entry.original not in taken
        and not needs_any(bank, entry, untaught)
    ]
    if not candidates:
        raise ToukeiError(
            Message("the paper already has every template on {topic}. Name another.", topic=topic)
        )
    return min(
        Rng("stand-in", seed).shuffled(candidates),
        key=lambda e: (
            e.style not in styles or e.beyond,
            e.topic != topic,
            e.parts != parts,
            e.original in given_before,
        ),
    )
