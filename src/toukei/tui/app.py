"""The study app: it opens the first screen, and does what screens ask of the app as a whole."""

import gc
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

from textual.binding import BindingType

from toukei.i18n import Message, Translator
from toukei.study import StudySession
from toukei.tui.base_app import HELP_KEY, BaseApp
from toukei.tui.bindings import bind
from toukei.tui.screens.base import BaseScreen, LessonOpened, OpenPractice

_WARM_UP_AFTER_SECONDS = 0.05
_NEEDED_SOON = (
    "toukei.bank.template.template",
    "toukei.tui.screens.dialogs",
    "toukei.tui.screens.practice",
    "toukei.tui.screens.results",
    "toukei.tui.screens.search",
)


class StudyApp(BaseApp):
    """Leaving ``first_screen``, or whatever has taken its place, ends the app."""

    BINDINGS: ClassVar[list[BindingType]] = [
        HELP_KEY,
        bind("/", "app.search", Message("Search"), footer=False),
        bind("!", "faults", Message("Templates that were left out"), footer=False, cap="!"),
    ]

    def __init__(self, session: StudySession, tr: Translator, first_screen: BaseScreen) -> None:
        super().__init__(tr)
        self.session, self._first_screen = session, first_screen
        self._faults_told = 0

    def on_mount(self) -> None:
        screen = self._first_screen
        self.push_screen(screen)
        self.on_question_shown()
        screen.call_after_refresh(self.set_timer, _WARM_UP_AFTER_SECONDS, self._start_warm_up)

    def set_translator(self, tr: Translator) -> None:
        self.session.set_translator(tr)
        super().set_translator(tr)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action == "search":
            is_text = self.focused is not None and self.focused.check_consume_key("slash", "/")
            is_barred = any(isinstance(s, BaseScreen) and not s.ALLOWS_SEARCH for s in self.screen_stack)
            return isinstance(self.screen, BaseScreen) and not (is_text or is_barred)
        return self._faults_told > 0 if action == "faults" else True

    def action_help(self) -> None:
        from toukei.tui.screens.dialogs import HelpDialog

        if isinstance(self.screen, BaseScreen):
            self.push_screen(HelpDialog(self.screen))

    def action_search(self) -> None:
        from toukei.tui.screens.search import SearchScreen

        self.push_screen(SearchScreen(self.session))

    def on_lesson_opened(self, event: LessonOpened) -> None:
        with self.reporting_errors():
            for screen in self.screen_stack:
                if isinstance(screen, BaseScreen):
                    screen.note_lesson_opened(event.lesson_id)

    def action_faults(self) -> None:
        from toukei.tui.screens.dialogs import FaultsDialog

        self.push_screen(FaultsDialog(self.session.template_faults))

    def on_open_practice(self, request: OpenPractice) -> None:
        from toukei.tui.screens.practice import PracticeScreen

        show = self.switch_screen if request.replace else self.push_screen
        show(PracticeScreen(self.session, request.flow))

    def on_question_shown(self) -> None:
        if (count := len(self.session.template_faults())) > self._faults_told:
            self._faults_told = count
            notice = self.tr("Faulty templates skipped: {count}. Press ! for the causes.", count=count)
            self.show_notice(notice, "warning")

    def _start_warm_up(self) -> None:
        self.run_worker(partial(_warm_up, self.session), thread=True)


def _warm_up(session: StudySession) -> None:
    """Do what would otherwise hold up a later key press, and start the garbage collector again."""
    for module in _NEEDED_SOON:
        import_module(module)
    session.warm_up()
    if not gc.isenabled():
        gc.freeze()  # Or a full collection would go through all those modules during some key press.
        gc.enable()
