"""The end of a run: the score, and each question with a way back to its solution."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from toukei.study.words import clock
from toukei.tui.lines import Lines, Span, meter, span, spread, verdict_mark
from toukei.tui.menu import Menu, Row
from toukei.tui.solution import Answered, Review

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Outcome(NamedTuple):
    """How one question went."""

    answered: Answered
    correct: bool
    seconds: float


class Summary(Menu):
    """Enter, pressed once more, finishes."""

    open_word = "confirm"
    one_click = True

    def __init__(self, app: "Toukei", name: str, outcomes: list[Outcome]) -> None:
        super().__init__(app)
        self.name, self.outcomes = name, outcomes
        self.missed = [outcome.answered.question.template for outcome in outcomes if not outcome.correct]

    def title(self) -> str:
        return self.say("summary", name=self.say(self.name))

    def head(self, width: int) -> Lines:
        total = len(self.outcomes)
        correct = total - len(self.missed)
        time = self.say("time_taken", time=clock(sum(outcome.seconds for outcome in self.outcomes)))
        score = Span(f"  {self.say('score', correct=correct, total=total)}  ", "header")
        return [[], [score, *meter(correct / total, 20), Span(f"  {time}", "muted")], []]

    def rows(self, width: int) -> list[Row]:
        rows = [Row([Span(self.say("done"), "header")], self.app.back)]
        if self.missed:
            rows.append(Row([Span(self.say("retry_missed"), "header")], self.retry))
        for index, (answered, correct, seconds) in enumerate(self.outcomes):
            question = self.app.translated(answered.question)
            left = [
                Span(f"{index + 1:>2} "),
                verdict_mark(correct),
                span(self.app.topic_name(question.topic)),
            ]
            if not correct and (mistake := answered._replace(question=question).verdict.mistake_name):
                left.append(span(f"  {mistake}", "warning"))
            rows.append(
                Row(spread(left, [Span(clock(seconds), "muted")], width - 1), partial(self.review, index))
            )
        return rows

    def review(self, index: int) -> None:
        """Open a solution."""
        self.app.open(Review(self.app, self.name, [outcome.answered for outcome in self.outcomes], index))

    def retry(self) -> None:
        """Practise the missed templates with new numbers."""
        from toukei.tui import runs

        entries = self.app.bank.select(templates=self.missed)
        self.app.swap(runs.chosen(self.app, entries, sum(entry.parts for entry in entries)))
