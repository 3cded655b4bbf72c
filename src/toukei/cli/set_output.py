"""What the commands on sets share: options, reading the roster, and reporting on the work."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from toukei.classroom.sets.problem_set import Layout, ProgressCallback, progress_label
from toukei.classroom.spreadsheets.people import Person
from toukei.cli import declare
from toukei.cli.options import warn
from toukei.cli.value_types import Integer, OneOf, PathTo
from toukei.cli.waiting_bar import waiting_bar
from toukei.i18n import Message, Translator

separate_tables_option = declare.option(
    "--separate-tables",
    is_flag=True,
    help=Message("Put the statistical tables in tables.pdf, not in each paper."),
)
set_folder_argument = declare.argument(
    "folder",
    metavar="DIR",
    type=PathTo("folder", must_exist=True),
    help=Message("A folder that `toukei generate --out` wrote."),
)
versions_option = declare.option(
    "--versions", type=Integer(1), metavar="V", help=Message("Papers with different numbers.")
)
title_option = declare.option("--title", help=Message("The heading of the papers."))
points_option = declare.option(
    "--points", metavar="P", help=Message("The points of every question, or of each in turn: 2,2,3,3.")
)
layout_option = declare.option(
    "--layout",
    type=OneOf(get_args(Layout)),
    help=Message("compact saves paper; written has no options, and leaves room to work."),
)
avoid_option = declare.option(
    "--avoid",
    multiple=True,
    metavar="DIR",
    type=PathTo("file or folder", must_exist=True),
    help=Message("Repeat no question of this earlier set, and prefer other templates. May be repeated."),
)
marked_sets_argument = declare.argument(
    "places",
    metavar="DIR...",
    nargs=-1,
    required=True,
    type=PathTo("file or folder", must_exist=True),
    help=Message("The folders of marked sets, in the order that they were sat."),
)


def read_students(roster: Path, tab: str | None, tr: Translator) -> tuple[Person, ...]:
    """The roster's students, after telling the tutor how it was read."""
    from toukei.classroom.spreadsheets.roster import read_roster

    read = read_roster(roster, tab)
    for note in (*read.notes, read.summary):
        warn(tr(note))
    return read.students


def report_written(paths: Sequence[Path], folder: Path, tr: Translator) -> None:
    """Name the files that were written, or the first and last of many."""
    if names := [path.name for path in paths]:
        listed = ", ".join(names if len(names) < 9 else [*names[:3], "…", *names[-3:]])
        warn(
            tr(
                Message.plural(
                    "Wrote {count} file to {folder}: {files}",
                    "Wrote {count} files to {folder}: {files}",
                    len(names),
                    folder=folder,
                    files=listed,
                )
            )
        )


@contextmanager
def progress_bar(tr: Translator) -> Iterator[ProgressCallback]:
    """Show the progress of the stages of a tutor's job."""
    with waiting_bar(tr) as show:
        yield lambda what, share: show(progress_label(what), share)
