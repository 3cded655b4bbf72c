"""The mistake notebook."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from toukei.bank.loading.syllabus import in_language
from toukei.study.notebook import Note
from toukei.tui import runs
from toukei.tui.lines import Lines, Span, heading, paragraph, span, spread
from toukei.tui.menu import Menu, Row
from toukei.tui.posed import statement
from toukei.tui.solution import Answered, Review
from toukei.tui.view import Key

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

PAGE = 50
_PREVIEW = 5


class Notebook(Menu):
    """Missed questions, latest first, with the start of the one at the pointer."""

    open_word = "review"

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.notes: list[Note] = []

    def enter(self) -> None:
        here = self.notes[self.cursor].id if self.notes else None
        coach = self.app.coach
        self.total, self.notes = coach.record.misses(), coach.notebook(self.cursor + PAGE)
        self.move(next((i for i, note in enumerate(self.notes) if note.id == here), 0) - self.cursor)

    def title(self) -> str:
        return (
            f"{self.say('notebook')}  {self.cursor + 1}/{self.total}" if self.notes else self.say("notebook")
        )

    def move(self, rows: int) -> None:
        super().move(rows)
        if self.cursor >= len(self.notes) - 1 and len(self.notes) < self.total:
            self.notes += self.app.coach.notebook(PAGE, len(self.notes))
        self.cursor = max(0, min(self.cursor, len(self.notes) - 1))

    def head(self, width: int) -> Lines:
        return [] if self.notes else [[], *paragraph(self.say("no_notes"), width, "muted")]

    def rows(self, width: int) -> list[Row]:
        rows = []
        for index, note in enumerate(self.notes):
            left = [Span(f"{datetime.fromtimestamp(note.at):%m/%d}  ", "muted")]
            left += [
                span(self.app.topic_name(note.question.topic)),
                span(f"  {self._mistake(note)}", "warning"),
            ]
            right = [Span(self.say("mended"), "right")] if note.mended else []
            rows.append(Row(spread(left, right, width - 1), partial(self.review, index)))
        return rows

    def foot(self, width: int) -> Lines:
        if not self.notes:
            return []
        lines = statement(self.app.translated(self.notes[self.cursor].question), width)
        return [heading(self.say("preview"), width), *[*lines, *[[]] * _PREVIEW][:_PREVIEW]]

    def own_keys(self) -> list[Key]:
        if not self.notes:
            return []
        app, note = self.app, self.notes[self.cursor]
        return [
            Key("r", lambda: app.open(runs.same(app, note.question)), "retry_same"),
            Key("a", lambda: app.open(runs.fresh(app, note.question)), "again"),
        ]

    def review(self, index: int) -> None:
        """Open a question as it was shown, with its solution."""
        items = [Answered(note.question, note.chosen, note.typed) for note in self.notes]
        self.app.open(Review(self.app, "notebook", items, index))

    def _mistake(self, note: Note) -> str:
        """Its name as it was shown, unless that was in the other language."""
        question = note.question
        if question.lang != self.app.lang and note.chosen:
            known = self.app.bank.mistakes.get(question.options[note.chosen - 1].mistake or "")
            return in_language(known.name, self.app.lang) if known else note.mistake_name
        return note.mistake_name
