"""The mock exam: its questions, and the grid of them all."""

from functools import partial
from typing import TYPE_CHECKING

from toukei.study.mock import Mock
from toukei.study.words import clock
from toukei.tui.confirm import Confirm
from toukei.tui.lines import POINTER, Line, Lines, Span, paragraph, styled
from toukei.tui.posed import Posed
from toukei.tui.report import Report
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

FLAG = "⚑"
_HURRY = 5 * 60
_ACROSS = 5


class Exam(Posed):
    """A choice is saved as it is made, and nothing is marked until the paper is handed in."""

    def __init__(self, app: "Toukei", mock: Mock) -> None:
        super().__init__(app)
        self.mock = mock
        self.go(mock.place)

    def title(self) -> str:
        place, total = self.mock.place, len(self.mock.questions)
        text = self.say("numbered", name=self.say("exam"), number=place + 1, total=total)
        return f"{text}  {FLAG} {self.say('flagged')}" if self.mock.flagged[place] else text

    def status(self) -> Line:
        left = self.mock.remaining
        return [Span(self.say("remaining", time=clock(left)), "wrong" if left < _HURRY else "header")]

    def own_keys(self) -> list[Key]:
        place = self.mock.place
        return [
            *self.choice_keys(),
            Key("enter", self.go_on, "next"),
            Key("right n", partial(self.go, place + 1), "neighbours", in_bar=False, shown="◂ ▸"),
            Key("left p", partial(self.go, place - 1), "previous"),
            Key("f", self.mock.flag, "flag"),
            Key("g", self.overview, "grid"),
            Key("x 0", self.rub_out, "rub_out", in_bar=False),
            Key("h", self.ask_to_hand_in, "hand_in", in_bar=False),
        ]

    def go(self, place: int) -> None:
        """Turn to a question."""
        self.mock.go(place)
        self.pose(self.mock.questions[self.mock.place], self.mock.chosen[self.mock.place])

    def go_on(self) -> None:
        """Turn to the next question, or from the last one to the grid."""
        if self.mock.place + 1 < len(self.mock.questions):
            self.go(self.mock.place + 1)
        else:
            self.overview()

    def overview(self) -> None:
        """Open the grid."""
        self.app.open(Grid(self))

    def choose(self, number: int) -> None:
        self.mock.choose(number)
        super().choose(number)

    def rub_out(self) -> None:
        """Leave the question unanswered."""
        self.mock.choose(None)
        self.chosen = None

    def counts(self) -> str:
        """How much is answered, blank and flagged."""
        blank, flagged = self.mock.chosen.count(None), sum(self.mock.flagged)
        return self.say("counts", answered=len(self.mock.chosen) - blank, blank=blank, flagged=flagged)

    def ask_to_hand_in(self) -> None:
        """Hand in, after asking."""
        self.app.open(
            Confirm(self.app, "hand_in", lambda: f"{self.counts()}\n{self.say('hand_in_sure')}", self.hand_in)
        )

    def hand_in(self) -> None:
        """Mark the paper, and put the report in place of the exam and whatever is open above it."""
        report = Report(self.app, self.mock.hand_in())
        while self.app.views[-1] is not self:
            self.app.back()
        self.app.swap(report)

    def leave(self) -> None:
        self.app.open(Confirm(self.app, "pause", partial(self.say, "pause_sure"), self.app.back))

    @property
    def ticking(self) -> bool:
        return True

    def tick(self) -> None:
        if self.mock.expired:
            self.hand_in()
            self.app.notice = self.say("time_up")
        else:
            self.mock.tick()

    def slept(self, seconds: float) -> None:
        self.mock.excuse(seconds)

    def close(self) -> None:
        self.mock.save()


class Grid(View):
    """Every question's answer and flag at a glance."""

    def __init__(self, exam: Exam) -> None:
        super().__init__(exam.app)
        self.exam, self.mock, self.cursor = exam, exam.mock, exam.mock.place

    def title(self) -> str:
        return self.say("grid_title")

    def status(self) -> Line:
        return self.exam.status()

    def keys(self) -> list[Key]:
        return [
            Key("right", partial(self.move, 1), "move", shown="▴▾◂▸"),
            Key("left", partial(self.move, -1)),
            Key("down j", partial(self.move, _ACROSS)),
            Key("up k", partial(self.move, -_ACROSS)),
            Key("enter", partial(self.open, self.cursor), "open"),
            Key("h", self.exam.ask_to_hand_in, "hand_in"),
            Key("escape q g", self.app.back, "back"),
        ]

    def move(self, by: int) -> None:
        """Move the pointer."""
        self.cursor = (self.cursor + by) % len(self.mock.questions)

    def open(self, place: int) -> None:
        """Go to a question."""
        self.exam.go(place)
        self.app.back()

    def draw(self, width: int, height: int) -> Lines:
        cells = [self._cell(place) for place in range(len(self.mock.questions))]
        rows = [
            [part for cell in cells[i : i + _ACROSS] for part in cell] for i in range(0, len(cells), _ACROSS)
        ]
        gap: Lines = [[]] if height > 2 * len(rows) + 3 else []
        return [
            [],
            *paragraph(self.exam.counts(), width),
            [],
            *(line for row in rows for line in (row, *gap)),
        ]

    def _cell(self, place: int) -> Line:
        here, chosen = place == self.cursor, self.mock.chosen[place]
        cell = [
            Span(f"{POINTER if here else ' '}{place + 1:>2} ", "" if chosen else "header"),
            # A plain digit, since a row of ① would drift where they are drawn wide.
            Span(f"[{chosen}]", "label") if chosen else Span("[ ]", "muted"),
            Span(f" {FLAG} " if self.mock.flagged[place] else "   ", "warning"),
        ]
        return [*styled(cell, "chosen" if here else "", partial(self.open, place)), Span(" ")]
