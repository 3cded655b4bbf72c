"""An open SQLite database: connecting to it, its transactions, and copies of it."""

import errno
import os
import re
import sqlite3
import sys
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from toukei.study.store.errors import damaged_file, errors_as_messages, primary_code

_WAIT_SECONDS = 15
_DISK_REFUSALS = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


class Database:
    """One connection, on which threads take turns. ``path`` names it in messages."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection, self.path = connection, path
        self.lock = threading.RLock()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """One consistent view, committed on leaving. One inside another is part of the outer one."""
        with self.lock, errors_as_messages(self.path):
            db = self.connection
            is_outermost = not db.in_transaction
            try:
                if is_outermost:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
                if is_outermost:
                    db.execute("COMMIT")
            except (msgspec.DecodeError, zlib.error):
                raise damaged_file(self.path) from None
            finally:
                if is_outermost:
                    with suppress(sqlite3.Error):
                        db.rollback()

    def copy_to(self, target: Path) -> None:
        """Write a consistent copy under a new name. The name appears only once the copy is whole."""
        draft = target.with_name(f".toukei-{os.urandom(8).hex()}.tmp")
        try:
            with self.lock:
                # As bytes, since SQLite would write a text in UTF-8 whatever the file system's encoding.
                self.connection.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft.absolute()),))
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            _rename_to_new(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()

    def move_to_memory(self) -> None:
        """Go on with a copy in memory, which can be changed while the file stays as it is."""
        memory = connect_to_memory()
        self.connection.backup(memory)
        self.connection.close()
        self.connection = memory

    def make_durable(self) -> None:
        """Have each commit reach the disk, in one sync."""
        self.connection.execute("PRAGMA synchronous = FULL")
        if sys.platform == "emscripten":
            return  # A browser's tabs share no memory, which a write-ahead log needs.
        # This fails at once if another process is doing the same. Either journal is safe.
        with suppress(sqlite3.OperationalError):
            self.connection.execute("PRAGMA journal_mode = WAL")


def connect_to_memory() -> sqlite3.Connection:
    """An empty database that is never saved."""
    return _connect("file::memory:")


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """A connection to an existing file."""
    if not path.stat().st_size:  # SQLite would take it for a new database, and delete its write-ahead log.
        raise damaged_file(path)
    # SQLite refuses a URI with a host, so a Windows share goes into its path.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return _connect(f"{uri}?{options}")


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that can read even on a full or read-only disk."""
    db = connect(path)
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        db.close()
        if primary_code(error) not in _DISK_REFUSALS:
            raise
        # The index of the write-ahead log needs a file, which nobody can make here, so nobody is writing.
        # Without locks and in exclusive mode, SQLite keeps that index in memory.
        has_log = Path(f"{path}-wal").exists()
        no_locks = "win32-none" if os.name == "nt" else "unix-none"
        db = connect(path, f"mode=ro&vfs={no_locks}" if has_log else "immutable=1")
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def unused_name(path: Path, label: str) -> Path:
    """A free name beside the record, such as ``record-label-1.sqlite``."""
    names = (path.with_stem(f"{path.stem}-{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(
        uri, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def _rename_to_new(draft: Path, target: Path) -> None:
    """Raise FileExistsError rather than replace a file, even one that another process has just made."""
    try:
        target.hardlink_to(draft)
    except (OSError, NotImplementedError):  # A memory stick and a browser have no hard links.
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.rename(target)
