"""A mock exam in progress. Each change is saved as it is made, and the clock runs only while it is open."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from toukei.bank.mock_paper import MINUTES
from toukei.errors import ToukeiError
from toukei.question.model import Question
from toukei.study.log import logged
from toukei.study.record import Record
from toukei.study.report import MockReport, items_of, report_of
from toukei.study.run import Clock
from toukei.study.verdict import judge_choice
from toukei.study.words import say

SECONDS = 60 * MINUTES
_SAVE_EVERY = 5
"""The most seconds that a crash gives back."""


class Mock:
    """The paper, the answer sheet and the clock. Places count from 0 and options from 1."""

    def __init__(self, record: Record, clock: Clock, row: int) -> None:
        self.id, self._record, self._clock = row, record, clock
        with record.transaction() as db:
            seed, place = db.execute("SELECT seed, place FROM mocks WHERE id = ?", (row,)).fetchone()
            items = items_of(record, row)
        self.seed, self.place = int(seed), int(place)
        self.questions = [item.question for item in items]
        self.chosen = [item.verdict.chosen for item in items]
        self.flagged = [item.flagged for item in items]
        self._used = sum(item.seconds for item in items)
        self._since: float | None = None

    @classmethod
    def start(cls, record: Record, clock: Clock, seed: int, questions: Sequence[Question]) -> Self:
        """Store a new paper, and start its clock."""
        with record.transaction(write=True) as db:
            row = db.execute(
                "INSERT INTO mocks (seed, started) VALUES (?, ?)", (str(seed), clock())
            ).lastrowid
            items = [(row, place, record.keep(question)) for place, question in enumerate(questions)]
            db.executemany("INSERT INTO mock_items (mock, place, shown) VALUES (?, ?, ?)", items)
            mock = cls(record, clock, row or 0)
        mock.tick()
        return mock

    @classmethod
    def unfinished(cls, record: Record, clock: Clock) -> Self | None:
        """The latest paper that was not handed in. Its clock starts again at the first tick or change."""
        with record.transaction() as db:
            (row,) = db.execute("SELECT max(id) FROM mocks WHERE finished IS NULL").fetchone()
            return cls(record, clock, row) if row else None

    @property
    def remaining(self) -> float:
        """The seconds left."""
        return max(0.0, round(SECONDS - self._used - self._unsaved(self._clock()), 6))

    @property
    def expired(self) -> bool:
        """Whether time is up, so that the paper can only be read and handed in."""
        return not self.remaining

    def tick(self) -> None:
        """Keep the clock running, and save it every few seconds."""
        if self._since is None:
            self._since = self._clock()
        elif self._unsaved(self._clock()) >= _SAVE_EVERY:
            self.go(self.place)

    def excuse(self, seconds: float) -> None:
        """Give back the time in which the computer was asleep."""
        if self._since is not None:
            self._since += seconds

    def save(self) -> None:
        """Save the clock and stop it, on leaving the exam."""
        if self._since is not None:
            self.go(self.place)
            self._since = None

    def go(self, place: int) -> None:
        """Turn to a question; beyond either end, to that end."""
        place = min(max(place, 0), len(self.questions) - 1)
        with self._change() as db:
            db.execute("UPDATE mocks SET place = ? WHERE id = ?", (place, self.id))
        self.place = place

    def choose(self, option: int | None) -> None:
        """Mark an option for the current question, or rub the mark out."""
        if self.expired:
            raise ToukeiError(say("time is up", self.questions[0].lang))
        judge_choice(self.questions[self.place], option)  # refuses an option that is not there
        with self._change() as db:
            self._set(db, "chosen = ?", option)
        self.chosen[self.place] = option

    def flag(self) -> None:
        """Flag the current question for review, or unflag it."""
        with self._change() as db:
            self._set(db, "flagged = ?", not self.flagged[self.place])
        self.flagged[self.place] = not self.flagged[self.place]

    def hand_in(self) -> MockReport:
        """Mark the paper, once however often it is called. A blank scores nothing, and is not logged."""
        with self._record.transaction(write=True) as db:
            if self._is_open(db):
                now = self._clock()
                self._set(db, "seconds = seconds + ?", self._unsaved(now))
                items = items_of(self._record, self.id)
                for item in items:
                    if item.verdict.chosen is not None:
                        self._record.add(
                            logged(item.question, item.verdict, "mock", item.seconds, now), item.shown
                        )
                correct = sum(item.verdict.correct for item in items)
                db.execute("UPDATE mocks SET finished = ?, correct = ? WHERE id = ?", (now, correct, self.id))
            report = report_of(self._record, self.id)
        self._used, self._since = report.seconds, None
        return report

    def discard(self) -> None:
        """Throw an unfinished paper away, with its answers."""
        with self._record.transaction(write=True) as db:
            if self._is_open(db):
                db.execute(
                    "DELETE FROM shown WHERE id IN (SELECT shown FROM mock_items WHERE mock = ?)", (self.id,)
                )
                db.execute("DELETE FROM mock_items WHERE mock = ?", (self.id,))
                db.execute("DELETE FROM mocks WHERE id = ?", (self.id,))
        self._since = None

    @contextmanager
    def _change(self) -> Iterator[sqlite3.Connection]:
        """A transaction that also charges the time since the last one to the current question."""
        now = self._clock()
        spent = self._unsaved(now)
        with self._record.transaction(write=True) as db:
            if not self._is_open(db):
                raise ToukeiError(say("mock is closed", self.questions[0].lang))
            self._set(db, "seconds = seconds + ?", spent)
            yield db
        self._used, self._since = self._used + spent, now

    def _unsaved(self, now: float) -> float:
        return 0.0 if self._since is None else max(0.0, min(now - self._since, SECONDS - self._used))

    def _is_open(self, db: sqlite3.Connection) -> bool:
        return bool(
            db.execute("SELECT 1 FROM mocks WHERE id = ? AND finished IS NULL", (self.id,)).fetchone()
        )

    def _set(self, db: sqlite3.Connection, assignment: str, value: object) -> None:
        db.execute(
            f"UPDATE mock_items SET {assignment} WHERE mock = ? AND place = ?", (value, self.id, self.place)
        )
