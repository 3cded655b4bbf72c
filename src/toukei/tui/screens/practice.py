"""The screen of a practice run: its lessons and worked examples, each question, and its feedback."""

from typing import Any, ClassVar

from textual import events
from textual.binding import ActiveBinding, BindingType

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study import PracticeFlow, StudySession
from toukei.study.views.practice import (
    PracticeClosedView,
    PracticeExampleView,
    PracticeFeedbackView,
    PracticeHeader,
    PracticeLessonView,
    PracticeQuestionView,
    PracticeSummaryView,
    PracticeView,
)
from toukei.study.views.question import SolutionView
from toukei.tui.bindings import bind, hide_from_footer
from toukei.tui.drawing.lines import RIGHT, WRONG, Line, Span, key_button
from toukei.tui.screens.base import PAINT_SECONDS
from toukei.tui.screens.lesson import LESSON_KEY, LessonScreen, QuestionOrLessonScreen
from toukei.tui.screens.review import BOOKMARK_KEY, NEW_NUMBERS, OTHER_OPTIONS_KEY, bookmark_mark


class PracticeScreen(QuestionOrLessonScreen):
    """A digit selects and Enter confirms. Esc ends the run; quitting leaves it to be resumed."""

    ALLOWS_TYPING = True
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "confirm", Message("Confirm")),
        bind("enter", "next", Message("Next")),
        bind("enter", "read_on", Message("Read on")),
        bind("x,0", "give_up", Message("Don't know")),
        bind("x", "test_out", Message("Test out")),
        bind("h", "hint", Message("Hint"), footer=False),
        bind("i", "set_typing(True)", Message("Type it")),
        bind("i", "set_typing(False)", Message.in_context("of a question", "Options")),
        bind("backspace", "erase"),
        bind("g", "admit_guess", Message("Guessed")),
        OTHER_OPTIONS_KEY,
        bind("a", "again", NEW_NUMBERS),
        LESSON_KEY,
        BOOKMARK_KEY,
    ]

    def __init__(self, session: StudySession, flow: PracticeFlow) -> None:
        super().__init__(session)
        self.flow = flow
        self._view: PracticeView = PracticeClosedView()

    @property
    def _is_typing(self) -> bool:
        return isinstance(self._view, PracticeQuestionView) and not self.is_choosing

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """A question's footer is full, so its hint and lesson keys stand over its options instead."""
        is_asking = isinstance(self._view, PracticeQuestionView)
        return hide_from_footer(super().active_bindings, lambda each: is_asking and each.binding.key == "n")

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)

    def note_lesson_opened(self, lesson_id: str) -> None:
        self.flow.note_lesson_opened(lesson_id)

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
            case "hint":
                return isinstance(view, PracticeQuestionView) and view.has_more_hints
            case "lesson":
                return isinstance(view, PracticeQuestionView | PracticeFeedbackView | PracticeExampleView)
            case "read_on":
                return isinstance(view, PracticeLessonView | PracticeExampleView)
            case "test_out":
                return isinstance(view, PracticeLessonView) and view.can_test_out
            case "admit_guess":
                return isinstance(view, PracticeFeedbackView) and view.can_admit_guess
            case "other_options":
                return isinstance(self.panel.view, SolutionView) and bool(self.panel.view.other_options)
            case "next" | "again" | "bookmark":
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
            self.app.show_notice(
                self.tr("Select with 1 to {last}, then press Enter.", last=self.option_count)
            )

    def action_give_up(self) -> None:
        self._show(self.flow.give_up())

    def action_set_typing(self, typed: bool) -> None:
        self.app.remember(typed=typed)
        self.redraw()

    def action_erase(self) -> None:
        self.panel.answer_input.action_delete_left()

    def action_next(self) -> None:
        self._show(self.flow.next())

    def action_read_on(self) -> None:
        """Enter turns the pages before it leaves, so that a lesson is not passed over by accident."""
        if any(pane.display and pane.scroll_y < pane.max_scroll_y for pane in self.scrolling_panes()):
            self.action_page(1)
        else:
            self.action_next()

    def action_test_out(self) -> None:
        self._show(self.flow.test_out())

    def action_hint(self) -> None:
        self._show(self.flow.hint())
        self.panel.redraw(to_last_hint=True)

    def action_lesson(self) -> None:
        self.app.push_screen(LessonScreen(self.session, self.flow.open_lesson().id))

    def action_admit_guess(self) -> None:
        self._show(self.flow.admit_guess())

    def action_other_options(self) -> None:
        from toukei.tui.screens.dialogs import OtherOptionsDialog

        opened = self.panel.view
        assert isinstance(opened, SolutionView)  # check_action has seen to it
        self.app.push_screen(OtherOptionsDialog(lambda: getattr(self.flow.view(), "solution", opened)))

    def action_bookmark(self) -> None:
        assert isinstance(self._view, PracticeFeedbackView)  # check_action has seen to it
        self.session.toggle_bookmark(self._view.answer_id)
        self.redraw()

    def action_again(self) -> None:
        self._show(self.flow.again())

    def action_back(self) -> None:
        self._show(self.flow.finish())

    def on_input_changed(self) -> None:
        self.refresh_bindings()  # x is a key only while the field is empty.

    def on_key(self, event: events.Key) -> None:
        """A character that an open tool has no use for still goes into the answer."""
        field = self.panel.answer_input
        active = self.active_bindings.get(event.key) if self.open_tool else None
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
        is_bookmarked = isinstance(view, PracticeFeedbackView) and view.is_bookmarked
        self.show_title(view.header.title, [bookmark_mark(is_bookmarked, self.tr), *_score(view.header)])
        self.panel.banner = Span(view.header.reason, "muted")
        match view:
            case PracticeLessonView():
                self.show_lesson(view.lesson, is_new, view.header.reason)
            case PracticeExampleView():
                self.show_question(view.solution, is_new)
            case PracticeQuestionView():
                self.panel.hints, self.panel.help_keys = view.hints, self._help_keys(view)
                self.panel.typing_hint = Span(view.typing_hint if self.app.settings.typed else "", "muted")
                self.show_question(view.question, is_new, None if is_new else self.panel.chosen)
            case PracticeFeedbackView():
                self.panel.banner = Span(view.advice, "remark")
                self.show_question(view.solution, is_new)
                self.call_after_refresh(self.set_timer, PAINT_SECONDS, self._draw_ahead)

    def _help_keys(self, view: PracticeQuestionView) -> Line:
        hint = key_button("h", self.tr("Hint"), "screen.hint") if view.has_more_hints else []
        return [*hint, *key_button("n", self.tr("Lesson"), "screen.lesson")]

    def _tick(self) -> None:
        """The question's time does not run while another run is open above it."""
        runs = [screen for screen in self.app.screen_stack if isinstance(screen, PracticeScreen)]
        if runs[-1:] == [self]:
            self.flow.tick()

    def _draw_ahead(self) -> None:
        with self.app.reporting_errors():
            self.flow.draw_ahead()

    def _leave(self, view: PracticeClosedView | PracticeSummaryView) -> None:
        if isinstance(view, PracticeClosedView):
            return self.app.go_back()
        from toukei.tui.screens.results import PracticeSummaryScreen

        self.app.switch_screen(PracticeSummaryScreen(self.session, self.flow))


def _step_of(view: PracticeView) -> tuple[type, int] | None:
    """What tells one step of a run from every other, in any language."""
    if isinstance(view, PracticeClosedView | PracticeSummaryView):
        return None
    return type(view), view.header.step


def _score(header: PracticeHeader) -> Line:
    if not header.right + header.wrong:
        return []
    return [Span(f"{RIGHT} {header.right} ", "right"), Span(f"{WRONG} {header.wrong}", "wrong")]
