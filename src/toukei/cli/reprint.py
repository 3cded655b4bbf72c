"""``toukei reprint``."""

from functools import partial
from pathlib import Path

from toukei.classroom.formats import FORMATS
from toukei.classroom.sets.reprint import reprint
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, sheet_option, warn
from toukei.cli.set_output import (
    progress_bar,
    read_students,
    report_written,
    separate_tables_option,
    set_folder_argument,
)
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import OneOf, PathTo
from toukei.i18n import Message, Translator


@declare.command(
    "reprint",
    SUMMARIES["reprint"],
    description=Message(
        "The existing versions and their language stay as they are, and so does any file that you have "
        "edited. No bank is needed, except to draw a late student's questions."
    ),
    examples=[
        Example(
            Message("Add a web page of the same questions"), Message("toukei reprint quiz --format html")
        ),
        Example(Message("Add papers for late students"), Message("toukei reprint quiz --roster roster.xlsx")),
    ],
)
@set_folder_argument
@declare.option(
    "--format",
    "formats",
    multiple=True,
    type=OneOf(name for name in FORMATS if name != "json"),
    help=Message("The format. May be repeated (default: pdf, or with --roster those that DIR has)."),
)
@declare.option(
    "--roster",
    type=PathTo("file", must_exist=True),
    help=Message("A list of names: add a version for each that has none."),
)
@sheet_option
@separate_tables_option
@bank_option
def command(
    folder: Path,
    formats: tuple[str, ...],
    roster: Path | None,
    tab: str | None,
    separate_tables: bool,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    students = read_students(roster, tab, tr) if roster else ()
    with progress_bar(tr) as progress:
        problem_set, paths = reprint(
            folder,
            formats,
            partial(open_bank, folders),
            roster=students,
            separate_tables=separate_tables,
            progress=progress,
        )
    for note in problem_set.notes:
        warn(tr(note))
    report_written(paths, folder, tr)
