"""The ``runs`` table: the state of the latest practice runs, so that one survives a restart."""

from typing import Any

import msgspec

from toukei.study.store.database import Database
from toukei.study.store.question_table import pack, unpack

_RUNS_KEPT = 50


class RunTable:
    """A run's ``revision`` rises with each change, which shows a second window that it has fallen behind."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, uid: str, revision: int, state: msgspec.Struct, *, resumable: bool) -> None:
        """Store a run's state."""
        upsert = """
            INSERT INTO runs (uid, revision, resumable, state) VALUES (?, ?, ?, ?)
            ON CONFLICT (uid) DO UPDATE SET revision = excluded.revision, state = excluded.state
        """
        with self._database.transaction(write=True) as db:
            db.execute(upsert, (uid, revision, resumable, pack(state)))
            db.execute("DELETE FROM runs WHERE id <= (SELECT max(id) FROM runs) - ?", (_RUNS_KEPT,))

    def newer_than(self, uid: str, revision: int, shape: type) -> Any:
        """A run's state if it has passed this revision, or else None."""
        return self._select("WHERE uid = ? AND revision > ?", (uid, revision), shape)

    def latest_resumable(self, shape: type) -> Any:
        """The state of the last run that was saved as resumable, or None."""
        return self._select("WHERE resumable ORDER BY id DESC LIMIT 1", (), shape)

    def _select(self, clauses: str, values: tuple[object, ...], shape: type) -> Any:
        with self._database.transaction() as db:
            row = db.execute(f"SELECT state FROM runs {clauses}", values).fetchone()
            return unpack(row[0], shape) if row else None
