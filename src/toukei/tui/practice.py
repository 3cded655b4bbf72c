"""A run of practice: a question, its feedback, the next question, and at the end a summary."""

from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.study import words as study_words
from toukei.study.run import Run, Turn
from toukei.study.typed import MAX_LENGTH, can_type, hint
from toukei.tui.field import Field
from toukei.tui.lines import RIGHT, WRONG, Line, Lines, Span, paragraph
from toukei.tui.posed import Posed
from toukei.tui.solution import Answered, Solution
from toukei.tui.summary import Outcome, Summary
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_NUMERALS = "0123456789.,-+/%e分の*x^()√="
"""With the signs of a sum, which is then refused: to drop them would turn 514*8 into 5148."""


class Practice:
    """What the views of one run share. ``name`` is its title in ``words``."""

    def __init__(self, app: "Toukei", name: str, run: Run) -> None:
        self.app, self.name, self.run = app, name, run
        self.outcomes: list[Outcome] = []
        self.title: dict[str, int] = {}
        self._ahead: list[Turn | None] = []

    def start(self) -> View:
        """The first question."""
        if (first := self.advance()) is None:
            raise ToukeiError("\n".join([self.app.say("none_made"), *self.app.problems[-3:]]))
        return first

    def look_ahead(self) -> None:
        """Draw the next question, once the answer that it may depend on is in."""
        if not self._ahead:
            self._ahead.append(self.run.next())

    def advance(self) -> "Asking | None":
        """The next question, or None at the end."""
        self.look_ahead()
        turn = self._ahead.pop()
        self.title = {"number": self.run.number, "total": self.run.total}
        return Asking(self, self.run, turn) if turn else None

    def go_on(self) -> None:
        """Show the next question, or finish."""
        if view := self.advance():
            self.app.swap(view)
        else:
            self.finish()

    def finish(self) -> None:
        """Sum up, unless there is nothing to add to what was just seen."""
        if not self.outcomes or (self.run.total == 1 and len(self.app.views) > 1):
            self.app.back()
        else:
            self.app.swap(Summary(self.app, self.name, self.outcomes))

    def heading(self, run: Run, turn: Turn) -> str:
        """The title. It leaves out the topic, which would give the method away."""
        say = self.app.say
        text = say("numbered" if run is self.run else "once_more", name=say(self.name), **self.title)
        if turn.question.part:
            text += say("part", part=turn.question.part)
        return f"{text}  {study_words.say(turn.reason, self.app.lang)}" if run.mode == "today" else text

    def score(self) -> Line:
        """Right and wrong so far."""
        right = sum(outcome.correct for outcome in self.outcomes)
        wrong = len(self.outcomes) - right
        return (
            [Span(f"{RIGHT} {right} ", "right"), Span(f"{WRONG} {wrong}", "wrong")] if self.outcomes else []
        )


class Asking(Posed):
    """A question waiting for its answer."""

    def __init__(self, practice: Practice, run: Run, turn: Turn) -> None:
        super().__init__(practice.app)
        self.practice, self.run, self.turn = practice, run, turn
        self.field = Field("", MAX_LENGTH, _NUMERALS)
        self.since = monotonic()
        self.pose(turn.question)

    @property
    def typing(self) -> bool:
        """Whether the options are hidden, and a number is to be typed."""
        return self.app.settings.typed and can_type(self.question)

    def title(self) -> str:
        return self.practice.heading(self.run, self.turn)

    def status(self) -> Line:
        return self.practice.score()

    def own_keys(self) -> list[Key]:
        keys = self.field.keys() if self.typing else self.choice_keys(sideways=True)
        keys += [
            Key("enter", self.confirm, "confirm"),
            Key("x 0", partial(self.settle, None, None), "dont_know"),
        ]
        if can_type(self.question):
            switch = partial(self.app.remember, typed=not self.typing)
            keys.append(Key("i", switch, "show_options" if self.typing else "type_it"))
        return keys

    def write(self, character: str) -> bool:
        gives_up = character == "x" and not self.field.text
        return super().write(character) or (self.typing and not gives_up and self.field.write(character))

    def answer_rows(self, width: int, room: int) -> list[Lines]:
        if not self.typing:
            return super().answer_rows(width, room)
        entry = [Span(self.say("typed"), "label"), *self.field.draw(MAX_LENGTH + 2)]
        entry += paragraph(f"  {self.question.unit}", width)[0]
        return [[entry, *paragraph(hint(self.question), width, "muted")]]

    def click(self, number: int) -> None:
        if number == self.chosen:
            self.confirm()
        else:
            self.choose(number)

    def confirm(self) -> None:
        """Give the selected option, or the typed number."""
        if self.typing and self.field.text:
            self.settle(None, self.field.text)
        elif not self.typing and self.chosen:
            self.settle(self.chosen, None)
        else:
            self.app.notice = self.say("type_first" if self.typing else "choose_first")

    def settle(self, chosen: int | None, typed: str | None) -> None:
        """Record the answer, and only then show the verdict. If it cannot be saved the question stays."""
        seconds = monotonic() - self.since
        if typed:
            verdict = self.run.type_in(typed, seconds)
        else:
            verdict = self.run.choose(chosen, seconds) if chosen else self.run.dont_know(seconds)
        answered = Answered(self.question, chosen, typed)
        self.practice.outcomes.append(Outcome(answered, verdict.correct, seconds))
        self.app.swap(Feedback(self, answered))

    def leave(self) -> None:
        self.practice.finish()


class Feedback(Solution):
    """The solution of the question just answered."""

    def __init__(self, asked: Asking, answered: Answered) -> None:
        super().__init__(asked.app)
        self.asked, self.practice = asked, asked.practice
        self.show(answered)

    def title(self) -> str:
        return self.asked.title()

    def status(self) -> Line:
        return self.practice.score()

    def own_keys(self) -> list[Key]:
        return [Key("enter", self.practice.go_on, "next"), Key("a", self.again, "again"), self.note_key()]

    def again(self) -> None:
        """Ask the same template with new numbers; the run then goes on where it was."""
        run = self.app.coach.retry_fresh(self.question, fresh_seed(), self.app.lang)
        if turn := run.next():
            self.app.swap(Asking(self.practice, run, turn))

    def prepare(self) -> None:
        self.practice.look_ahead()

    def leave(self) -> None:
        self.practice.finish()
