"""A record that is offered for merging: its bytes, its rows, its packed questions and its schema."""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from fuzz.campaign import Case
from fuzz.databases import load_database, reset_database
from fuzz.mutators import mutate_bytes, mutate_json, mutate_tree
from fuzz.rendering import blocks_of
from fuzz.strict_client import StrictClient, fixed_clock
from toukei.bank.bank import Bank
from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.render.terminal.blocks import lay_out
from toukei.study import Record, StudySession
from toukei.web.templating import url

_RELEASED = Path(__file__).parents[2] / "released" / "files" / "record.sqlite"
_PAGES = ("home", "progress", "plan", "habits", "notebook", "mocks", "topics")
_WORDS = (
    *("mock", "guessed", "retry", "placement", "exam date", "daily minutes"),
    *("day done", "lesson read:", "bookmark:"),
    *("9999-12-31", "0001-01-01", "regression", "primer.sigma"),
    *("en", "chart", "pie", r"\frac", r"\left(", "^"),
)
_TABLES = ("answers", "mocks", "mock_items", "choices", "shown")
_ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT old.* FROM n, old"
_SCHEMA_CHANGES = (
    "DROP TABLE {table}",
    "ALTER TABLE {table} RENAME TO old; CREATE TABLE {table} AS SELECT old.* FROM old, (VALUES (1), (2))",
    "ALTER TABLE {table} RENAME TO old; CREATE VIEW {table} AS " + _ENDLESS,
    "CREATE TRIGGER again AFTER UPDATE ON {table} BEGIN DELETE FROM {table}; END",
    "PRAGMA user_version = {number}",
)


class Target:
    def __init__(self, folder: Path) -> None:
        self.path, bank = folder / "other.sqlite", Bank()
        self.record = Record.in_memory()
        self.session = StudySession(bank, self.record, Translator("ja"), fixed_clock)
        self.web = StrictClient(bank, self.record, folder)
        self.db = self.record.database.connection
        self._study(seed=1)
        self.own = self.db.serialize()  # The other copy shares this much, and its unfinished mock.
        self.session.resume_mock().hand_in()
        self._study(seed=2)
        with closing(load_database(_RELEASED.read_bytes())) as released:
            released.execute("DELETE FROM answers WHERE id > 4")
            self.seeds = [{"record": _shrink(db)} for db in (released, self.db, self.db, self.db)]

    def mutate(self, case: Case, rng: Random) -> Case:
        with (
            closing(load_database(case["record"])) as db,
            suppress(sqlite3.Error, zlib.error, OverflowError, TypeError),
        ):
            db.set_progress_handler(lambda: 1, 100_000)  # An earlier mutation may have left an endless view.
            if (kind := rng.random()) < 0.45:
                _mutate_row(db, rng)
            elif kind < 0.85:
                row, packed = rng.choice(
                    db.execute("SELECT id, question FROM shown").fetchall() or [(0, b"")]
                )
                packed = zlib.compress(mutate_json(zlib.decompress(packed), rng, _WORDS))
                db.execute("UPDATE shown SET question = ? WHERE id = ?", (packed, row))
            elif kind < 0.88:
                db.executescript(
                    rng.choice(_SCHEMA_CHANGES).format(table=rng.choice(_TABLES), number=rng.randrange(6))
                )
            if kind < 0.88:
                return {"record": db.serialize()}
        return {"record": mutate_bytes(case["record"], rng)}

    def run(self, case: Case) -> None:
        self.path.write_bytes(case["record"])
        reset_database(self.db, self.own)
        before, own_uids = list(self.db.iterdump()), self._uids()
        try:
            self.session.merge(self.path)
        except ToukeiError:
            assert list(self.db.iterdump()) == before, "a refused merge changed the record"
            raise
        assert self._uids() >= own_uids, "a merge lost an answer"
        assert self.path.read_bytes() == case["record"], "a merge changed the other copy"
        self._open_everything()

    def _uids(self) -> set[str]:
        return {uid for (uid,) in self.db.execute("SELECT uid FROM answers")}

    def _open_everything(self) -> None:
        addresses = [*map(url, _PAGES), url("record", **{"as": "csv"})]
        addresses += [url("review", answer=uid) for uid in sorted(self._uids())]
        for mock in self.record.mocks.scores():
            addresses.append(url("report", id=mock.id))
            addresses += [url("review", mock=mock.id, index=index) for index in range(mock.questions)]
        for address in (*addresses, url("mock")):
            response = self.web.get(address)
            assert response.status == 200, f"{address[:200]} does not open: {response.text('body')}"
        for (row,) in self.db.execute("SELECT id FROM shown").fetchall():
            lay_out(blocks_of(self.record.questions.get(row)), 60)

    def _study(self, seed: int) -> None:
        """Answer a few questions, with figures among them, and begin a mock exam that is cut to two."""
        flow = self.session.start_practice(["descriptive", "bivariate"], count=3, seed=seed)
        for option in (1, 2, 3):
            flow.choose(option)
            flow.next()
        self.session.toggle_bookmark(min(self._uids()))
        self.session.set_daily_minutes(30)
        mock = self.session.open_mock(seed, half=True)
        mock.choose(1)
        mock.pause()
        _shrink(self.db)


def _shrink(db: sqlite3.Connection) -> bytes:
    db.executescript("""
        DELETE FROM mock_items WHERE place > 1;
        UPDATE mocks SET place = 0;
        DELETE FROM shown WHERE id NOT IN (SELECT shown FROM answers UNION SELECT shown FROM mock_items);
        VACUUM
    """)
    return db.serialize()


def _mutate_row(db: sqlite3.Connection, rng: Random) -> None:
    """Change one cell, or a whole column, or delete the rows that have one of its values."""
    table = rng.choice(("answers", "answers", *_TABLES[:-1]))
    cursor = db.execute(f"SELECT * FROM {table}")
    if not (rows := cursor.fetchall()):
        return
    index = rng.randrange(len(cursor.description))
    column, old = cursor.description[index][0], rng.choice(rows)[index]
    new = rng.choice(
        (rng.choice(rows)[index], b"\xff", 3e10, 1_100_000, *[mutate_tree(old, rng, _WORDS)] * 12)
    )
    if rng.random() < 0.1:
        db.execute(f"DELETE FROM {table} WHERE {column} IS ?", (old,))
    else:
        db.execute(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} IS ?", (new, old))
