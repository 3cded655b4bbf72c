"""What the study app and the template preview share: themes, language, input and notices."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events, message
from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.scrollbar import ScrollBar, ScrollBarRender

from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.render.plain.inline import one_line
from toukei.settings import load_settings, save_settings
from toukei.tui.bindings import bind, key_cap
from toukei.tui.drawing.lines import paragraph
from toukei.tui.ime import key_characters
from toukei.tui.input_queue import InputQueue
from toukei.tui.themes import STYLES, load_theme

MIN_WIDTH, MIN_HEIGHT = 60, 16

HELP_KEY = bind("question_mark,f1", "app.help", Message("Help"), footer=False)
LANGUAGE_KEY = bind("l,f2", "app.switch_language", Message("Japanese or English"), footer=False)
THEME_KEY = bind("d", "app.switch_theme", Message("Dark or light"), footer=False)

_NOTICE_WIDTH = 54
_NOTICE_LINES = 8
_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class Redraw(message.Message, bubble=False):
    """Tells a screen that what it shows may be out of date."""


class WholeCellScrollBar(ScrollBarRender):
    """A scrollbar without the partial blocks ▁▂▃, whose width is ambiguous."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]
    HORIZONTAL_BARS: ClassVar[list[str]] = [" "]


ScrollBar.renderer = WholeCellScrollBar


class BaseApp(App[None]):
    """An app in the user's language and theme. A ToukeiError from any action becomes a notice."""

    CSS_PATH: ClassVar = [STYLES / "common.tcss", STYLES / "question.tcss", STYLES / "pages.tcss"]
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False  # BaseScreen opens a translated one instead.
    BINDINGS: ClassVar[list[BindingType]] = [
        LANGUAGE_KEY,
        THEME_KEY,
        bind(",".join(_QUIT_KEYS), "app.quit", Message("Quit"), footer=False, priority=True),
    ]

    def __init__(self, tr: Translator) -> None:
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.tr, self.settings = tr, load_settings()
        self.animation_level = "none"
        self.input_queue = InputQueue(self, self._deliver_input)
        self.exit_notes: list[str] = []
        """What to print on the terminal once the app has ended."""
        self._has_notice = False
        for name in ("dark", "light"):
            self.register_theme(load_theme(name))
        # Assigning to ``theme`` would have every stylesheet parsed twice before the first frame.
        self.set_reactive(App.theme, self.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def is_too_small(self) -> bool:
        """Whether the window cannot hold a question."""
        return self.size.width < MIN_WIDTH or self.size.height < MIN_HEIGHT

    def go_back(self, reason: str = "") -> None:
        """Leave the top screen, and tell why. Leaving the first screen ends the app."""
        if len(self.screen_stack) > 2:  # Under the first screen is Textual's blank one.
            self.pop_screen()
            self.show_notice(reason, "warning")
        else:
            self.exit_notes += [reason] if reason else []
            self.exit()

    def remember(self, **changes: Any) -> None:
        """Change the saved settings."""
        self.settings = replace(load_settings(), **changes)
        save_settings(self.settings)

    def show_notice(self, text: str, severity: SeverityLevel = "information") -> None:
        """Show a notification, in place of any other, until the next key. It is wrapped as Japanese needs."""
        if text:
            self._clear_notice()
            lines = ["".join(part.text for part in line) for line in paragraph(text, _NOTICE_WIDTH)]
            self.notify("\n".join(lines[:_NOTICE_LINES]), severity=severity, timeout=20, markup=False)
            self._has_notice = True

    def show_error(self, error: ToukeiError) -> None:
        """Tell the user what went wrong."""
        self.show_notice(self.tr(error.describe()), "error")

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """If a command fails, show why, and redraw from what the study core now holds."""
        try:
            yield
        except ToukeiError as error:
            self.show_error(error)
            self.redraw_screens()

    def redraw_screens(self) -> None:
        """Redraw the screens that are in sight. The others redraw when they come back."""
        for screen in self.screen_stack:
            if screen.is_current:
                screen.post_message(Redraw())

    def set_translator(self, tr: Translator) -> None:
        """Go on in another language."""
        self.tr = tr
        self.redraw_screens()

    def get_key_display(self, binding: Binding) -> str:
        return key_cap(binding)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        with self.reporting_errors():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def action_switch_language(self) -> None:
        self.set_translator(Translator("en" if self.tr.lang == "ja" else "ja"))
        self.remember(lang=self.tr.lang)

    def action_switch_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"
        self.remember(theme=self.theme)

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if is_input and not (isinstance(event, events.MouseMove) and self.input_queue.is_empty):
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    async def _deliver_input(self, event: events.Event) -> None:
        if self.is_too_small and not (isinstance(event, events.Key) and event.key in _QUIT_KEYS):
            return  # Nothing is answered unseen.
        if isinstance(event, events.Key | events.Paste | events.MouseDown):
            self._clear_notice()
        if isinstance(event, events.Paste):
            event = events.Paste(one_line(event.text).strip())
        elif isinstance(event, events.Key):
            event = self._interpret_key(event)
        await super().on_event(event)

    def _interpret_key(self, event: events.Key) -> events.Event:
        """A text field gets a character as it was typed. Anywhere else, １ is the key 1, and あ the key a."""
        typed, focused = event.character or "", self.focused
        if typed == "\u3000":  # Textual takes the full-width space for a control character.
            is_text = focused is not None and focused.check_consume_key("space", " ")
            return events.Paste(typed) if is_text else events.Key("space", " ")
        if not event.is_printable or (focused is not None and focused.check_consume_key(event.key, typed)):
            return event
        meant = key_characters(typed)
        if meant == typed or len(meant) != 1 or meant in " ,":
            return event
        (named,) = Binding.make_bindings([(meant, "")])
        return events.Key(named.key, meant)

    def _clear_notice(self) -> None:
        if self._has_notice:
            self._has_notice = False
            self.clear_notifications()
