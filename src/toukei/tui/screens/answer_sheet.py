"""The dialog that shows a mock exam's whole answer sheet."""

from typing import ClassVar, Protocol

from textual.binding import BindingType

from toukei.i18n import Message
from toukei.study.views.mock import MockQuestionView
from toukei.tui.bindings import bind
from toukei.tui.drawing.answer_sheet import ACROSS, answer_sheet_lines
from toukei.tui.drawing.lines import Lines
from toukei.tui.screens.dialogs import Dialog


class OpenExam(Protocol):
    """What the dialog needs of the exam's screen, which is under it."""

    view: MockQuestionView

    def action_go_to(self, place: int) -> None: ...

    def action_hand_in(self) -> None: ...


class AnswerSheetDialog(Dialog):
    """Every question's answer and flag, and the way to any of them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down,j", f"move({ACROSS})", Message("Move"), cap="▴▾◂▸"),
        bind("up,k", f"move({-ACROSS})"),
        bind("right", "move(1)"),
        bind("left", "move(-1)"),
        bind("enter", "go_to", Message("Open")),
        bind("h", "hand_in", Message("Hand in")),
        bind("g", "back"),
    ]

    def __init__(self, exam: OpenExam) -> None:
        super().__init__()
        self._exam, self._cursor = exam, exam.view.place

    def redraw(self) -> None:
        def draw(width: int) -> Lines:
            return answer_sheet_lines(view, cursor, width, spaced=self.has_class("-tall"))

        view, cursor = self._exam.view, self._cursor
        self.show_text(self.tr("Answer sheet"), draw)

    def action_move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._exam.view.chosen)
        self.redraw()

    def action_go_to(self, place: int | None = None) -> None:
        self.app.pop_screen()
        self._exam.action_go_to(self._cursor if place is None else place)

    def action_hand_in(self) -> None:
        self._exam.action_hand_in()
