"""The screen for leafing through solutions, from a summary, a report or the notebook."""

from typing import Any, ClassVar

from textual.binding import BindingType

from toukei.i18n import Message
from toukei.study import ReviewFlow, StudySession
from toukei.study.views.question import ReviewView
from toukei.tui.bindings import bind
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.question import NOTE_KEY, QuestionScreen

RETRY_KEYS = (
    bind("r", "retry_same", Message("Same again")),
    bind("a", "retry_with_new_numbers", Message("New numbers")),
)


class ReviewScreen(QuestionScreen):
    """One solution at a time, with ways to try its question again."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right", "turn(1)", Message("Turn"), cap="◂ ▸"),
        bind("left", "turn(-1)"),
        bind("enter", "back"),
        *RETRY_KEYS,
        NOTE_KEY,
    ]

    def __init__(self, session: StudySession, flow: ReviewFlow) -> None:
        super().__init__(session)
        self._flow = flow
        self._view: ReviewView | None = None

    def redraw(self) -> None:
        self._show(self._flow.view())

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action == "retry_same":
            return self._view is not None and self._view.can_retry_same
        return super().check_action(action, parameters)

    def action_turn(self, by: int) -> None:
        self._show(self._flow.turn(by))

    def action_retry_same(self) -> None:
        self.post_message(OpenPractice(self._flow.retry_same()))

    def action_retry_with_new_numbers(self) -> None:
        self.post_message(OpenPractice(self._flow.retry_with_new_numbers()))

    def _show(self, view: ReviewView) -> None:
        before, self._view = self._view, view
        self.show_title(view.title)
        self.show_question(view.solution, is_new=before is None or before.index != view.index)
