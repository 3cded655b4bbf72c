"""The answer log as CSV."""

from datetime import datetime
from pathlib import Path

from toukei.errors import ToukeiError
from toukei.files import write_whole
from toukei.i18n import Message
from toukei.render.safe_csv import csv_file, escape_cell
from toukei.study.model.answer import Answer
from toukei.study.store.errors import errors_as_messages
from toukei.study.store.record import Record

_HEADER = "time,mode,code,topic,level,chosen,typed,correct,mistake,mistake_name,seconds"


def export_csv(record: Record) -> bytes:
    """The log for a spreadsheet, in local time."""
    return csv_file(
        [
            _HEADER.split(","),
            *(_row(answer) for _, answer in record.answers.all() if answer.mode != "guessed"),
        ]
    )


def save_export(data: bytes, file: Path) -> None:
    """Write an export. It replaces a file only if that has no line of its own, like an earlier export."""
    with errors_as_messages(file):
        if file.exists() and (
            not file.is_file()
            or file.stat().st_size > len(data)
            or not set(file.read_bytes().splitlines()) <= set(data.splitlines())
        ):
            raise ToukeiError(
                Message(
                    "{path}: there is already a file of this name, and it holds something else, so it "
                    "has been kept. Give another name.",
                    path=file,
                )
            )
        file.parent.stat()  # A mistyped folder is reported, not made.
        write_whole(file.resolve(), data)


def _row(answer: Answer) -> tuple[object, ...]:
    return (
        datetime.fromtimestamp(answer.at).isoformat(" ", "seconds"),
        answer.mode,
        escape_cell(f"{answer.template}@{answer.seed}"),
        escape_cell(answer.topic),
        answer.level,
        answer.chosen,
        "" if answer.typed is None else f"'{answer.typed}",  # Excel would read 3/8 as a date.
        int(answer.correct),
        escape_cell(answer.mistake or ""),
        escape_cell(answer.mistake_name),
        round(answer.seconds, 1),
    )
