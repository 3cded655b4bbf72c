"""What every screen has: a title bar, a footer, scrolling keys and the command palette."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from textual import events, getters, message
from textual.app import ComposeResult
from textual.binding import ActiveBinding, BindingType
from textual.geometry import Size
from textual.screen import Screen

from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.study import PracticeFlow, StudySession
from toukei.tui.base_app import MIN_HEIGHT, MIN_WIDTH, BaseApp
from toukei.tui.bindings import bind, translate_bindings
from toukei.tui.drawing.lines import ROLES, Line, paragraph
from toukei.tui.palette import PaletteCommand, TranslatedPalette, key_commands
from toukei.tui.widgets.bars import KeyFooter, TitleBar
from toukei.tui.widgets.text_pane import TextPane

PAINT_SECONDS = 0.05
"""Work done ahead waits this long, so that the frame reaches the terminal first."""
WIDE, TALL = 132, 24
"""From so many columns a screen has the class ``-wide`` and a second column; from so many rows, ``-tall``."""


@dataclass
class OpenPractice(message.Message):
    """Asks the app to show a run, on top of the screen or in its place."""

    flow: PracticeFlow
    replace: bool = False


@dataclass
class LessonOpened(message.Message):
    """Tells the app that a lesson has been looked up, which may be help with a question under it."""

    lesson_id: str


class QuestionShown(message.Message):
    """Tells the app that a question has been drawn, so that a template may have failed on the way."""


class BaseScreen(Screen[None]):
    """A subclass gives ``compose_body`` and ``redraw``. It is redrawn whenever it comes to the top."""

    AUTO_FOCUS = ""
    ALLOWS_SEARCH = True
    COMPONENT_CLASSES: ClassVar[set[str]] = set(ROLES)
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down,j", "scroll(1)", Message("Scroll"), footer=False, cap="▴▾"),
        bind("up,k", "scroll(-1)"),
        bind("space,pagedown", "page(1)", Message("Page"), footer=False, cap="Space PgUp PgDn"),
        bind("pageup", "page(-1)"),
        bind("home", "page(-10000)"),
        bind("end", "page(10000)"),
        bind("shift+right", "scroll_sideways(8)"),
        bind("shift+left", "scroll_sideways(-8)"),
        bind("escape,q", "back", Message("Back")),
        bind("ctrl+p", "command_palette", Message("Commands"), footer=False),
    ]

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.footer = TitleBar(), KeyFooter()
        self._size_warning: TextPane | None = None
        self._drawn_size: Size | None = None

    @property
    def tr(self) -> Translator:
        """The translator for the language of the moment."""
        return self.app.tr

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return translate_bindings(super().active_bindings, self.tr)

    def compose(self) -> ComposeResult:
        self._set_size_classes()
        yield self.title_bar
        yield from self.compose_body()
        yield self.footer

    def compose_body(self) -> ComposeResult:
        """The widgets between the title bar and the footer."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Put what there is to show into the widgets, in the language of the moment."""
        raise NotImplementedError

    def scrolling_panes(self) -> Iterable[TextPane]:
        """The panes that the scrolling keys move."""
        return ()

    def palette_commands(self) -> Iterable[PaletteCommand]:
        """What the command palette offers."""
        return key_commands(self)

    def note_lesson_opened(self, lesson_id: str) -> None:
        """A lesson has been opened above this screen."""

    def show_title(self, title: str, status: Line | None = None) -> None:
        """Fill the title bar."""
        self.title_bar.show_title(title, status or [], self.tr)

    def refresh_bindings(self) -> None:
        """The footer changes in the same frame as the rest, where Textual's signal would reach it later."""
        if self.footer.is_attached:
            self.footer.show_keys()
        if self.title_bar.is_attached:
            self.title_bar.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self._drawn_size is not None  # A new screen's styles are fresh.
        self._set_size_classes()
        self.on_redraw()

    def on_redraw(self) -> None:
        self._drawn_size = self.app.size
        try:
            self.redraw()
        except ToukeiError as error:  # Not reporting_errors, which would redraw again.
            self.app.show_error(error)
        self.refresh_bindings()
        self._warn_if_too_small()

    def on_resize(self) -> None:
        if self._drawn_size not in (None, self.app.size):
            self._set_size_classes()
            self.on_redraw()

    def action_back(self) -> None:
        self.app.go_back()

    def action_scroll(self, lines: int) -> None:
        for pane in self.scrolling_panes():
            pane.scroll_lines(lines)

    def action_scroll_sideways(self, cells: int) -> None:
        for pane in self.scrolling_panes():
            pane.scroll_to(x=pane.scroll_x + cells, animate=False)

    def action_page(self, pages: int) -> None:
        for pane in self.scrolling_panes():
            pane.scroll_lines(pages * max(1, pane.size.height - 1))

    def action_command_palette(self) -> None:
        self.app.push_screen(TranslatedPalette([*self.palette_commands()], self.tr))

    def _set_size_classes(self) -> None:
        """Textual's breakpoints would set them only after a first layout with the wrong ones."""
        self.set_class(self.app.size.width >= WIDE, "-wide", update=self.is_mounted)
        self.set_class(self.app.size.height >= TALL, "-tall", update=self.is_mounted)

    def _warn_if_too_small(self) -> None:
        if self._size_warning is None:
            if not self.app.is_too_small:
                return
            self._size_warning = TextPane("size-warning")
            self.mount(self._size_warning)
        text = self.tr(
            "The window is too small ({size}). Make it at least {least}. Ctrl+C quits.",
            size="{}x{}".format(*self.app.size),
            least=f"{MIN_WIDTH}x{MIN_HEIGHT}",
        )
        self._size_warning.display = self.app.is_too_small
        self._size_warning.show(lambda width: paragraph(text, width))


class StudyScreen(BaseScreen):
    """A screen that draws what a study session gives it."""

    def __init__(self, session: StudySession) -> None:
        super().__init__()
        self.session = session
