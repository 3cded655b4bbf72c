"""A screen that is a list to choose from, with a preview of the highlighted row."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from toukei.errors import ToukeiError
from toukei.study import StudySession
from toukei.tui.drawing.lines import Line, Lines, paragraph
from toukei.tui.screens.base import StudyScreen
from toukei.tui.widgets.menu_list import MenuList
from toukei.tui.widgets.text_pane import TextPane


class MenuRow(NamedTuple):
    """A row of a menu, what Enter does there, and what to draw beside it at a given width."""

    line: Line
    open: Callable[[], object]
    preview: Callable[[int], Lines] = lambda width: []


class MenuScreen(StudyScreen):
    """An introduction over the list. The preview is beside them in a wide window; in a narrow one it is
    under them if the screen has the class ``-always-preview``."""

    AUTO_FOCUS = "MenuList"
    OPENS_ON_FIRST_CLICK = True

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self.menu = MenuList(opens_on_first_click=self.OPENS_ON_FIRST_CLICK)
        self._intro_pane, self._preview_pane = TextPane("intro"), TextPane("preview")
        self._rows: Sequence[MenuRow] = ()

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._intro_pane, self.menu, id="list"), self._preview_pane, id="body")

    def scrolling_panes(self) -> Iterable[TextPane]:
        return self._intro_pane, self._preview_pane

    def show_menu(
        self, intro: Callable[[int], Lines] | None, rows: Sequence[MenuRow], highlighted: int | None = None
    ) -> None:
        """Fill the screen. By default the highlight stays where it is."""
        self._rows = rows
        self._intro_pane.display = intro is not None
        if intro:
            self._intro_pane.show(intro)
        self.menu.show(
            [row.line for row in rows], self.menu.highlighted or 0 if highlighted is None else highlighted
        )
        self.show_highlighted()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        return bool(self._rows) if action == "open" else True

    def action_open(self) -> None:
        self._rows[self.menu.highlighted or 0].open()

    def on_option_list_option_highlighted(self) -> None:
        self.show_highlighted()

    def show_highlighted(self) -> None:
        """Preview the highlighted row."""
        preview = self._rows[self.menu.highlighted or 0].preview if self._rows else None

        def draw(width: int) -> Lines:
            try:
                return preview(width) if preview else []
            except ToukeiError as error:
                return paragraph(self.tr(error.describe()), width, "wrong")

        self._preview_pane.show(draw, top=0)
