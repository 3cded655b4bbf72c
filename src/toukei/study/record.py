"""The record: the answer log, with the state derived from it kept in step."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import msgspec

from toukei.question.model import Question
from toukei.study import database
from toukei.study.log import COLUMNS, Answer
from toukei.study.state import Ledger, Overall, absorb

_INSERT = f"INSERT INTO answers (shown, {COLUMNS}) VALUES (?{', ?' * len(Answer._fields)})"


class Record:
    """One candidate's file. Several processes can have it open; nothing is cached between transactions."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self.path = db, path

    @classmethod
    def open(cls, path: Path | None = None, *, create: bool = True) -> Self:
        """The record at ``path``, or the user's. Without ``create``, a missing one is empty and in memory."""
        path = path or database.record_path()
        with database.reported(path):
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            record = cls(database.connect(path if create or path.exists() else ":memory:"), path)
            try:
                record._prepare()
            except BaseException:
                record.close()
                raise
        return record

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """One consistent view, committed on leaving. One inside another is part of the outer one."""
        if self._db.in_transaction:
            yield self._db
            return
        with database.reported(self.path):
            self._db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield self._db
                self._db.execute("COMMIT")
            except (msgspec.DecodeError, zlib.error):
                raise database.damaged(self.path) from None
            finally:
                with suppress(sqlite3.Error):
                    self._db.rollback()

    def add(self, answer: Answer, question: Question | int) -> None:
        """Log an answer to a question, or to one that ``keep`` has stored."""
        with self.transaction(write=True) as db:
            db.execute(_INSERT, (question if isinstance(question, int) else self.keep(question), *answer))
            ledger = Ledger(db)
            absorb(ledger, answer)
            ledger.flush()

    def keep(self, question: Question) -> int:
        """Store a question as it is shown, and return its row."""
        with self.transaction(write=True) as db:
            # Text straight from a bank's file is a subclass of str, which msgspec leaves to the hook.
            packed = zlib.compress(msgspec.json.encode(question, enc_hook=str))
            return db.execute("INSERT INTO shown (question) VALUES (?)", (packed,)).lastrowid or 0

    def shown(self, row: int) -> Question:
        """A stored question."""
        with self.transaction() as db:
            (packed,) = db.execute("SELECT question FROM shown WHERE id = ?", (row,)).fetchone()
            return msgspec.json.decode(zlib.decompress(packed), type=Question)

    def answers(self) -> list[Answer]:
        """The whole log, oldest first."""
        with self.transaction() as db:
            return list(map(Answer._make, db.execute(f"SELECT {COLUMNS} FROM answers ORDER BY id")))

    def overall(self) -> Overall:
        """The totals."""
        with self.transaction() as db:
            return Ledger(db).read(Overall)

    def misses(self) -> int:
        """How many questions the notebook holds."""
        return self.overall().misses

    def rebuild(self) -> None:
        """Derive the state afresh from the log."""
        with self.transaction(write=True) as db:
            db.execute("DELETE FROM state")
            ledger = Ledger(db)
            for answer in self.answers():
                absorb(ledger, answer)
            ledger.flush()

    def choice(self, name: str) -> str:
        """Something that the candidate has decided, such as the exam's date; empty if undecided."""
        with self.transaction() as db:
            row = db.execute("SELECT value FROM choices WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def set_choice(self, name: str, value: str) -> None:
        """Save a decision."""
        with self.transaction(write=True) as db:
            db.execute("INSERT OR REPLACE INTO choices VALUES (?, ?)", (name, value))

    def copy_to(self, target: Path) -> None:
        """Check the whole file, and write a copy of it."""
        with database.reported(self.path):
            database.version_of(self._db, self.path, thorough=True)
        with database.reported(target):
            database.copy_to(self._db, target)

    def _prepare(self) -> None:
        version = database.version_of(self._db, self.path)
        if 0 < version < len(database.MIGRATIONS):
            database.copy_to(self._db, database.spare_name(self.path, f"version-{version}"))
        database.make_durable(self._db)
        if version < len(database.MIGRATIONS):
            with self.transaction(write=True) as db:
                database.migrate(db)
                self.rebuild()
