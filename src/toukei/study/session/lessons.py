"""The part of a study session that looks things up."""

from contextlib import suppress

from toukei.errors import ToukeiError
from toukei.question.blocks import Blocks
from toukei.study.reports.lessons import lesson_view, slider_view
from toukei.study.reports.search import search_preview, search_rows
from toukei.study.session.base import SessionBase
from toukei.study.views.lesson import LessonView, LinkView, SearchRow, SliderView


class LessonMethods(SessionBase):
    """Lessons, reference pages and the search."""

    def lesson(self, lesson_id: str) -> LessonView:
        """The lesson of a topic, a primer or a formula sheet."""
        return lesson_view(self._context, lesson_id)

    def has_page(self, lesson_id: str) -> bool:
        """Whether this is a topic, a primer or a formula sheet."""
        context = self._context
        return context.bank.topic_id(lesson_id) in (*context.bank.topics, *context.lesson_ids)

    def move_slider(self, lesson_id: str, position: int) -> SliderView | None:
        """A lesson's figure at another of its values."""
        return slider_view(self._context, lesson_id, position)

    def search(self, words: str) -> tuple[SearchRow, ...]:
        """What matches in either language, by reading or by another name. Quick enough for each keystroke."""
        return search_rows(self._context, words)

    def search_preview(self, words: str, index: int) -> Blocks:
        """The definition, formula or question of a row of that search."""
        return search_preview(self._context, words, index)

    def reference_pages(self) -> tuple[LinkView, ...]:
        """The formula sheets and the primers."""
        context = self._context
        names = [name for name in (*context.bank.sheets, *context.bank.primers) if name in context.lesson_ids]
        return tuple(LinkView(name, context.lessons.title(name, context.tr.lang)) for name in names)

    def warm_up(self) -> None:
        """Do now what would hold up the first search and the first lesson. Another thread may call it."""
        with suppress(ToukeiError):  # A faulty lesson is reported when it is opened.
            self.search("?")
            for lesson_id in self._context.lesson_ids[:1]:
                self.lesson(lesson_id)
