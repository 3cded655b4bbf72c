"""The lessons of a bank, found by id and compiled when they are first opened."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from toukei.bank.bank import Bank
from toukei.bank.lessons.teaching_order import TeachingOrder
from toukei.bank.loading.folder_files import LESSON_SUFFIX
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import derive_seed
from toukei.bank.selection import SEED_RANGE
from toukei.i18n import Lang
from toukei.question.model import Question

if TYPE_CHECKING:
    from toukei.bank.lessons.lesson import Lesson


class LessonLibrary:
    """A lesson's id is that of a topic, a primer or a formula sheet. A tutor's replaces the bundled one."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self._compiled: dict[str, Lesson] = {}

    @cached_property
    def order(self) -> TeachingOrder:
        """What each topic rests on."""
        return TeachingOrder(self.bank.topics)

    def ids(self) -> list[str]:
        """Every id that has a lesson: the primers, the topics in teaching order, then the formula sheets."""
        return [
            name for name in (*self.bank.primers, *self.order.topics, *self.bank.sheets) if self.path_of(name)
        ]

    def title(self, lesson_id: str, lang: Lang) -> str:
        """The name of the topic, primer or sheet."""
        page = self.bank.primers.get(lesson_id) or self.bank.sheets.get(lesson_id)
        return page.name(lang) if page else self.bank.topic_name(lesson_id, lang)

    def path_of(self, lesson_id: str) -> Path | None:
        """The lesson's file, or else a note filed under the topic's id or name."""
        bank = self.bank
        known = (
            bank.topics.get(bank.topic_id(lesson_id))
            or bank.primers.get(lesson_id)
            or bank.sheets.get(lesson_id)
        )
        names = (
            [name for name in (known.id, known.ja, known.en) if name and os.path.basename(name) == name]  # noqa: PTH119
            if known
            else []
        )
        for folder in reversed(bank.folders):
            for file in (
                *(f"lessons/{name}{LESSON_SUFFIX}" for name in names),
                *(f"notes/{name}.md" for name in names),
            ):
                if os.path.isfile(f"{folder}/{file}"):  # noqa: PTH113  Path.is_file raises for a long name.
                    return folder / file
        return None

    def get(self, lesson_id: str) -> "Lesson | None":
        """The lesson, if there is one."""
        from toukei.bank.lessons.lesson import Lesson  # late: a listing needs no compiler

        if lesson_id not in self._compiled and (path := self.path_of(lesson_id)):
            self._compiled[lesson_id] = Lesson(lesson_id, path)
        return self._compiled.get(lesson_id)

    def example_template(self, topic: str) -> TemplateEntry | None:
        """The easiest template of a topic, and of those one with something to work out."""
        own = [entry for entry in self.bank.entries.values() if entry.topic == topic and entry.parts == 1]
        return min(
            own, key=lambda e: (e.beyond, e.level, e.style in ("sentence", "statements"), e.id), default=None
        )

    def worked_example(self, topic: str, lang: Lang) -> Question | None:
        """The question that is shown, with its solution, after the topic's lesson. It is always the same."""
        if (entry := self.example_template(topic)) is None:
            return None
        return self.bank.questions(entry, derive_seed("example", topic) % SEED_RANGE, lang)[0]
