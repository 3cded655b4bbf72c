"""Backing the record up to a file, and restoring or merging from one."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study.store.database import connect, unused_name
from toukei.study.store.errors import UnusableRecord, damaged_file, errors_as_messages
from toukei.study.store.merge import MergeCounts, merge_records
from toukei.study.store.migrations import APPLICATION_ID
from toukei.study.store.record import Record

MAX_BYTES = 1_000_000_000
"""About 700,000 answers."""


class RestoreResult(NamedTuple):
    """What a restore did."""

    answers: int
    kept_as: Path | None
    """Where the record that was replaced has been kept."""
    answers_left_out: int
    """How many answers of that record the backup lacks."""


def back_up(path: Path, target: Path) -> None:
    """Copy the record to a new file. It is safe while the app is running."""
    if not path.exists():
        raise ToukeiError(Message("{path}: there is no record yet", path=path))
    with Record.open_to_read(path, thorough=True) as record, errors_as_messages(target):
        if target.is_file() and not target.stat().st_size:
            target.unlink()
        record.database.copy_to(target)


def backup_bytes(record: Record) -> bytes:
    """The content of a backup of an open record."""
    with TemporaryDirectory(prefix="toukei-") as folder, errors_as_messages(record.path):
        record.database.copy_to(copy := Path(folder, "backup"))
        return copy.read_bytes()


def merge_file(other: Path, path: Path) -> MergeCounts:
    """Add the answers and mock exams of another copy to the record."""
    with _open_other(other, path) as source, Record.open(path) as record:
        return merge_records(record, source)


def merge_into(record: Record, other: Path) -> MergeCounts:
    """The same, for a record that is open."""
    with _open_other(other, record.path) as source:
        return merge_records(record, source)


def restore(backup: Path, path: Path) -> RestoreResult:
    """Put a backup in the record's place, and keep the record that was there beside it."""
    with _open_other(backup, path) as source, errors_as_messages(path):
        source.database.move_to_memory()
        source.mocks.release_all()  # A window that is sitting a mock must stop, even if the backup has it.
        restored = {answer.uid for _, answer in source.answers.all() if answer.mode != "guessed"}
        kept_as, replaced = _set_aside(path) if path.exists() else (None, set())
        Record.open(path).close()
        # Through SQLite, not over the file: it is all or nothing, and a running app sees it.
        with closing(connect(path)) as target:
            source.database.connection.backup(target)
    return RestoreResult(len(restored), kept_as, len(replaced - restored))


def _open_other(other: Path, path: Path) -> Record:
    with errors_as_messages(other):
        if path.exists() and other.samefile(path):
            raise ToukeiError(Message("{path}: this is the record itself, not a copy", path=other))
        if other.stat().st_size > MAX_BYTES:
            limit = MAX_BYTES // 10**6
            raise ToukeiError(Message("{path}: a record is limited to {limit:,} MB", path=other, limit=limit))
        with other.open("rb") as file:
            # A database with no tables is a new record in its own place, but it is nobody's backup.
            if file.read(72)[68:] != APPLICATION_ID.to_bytes(4) and not Path(f"{other}-wal").exists():
                raise damaged_file(other)
    return Record.open_to_read(other, thorough=True)


def _set_aside(path: Path) -> tuple[Path, set[str]]:
    """Keep the present record under another name. Return that, and the uids of its answers."""
    kept = unused_name(path, "before-restore")
    try:
        with Record.open_to_read(path, thorough=True) as record:
            uids = {answer.uid for _, answer in record.answers.all() if answer.mode != "guessed"}
            record.database.copy_to(kept)
            return kept, uids
    except UnusableRecord:
        for suffix in ("", "-wal", "-shm"):
            if (file := Path(f"{path}{suffix}")).exists():
                file.rename(f"{kept}{suffix}")
        return kept, set()
