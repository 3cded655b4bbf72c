"""An answered question: the verdict, the mistake behind the answer, and the solution."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from toukei.question.model import OPTION_MARKS, Question
from toukei.study.typed import is_key, judge_typed
from toukei.study.verdict import Verdict, judge_choice
from toukei.tui.lines import Lines, Span, drawn, heading, hung, length, paragraph, span, verdict_mark
from toukei.tui.options import Options, main_row
from toukei.tui.posed import Posed, statement
from toukei.tui.reader import Note
from toukei.tui.view import Key

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Answered(NamedTuple):
    """A question and what was given for it. With neither, it was left unanswered."""

    question: Question
    chosen: int | None
    typed: str | None = None

    @property
    def verdict(self) -> Verdict:
        """In the question's language."""
        return (
            judge_typed(self.question, self.typed) if self.typed else judge_choice(self.question, self.chosen)
        )


class Solution(Posed):
    """One page, which opens at the verdict; the question is above it, in sight if there is room."""

    def show(self, answered: Answered) -> None:
        """Put up an answered question."""
        self.answered = answered
        self.pose(answered.question)
        self.enter()

    def enter(self) -> None:
        super().enter()
        self.verdict = self.answered._replace(question=self.question).verdict

    def note_key(self) -> Key:
        """It opens the topic's note."""
        return Key("n", lambda: self.app.open(Note(self.app, self.question.topic)), "note")

    def main(self, width: int, height: int) -> Lines:
        key = self.question.answer
        marks = {n: verdict_mark(n == key) for n in (self.verdict.chosen, key) if n}
        options = Options(self.question, width).marked(marks)
        text = statement(self.question, width)
        lines = [*text, [], *options, [], *self._verdict(width), *self._working(width)]
        # Open at the first of the text, the options and the verdict from which the rest is all in sight.
        starts = (0, len(text), len(text) + len(options) + 1)
        top = next((start for start in starts if len(lines) - start <= height), starts[-1])
        if self.fresh:
            self.scroll.top, self.fresh = top, False
        blank: Lines = [[]]
        return self.scroll.window(lines + blank * (top + height - len(lines) if top else 0), width, height)

    def _verdict(self, width: int) -> Lines:
        say, verdict = self.say, self.verdict
        given = verdict.chosen or verdict.typed
        mark = verdict_mark(verdict.correct)
        name = say("right" if verdict.correct else "wrong" if given else "unanswered")
        lines = [
            [mark, Span(name, mark.role), span(f"   {self.app.topic_name(self.question.topic)}", "muted")]
        ]
        if verdict.typed:
            lines.append([Span(f"  {say('your_answer')}  ", "muted"), span(verdict.typed)])
        elif verdict.chosen and not verdict.correct:
            lines += self._option("your_answer", verdict.chosen, width)
        lines += self._option("right_answer", self.question.answer, width)
        if verdict.correct and verdict.typed and not is_key(self.question, verdict.typed):
            lines += paragraph(say("near_enough"), width, "muted")
        if verdict.correct or not given:
            return lines
        if not verdict.mistake_name and not verdict.feedback:
            return [*lines, *paragraph(say("no_mistake"), width, "muted")]
        named = paragraph(verdict.mistake_name, width, "warning") if verdict.mistake_name else []
        return [*lines, heading(say("why_wrong"), width), *named, *drawn(verdict.feedback, width)]

    def _working(self, width: int) -> Lines:
        told = () if self.verdict.correct else self.verdict.feedback  # A statement's reason is in both.
        solution = tuple(block for block in self.question.solution if block not in told)
        lines = [heading(self.say("solution"), width), *drawn(solution, width)] if solution else []
        return [*lines, *paragraph(self.say("code", code=self.question.code), width, "muted")]

    def _option(self, label: str, number: int, width: int) -> Lines:
        head = [Span(f"  {self.say(label)}  ", "muted"), Span(f"{OPTION_MARKS[number - 1]}  ", "label")]
        if self.question.style == "chart":
            return [[*head, Span(self.say("chart_above"), "muted")]]
        room = width - length(head) - 1  # ① may be drawn wide.
        body = drawn(self.question.options[number - 1].body, room)
        return hung(head, body, main_row(body))


class Review(Solution):
    """Solutions to leaf through, from a summary, a report or the notebook."""

    def __init__(self, app: "Toukei", name: str, items: Sequence[Answered], index: int) -> None:
        super().__init__(app)
        self.name, self.items, self.index = name, items, index
        self.show(items[index])

    def title(self) -> str:
        return self.say("numbered", name=self.say(self.name), number=self.index + 1, total=len(self.items))

    def own_keys(self) -> list[Key]:
        return [
            Key("right", partial(self.turn, 1), "neighbours", shown="◂ ▸"),
            Key("left", partial(self.turn, -1)),
            Key("enter", self.app.back),
            *([Key("r", self.same, "retry_same")] if self.name == "notebook" else []),
            Key("a", self.again, "again"),
            self.note_key(),
        ]

    def turn(self, by: int) -> None:
        """Go to the next solution, or the one before."""
        self.index = (self.index + by) % len(self.items)
        self.show(self.items[self.index])

    def same(self) -> None:
        """Try it as it was shown."""
        from toukei.tui import runs

        self.app.open(runs.same(self.app, self.answered.question))

    def again(self) -> None:
        """Try it with new numbers."""
        from toukei.tui import runs

        self.app.open(runs.fresh(self.app, self.question))
