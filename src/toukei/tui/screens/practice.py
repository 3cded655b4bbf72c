"""The screen of a practice run: each question, and then its feedback."""

from typing import Any, ClassVar

from textual import events
from textual.binding import BindingType

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study import PracticeFlow, StudySession
from toukei.study.views.practice import (
    PracticeClosedView,
    PracticeFeedbackView,
    PracticeHeader,
    PracticeQuestionView,
    PracticeSummaryView,
    PracticeView,
)
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import RIGHT, WRONG, Line, Span
from toukei.tui.screens.question import NOTE_KEY, QuestionScreen

_PAINT_SECONDS = 0.05


class PracticeScreen(QuestionScreen):
    """A digit selects and Enter confirms. Esc ends the run; quitting leaves it to be resumed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right", "step(1)"),
        bind("left", "step(-1)"),
        bind("enter", "confirm", Message("Confirm")),
        bind("enter", "next", Message("Next")),
        bind("x,0", "give_up", Message("Don't know")),
        bind("i", "set_typing(True)", Message("Type it")),
        bind("i", "set_typing(False)", Message.in_context("of a question", "Options")),
        bind("backspace", "erase"),
        bind("a", "again", Message("New numbers")),
        NOTE_KEY,
    ]

    def __init__(self, session: StudySession, flow: PracticeFlow) -> None:
        super().__init__(session)
        self.flow = flow
        self._view: PracticeView = PracticeClosedView()

    @property
    def _is_typing(self) -> bool:
        return isinstance(self._view, PracticeQuestionView) and not self.is_choosing

    def on_mount(self) -> None:
        self.set_interval(1, self.flow.tick)

    def redraw(self) -> None:
        self._show(self.flow.view())

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        view = self._view
        match action:
            case "confirm" | "give_up":
                return isinstance(view, PracticeQuestionView)
            case "set_typing":
                can_type = isinstance(view, PracticeQuestionView) and bool(view.typing_hint)
                return can_type and parameters != (self._is_typing,)
            case "erase":
                return self._is_typing
            case "next" | "again":
                return isinstance(view, PracticeFeedbackView)
        return super().check_action(action, parameters)

    def action_click_option(self, number: int) -> None:
        if number == self.panel.chosen:
            self.action_confirm()
        else:
            self.action_select(number)

    def action_confirm(self) -> None:
        typed, chosen = self.panel.answer_input.value, self.panel.chosen
        if self._is_typing:
            self._submit(typed)
        elif chosen:
            self._show(self.flow.choose(chosen))
        else:
            self.app.show_notice(self.tr("Select with 1 to 5, then press Enter."))

    def action_give_up(self) -> None:
        self._show(self.flow.give_up())

    def action_set_typing(self, typed: bool) -> None:
        self.app.remember(typed=typed)
        self.redraw()

    def action_erase(self) -> None:
        self.panel.answer_input.action_delete_left()

    def action_next(self) -> None:
        self._show(self.flow.next())

    def action_again(self) -> None:
        self._show(self.flow.again())

    def action_back(self) -> None:
        self._show(self.flow.finish())

    def on_input_changed(self) -> None:
        self.refresh_bindings()  # x is a key only while the field is empty.

    def on_key(self, event: events.Key) -> None:
        """A character that an open tool has no use for still goes into the answer."""
        field, active = (
            self.panel.answer_input,
            self.active_bindings.get(event.key) if self.open_tool else None,
        )
        is_for_tool = active is not None and active.node is self.focused
        if self._is_typing and not is_for_tool and field.check_consume_key(event.key, event.character):
            event.stop()
            field.insert_text_at_cursor(event.character or "")

    def _submit(self, typed: str) -> None:
        """A refusal is shown under the field, where a notification would cover it."""
        refusal = self.tr("Type a number, then press Enter.")
        if typed.strip():
            try:
                return self._show(self.flow.type_answer(typed))
            except ToukeiError as error:
                if self.flow.view() != self._view:
                    raise
                refusal = self.tr(error.describe())
        self.panel.typing_hint = Span(refusal, "wrong")
        self.panel.redraw()

    def _show(self, view: PracticeView) -> None:
        before, self._view = self._view, view
        if isinstance(view, PracticeClosedView | PracticeSummaryView):
            return self._leave(view) if self.is_active else None
        is_new = _step_of(view) != _step_of(before)
        self.open_tool = None if is_new else self.open_tool
        self.show_title(view.header.title, _score(view.header))
        if isinstance(view, PracticeQuestionView):
            self.panel.typing_hint = Span(view.typing_hint if self.app.settings.typed else "", "muted")
            self.show_question(view.question, is_new, None if is_new else self.panel.chosen)
        else:
            self.show_question(view.solution, is_new)
            self.call_after_refresh(self.set_timer, _PAINT_SECONDS, self._draw_ahead)

    def _draw_ahead(self) -> None:
        with self.app.reporting_errors():
            self.flow.draw_ahead()

    def _leave(self, view: PracticeClosedView | PracticeSummaryView) -> None:
        if isinstance(view, PracticeClosedView):
            return self.app.go_back()
        from toukei.tui.screens.results import PracticeSummaryScreen

        self.app.switch_screen(PracticeSummaryScreen(self.session, self.flow))


def _step_of(view: PracticeView) -> tuple[type, int, int] | None:
    """What tells one question or feedback of a run from every other, in any language."""
    if isinstance(view, PracticeQuestionView | PracticeFeedbackView):
        return type(view), view.header.number, view.header.right + view.header.wrong
    return None


def _score(header: PracticeHeader) -> Line:
    if not header.right + header.wrong:
        return []
    return [Span(f"{RIGHT} {header.right} ", "right"), Span(f"{WRONG} {header.wrong}", "wrong")]
