"""``toukei record``."""

from pathlib import Path

import click

from toukei.cli.options import lang_option, warn
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.language import tr
from toukei.study import archive
from toukei.study.database import record_path, reported
from toukei.study.record import Record
from toukei.study.words import say

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group("record")
@click.pass_context
def command(ctx: click.Context) -> None:
    """Export, back up or restore your record."""
    # A --lang given before `record` reaches the command after it.
    ctx.default_map = dict.fromkeys(command.commands, ctx.default_map)


@command.command()
@click.argument("file", type=_FILE, required=False)
@lang_option
def export(file: Path | None, lang: Lang) -> None:
    """Write every answer as CSV, to FILE or to standard output."""
    with Record.open(create=False) as record:
        data = archive.csv_bytes(record)
    if file is None:
        return click.echo(data, nl=False)
    with reported(file):
        if file.exists() and file.suffix.lower() != ".csv":
            raise ToukeiError(
                tr(
                    f"{file}: 同じ名前の、CSV でないファイルがあります",
                    f"{file}: there is already a file of this name, and it is not a .csv",
                )
            )
        file.write_bytes(data)
    warn(say("written", lang, file=file))


@command.command()
@click.argument("file", type=_FILE)
@lang_option
def backup(file: Path, lang: Lang) -> None:
    """Copy the record to a new FILE."""
    with Record.open(create=False) as record:
        if not record.path.exists():
            raise ToukeiError(f"{record.path}: " + tr("まだ記録がありません", "there is no record yet"))
        archive.back_up(record, file)
    warn(say("written", lang, file=file))


@command.command()
@click.argument("file", type=_FILE)
@lang_option
def restore(file: Path, lang: Lang) -> None:
    """Replace the record with the backup in FILE. The present record is kept beside it."""
    kept = archive.restore(file, record_path())
    with Record.open() as record:
        warn(say("restored", lang, count=record.overall().answered))
    if kept:
        warn(say("kept", lang, file=kept))
