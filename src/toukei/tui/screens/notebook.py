"""The screen of the mistake notebook."""

from functools import partial
from typing import Any, ClassVar

from textual.binding import BindingType

from toukei.study import ReviewFlow, StudySession
from toukei.study.views.pages import NotebookPage, NotebookRow
from toukei.tui.drawing.lines import RIGHT, Lines, Span, paragraph, user_text
from toukei.tui.drawing.options import OptionGrid
from toukei.tui.drawing.question import statement_lines
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.menu import MenuRow, MenuScreen
from toukei.tui.screens.review import RETRY_KEYS, ReviewScreen

PAGE = 200
"""So many more rows are read whenever the highlight reaches the last."""


class NotebookScreen(MenuScreen):
    """Missed questions, latest first, with the one that is highlighted."""

    DEFAULT_CLASSES = "-always-preview"
    OPENS_ON_FIRST_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [*RETRY_KEYS]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._page = NotebookPage(total=0, rows=())

    @property
    def _index(self) -> int:
        return self.menu.highlighted or 0

    def redraw(self) -> None:
        """The highlight stays on its question when later misses move it down."""
        highlighted_id = self._page.rows[self._index].id if self._page.rows else None
        self._page = self.session.notebook(limit=self._index + 1 + PAGE)
        rows = self._page.rows
        empty = self.tr("Missed questions are kept here as they were shown. There are none yet.")
        self.show_menu(
            None if rows else partial(paragraph, empty),
            [self._menu_row(index, row) for index, row in enumerate(rows)],
            next((index for index, row in enumerate(rows) if row.id == highlighted_id), 0),
        )

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        return (
            bool(self._page.rows) if action.startswith("retry") else super().check_action(action, parameters)
        )

    def action_retry_same(self) -> None:
        self.post_message(OpenPractice(self._review(self._index).retry_same()))

    def action_retry_with_new_numbers(self) -> None:
        self.post_message(OpenPractice(self._review(self._index).retry_with_new_numbers()))

    def show_highlighted(self) -> None:
        super().show_highlighted()
        page = self._page
        place = [Span(f"{self._index + 1}/{page.total}", "header")] if page.rows else []
        self.show_title(self.tr("Mistake notebook"), place)
        if self._index + 1 == len(page.rows) < page.total:
            self.on_redraw()

    def _review(self, index: int) -> ReviewFlow:
        return self.session.review_notebook(index)

    def _menu_row(self, index: int, row: NotebookRow) -> MenuRow:
        line = [
            Span(f"{row.day}  ", "muted"),
            Span(f"{RIGHT} {self.tr('mended')}  " if row.solved_since else "", "right"),
            user_text(row.topic_name),
            user_text(f"  {row.mistake_name}", "remark"),
        ]
        return MenuRow(
            line,
            lambda: self.app.push_screen(ReviewScreen(self.session, self._review(index))),
            partial(self._preview_lines, index),
        )

    def _preview_lines(self, index: int, width: int) -> Lines:
        """It leaves out the solution, which would spoil a retry."""
        question = self._review(index).view().solution.question
        options = [line for row in OptionGrid(question, width).rows(None, {}) for line in row]
        return [*statement_lines(question, width), [], *options]
