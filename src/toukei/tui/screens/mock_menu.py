"""The screen before a mock exam: start one, resume one, or reopen a report."""

from functools import partial

from toukei.i18n import Message
from toukei.study.views.mock import PastMockRow
from toukei.tui.drawing.lines import Lines, Span, heading, meter, paragraph
from toukei.tui.screens.dialogs import ConfirmDialog
from toukei.tui.screens.menu import MenuRow, MenuScreen
from toukei.tui.screens.mock import MockScreen
from toukei.tui.screens.results import MockReportScreen, report_lines

_DISCARD = Message("Discard the unfinished exam")


class MockMenuScreen(MenuScreen):
    """The rules, and the exams taken so far."""

    def redraw(self) -> None:
        tr, view = self.tr, self.session.mock_menu()
        latest = partial(self._report_lines, view.past[0] if view.past else None)
        rows = [MenuRow([Span(view.resume_text or tr("Start an exam"), "header")], self._open_exam, latest)]
        if view.resume_text:
            rows.append(MenuRow([Span(tr(_DISCARD))], self._ask_to_discard, latest))
        else:
            half = MenuRow([Span(view.half_text, "header")], partial(self._open_exam, half=True), latest)
            rows.insert(0 if view.is_half_planned else 1, half)
        for past in view.past:
            line = [Span(f"{past.text}  {past.score:>3}  "), *meter(past.score / 100)]
            rows.append(MenuRow(line, partial(self._open_report, past), partial(self._report_lines, past)))
        self.show_title(tr("Mock exam"))
        self.show_menu(lambda width: paragraph(view.rules, width), rows)

    def _report_lines(self, past: PastMockRow | None, width: int) -> Lines:
        if past is None:
            return paragraph(self.tr("The report on your latest exam will appear here."), width, "muted")
        return [heading(past.text, width), *report_lines(self.session.mock_report(past.id), width)]

    def _open_exam(self, half: bool = False) -> None:
        self.app.push_screen(MockScreen(self.session, self.session.open_mock(half=half)))

    def _open_report(self, past: PastMockRow) -> None:
        self.app.push_screen(MockReportScreen(self.session, past.id))

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.menu.highlighted = 0
            self.session.discard_mock()

        warning = Message("Its answers will not be recorded. This cannot be undone.")
        self.app.push_screen(ConfirmDialog(_DISCARD, lambda: self.tr(warning), discard))
