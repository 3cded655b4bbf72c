"""A mock exam's report."""

from functools import partial
from typing import TYPE_CHECKING

from toukei.study.report import MockReport
from toukei.study.report_page import report_blocks
from toukei.study.words import clock
from toukei.tui.lines import Lines, Span, drawn, heading, span, spread, verdict_mark
from toukei.tui.menu import Menu, Row
from toukei.tui.solution import Answered, Review

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Report(Menu):
    """The score and the sections, over each question's result and time."""

    open_word = "review"

    def __init__(self, app: "Toukei", report: MockReport) -> None:
        super().__init__(app)
        self.report = report

    def title(self) -> str:
        return f"{self.say('summary', name=self.say('exam'))}  {self.say('seed', seed=self.report.seed)}"

    def head(self, width: int) -> Lines:
        score, *rest = drawn(report_blocks(self.report, self.app.bank, self.app.lang), width)
        mark = verdict_mark(self.report.passed)
        verdict = [mark, *(part._replace(role=mark.role) for part in score)]
        return [verdict, *filter(None, rest), heading(self.say("each_question"), width)]

    def rows(self, width: int) -> list[Row]:
        rows = []
        for index, item in enumerate(self.report.items):
            left = [Span(f"{item.number:>2} "), verdict_mark(item.verdict.correct)]
            left.append(span(self.app.topic_name(item.question.topic)))
            notes = [self.say("flagged")] if item.flagged else []
            notes += [] if item.verdict.chosen else [self.say("unanswered")]
            right = [Span("  ".join([*notes, clock(item.seconds).rjust(5)]), "muted")]
            rows.append(Row(spread(left, right, width - 1), partial(self.review, index)))
        return rows

    def review(self, index: int) -> None:
        """Open a solution."""
        items = [Answered(item.question, item.verdict.chosen) for item in self.report.items]
        self.app.open(Review(self.app, "exam", items, index))
