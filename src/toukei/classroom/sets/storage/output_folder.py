"""Writing into a tutor's folder through a hidden draft folder, so that no half-written file is ever seen."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from toukei.classroom.sets.storage.set_swap import finish_or_undo_swap
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message

_WORK_PREFIX = ".toukei-draft-"


class AlreadyThere(ToukeiError):
    """A file is in the way of one that is to be written."""


@contextmanager
def draft_folder(folder: Path, *, exclusive: bool) -> Iterator[Path]:
    """An empty, hidden folder inside ``folder``, to write files in before they are moved into place.

    What killed runs left in ``folder`` is put right first. With ``exclusive``, a live run there is an error.
    """
    # Not tempfile's: on Windows, what is made in one of its folders stays private after it is moved out.
    work = folder / f"{_WORK_PREFIX}{token_hex(4)}"
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        (work / "new").mkdir(parents=True)
        lock = _take_lock(work)
        try:
            _tidy_other_runs(work, exclusive)
            yield work / "new"
        finally:
            _finish_run(work, lock)
    except OSError as error:
        place = error.filename if error.filename and Path(error.filename).parent == folder else folder
        message = Message("cannot write to {path}: {reason}", path=place, reason=reason_for(error))
        raise ToukeiError(message) from None
    finally:
        for path in created:
            with suppress(OSError):
                path.rmdir()  # Only if it is still empty.


@contextmanager
def write_together(folder: Path) -> Iterator[Path]:
    """A draft folder, whose files all move into ``folder`` if the block ends well."""
    with draft_folder(folder, exclusive=False) as draft:
        yield draft
        paths = sorted(draft.iterdir())
        for path in paths:
            refuse_existing(folder / path.name, overwrite=False)
        for path in paths:
            path.replace(folder / path.name)


def refuse_existing(path: Path, *, overwrite: bool) -> None:
    """Refuse if a folder has this name or, without ``overwrite``, if a file has."""
    if path.is_dir():
        raise ToukeiError(Message("{path} already exists and is a folder. Choose another place.", path=path))
    if os.path.lexists(path) and not overwrite:
        raise AlreadyThere(Message("{path} already exists. Choose another folder.", path=path))


def numbered_paths(path: Path) -> Iterator[Path]:
    """Names to try in turn: ``report.html``, ``report-2.html``, ``report-3.html``, …"""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _tidy_other_runs(own: Path, exclusive: bool) -> None:
    for work in sorted(own.parent.glob(f"{_WORK_PREFIX}*")):
        if work == own or work.is_symlink() or not work.is_dir():
            continue
        if lock := _take_lock(work):
            _finish_run(work, lock)
        elif exclusive:
            raise ToukeiError(
                Message(
                    "another toukei is writing to {folder}. Try again when it has finished.",
                    folder=own.parent,
                )
            )


def _finish_run(work: Path, lock: sqlite3.Connection | None) -> None:
    """If the swap cannot be ended now, the work folder stays for the next run to end it."""
    with closing(lock) if lock else nullcontext():
        finish_or_undo_swap(work / "new")
    shutil.rmtree(work, ignore_errors=True)


def _take_lock(work: Path) -> sqlite3.Connection | None:
    """The lock that shows a run to be alive, or None if it is held.

    SQLite's is the standard library's one file lock that works on every system and dies with its process.
    """
    try:
        lock = sqlite3.connect(work / "lock", timeout=0, isolation_level=None)
    except sqlite3.Error:
        return None
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        return None
    return lock
