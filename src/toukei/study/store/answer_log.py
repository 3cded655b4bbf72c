"""The ``answers`` table, with the state that is derived from it kept in step."""

from collections.abc import Iterable, Sequence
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


class AnswerQuery(NamedTuple):
    """The missed questions, or with ``uids`` just those answers, narrowed by whatever else is given."""

    topics: Sequence[str] | None = None
    templates: Sequence[str] | None = None
    uids: Sequence[str] | None = None
    latest: str = ""
    """The uid of the last answer to consider, so that later ones do not shift a list."""

    def as_sql(self) -> tuple[str, list[str]]:
        """The condition, and its values."""
        lists = {"topic": self.topics, "template": self.templates, "uid": self.uids}
        given = {
            column: msgspec.json.encode(own, enc_hook=str).decode()
            for column, own in lists.items()
            if own is not None
        }
        conditions = [f"{column} IN (SELECT value FROM json_each(?))" for column in given]
        conditions.append("id <= coalesce((SELECT id FROM answers WHERE uid = nullif(?, '')), 1 << 62)")
        return " AND ".join(conditions + [_IS_MISS] * (self.uids is None)), [*given.values(), self.latest]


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
        return self._select("WHERE run = ? AND mode != 'guessed' ORDER BY id", run)

    def find(self, query: AnswerQuery, limit: int, offset: int = 0) -> list[StoredAnswer]:
        """Some of the answers that a query describes, latest first."""
        condition, values = query.as_sql()
        page = f"SELECT id FROM answers WHERE {condition} ORDER BY id DESC LIMIT ? OFFSET ?"
        return self._select(f"WHERE id IN ({page}) ORDER BY id DESC", *values, limit, offset)

    def count(self, query: AnswerQuery) -> int:
        """How many answers a query describes."""
        condition, values = query.as_sql()
        with self._database.transaction() as db:
            return int(db.execute(f"SELECT count(*) FROM answers WHERE {condition}", values).fetchone()[0])

    def recent_templates(self, since_day: int) -> set[str]:
        """The templates of the answers from that day on, looking back over at most 1,000 answers."""
        latest = "SELECT template, day FROM answers ORDER BY id DESC LIMIT 1000"
        query = f"SELECT template FROM ({latest}) WHERE day >= ?"
        with self._database.transaction() as db:
            return {template for (template,) in db.execute(query, (since_day,))}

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
