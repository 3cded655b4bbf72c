"""The ``choices`` table: what the candidate has decided, such as the exam date, and has read."""

from datetime import date
from typing import NamedTuple

import msgspec

from toukei.study.dates import study_day
from toukei.study.model.answer import Timestamp
from toukei.study.store.database import Database

EXAM_DATE = "exam date"
PLACEMENT = "placement"
DAILY_MINUTES = "daily minutes"
DAY_DONE = "day done"
LESSON_READ = "lesson read:"
BOOKMARK = "bookmark:"
"""The last two are followed by a lesson's id, and by an answer's uid."""

DEFAULT_MINUTES, LEAST_MINUTES, MOST_MINUTES = 20, 10, 600


class DatedChoice(NamedTuple):
    """A decision, and when it was made. Of two for one name, the greater is the one that stands."""

    changed: Timestamp
    value: str


class ChoiceTable:
    """Decisions by name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, DatedChoice]:
        """Every decision."""
        with self._database.transaction() as db:
            rows = {name: choice for name, *choice in db.execute("SELECT name, changed, value FROM choices")}
            return msgspec.convert(rows, dict[str, DatedChoice])

    def get(self, name: str) -> str:
        """A decision; empty if none has been made."""
        with self._database.transaction() as db:
            row = db.execute("SELECT value FROM choices WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def exam_date(self) -> date | None:
        """The day of the real exam, if it has been set."""
        with self._database.transaction():
            text = self.get(EXAM_DATE)
            return msgspec.convert(text, date) if text else None

    def daily_minutes(self) -> int:
        """The minutes a day that the plan fills."""
        return min(max(self._number(DAILY_MINUTES) or DEFAULT_MINUTES, LEAST_MINUTES), MOST_MINUTES)

    def day_done(self) -> int:
        """The last day whose planned work was finished."""
        return self._number(DAY_DONE)

    def lessons_read(self) -> dict[str, int]:
        """The day on which each lesson was last read."""
        return {name: study_day(choice.changed) for name, choice in self._with_prefix(LESSON_READ).items()}

    def has_read(self, lesson: str) -> bool:
        """Whether a lesson has been read."""
        return bool(self.get(LESSON_READ + lesson))

    def bookmarks(self) -> set[str]:
        """The uids of the bookmarked answers."""
        return set(self._with_prefix(BOOKMARK))

    def _with_prefix(self, prefix: str) -> dict[str, DatedChoice]:
        """The decisions that are set and whose names start so, by the rest of their names."""
        choices = self.all().items()
        return {
            name.removeprefix(prefix): own for name, own in choices if name.startswith(prefix) and own.value
        }

    def _number(self, name: str) -> int:
        text = self.get(name)
        return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0

    def decide(self, name: str, value: str, now: float) -> None:
        """Make a new decision, which outranks the present one even if the clock has gone back."""
        with self._database.transaction(write=True):
            present = self.all().get(name, DatedChoice(0, ""))
            self.put(name, DatedChoice(max(now, present.changed + 0.001), value))

    def put(self, name: str, choice: DatedChoice) -> None:
        """Store a decision as it is."""
        with self._database.transaction(write=True) as db:
            db.execute(
                "INSERT OR REPLACE INTO choices (name, changed, value) VALUES (?, ?, ?)", (name, *choice)
            )
