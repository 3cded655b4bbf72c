"""The screen of a mock exam. Its dialogs are imported late, so that the first question shows sooner."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study import MockFlow, StudySession
from toukei.study.views.mock import MockQuestionView, MockReportView, MockStoppedView, MockView
from toukei.tui.bindings import bind
from toukei.tui.drawing.answer_sheet import answer_sheet_lines
from toukei.tui.drawing.lines import FLAG, Span
from toukei.tui.screens.question import QuestionScreen
from toukei.tui.widgets.text_pane import TextPane

_HAND_IN = Message("Hand in")


class MockScreen(QuestionScreen):
    """A digit marks an answer at once, and nothing is judged until the paper is handed in."""

    ALLOWS_SEARCH = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "next_or_overview", Message("Next")),
        bind("right,n", "turn(1)", Message("Next question"), footer=False),
        bind("left,p", "turn(-1)", Message("Prev")),
        bind("f", "flag", Message("Flag")),
        bind("g", "overview", Message.in_context("of a mock exam", "Overview")),
        bind("x,0", "clear", Message("Clear the choice"), footer=False),
        bind("h", "hand_in", _HAND_IN, footer=False),
    ]

    view: MockQuestionView
    """The latest that the flow gave. It is set before any key can arrive."""

    def __init__(self, session: StudySession, flow: MockFlow) -> None:
        self._sheet_pane = TextPane("answer-sheet")
        super().__init__(session)
        self.flow = flow
        self._place: int | None = None
        self._has_ended = False

    def compose_side(self) -> ComposeResult:
        yield self._sheet_pane

    def on_mount(self) -> None:
        self.set_interval(1, self.tick)
        if self.flow.is_resumed:
            self.app.show_notice(self.tr("The unfinished exam has been resumed."))

    def on_unmount(self) -> None:
        view = None if self._has_ended else self._pause()
        if isinstance(view, MockStoppedView | MockReportView):
            reason = view.reason if isinstance(view, MockStoppedView) else view.notice
            self.app.exit_notes += [reason] if reason else []

    def redraw(self) -> None:
        self._show(self.flow.view())

    def tick(self) -> None:
        """Move the clock on, and draw later questions. This goes on under a dialog."""
        try:
            self.flow.tick()
            self.flow.draw_ahead()
        except ToukeiError as error:
            self.app.show_error(error)
        view = self.flow.view()
        if isinstance(view, MockQuestionView):
            self._show_clock(view)
        else:
            self._show(view)

    def choose(self, number: int) -> None:
        self._show(self.flow.choose(number))

    def action_go_to(self, place: int) -> None:
        self._show(self.flow.go_to(place))

    def action_turn(self, by: int) -> None:
        self.action_go_to(self.view.place + by)

    def action_next_or_overview(self) -> None:
        if self.view.place + 1 < len(self.view.chosen):
            self.action_turn(1)
        else:
            self.action_overview()

    def action_flag(self) -> None:
        self._show(self.flow.toggle_flag())

    def action_clear(self) -> None:
        self._show(self.flow.choose(None))

    def action_overview(self) -> None:
        from toukei.tui.screens.answer_sheet import AnswerSheetDialog

        self.app.push_screen(AnswerSheetDialog(self))

    def action_hand_in(self) -> None:
        def warning() -> str:
            final = self.tr("Once handed in, the paper is marked and cannot be changed.")
            return f"{self.view.counts_text}\n{final}"

        self._confirm(_HAND_IN, warning, self.flow.hand_in)

    def action_back(self) -> None:
        def warning() -> str:
            return self.tr(
                "The clock stops, and your answers are kept. "
                "Resume from the home screen or with `toukei exam`."
            )

        self._confirm(Message("Pause"), warning, self._pause)

    def _confirm(self, step: Message, warning: Callable[[], str], take_step: Callable[[], MockView]) -> None:
        from toukei.tui.screens.dialogs import ConfirmDialog

        self.app.push_screen(ConfirmDialog(step, warning, lambda: self._show(take_step())))

    def _pause(self) -> MockView:
        """The exam stops even if its clock cannot be saved, and then that is the reason to tell."""
        try:
            return self.flow.pause()
        except ToukeiError as error:
            return MockStoppedView(self.tr(error.describe()))

    def _show(self, view: MockView) -> None:
        if not isinstance(view, MockQuestionView):
            return self._leave(view)
        is_new = view.place != self._place
        self.view, self._place = view, view.place
        self._show_clock(view)
        self._sheet_pane.show(lambda width: answer_sheet_lines(view, view.place, width))
        self.show_question(view.question, is_new, view.chosen[view.place])

    def _show_clock(self, view: MockQuestionView) -> None:
        flag = Span(f"{FLAG} {self.tr('Flagged')}  " if view.flagged[view.place] else "", "warning")
        clock = Span(view.time_left_text, "wrong" if view.is_time_short else "header")
        self.show_title(view.title, [flag, clock])

    def _leave(self, view: MockReportView | MockStoppedView) -> None:
        """Close the exam and whatever is open above it."""
        if self._has_ended or self not in self.app.screen_stack:
            return
        self._has_ended = True
        while self.app.screen is not self:
            self.app.pop_screen()
        if isinstance(view, MockStoppedView):
            return self.app.go_back(view.reason)
        from toukei.tui.screens.results import MockReportScreen

        self.app.switch_screen(MockReportScreen(self.session, view.id))
        self.app.show_notice(view.notice, "warning")
