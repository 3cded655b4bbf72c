"""``toukei remedial``."""

from pathlib import Path

import click

from toukei.classroom.formats import FORMATS
from toukei.classroom.grading.term.joined_sets import read_term
from toukei.classroom.grading.term.remedial import DEFAULT_COUNT, remedial_request
from toukei.classroom.sets.problem_set import Layout
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import SetRequest, fresh_set_seed
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, seed_option, warn
from toukei.cli.set_output import (
    layout_option,
    marked_sets_argument,
    progress_bar,
    report_written,
    separate_tables_option,
    title_option,
    versions_option,
)
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer, OneOf, PathTo
from toukei.i18n import Message, Translator


@declare.command(
    "remedial",
    SUMMARIES["remedial"],
    description=Message(
        "The questions that were missed are asked again with new numbers. The new set is printed, scanned "
        "and marked like any other."
    ),
    examples=[
        Example(Message("What the class missed most in one quiz"), "toukei remedial quiz --out again"),
        Example(
            Message("For each student, what they missed over three weeks"),
            "toukei remedial week1 week2 week3 --each --out again",
        ),
    ],
)
@marked_sets_argument
@declare.option(
    "--out", required=True, type=PathTo("folder", must_exist=False), help=Message("Write the files here.")
)
@declare.option("--each", is_flag=True, help=Message("Give each student a paper on their own misses."))
@declare.option("--count", type=Integer(1), default=DEFAULT_COUNT, help=Message("Questions in a version."))
@versions_option
@title_option
@layout_option
@seed_option
@declare.option(
    "--format",
    "formats",
    multiple=True,
    type=OneOf(FORMATS),
    help=Message("The format. May be repeated (default: bundle)."),
)
@separate_tables_option
@bank_option
def command(
    places: tuple[Path, ...],
    out: Path,
    each: bool,
    count: int,
    versions: int | None,
    title: str | None,
    layout: Layout | None,
    seed: int | None,
    formats: tuple[str, ...],
    separate_tables: bool,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    """Make a set from what was missed in marked sets."""
    if each and versions:
        raise click.UsageError(tr("--each gives every student a version: leave out --versions"))
    term, bank = read_term(places, tr.lang), open_bank(folders)
    base = SetRequest(
        seed=fresh_set_seed() if seed is None else seed,
        versions=versions,
        lang=tr.lang,
        title=title or "",
        layout=layout or "standard",
        separate_tables=separate_tables,
    )
    request, notes = remedial_request(term, bank, base, count, for_each=each)
    with progress_bar(tr) as progress:
        problem_set, paths = publish(bank, request, out, formats or ("bundle",), progress=progress)
    for note in (*term.notes, *notes, *problem_set.notes):
        warn(tr(note))
    warn(tr("Seed: {seed}", seed=problem_set.seed))
    report_written(paths, out, tr)
