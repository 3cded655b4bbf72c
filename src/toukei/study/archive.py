"""Taking the record out as CSV, backing it up, and restoring it."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from toukei.errors import ToukeiError
from toukei.language import tr
from toukei.render.safe_csv import as_text, csv_file
from toukei.study import database
from toukei.study.log import Answer
from toukei.study.record import Record

_HEADER = "time,mode,code,topic,level,chosen,typed,correct,mistake,mistake_name,seconds"


def csv_bytes(record: Record) -> bytes:
    """The log for a spreadsheet, in local time."""
    return csv_file([_HEADER.split(","), *map(_row, record.answers())])


def _row(a: Answer) -> tuple[object, ...]:
    time = datetime.fromtimestamp(a.at).isoformat(" ", "seconds")
    typed = "" if a.typed is None else f"'{a.typed}"  # Excel would read 3/8 as a date.
    asked = (as_text(f"{a.template}@{a.seed}"), as_text(a.topic), a.level)
    slip = (as_text(a.mistake or ""), as_text(a.mistake_name))
    return (time, a.mode, *asked, a.chosen, typed, int(a.correct), *slip, round(a.seconds, 1))


def back_up(record: Record, target: Path) -> None:
    """Copy the record to a new file. It is safe while the app is running."""
    with database.reported(target):
        if target.exists():
            raise ToukeiError(
                f"{target}: " + tr("同じ名前のファイルがあります", "there is already a file of this name")
            )
    record.copy_to(target)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the record's place. Returns where the record that was there has been kept."""
    with database.reported(backup):
        if not backup.is_file():
            raise ToukeiError(f"{backup}: " + tr("ファイルがありません", "there is no such file"))
        if path.exists() and backup.samefile(path):
            raise ToukeiError(
                f"{backup}: "
                + tr("バックアップではなく、記録そのものです", "this is the record itself, not a backup")
            )
        # SQLite refuses a URI with a host, so a Windows share goes into its path.
        uri = re.sub("^file://(?!/)", "file:////", backup.resolve().as_uri())
        with closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as source:
            if not database.version_of(source, backup, thorough=True):
                raise database.damaged(backup)
            with database.reported(path):
                kept = _set_aside(path) if path.exists() else None
                path.parent.mkdir(parents=True, exist_ok=True)
                # Through SQLite, not over the file: it is all or nothing, and a running copy sees it.
                with closing(database.connect(path)) as target:
                    source.backup(target)
    return kept


def _set_aside(path: Path) -> Path:
    kept = database.spare_name(path, "before-restore")
    try:
        with Record.open(path) as record:
            record.copy_to(kept)
    except database.UnusableRecord:
        for suffix in ("", "-wal", "-shm"):
            if (file := Path(f"{path}{suffix}")).exists():
                file.rename(f"{kept}{suffix}")
    return kept
