"""``toukei generate``."""

import gc
import sys
from pathlib import Path
from typing import Any, get_args

import click
from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.selection import fresh_seed
from toukei.classroom.sets import set_file
from toukei.classroom.sets.drawing import make_set
from toukei.classroom.sets.output_folder import AlreadyThere
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.sets.publish import FORMATS, files, publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest, read_blueprint
from toukei.classroom.spreadsheets.people import Person
from toukei.cli.making import progress_bar, separate_tables_option, tell_written
from toukei.cli.options import (
    bank_option,
    lang_option,
    open_bank,
    seed_option,
    sheet_option,
    template_option,
    topic_option,
    warn,
)
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.language import tr
from toukei.question.model import Style

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("generate")
@topic_option
@template_option
@click.option("--level", "levels", multiple=True, type=click.IntRange(1, 3), help="1 basic, 2 exam, 3 hard.")
@click.option("--style", "styles", multiple=True, type=click.Choice(get_args(Style)), help="Only this style.")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help="Questions in a version (default 10).")
@click.option("--exam", is_flag=True, help="A whole mock exam.")
@click.option("--blueprint", type=_FILE, help="A YAML file that says how many to take from where.")
@click.option("--versions", type=click.IntRange(min=1), metavar="V", help="Papers with different numbers.")
@click.option("--roster", type=_FILE, help="A list of names: one version for each.")
@sheet_option
@click.option("--title", help="The heading of the papers.")
@seed_option
@click.option(
    "--format",
    "formats",
    multiple=True,
    type=click.Choice(FORMATS, case_sensitive=False),
    help="May be repeated (default: pdf with --out, else markdown).",
)
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Write files here."
)
@separate_tables_option
@click.option("--force", is_flag=True, help="Replace a set that is already in DIR.")
@lang_option
@bank_option
@click.option("--own", is_flag=True, help="Draw only from the --bank folders.")
def command(
    exam: bool,
    blueprint: Path | None,
    versions: int | None,
    roster: Path | None,
    tab: str | None,
    title: str | None,
    seed: int | None,
    formats: tuple[str, ...],
    out: Path | None,
    separate_tables: bool,
    force: bool,
    lang: Lang,
    folders: tuple[Path, ...],
    own: bool,
    **choice: Any,
) -> None:
    """Make problem sets.

    With --out, DIR also gets set.json and a blank response sheet for `toukei grade`. Without it, json or
    markdown is printed.
    """
    pick = QuestionFilter(**choice)
    if exam + bool(blueprint) + (pick != QuestionFilter()) > 1:
        raise click.UsageError(
            tr(
                "--exam、--blueprint、--topic/--template/--level/--style/--count は同時に指定できません",
                "give only one of --exam, --blueprint, and --topic/--template/--level/--style/--count",
            )
        )
    if out is None and formats not in ((), ("json",), ("markdown",)):
        asked = f"--format {' and '.join(formats)}"
        raise click.UsageError(tr(f"{asked} には --out フォルダ が必要です", f"{asked} needs --out DIR"))
    if own and not folders:
        raise click.UsageError(tr("--own には --bank フォルダ が必要です", "--own needs --bank DIR"))
    seed = fresh_seed() if seed is None else seed
    request = (
        read_blueprint(blueprint, seed) if blueprint else SetRequest(seed=seed, picks=(pick,), exam=exam)
    )
    students = _students(roster, tab, versions) if roster else ()
    request = replace(
        request,
        versions=versions or 1,
        students=students,
        lang=lang,
        title=title or request.title,
        separate_tables=separate_tables,
    )
    gc.set_threshold(1_000_000)  # A long pause does no harm here, and searching for cycles takes 4%.
    bank = open_bank(folders)
    if own:
        bank.leave_out_bundled()
    if out:
        _write(bank, request, out, formats or ("pdf",), force)
    else:
        _print(bank, request, as_json=formats == ("json",))


def _write(bank: Bank, request: SetRequest, out: Path, formats: tuple[str, ...], force: bool) -> None:
    try:
        with progress_bar() as progress:
            problem_set, paths = publish(bank, request, out, formats, overwrite=force, progress=progress)
    except AlreadyThere as error:
        ways = tr(
            "同じ問題を刷り直すには toukei reprint を、別の問題に置き換えるには --force を使います。",
            "`toukei reprint` prints the same questions again, and --force replaces them with others.",
        )
        raise ToukeiError(f"{error}\n{ways}") from None
    _tell(problem_set)
    tell_written(paths, out)


def _print(bank: Bank, request: SetRequest, *, as_json: bool) -> None:
    with progress_bar() as progress:
        problem_set = make_set(bank, request, progress, data_only=as_json)
    _tell(problem_set)
    sys.stdout.flush()
    if as_json:
        sys.stdout.buffer.writelines(set_file.chunks(problem_set))
    else:
        sys.stdout.buffer.writelines(file.content + b"\n" for file in files(problem_set, "markdown"))
    sys.stdout.buffer.flush()


def _tell(problem_set: ProblemSet) -> None:
    for note in (*problem_set.notes, f"Seed: {problem_set.seed}"):
        warn(note)


def _students(roster: Path, tab: str | None, versions: int | None) -> tuple[Person, ...]:
    from toukei.classroom.spreadsheets.roster import read_roster

    students, notes = read_roster(roster, tab)
    for note in notes:
        warn(click.get_current_context().obj(note))
    count, first, last = len(students), students[0].name, students[-1].name
    if versions not in (None, count):
        raise ToukeiError(
            tr(
                f"{roster} の {count} 人に 1 つずつ版を作るので、--versions は付けないでください",
                f"{roster} has {count} names, each with a version: leave out --versions",
            )
        )
    warn(tr(f"名簿: {first} から {last} までの {count} 人", f"Roster: {count} names, from {first} to {last}"))
    return students
