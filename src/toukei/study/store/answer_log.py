"""The ``answers`` table, with the state that is derived from it kept in step."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from toukei.study.model.answer import Answer
from toukei.study.model.derived_state import apply_answer
from toukei.study.store.database import Database
from toukei.study.store.state_table import StateTable

_COLUMNS = ", ".join(Answer._fields)
_INSERT = f"INSERT OR IGNORE INTO answers (shown, {_COLUMNS}) VALUES (?{', ?' * len(Answer._fields)})"
_IS_MISS = "NOT correct AND mode != 'retry'"


class StoredAnswer(NamedTuple):
    """An answer, and its question's row in the question table."""

    question_row: int
    answer: Answer


class AnswerLog:
    """Every answer, oldest first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, answer: Answer, question_row: int) -> None:
        """Log an answer, unless its ``uid`` is already there."""
        with self._database.transaction(write=True) as db:
            if db.execute(_INSERT, (question_row, *answer)).rowcount:
                states = StateTable(db)
                apply_answer(states, answer)
                states.save()

    def all(self) -> list[StoredAnswer]:
        """The whole log."""
        return self._select("ORDER BY id")

    def of_run(self, run: str) -> list[StoredAnswer]:
        """The answers of one practice run."""
        return self._select("WHERE run = ? ORDER BY id", run)

    def misses(self, limit: int, offset: int, latest: str = "") -> list[StoredAnswer]:
        """Some missed questions, latest first. With ``latest``, counting starts at the miss of that uid."""
        page = f"""
            SELECT id FROM answers
            WHERE {_IS_MISS} AND id <= coalesce((SELECT id FROM answers WHERE uid = ?), 1 << 62)
            ORDER BY id DESC LIMIT ? OFFSET ?
        """
        return self._select(f"WHERE id IN ({page}) ORDER BY id DESC", latest, limit, offset)

    def replace_all(self, answers: Iterable[StoredAnswer]) -> None:
        """Put these in place of the whole log."""
        with self._database.transaction(write=True) as db:
            db.execute("DELETE FROM answers")
            db.executemany(_INSERT, ((row, *answer) for row, answer in answers))
            self.rebuild_state()

    def rebuild_state(self) -> None:
        """Derive the state afresh from the log."""
        with self._database.transaction(write=True) as db:
            states = StateTable(db)
            states.clear()
            for _, answer in self.all():
                apply_answer(states, answer)
            states.save()

    def _select(self, clauses: str, *values: object) -> list[StoredAnswer]:
        with self._database.transaction() as db:
            rows = db.execute(f"SELECT shown, {_COLUMNS} FROM answers {clauses}", values)
            # Not strict, since SQLite has 0 and 1 for false and true.
            return [StoredAnswer(row[0], msgspec.convert(row[1:], Answer, strict=False)) for row in rows]
