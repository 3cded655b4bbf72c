"""Before a mock exam: start one, resume one, or reopen a report."""

from functools import partial
from typing import TYPE_CHECKING

from toukei.bank.mock_paper import MINUTES, PASS_MARK, QUESTIONS
from toukei.bank.selection import fresh_seed
from toukei.study.mock import Mock
from toukei.study.words import clock
from toukei.tui.confirm import Confirm
from toukei.tui.exam import Exam
from toukei.tui.lines import Lines, Span, meter, paragraph
from toukei.tui.menu import Menu, Row
from toukei.tui.report import Report

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


def sit(app: "Toukei", seed: int | None = None) -> Exam:
    """The unfinished exam, unless another seed is asked for; or else a new one."""
    mock = app.coach.unfinished_mock()
    if mock and seed in (None, mock.seed):
        app.notice = app.say("resumed")
        return Exam(app, mock)
    return Exam(app, app.coach.start_mock(fresh_seed() if seed is None else seed, app.lang))


class Lobby(Menu):
    """The rules, and the exams taken so far."""

    open_word = "confirm"

    def enter(self) -> None:
        self.paused = self.app.coach.unfinished_mock()
        self.taken = self.app.coach.progress(self.app.lang).mocks[::-1]

    def title(self) -> str:
        return self.say("exam")

    def head(self, width: int) -> Lines:
        return [
            [],
            *paragraph(self.say("exam_rules", count=QUESTIONS, minutes=MINUTES, mark=PASS_MARK), width),
            [],
        ]

    def rows(self, width: int) -> list[Row]:
        say, start = self.say, lambda: self.app.open(sit(self.app))
        if mock := self.paused:
            answered = sum(map(bool, mock.chosen))
            rows = [
                Row([Span(say("resume", time=clock(mock.remaining), count=answered), "header")], start),
                Row([Span(say("discard"))], partial(self.discard, mock)),
            ]
        else:
            rows = [Row([Span(say("start_exam"), "header")], start)]
        for taken in self.taken:
            line = [Span(say("past_exam", day=taken.day, score=taken.score)), *meter(taken.score / 100)]
            rows.append(Row(line, partial(self.report, taken.id)))
        return rows

    def discard(self, mock: Mock) -> None:
        """Throw the unfinished exam away, after asking."""

        def throw_away() -> None:
            mock.discard()
            self.cursor = 0
            self.enter()

        self.app.open(Confirm(self.app, "discard", partial(self.say, "discard_sure"), throw_away))

    def report(self, mock: int) -> None:
        """Open an earlier exam's report."""
        self.app.open(Report(self.app, self.app.coach.mock_report(mock)))
