"""The screen for leafing through solutions, from a summary, a report or the notebook."""

from typing import Any, ClassVar

from textual.binding import BindingType

from toukei.i18n import Message, Translator
from toukei.study import ReviewFlow, StudySession
from toukei.study.views.question import ReviewView
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import FLAG, Span
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.lesson import LESSON_KEY, LessonScreen
from toukei.tui.screens.question import QuestionScreen

NEW_NUMBERS = Message.in_context("of a key", "New numbers")
RETRY_KEYS = (
    bind("r", "retry_same", Message.in_context("of a key", "Again")),
    bind("a", "retry_with_new_numbers", NEW_NUMBERS),
)
OTHER_OPTIONS_KEY = bind("w", "other_options", Message.in_context("the wrong options", "Others"))
BOOKMARK_KEY = bind("b", "bookmark", Message("Bookmark"))


def bookmark_mark(is_bookmarked: bool, tr: Translator) -> Span:
    """What the title bar says of a bookmark."""
    return Span(f"{FLAG} {tr('Bookmark')} " if is_bookmarked else "", "warning")


class ReviewScreen(QuestionScreen):
    """One solution at a time, with ways to try its question again."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right", "turn(1)", Message("Turn"), cap="◂ ▸"),
        bind("left", "turn(-1)"),
        bind("enter", "back"),
        *RETRY_KEYS,
        OTHER_OPTIONS_KEY,
        LESSON_KEY,
        BOOKMARK_KEY,
    ]

    def __init__(self, session: StudySession, flow: ReviewFlow) -> None:
        super().__init__(session)
        self._flow = flow
        self._view: ReviewView | None = None

    def redraw(self) -> None:
        self._show(self._flow.view())

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        view = self._view
        match action:
            case "retry_same":
                return view is not None and view.can_retry_same
            case "other_options":
                return view is not None and bool(view.solution.other_options)
            case "bookmark":
                return view is not None and bool(view.answer_id)
        return super().check_action(action, parameters)

    def action_turn(self, by: int) -> None:
        self._show(self._flow.turn(by))

    def action_retry_same(self) -> None:
        self.post_message(OpenPractice(self._flow.retry_same()))

    def action_retry_with_new_numbers(self) -> None:
        self.post_message(OpenPractice(self._flow.retry_with_new_numbers()))

    def action_lesson(self) -> None:
        self.app.push_screen(LessonScreen(self.session, self._flow.view().solution.topic))

    def action_other_options(self) -> None:
        from toukei.tui.screens.dialogs import OtherOptionsDialog

        self.app.push_screen(OtherOptionsDialog(lambda: self._flow.view().solution))

    def action_bookmark(self) -> None:
        self.session.toggle_bookmark(self._flow.view().answer_id)
        self.redraw()

    def _show(self, view: ReviewView) -> None:
        before, self._view = self._view, view
        self.show_title(view.title, [bookmark_mark(view.is_bookmarked, self.tr)])
        self.show_question(view.solution, is_new=before is None or before.index != view.index)
