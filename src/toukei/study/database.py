"""The record's SQLite file: opening it safely, its schema, and its errors as messages."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from toukei.errors import ToukeiError
from toukei.language import tr
from toukei.paths import data_dir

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
]
"""The schema's version is how many of these have been applied. Add to the end; never edit one."""

_WAIT_SECONDS = 15
_CHECKED_BYTES = 8_000_000
"""A larger file is not read whole on opening; damage in it is reported when it is met."""


class RecordError(ToukeiError):
    """The record cannot be read or written."""


class UnusableRecord(RecordError):
    """The file is damaged, is not a record, or comes from a newer toukei."""


def record_path() -> Path:
    """Where the record lives."""
    return data_dir() / "record.sqlite"


def damaged(path: Path) -> UnusableRecord:
    """The error for a file that cannot be made sense of."""
    cause = tr(
        "壊れているか、toukei の記録ではありません。", "this file is damaged, or is not a toukei record. "
    )
    if path == record_path():
        mend = tr(
            "ファイルはそのままです。バックアップがあれば toukei record restore FILE で戻せます。",
            "It has been left as it is. `toukei record restore FILE` puts a backup in the record's place.",
        )
    else:
        mend = tr(
            "復元できるのは toukei record backup で作ったファイルだけです。",
            "Only a file from `toukei record backup` can be restored.",
        )
    return UnusableRecord(f"{path}: {cause}{mend}")


@contextmanager
def reported(path: Path) -> Iterator[None]:
    """Turn the errors of the disk and of SQLite into messages."""
    try:
        yield
    except OSError as error:
        raise RecordError(
            f"{path}: " + tr("読み書きできません", "cannot be read or written") + f": {error.strerror}"
        ) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from None
        causes = {
            sqlite3.SQLITE_FULL: tr("ディスクがいっぱいです", "the disk is full"),
            sqlite3.SQLITE_READONLY: tr(
                "ファイルかフォルダが読み取り専用です", "the file or its folder is read-only"
            ),
            sqlite3.SQLITE_CANTOPEN: tr(
                "フォルダがないか、読み取り専用です",
                "it cannot be opened; is its folder missing or read-only?",
            ),
            sqlite3.SQLITE_BUSY: tr("別のプログラムが使用中です", "another program is holding it"),
        }
        unsaved = tr("保存できませんでした", "nothing was saved")
        raise RecordError(f"{path}: {unsaved}: {causes.get(code, error)}") from None


def connect(path: Path | str) -> sqlite3.Connection:
    """A connection whose transactions are begun by hand."""
    return sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)


def version_of(db: sqlite3.Connection, path: Path, *, thorough: bool = False) -> int:
    """The schema's version, 0 for an empty file. It writes nothing, and refuses what we must not write to."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, tables) == (0, 0, 0):
        return 0
    if application != APPLICATION_ID:
        raise damaged(path)
    if version > len(MIGRATIONS):
        raise UnusableRecord(
            tr(
                f"{path}: 新しい版の toukei の記録なので、そのままにしました。toukei を更新してください。",
                f"{path}: a newer toukei wrote this, so it has been left as it is. Update toukei.",
            )
        )
    thorough = thorough or version < len(MIGRATIONS) or path.stat().st_size <= _CHECKED_BYTES
    if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise damaged(path)
    return int(version)


def make_durable(db: sqlite3.Connection) -> None:
    """Have each commit reach the disk, in one sync."""
    db.execute("PRAGMA synchronous = FULL")
    # This fails at once if another copy is doing the same; either journal is safe, and the mode is kept.
    with suppress(sqlite3.OperationalError):
        db.execute("PRAGMA journal_mode = WAL")


def migrate(db: sqlite3.Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    for migration in MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] :]:
        for statement in migration.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def copy_to(db: sqlite3.Connection, target: Path) -> None:
    """Write a whole, consistent copy as one new file."""
    db.execute("VACUUM INTO ?", (str(target.absolute()),))


def spare_name(path: Path, label: str) -> Path:
    """An unused name beside the record."""
    names = (path.with_stem(f"{path.stem}-{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
