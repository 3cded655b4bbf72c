"""``toukei revise``."""

import re
from functools import partial
from pathlib import Path

import click

from toukei.classroom.sets.picking.earlier_sets import read_earlier_sets
from toukei.classroom.sets.points import read_points_list
from toukei.classroom.sets.problem_set import Layout
from toukei.classroom.sets.publish import publish_set
from toukei.classroom.sets.revise import Revision, revised_formats, revised_set
from toukei.classroom.sets.storage import set_file
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, warn
from toukei.cli.set_output import (
    avoid_option,
    layout_option,
    points_option,
    progress_bar,
    report_written,
    set_folder_argument,
    title_option,
)
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator


@declare.command(
    "revise",
    SUMMARIES["revise"],
    description=Message(
        "The result is a new set, to be printed afresh. Numbers are those of the set in DIR, and one part's "
        "number stands for its whole problem."
    ),
    examples=[
        Example(
            Message("New numbers for question 2, and another template for question 5"),
            "toukei revise quiz --redraw 2 --swap 5 --out quiz-2",
        ),
        Example(Message("Put questions 3 and 1 first"), "toukei revise quiz --order 3,1 --force"),
    ],
)
@set_folder_argument
@declare.option(
    "--redraw", multiple=True, metavar="N", help=Message("Give this question new numbers. May be repeated.")
)
@declare.option(
    "--swap",
    multiple=True,
    metavar="N[=ID]",
    help=Message("Put this template or code here, or else another of its topic. May be repeated."),
)
@declare.option(
    "--remove", multiple=True, metavar="N", help=Message("Take this question out. May be repeated.")
)
@declare.option("--order", metavar="N,N", help=Message("These questions come first, in this order."))
@points_option
@layout_option
@title_option
@avoid_option
@declare.option("--out", type=PathTo("folder", must_exist=False), help=Message("Write the files here."))
@declare.option("--force", is_flag=True, help=Message("Replace a set that is already in DIR."))
@bank_option
def command(
    folder: Path,
    redraw: tuple[str, ...],
    swap: tuple[str, ...],
    remove: tuple[str, ...],
    order: str | None,
    points: str | None,
    layout: Layout | None,
    title: str | None,
    avoid: tuple[Path, ...],
    out: Path | None,
    force: bool,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    if not (redraw or swap or remove or order or points or layout or title):
        raise click.UsageError(tr("say what to change, as with --redraw, --swap, --remove or --order"))
    if not out and not force:
        raise click.UsageError(
            tr(
                "papers that were printed from {folder} would no longer match. Give --out for a new folder "
                "or, if none has been handed out, --force.",
                folder=folder,
            )
        )
    bank = open_bank(folders)
    swaps = [text.replace("＝", "=").partition("=") for text in swap]
    revision = Revision(
        redraw=_numbers(*redraw),
        swap=tuple((number, named.strip()) for numbers, _, named in swaps for number in _numbers(numbers)),
        remove=_numbers(*remove),
        order=_numbers(order) if order else (),
        points=read_points_list(points) if points else (),
        layout=layout,
        title=title or "",
        avoid=read_earlier_sets(avoid, lambda: bank),
    )
    formats = revised_formats(set_file.read_set(folder / set_file.NAME), revision)
    with progress_bar(tr) as progress:
        make = partial(revised_set, folder, revision, bank, progress)
        problem_set, paths = publish_set(make, out or folder, formats, overwrite=force, progress=progress)
    for note in problem_set.notes:
        warn(tr(note))
    for number, question in enumerate(problem_set.versions[0].questions, 1):
        entry = bank.entries.get(question.template)
        warn(f"{number:3}  {entry.title(tr.lang) if entry else question.template}")
    report_written(paths, out or folder, tr)


def _numbers(*texts: str) -> tuple[int, ...]:
    """The numbers in texts such as ``3`` and ``3,1``."""
    words = [word for text in texts for word in re.split(r"[,、，\s]+", text.strip(" ,、，"))]
    for word in words:
        if not re.fullmatch(r"\d{1,6}", word):
            raise ToukeiError(Message("give a question's number, not `{value}`", value=word[:20]))
    return tuple(map(int, words))
