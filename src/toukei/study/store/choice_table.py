"""The ``choices`` table: what the candidate has decided, such as the date of the exam."""

from datetime import date
from typing import NamedTuple

import msgspec

from toukei.study.model.answer import Timestamp
from toukei.study.store.database import Database

EXAM_DATE = "exam date"
PLACEMENT = "placement"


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
        return self.all().get(name, DatedChoice(0, "")).value

    def exam_date(self) -> date | None:
        """The day of the real exam, if it has been set."""
        with self._database.transaction():
            text = self.get(EXAM_DATE)
            return msgspec.convert(text, date) if text else None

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
