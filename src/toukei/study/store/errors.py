"""What can go wrong with the record's file, as messages."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.paths import data_dir

_REASONS = {
    sqlite3.SQLITE_FULL: Message("the disk is full"),
    sqlite3.SQLITE_READONLY: Message("the file or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: Message("its folder is missing or read-only"),
    sqlite3.SQLITE_BUSY: Message("another program is holding it"),
    sqlite3.SQLITE_IOERR: Message("the disk is full or faulty"),
}


class RecordError(ToukeiError):
    """The record cannot be read or written."""


class UnusableRecord(RecordError):
    """The file is damaged, is not a record, or comes from a newer toukei."""


def record_path() -> Path:
    """Where the user's record lives."""
    return data_dir() / "record.sqlite"


def damaged_file(path: Path) -> UnusableRecord:
    """The error for a file that cannot be made sense of."""
    if path == record_path():
        hint = Message(
            "It has been left as it is. `toukei record restore FILE` puts a backup in its place; "
            "to start afresh, move it elsewhere."
        )
    else:
        hint = Message("Use a file from `toukei record backup`.")
    return UnusableRecord(
        Message("{path}: this file is damaged, or is not a toukei record. {hint}", path=path, hint=hint)
    )


def primary_code(error: sqlite3.Error) -> int:
    """The kind of an SQLite error, without the detail that its extended code adds."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def errors_as_messages(path: Path) -> Iterator[None]:
    """Turn the errors of the disk and of SQLite into RecordError."""
    try:
        yield
    except UnicodeDecodeError:  # SQLite's own message quotes a damaged schema.
        raise damaged_file(path) from None
    except (OSError, sqlite3.DatabaseError) as error:
        code = primary_code(error) if isinstance(error, sqlite3.Error) else 0
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged_file(path) from None
        reason = _REASONS.get(code) or reason_for(error)
        raise RecordError(
            Message("{path} cannot be read or written: {reason}", path=path, reason=reason)
        ) from None
