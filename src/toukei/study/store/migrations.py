"""The record's schema, as the numbered steps that build it."""

import re
import sqlite3
from pathlib import Path

from toukei.i18n import Message
from toukei.study.store.errors import UnusableRecord, damaged_file

APPLICATION_ID = int.from_bytes(b"TKEI")
MIGRATIONS = [
    """
    CREATE TABLE shown (id INTEGER PRIMARY KEY, question BLOB NOT NULL);
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY, shown INTEGER NOT NULL REFERENCES shown,
        at REAL NOT NULL, day INTEGER NOT NULL, mode TEXT NOT NULL,
        template TEXT NOT NULL, seed TEXT NOT NULL, part INTEGER NOT NULL,
        topic TEXT NOT NULL, level INTEGER NOT NULL, offered TEXT NOT NULL,
        chosen INTEGER, typed TEXT, correct INTEGER NOT NULL,
        mistake TEXT, mistake_name TEXT NOT NULL, seconds REAL NOT NULL
    );
    CREATE INDEX misses ON answers (id) WHERE NOT correct AND mode != 'retry';
    CREATE TABLE state (kind TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (kind, key)) WITHOUT ROWID;
    CREATE TABLE choices (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE mocks (
        id INTEGER PRIMARY KEY AUTOINCREMENT, seed TEXT NOT NULL, started REAL NOT NULL,
        place INTEGER NOT NULL DEFAULT 0, finished REAL, correct INTEGER
    );
    CREATE TABLE mock_items (
        mock INTEGER REFERENCES mocks, place INTEGER, shown INTEGER NOT NULL REFERENCES shown,
        chosen INTEGER, flagged INTEGER NOT NULL DEFAULT 0, seconds REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (mock, place)
    ) WITHOUT ROWID
    """,
    # Ids for merging. Those of earlier rows are made from their contents, so that every copy makes the same.
    """
    ALTER TABLE mocks ADD COLUMN paper TEXT NOT NULL DEFAULT '';
    ALTER TABLE mocks ADD COLUMN discarded INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE mocks ADD COLUMN holder TEXT NOT NULL DEFAULT '';
    ALTER TABLE mock_items ADD COLUMN chosen_at REAL NOT NULL DEFAULT 0;
    ALTER TABLE choices ADD COLUMN changed REAL NOT NULL DEFAULT 0;
    ALTER TABLE answers ADD COLUMN uid TEXT NOT NULL DEFAULT '';
    ALTER TABLE answers ADD COLUMN run TEXT NOT NULL DEFAULT '';
    UPDATE mocks SET paper = printf('%d-%s', started * 1000000, seed);
    UPDATE mock_items SET chosen_at = seconds WHERE chosen NOT NULL;
    UPDATE answers SET uid = printf('%d-%s-%d-%d', at * 1000000, seed, seconds * 1000000, chosen);
    UPDATE answers SET uid = printf('%s-%02d-%d', mocks.paper, item.place, item.chosen), run = mocks.paper
        FROM mock_items AS item JOIN mocks ON mocks.id = item.mock WHERE item.shown = answers.shown;
    UPDATE answers SET uid = printf('%s-%d', uid, id)
        WHERE id NOT IN (SELECT min(id) FROM answers GROUP BY uid);
    CREATE UNIQUE INDEX answers_by_uid ON answers (uid);
    CREATE INDEX answers_by_run ON answers (run);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL,
        resumable INTEGER NOT NULL, state BLOB NOT NULL
    )
    """,
    """
    ALTER TABLE answers ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE answers ADD COLUMN taught INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE mocks ADD COLUMN tailored INTEGER NOT NULL DEFAULT 0;
    DELETE FROM runs
    """,
    "ALTER TABLE answers ADD COLUMN option_count INTEGER NOT NULL DEFAULT 5",
    "ALTER TABLE mocks ADD COLUMN undrawn TEXT NOT NULL DEFAULT '[]'",
]
"""The schema's version is how many of these have been applied. Add to the end; never edit one."""

_TABLES = frozenset(re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS)))
_CHECKED_BYTES = 8_000_000
"""A larger file is not read whole on opening; damage in it is reported when it is met."""


def schema_version(db: sqlite3.Connection, path: Path, *, thorough: bool = False) -> int:
    """The file's version; 0 if it has no tables yet. It refuses a file that we must not write to."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, tables) == (0, 0, 0):
        return 0
    if application != APPLICATION_ID or version < 1:
        raise damaged_file(path)
    if version > len(MIGRATIONS):
        raise UnusableRecord(
            Message(
                "{path}: a newer toukei wrote this, so it has been left as it is. Update toukei.", path=path
            )
        )
    if _has_foreign_code(db):
        raise damaged_file(path)
    thorough = thorough or version < len(MIGRATIONS) or path.stat().st_size <= _CHECKED_BYTES
    if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise damaged_file(path)
    return int(version)


def _has_foreign_code(db: sqlite3.Connection) -> bool:
    """A trigger, or a view in the place of a table, would be run by our queries and might never end."""
    listed = db.execute("SELECT type, lower(name) FROM sqlite_master")
    return any(kind == "trigger" or (kind == "view" and name in _TABLES) for kind, name in listed)


def migrate(db: sqlite3.Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    for migration in MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] :]:
        for statement in migration.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
