"""What every flow and report works with: the bank, the record, the clock and the translator."""

from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from toukei.bank.bank import Bank
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.loading.syllabus import in_language
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Translator
from toukei.question.model import Question
from toukei.study.dates import Clock, study_day
from toukei.study.model.derived_state import TopicState
from toukei.study.model.snapshot import StudySnapshot, take_snapshot
from toukei.study.store.record import Record

if TYPE_CHECKING:
    from toukei.bank.lessons.search import SearchIndex


class StudyContext:
    """It keeps nothing of the candidate's, so two windows see each other's answers."""

    def __init__(self, bank: Bank, record: Record, tr: Translator, clock: Clock) -> None:
        self.bank, self.record, self.tr, self.clock = bank, record, tr, clock
        self.lessons = LessonLibrary(bank)
        self.faults: dict[str, ToukeiError] = {}
        """By id, the templates that failed when they were drawn. They are not asked again."""
        self._translation = lru_cache(maxsize=64)(self._draw_translation)

    def usable_entries(self) -> dict[str, TemplateEntry]:
        """The bank's templates, less those that have failed."""
        entries = self.bank.entries
        return {name: e for name, e in entries.items() if name not in self.faults} if self.faults else entries

    def snapshot(self) -> StudySnapshot:
        """Each topic as it stands now."""
        today = study_day(self.clock())
        saved, lessons = self.record.saved_state(today), frozenset(self.lesson_ids)
        return take_snapshot(saved, self.bank, self.usable_entries(), self.lessons.order, lessons, today)

    @cached_property
    def lesson_ids(self) -> list[str]:
        """The topics, primers and formula sheets that have a lesson, in teaching order."""
        return self.lessons.ids()

    @cached_property
    def search_index(self) -> "SearchIndex":
        """It reads the lessons at the first search."""
        from toukei.bank.lessons.search import SearchIndex  # late: the first screen needs no search

        return SearchIndex(self.lessons)

    def misses_in_row(self, topic: str) -> int:
        """How many answers in a topic have been misses since the last right one."""
        return self.record.state_of(TopicState, topic).misses_in_row

    def draw(self, entry: TemplateEntry, seed: int) -> tuple[Question, ...]:
        """A template's question, or all its parts; nothing if it fails, which is noted in ``faults``."""
        try:
            return self.bank.questions(entry, seed, self.tr.lang)
        except ToukeiError as fault:
            self.faults = {**self.faults, entry.id: fault}  # A new dict, since other threads may be reading.
            return ()

    def translate(self, question: Question) -> Question:
        """The same question in the reader's language; as it is, if its template has changed since."""
        if question.lang != self.tr.lang:
            with suppress(ToukeiError):
                if self._translation(question.template, question.seed, question.lang) == question:
                    return self._translation(question.template, question.seed, self.tr.lang)
        return question

    def topic_name(self, topic: str) -> str:
        """A topic's or chapter's name in the reader's language."""
        return self.bank.topic_name(topic, self.tr.lang)

    def mistake_name(self, mistake: str | None, as_shown: str) -> str:
        """A mistake's name in the reader's language; as it was shown, if the bank does not know it."""
        known = self.bank.mistakes.get(mistake or "")
        return in_language(known.name, self.tr.lang) if known else as_shown

    def _draw_translation(self, template: str, seed: int, lang: Lang) -> Question:
        return self.bank.question(template, seed, lang)
