"""The screen of the mistake notebook."""

from functools import partial
from typing import Any, ClassVar, Literal

from msgspec.structs import replace
from textual.binding import BindingType

from toukei.i18n import Message
from toukei.study import ReviewFlow, StudySession
from toukei.study.views.pages import NotebookFilter, NotebookPage, NotebookRow
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import FLAG, RIGHT, Lines, Span, pad_or_crop, paragraph, user_text
from toukei.tui.drawing.options import OptionGrid
from toukei.tui.drawing.question import statement_lines
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.menu import MenuRow, MenuScreen
from toukei.tui.screens.review import BOOKMARK_KEY, RETRY_KEYS, ReviewScreen

PAGE = 100
"""So many rows are read on each side of the highlight, and again whenever it reaches the last of them."""

_FILTERS: dict[Literal["missed", "unsolved", "bookmarked"], Message] = {
    "missed": Message("All misses"),
    "unsolved": Message("Not yet solved"),
    "bookmarked": Message("Bookmarked"),
}


class NotebookScreen(MenuScreen):
    """Missed or bookmarked questions, latest first, with the one that is highlighted."""

    DEFAULT_CLASSES = "-always-preview"
    OPENS_ON_FIRST_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *RETRY_KEYS,
        bind("e", "retry_all", Message.in_context("retry every row", "All")),
        BOOKMARK_KEY,
        bind("f,tab", "next_filter", Message("All misses, unsolved ones or bookmarks"), footer=False),
        bind("right", "turn_chapter(1)", Message("One chapter only"), footer=False, cap="◂ ▸"),
        bind("left", "turn_chapter(-1)"),
        bind("home", "go_to(0)", priority=True),
        bind("end", "go_to(-1)", priority=True),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._page, self._first = NotebookPage(total=0, rows=()), 0
        self._only = NotebookFilter()

    @property
    def _index(self) -> int:
        return self._first + (self.menu.highlighted or 0)

    def redraw(self) -> None:
        """The highlight stays on its question when later misses move it down."""
        self._read_around(
            self._index, self._page.rows[self._index - self._first].id if self._page.rows else ""
        )

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action.startswith("retry") or action in ("bookmark", "go_to"):
            return bool(self._page.rows)
        return super().check_action(action, parameters)

    def action_retry_same(self) -> None:
        self.post_message(OpenPractice(self._review(self._index).retry_same()))

    def action_retry_with_new_numbers(self) -> None:
        self.post_message(OpenPractice(self._review(self._index).retry_with_new_numbers()))

    def action_retry_all(self) -> None:
        self.post_message(OpenPractice(self.session.retry_notebook(self._only)))

    def action_bookmark(self) -> None:
        self.session.toggle_bookmark(self._page.rows[self._index - self._first].id)
        self.on_redraw()

    def action_go_to(self, index: int) -> None:
        self._read_around(index % self._page.total)

    def action_next_filter(self) -> None:
        names = [*_FILTERS]
        self._only = replace(self._only, show=names[(names.index(self._only.show) + 1) % len(names)])
        self._read_around(0)

    def action_turn_chapter(self, by: int) -> None:
        ids = [*self._chapter_names()]
        self._only = replace(self._only, topic=ids[(ids.index(self._only.topic) + by) % len(ids)])
        self._read_around(0)

    def show_highlighted(self) -> None:
        super().show_highlighted()
        page, index = self._page, self._index
        place = [Span(f"{index + 1}/{page.total}", "header")] if page.rows else []
        self.show_title(self.tr("Mistake notebook"), place)
        if page.rows and (index + 1 == self._first + len(page.rows) < page.total or 0 < index == self._first):
            self._read_around(index)

    def _read_around(self, index: int, row_id: str = "") -> None:
        """Highlight the row that has this id, or else this index."""
        first = max(0, index - PAGE)
        page = self.session.notebook(index - first + 1 + PAGE, first, self._only)
        if first and len(page.rows) < 2:  # The list has shrunk.
            return self._read_around(max(0, page.total - 1))
        self._page, self._first = page, first
        place = next((place for place, row in enumerate(page.rows) if row.id == row_id), index - first)
        self.show_menu(
            partial(self._filter_lines, self._chapter_names()[self._only.topic]),
            [self._menu_row(number, row) for number, row in enumerate(page.rows, first)],
            max(0, min(place, len(page.rows) - 1)),
        )
        self.refresh_bindings()

    def _chapter_names(self) -> dict[str, str]:
        return {"": self.tr("Every chapter"), **self.session.chapter_names()}

    def _filter_lines(self, chapter: str, width: int) -> Lines:
        tr = self.tr
        names = (
            Span(f" {tr(name)} ", "chosen" if show == self._only.show else "muted", "screen.next_filter")
            for show, name in _FILTERS.items()
        )
        turn = "screen.turn_chapter(1)"
        line = [
            Span("f ", "key"),
            *names,
            Span("   ◂ ▸ ", "key", turn),
            user_text(chapter)._replace(action=turn),
        ]
        if self._page.rows:
            return [pad_or_crop(line, width)]
        if self._only == NotebookFilter():
            empty = tr("Missed questions are kept here as they were shown. There are none yet.")
        else:
            empty = tr("Nothing passes this filter. After an answer, b sets a bookmark.")
        return [pad_or_crop(line, width), [], *paragraph(empty, width)]

    def _review(self, index: int) -> ReviewFlow:
        return self.session.review_notebook(index, self._only)

    def _menu_row(self, index: int, row: NotebookRow) -> MenuRow:
        line = [
            Span(f"{row.day}  ", "muted"),
            Span(f"{FLAG} " if row.is_bookmarked else "", "warning"),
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
