"""``toukei record``: export, back up, restore or merge the record."""

from pathlib import Path

import click

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.i18n import Message, Translator
from toukei.study.store.backup import back_up, merge_file, restore
from toukei.study.store.csv_export import export_csv, save_export
from toukei.study.store.errors import record_path
from toukei.study.store.record import Record


@declare.command(
    "export",
    Message("Write every answer as CSV, for a spreadsheet."),
    description=Message("The CSV cannot be restored or merged. It replaces no file but an earlier export."),
)
@declare.argument(
    "file",
    type=PathTo("file", must_exist=False),
    required=False,
    help=Message("The file to write; without it, standard output."),
)
def export_command(file: Path | None, tr: Translator) -> None:
    """Export the answers."""
    with Record.open_to_read() as record:
        data = export_csv(record)
    if file is None:
        click.echo(data, nl=False)
    else:
        save_export(data, file)
        warn(tr("Written to {file}", file=file))


@declare.command("backup", Message("Copy the record to a new file."))
@declare.argument("file", type=PathTo("file", must_exist=False), help=Message("The file to make."))
def backup_command(file: Path, tr: Translator) -> None:
    """Back the record up."""
    back_up(record_path(), file)
    warn(tr("Written to {file}", file=file))


@declare.command(
    "restore",
    Message("Replace the record with a backup."),
    description=Message("The present record is kept beside it. To keep the answers of both, use merge."),
)
@declare.argument(
    "file", type=PathTo("file", must_exist=False), help=Message("A file from `toukei record backup`.")
)
def restore_command(file: Path, tr: Translator) -> None:
    """Restore, and say what that has left out."""
    result = restore(file, record_path())
    warn(tr("Restored. Answers in the record: {count}", count=result.answers))
    if result.kept_as:
        warn(tr("The previous record is kept as {file}", file=result.kept_as))
    if result.answers_left_out:
        warn(
            tr(
                "Answers of the previous record that the backup lacks: {count}. To add them back, run:\n"
                '  toukei record merge "{file}"',
                count=result.answers_left_out,
                file=result.kept_as,
            )
        )


@declare.command(
    "merge",
    Message("Add the answers and mock exams of another copy of the record."),
    description=Message("Nothing is lost or doubled, so merging the same file again changes nothing."),
)
@declare.argument(
    "file", type=PathTo("file", must_exist=False), help=Message("A file from `toukei record backup`.")
)
def merge_command(file: Path, tr: Translator) -> None:
    """Merge, and say what was added."""
    added = merge_file(file, record_path())
    warn(tr("Merged. New answers: {answers}; new or changed mock exams: {mocks}", **added._asdict()))


command = declare.group(
    "record",
    SUMMARIES["record"],
    commands=[export_command, backup_command, restore_command, merge_command],
    examples=[
        Example(Message("Make a backup"), "toukei record backup record-copy.sqlite"),
        Example(Message("Add what you did on another computer"), "toukei record merge record-copy.sqlite"),
    ],
)
