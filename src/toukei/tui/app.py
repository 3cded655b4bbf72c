"""The app: a stack of views, and the wiring from keys and clicks to the one on top."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.worker import Worker

from toukei.bank.bank import Bank
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.language import speak
from toukei.question.model import Question
from toukei.render.plain.inline import one_line
from toukei.settings import load_settings, save_settings
from toukei.study.coach import Coach
from toukei.study.record import Record
from toukei.study.run import Clock
from toukei.tui.frame import fits, frame, view_top
from toukei.tui.ime import as_meant
from toukei.tui.lines import Action
from toukei.tui.posed import Tool
from toukei.tui.reader import Help, Problems
from toukei.tui.sheet import Sheet
from toukei.tui.themes import THEMES
from toukei.tui.view import Key, View, key_named
from toukei.tui.words import word

_ASLEEP = 30


class Toukei(App[None]):
    """``first`` makes the view to start on. Leaving the last view ends the app."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        bank: Bank,
        record: Record,
        lang: Lang,
        first: Callable[["Toukei"], View],
        clock: Clock = time.time,
    ) -> None:
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.bank, self.lang, self.settings = bank, lang, load_settings()
        speak(lang)
        self.coach = Coach(bank, record, clock, on_fault=self.report)
        self.tools: dict[str, Tool] = {}
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self.settings.theme
        self.sheet = Sheet()
        self.problems: list[str] = []
        self.notice = ""
        """Shown above the key bar until the next key."""
        self._window = Size(80, 24)
        self._awake = time.time()
        self._warming: Worker[None] | None = None
        for fault in bank.faults:
            self.report(fault)
        self.views = [first(self)]
        self.views[0].enter()

    def say(self, name: str, /, **values: object) -> str:
        """A phrase of ``words`` in the current language."""
        return word(name, self.lang, values)

    def topic_name(self, topic: str) -> str:
        """A topic's or chapter's name in the current language."""
        return self.bank.topic_name(topic, self.lang)

    def translated(self, question: Question) -> Question:
        """The same question in the current language; as it is, if its template has changed since."""
        if question.lang != self.lang:
            with suppress(ToukeiError):
                if self.bank.question(question.template, question.seed, question.lang) == question:
                    return self.bank.question(question.template, question.seed, self.lang)
        return question

    def report(self, error: ToukeiError) -> None:
        """Note a template that had to be left out."""
        if str(error) not in self.problems:
            self.problems.append(str(error))
            self.notice = self.say("left_out", count=len(self.problems))

    def remember(self, **changes: Any) -> None:
        """Change the saved settings."""
        self.settings = replace(load_settings(), **changes)
        save_settings(self.settings)

    def open(self, view: View) -> None:
        """Put a view on top."""
        view.enter()
        self.views.append(view)

    def swap(self, view: View) -> None:
        """Put a view in place of the top one."""
        view.enter()
        self.views[-1].close()
        self.views[-1] = view

    def back(self) -> None:
        """Leave the top view."""
        try:
            self.views.pop().close()
        finally:
            if self.views:
                self.views[-1].enter()
            else:
                self.exit()

    def act(self, action: Action) -> None:
        """Do something and draw the result. A failure becomes a notice."""
        self._notice_sleep()
        self._attempt(action)
        self._draw()
        self.call_after_refresh(self._prepare)

    def compose(self) -> ComposeResult:
        yield self.sheet

    def on_mount(self) -> None:
        self.set_interval(1, self.tick)

    def on_resize(self, event: events.Resize) -> None:
        self._window = event.size
        self.act(lambda: None)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        is_text = event.is_printable or event.character == "\u3000"
        self._input(partial(self._press, event.character if is_text else None, event.key))

    def on_paste(self, event: events.Paste) -> None:
        self._input(lambda: [self._write(character) for character in one_line(event.text[:500]).strip()])

    def on_click(self, event: events.Click) -> None:
        if action := self.sheet.action_at(event.screen_x, event.screen_y):
            self._input(action)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._input(lambda: self.views[-1].wheel(1, event.screen_y - view_top(self._window.height)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._input(lambda: self.views[-1].wheel(-1, event.screen_y - view_top(self._window.height)))

    def on_unmount(self) -> None:
        while self.views:
            try:
                self.views.pop().close()
            except ToukeiError as error:
                self.problems.append(str(error))

    def _notice_sleep(self) -> None:
        """A ticking view is acted on every second, unless the computer has been asleep."""
        before, self._awake = self._awake, time.time()
        if self._awake - before > _ASLEEP:
            for view in self.views:
                view.slept(self._awake - before)

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except ToukeiError as error:
            self.notice = self.say("failed", cause=error)

    def _draw(self) -> None:
        if self.views:
            self.sheet.show(frame(self.views[-1], self._always(), self.notice, *self._window))

    def _input(self, action: Action) -> None:
        if self.views and fits(*self._window):  # Nothing is answered unseen.
            self.notice = ""
            self.act(action)

    def _press(self, character: str | None, name: str) -> None:
        view = self.views[-1]
        if character:
            if self._write(character):
                return
            name = as_meant(character).lower().replace(" ", "space")
        if key := key_named((*view.keys(), *self._always()), name):
            key.action()

    def _write(self, character: str) -> bool:
        view = self.views[-1]
        return view.write(character if view.takes_text() else as_meant(character))

    def _always(self) -> list[Key]:
        view = self.views[-1]
        keys = [
            Key("f2" if view.takes_text() else "l f2", self._switch_language, "other_language"),
            Key("d", self.switch_theme, "theme", in_bar=False),
            Key("ctrl+c", self.exit, "quit", in_bar=False, shown="Ctrl+C"),
        ]
        if not isinstance(view, Help):
            names = "f1" if view.takes_text() else "? f1"
            keys.append(Key(names, lambda: self.open(Help(self, [*view.keys(), *keys])), "help"))
        if self.problems and not isinstance(view, Problems):
            keys.append(Key("!", lambda: self.open(Problems(self)), "problems", in_bar=False))
        return keys

    def _switch_language(self) -> None:
        self.lang = "en" if self.lang == "ja" else "ja"
        speak(self.lang)
        self.views[-1].enter()
        self.remember(lang=self.lang)

    def switch_theme(self) -> None:
        """Go from dark to light, or back."""
        self.theme = "light" if self.theme == "dark" else "dark"
        self.remember(theme=self.theme)

    def tick(self) -> None:
        """Let a second pass for the views that have a clock."""
        for view in list(self.views):
            if view.ticking:
                self.act(view.tick)

    def _prepare(self) -> None:
        if self._warming is None:
            self._warming = self.run_worker(self._warm_up, thread=True)
        elif self.views and self._warming.is_finished:
            notice = self.notice
            self._attempt(self.views[-1].prepare)
            if self.notice != notice:
                self._draw()

    def on_worker_state_changed(self) -> None:
        self._prepare()

    def _warm_up(self) -> None:
        """Imports that would otherwise hold up a later key press."""
        for module in (
            "toukei.bank.template.template",
            "toukei.tui.runs",
            "scipy.special",
            "toukei.tui.tables",
        ):
            import_module(module)
