"""The screen of the plan up to exam day."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Input, Label

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study import StudySession
from toukei.study.views.plan import PlanView
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import Lines, Span, hanging_indent, heading, line_width, paragraph
from toukei.tui.screens.base import StudyScreen
from toukei.tui.widgets.text_pane import TextPane


class PlanScreen(StudyScreen):
    """The plan follows the two fields as they are typed, and Enter stores them."""

    AUTO_FOCUS = "#exam-date"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "save", Message("Save"), priority=True),
        bind("tab", "app.focus_next", Message("Next field")),
        bind("down", "scroll(1)", Message("Scroll"), cap="▴▾ PgUp PgDn", priority=True),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._view = session.plan()
        self._stored = str(self._view.exam_date or ""), str(self._view.minutes)
        self._date = Input(self._stored[0], id="exam-date", compact=True)
        self._minutes = Input(self._stored[1], id="minutes", compact=True)
        self._date_label, self._minutes_label = Label(), Label()
        self._hint_pane, self._plan_pane = TextPane("plan-hint"), TextPane("plan")
        self._previewed = (*self._stored, self.tr.lang)
        self._refusal = ""

    def compose_body(self) -> ComposeResult:
        yield HorizontalGroup(self._date_label, self._date, self._minutes_label, self._minutes, id="fields")
        yield self._hint_pane
        yield self._plan_pane

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self._plan_pane,)

    def redraw(self) -> None:
        tr = self.tr
        self._date_label.update(Content(tr("Exam date")))
        self._minutes_label.update(Content(tr("Minutes a day")))
        self._preview()

    def on_input_changed(self) -> None:
        self._preview()

    def action_save(self) -> None:
        self.session.save_plan(*self._changes())
        self.app.go_back()

    def _changes(self) -> tuple[str | None, str | None]:
        """What has been typed in each field, or None where it is what is stored."""
        date, minutes = self._date.value, self._minutes.value
        return None if date == self._stored[0] else date, None if minutes == self._stored[1] else minutes

    def _preview(self) -> None:
        """While a field cannot be read, as when it is half typed, the plan stays as it was."""
        tr = self.tr
        if (wanted := (self._date.value, self._minutes.value, tr.lang)) != self._previewed:
            self._previewed = wanted
            try:
                self._view, self._refusal = self.session.plan(*self._changes()), ""
            except ToukeiError as error:
                self._refusal = tr(error.describe())
        hint = self._refusal or tr("Year-month-day, or month-day like 06-15. Leave it empty for no date.")
        unsaved = [] if self._changes() == (None, None) else [Span(tr("Enter saves"), "warning")]
        self.show_title(tr("Exam date and plan"), unsaved)
        self._hint_pane.show(lambda width: paragraph(hint, width, "remark" if self._refusal else "muted"))
        self._plan_pane.show(partial(self._plan_lines, self._view))

    def _plan_lines(self, view: PlanView, width: int) -> Lines:
        lines = paragraph(view.summary[0], width, "" if view.on_track else "warning")
        lines += [line for text in view.summary[1:] for line in paragraph(text, width)]
        lines += [[], heading(self.tr("Day by day"), width)]
        for day in view.days:
            label = [Span(f"{day.heading}  ", "label" if day.mock else "muted")]
            lines += hanging_indent(label, paragraph(day.text, width - line_width(label)))
        return [*lines, [], *paragraph(view.left_out_text, width)] if view.left_out else lines
