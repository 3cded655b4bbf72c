"""The screen for looking things up."""

from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input

from toukei.i18n import Message
from toukei.study import StudySession
from toukei.study.views.lesson import LinkView, SearchRow
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import Lines, Span, block_lines, pad_or_crop, paragraph, user_text
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.lesson import LessonScreen
from toukei.tui.screens.menu import MenuRow, MenuScreen


class SearchScreen(MenuScreen):
    """The field keeps the focus, and the list follows it. With no words, it has the reference pages."""

    AUTO_FOCUS = "Input"
    DEFAULT_CLASSES = "-always-preview"
    OPENS_ON_FIRST_CLICK = False
    ALLOWS_SEARCH = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down", "move(1)", Message("Move"), cap="▴▾", priority=True),
        bind("up", "move(-1)"),
        bind("enter", "open", Message("Open"), priority=True),
        bind("pagedown", "page(1)", Message("Scroll the preview"), cap="PgUp PgDn", priority=True),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._field = Input(id="words", compact=True, select_on_focus=False)
        self._field.cursor_blink = self.menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield from super().compose_body()

    def redraw(self) -> None:
        self._field.placeholder = self.tr("A term, a formula or a topic, in Japanese or English")
        self.show_title(self.tr("Search"))
        self._list(None)

    def on_input_changed(self) -> None:
        with self.app.reporting_errors():
            self._list(0)
        self.refresh_bindings()

    def action_move(self, by: int) -> None:
        if self.menu.option_count:
            self.menu.highlighted = ((self.menu.highlighted or 0) + by) % self.menu.option_count

    def _list(self, highlighted: int | None) -> None:
        if words := self._field.value.strip():
            found = self.session.search(words)
            kind_width = 2 + max((cell_len(row.kind_name) for row in found), default=0)
            rows = [self._found_row(words, index, row, kind_width) for index, row in enumerate(found)]
        else:
            rows = [*map(self._page_row, self.session.reference_pages())]
        nothing = partial(paragraph, self.tr("Nothing matches. Try a shorter word, or its reading."))
        self.show_menu(nothing if words and not rows else None, rows, highlighted)

    def _found_row(self, words: str, index: int, row: SearchRow, kind_width: int) -> MenuRow:
        return MenuRow(
            [*pad_or_crop([Span(row.kind_name, "muted")], kind_width), user_text(row.title)],
            partial(self._practise, row.id) if row.kind == "template" else partial(self._read, row.lesson),
            lambda width: block_lines(self.session.search_preview(words, index), width),
        )

    def _page_row(self, page: LinkView) -> MenuRow:
        return MenuRow([user_text(page.title)], partial(self._read, page.id), partial(self._opening, page.id))

    def _opening(self, lesson_id: str, width: int) -> Lines:
        return block_lines(self.session.lesson(lesson_id).sections[0].blocks[:1], width)

    def _read(self, lesson_id: str) -> None:
        self.app.push_screen(LessonScreen(self.session, lesson_id))

    def _practise(self, template: str) -> None:
        self.post_message(OpenPractice(self.session.start_template(template)))
