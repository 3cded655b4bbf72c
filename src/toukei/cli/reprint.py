"""``toukei reprint``."""

from pathlib import Path

import click

from toukei.classroom.sets.publish import FORMATS
from toukei.classroom.sets.reprint import reprint
from toukei.cli.making import progress_bar, separate_tables_option, tell_written
from toukei.cli.options import bank_option, lang_option, open_bank, warn
from toukei.i18n import Lang


@click.command("reprint")
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["pdf"],
    type=click.Choice([name for name in FORMATS if name != "json"], case_sensitive=False),
    help="May be repeated (default: pdf).",
)
@separate_tables_option
@lang_option
@bank_option
def command(
    folder: Path, formats: tuple[str, ...], separate_tables: bool, lang: Lang, folders: tuple[Path, ...]
) -> None:
    """Print a set again, or add another format to it.

    DIR is a folder that `toukei generate --out` wrote. Its questions, their language and its response sheet
    stay as they are.
    """
    with progress_bar() as progress:
        problem_set, paths = reprint(open_bank(folders), folder, formats, separate_tables, progress)
    for note in problem_set.notes:
        warn(note)
    tell_written(paths, folder)
