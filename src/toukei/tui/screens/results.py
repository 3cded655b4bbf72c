"""The screens that sum up a practice run and a mock exam."""

from collections.abc import Callable
from functools import partial

from toukei.study import PracticeFlow, ReviewFlow, StudySession
from toukei.study.views.mock import MockReportView
from toukei.study.views.practice import PracticeSummaryView
from toukei.study.views.question import ResultRow
from toukei.tui.drawing.lines import (
    Lines,
    Span,
    block_lines,
    heading,
    meter,
    paragraph,
    user_text,
    verdict_mark,
)
from toukei.tui.drawing.solution import solution_lines
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.menu import MenuRow, MenuScreen
from toukei.tui.screens.review import ReviewScreen


class ResultsScreen(MenuScreen):
    """A list of answered questions, each of which opens its solution."""

    def result_row(self, row: ResultRow, review: Callable[[int], ReviewFlow]) -> MenuRow:
        """A question's number, verdict, time and topic."""
        line = [
            Span(f"{row.number:>2} "),
            verdict_mark(row.correct),
            Span(f"{row.time:>5}  ", "muted"),
            user_text(row.topic_name),
            user_text(f"  {row.remark}", "remark"),
        ]
        return MenuRow(
            line,
            lambda: self.app.push_screen(ReviewScreen(self.session, review(row.number - 1))),
            lambda width: solution_lines(review(row.number - 1).view().solution, width, self.tr),
        )


class PracticeSummaryScreen(ResultsScreen):
    """The screen that sums up a practice run. Its first row leaves it."""

    def __init__(self, session: StudySession, flow: PracticeFlow) -> None:
        super().__init__(session)
        self._flow = flow

    def redraw(self) -> None:
        tr, view = self.tr, self._flow.view()
        if not isinstance(view, PracticeSummaryView):  # A restored record has lost the run's answers.
            return self.app.go_back() if self.is_active else None
        results = [
            self.result_row(row, partial(self.session.review_practice, self._flow)) for row in view.rows
        ]
        missed = [row for row, result in zip(results, view.rows, strict=True) if not result.correct]
        first_miss = next(iter(missed + results), MenuRow([], self.app.go_back))
        rows = [MenuRow([Span(tr("Finish"), "header")], self.app.go_back, first_miss.preview)]
        if view.can_retry_missed:
            label = Span(tr("Retry the missed ones with new numbers"), "header")
            rows.append(MenuRow([label], self._retry_missed, first_miss.preview))
        score = [
            Span(f"{view.score_text}  ", "header"),
            *meter(view.share_right, 16),
            Span(f"  {view.time_text}", "muted"),
        ]

        def intro(width: int) -> Lines:
            return ([score] if results else []) + (paragraph(view.next_step, width) if view.next_step else [])

        self.show_title(view.title)
        self.show_menu(intro, rows + results)

    def _retry_missed(self) -> None:
        self.post_message(OpenPractice(self._flow.retry_missed(), replace=True))


class MockReportScreen(ResultsScreen):
    """The score and the sections of a mock exam, over each question's result and time."""

    OPENS_ON_FIRST_CLICK = False

    def __init__(self, session: StudySession, mock_id: int) -> None:
        super().__init__(session)
        self._mock_id = mock_id

    def redraw(self) -> None:
        view = self.session.mock_report(self._mock_id)
        review = partial(self.session.review_mock, self._mock_id)

        def intro(width: int) -> Lines:
            return [*report_lines(view, width), heading(self.tr("Each question and its time"), width)]

        self.show_title(view.title)
        rows = [MenuRow([Span(view.next_step, "header")], self._practise)] if view.next_step else []
        self.show_menu(intro, rows + [self.result_row(row, review) for row in view.rows])

    def _practise(self) -> None:
        self.post_message(OpenPractice(self.session.practise_after_mock(self._mock_id)))


def report_lines(view: MockReportView, width: int) -> Lines:
    """A mock exam's score, and the details under it."""
    mark = verdict_mark(view.passed)
    return [[mark, Span(view.score_text, mark.role)], *filter(None, block_lines(view.details, width))]
