"""The dialog for setting the day of the real exam."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input

from toukei.i18n import Message
from toukei.study import StudySession
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import paragraph
from toukei.tui.screens.dialogs import Dialog


class DateInput(Input):
    """A field whose Enter the footer lists."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter", "screen.save", Message("Save"))]


class ExamDateDialog(Dialog):
    """An empty field clears the date."""

    AUTO_FOCUS = "DateInput"

    def __init__(self, session: StudySession) -> None:
        super().__init__()
        self._session = session
        self._field = DateInput(str(session.exam_date() or ""), compact=True)
        self._cancel, self._save = Button(compact=True), Button(compact=True)

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield HorizontalGroup(self._cancel, self._save, classes="buttons")

    def redraw(self) -> None:
        tr = self.tr
        why = tr("With a date set, no review falls after it.")
        how = tr("Year-month-day, or month-day like 06-15. Save it empty to clear the date.")
        self._cancel.label, self._save.label = Content(tr("Cancel")), Content(tr("Save"))
        self.show_text(tr("Exam date"), lambda width: paragraph(why, width) + paragraph(how, width, "muted"))

    def action_save(self) -> None:
        self._session.set_exam_date(self._field.value)
        self.app.go_back()

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action("save" if event.button is self._save else "back")
