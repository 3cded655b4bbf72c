"""``toukei generate``."""

import gc
import sys
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.classroom.formats import FORMATS, format_files
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.picking.earlier_sets import read_earlier_sets
from toukei.classroom.sets.points import read_points_list
from toukei.classroom.sets.problem_set import Layout, ProblemSet
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest, fresh_set_seed, read_blueprint
from toukei.classroom.sets.storage.output_folder import AlreadyThere
from toukei.classroom.sets.storage.set_writer import new_set_json
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import (
    bank_option,
    open_bank,
    seed_option,
    sheet_option,
    topic_option,
    warn,
)
from toukei.cli.set_output import (
    avoid_option,
    layout_option,
    points_option,
    progress_bar,
    read_students,
    report_written,
    separate_tables_option,
    title_option,
    versions_option,
)
from toukei.cli.summaries import SUMMARIES
from toukei.cli.template_filters import exclude_option, level_option, style_option, up_to_option
from toukei.cli.value_types import Integer, OneOf, PathTo
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator

_FILE = PathTo("file", must_exist=True)


@declare.command(
    "generate",
    SUMMARIES["generate"],
    description=Message(
        "With --out, DIR also gets set.json and a blank response sheet for `toukei grade`. Without it, "
        "json or markdown is printed."
    ),
    examples=[
        Example(
            Message("Ten questions in three versions, as PDF"),
            Message("toukei generate --topic estimation --count 10 --versions 3 --out quiz"),
        ),
        Example(
            Message("A mock exam for each student, in one PDF"),
            Message("toukei generate --exam --roster roster.xlsx --format bundle --out mock"),
        ),
        Example(
            Message("Only your own questions, as a web page for self-study"),
            Message("toukei generate --bank mine --own --format html --out homework"),
        ),
    ],
)
@topic_option
@declare.option(
    "--template",
    "templates",
    multiple=True,
    metavar="ID",
    help=Message("A template's id, or a code (id@seed) to keep those very numbers. May be repeated."),
)
@level_option
@style_option
@declare.option("--count", type=Integer(1), help=Message("Questions in a version (default: 10)."))
@declare.option("--exam", is_flag=True, help=Message("A whole mock exam."))
@declare.option("--blueprint", type=_FILE, help=Message("A YAML file that says how many to take from where."))
@exclude_option
@up_to_option
@avoid_option
@versions_option
@declare.option(
    "--roster", type=_FILE, help=Message("A list of names: one version for each, or they share --versions.")
)
@sheet_option
@title_option
@points_option
@layout_option
@seed_option
@declare.option(
    "--format",
    "formats",
    multiple=True,
    type=OneOf(FORMATS),
    help=Message("The format. May be repeated (default: pdf with --out, else markdown)."),
)
@declare.option("--out", type=PathTo("folder", must_exist=False), help=Message("Write the files here."))
@separate_tables_option
@declare.option("--force", is_flag=True, help=Message("Replace a set that is already in DIR."))
@bank_option
@declare.option("--own", is_flag=True, help=Message("Draw only from the --bank folders."))
def command(
    exam: bool,
    blueprint: Path | None,
    exclude: tuple[str, ...],
    up_to: str | None,
    avoid: tuple[Path, ...],
    versions: int | None,
    roster: Path | None,
    tab: str | None,
    title: str | None,
    points: str | None,
    layout: Layout | None,
    seed: int | None,
    formats: tuple[str, ...],
    out: Path | None,
    separate_tables: bool,
    force: bool,
    folders: tuple[Path, ...],
    own: bool,
    tr: Translator,
    **filters: Any,
) -> None:
    pick = QuestionFilter(**filters)
    if exam + bool(blueprint) + (pick != QuestionFilter()) > 1:
        raise click.UsageError(
            tr("give only one of --exam, --blueprint, and --topic/--template/--level/--style/--count")
        )
    if out is None and formats not in ((), ("json",), ("markdown",)):
        raise click.UsageError(tr("--format {formats} needs --out DIR", formats=Message.comma_list(formats)))
    if own and not folders:
        raise click.UsageError(tr("--own needs --bank DIR"))
    seed = fresh_set_seed() if seed is None else seed
    request = (
        read_blueprint(blueprint, seed) if blueprint else SetRequest(seed=seed, picks=(pick,), exam=exam)
    )
    students = read_students(roster, tab, tr) if roster else ()
    if students and versions and versions > len(students):
        raise ToukeiError(
            Message(
                "{roster} has only {count} names. For one version each, leave out --versions.",
                roster=roster,
                count=len(students),
            )
        )
    gc.set_threshold(1_000_000)  # A long pause does no harm here, and searching for cycles takes 4%.
    bank = open_bank(folders)
    request = replace(
        request,
        exclude=request.exclude + exclude,
        up_to=up_to or request.up_to,
        avoid=read_earlier_sets(avoid, lambda: bank),
        versions=versions,
        layout=layout or "standard",
        points=read_points_list(points) if points else (),
        students=students,
        lang=tr.lang,
        title=title or request.title,
        separate_tables=separate_tables,
    )
    if own:
        bank.leave_out_bundled()
    if out:
        _write_set(bank, request, out, formats or ("pdf",), force, tr)
    else:
        _print_set(bank, request, tr, as_json=formats == ("json",))


def _write_set(
    bank: Bank, request: SetRequest, out: Path, formats: tuple[str, ...], force: bool, tr: Translator
) -> None:
    try:
        with progress_bar(tr) as progress:
            problem_set, paths = publish(bank, request, out, formats, overwrite=force, progress=progress)
    except AlreadyThere as error:
        advice = Message(
            "`toukei reprint` prints the same questions again, and with --roster adds late students. "
            "--force replaces the questions with others."
        )
        raise ToukeiError(Message.join([error.describe(), advice], "\n")) from None
    if "pdf" in formats and "bundle" not in formats and len(request.students) > request.version_count:
        note = Message(
            "These papers have no names, since students share them. `toukei reprint DIR --format bundle` "
            "prints a named one for each student."
        )
        problem_set.notes.append(note)
    _report_notes_and_seed(problem_set, tr)
    report_written(paths, out, tr)


def _print_set(bank: Bank, request: SetRequest, tr: Translator, *, as_json: bool) -> None:
    with progress_bar(tr) as progress:
        problem_set = make_set(bank, request, progress, data_only=as_json)
    _report_notes_and_seed(problem_set, tr)
    sys.stdout.flush()
    if as_json:
        sys.stdout.buffer.writelines(new_set_json(problem_set, files=(), digests={}))
    else:
        sys.stdout.buffer.writelines(file.content + b"\n" for file in format_files(problem_set, "markdown"))
    sys.stdout.buffer.flush()


def _report_notes_and_seed(problem_set: ProblemSet, tr: Translator) -> None:
    for note in problem_set.notes:
        warn(tr(note))
    warn(tr("Seed: {seed}", seed=problem_set.seed))
