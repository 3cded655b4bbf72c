"""``toukei generate``."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any, get_args

import click
from msgspec.structs import replace

from toukei.bank.deal import fresh_seed
from toukei.classroom import set_file
from toukei.classroom.dealer import make_set
from toukei.classroom.problem_set import Progress
from toukei.classroom.publish import FORMATS, files, publish
from toukei.classroom.request import Pick, Request, read_blueprint
from toukei.cli.options import (
    bank_option,
    lang_option,
    open_bank,
    seed_option,
    template_option,
    topic_option,
    warn,
)
from toukei.errors import ToukeiError
from toukei.question.model import Lang, Style

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PATIENCE = 1.0
"""Seconds before a progress bar is shown."""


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
@click.option("--force", is_flag=True, help="Replace a set that is already in DIR.")
@lang_option
@bank_option
def command(
    exam: bool,
    blueprint: Path | None,
    versions: int | None,
    roster: Path | None,
    title: str | None,
    seed: int | None,
    formats: tuple[str, ...],
    out: Path | None,
    force: bool,
    lang: Lang,
    folders: tuple[Path, ...],
    **choice: Any,
) -> None:
    """Make problem sets.

    With --out, DIR also gets set.json and a blank response sheet for `toukei grade`. Without it, json or
    markdown is printed.
    """
    pick = Pick(**choice)
    if exam + bool(blueprint) + (pick != Pick()) > 1:
        raise click.UsageError(
            "give only one of --exam, --blueprint, and --topic/--template/--level/--style/--count"
        )
    if out is None and formats not in ((), ("json",), ("markdown",)):
        raise click.UsageError(f"--format {' and '.join(formats)} needs --out DIR")
    seed = fresh_seed() if seed is None else seed
    request = read_blueprint(blueprint, seed) if blueprint else Request(seed=seed, picks=(pick,), exam=exam)
    students = _students(roster, versions) if roster else ()
    request = replace(
        request, versions=versions or 1, students=students, lang=lang, title=title or request.title
    )
    gc.set_threshold(1_000_000)  # A long pause does no harm here, and searching for cycles takes 4%.
    bank = open_bank(folders)
    paths: list[Path] = []
    with _progress_bar() as progress:
        if out:
            problem_set, paths = publish(
                bank, request, out, formats or ["pdf"], overwrite=force, progress=progress
            )
        else:
            problem_set = make_set(bank, request, progress, data_only=formats == ("json",))
    for note in (*problem_set.notes, f"Seed: {seed}"):
        warn(note)
    if out:
        names = [path.name for path in paths]
        listed = names if len(names) < 9 else [*names[:3], "…", *names[-3:]]
        warn(f"Wrote {len(names)} files to {out}: {', '.join(listed)}")
        return
    sys.stdout.flush()
    if formats == ("json",):
        sys.stdout.buffer.writelines(set_file.chunks(problem_set))
    else:
        sys.stdout.buffer.writelines(file.content + b"\n" for file in files(problem_set, "markdown"))
    sys.stdout.buffer.flush()


def _students(roster: Path, versions: int | None) -> tuple[str, ...]:
    from toukei.classroom.roster import read_roster

    students = read_roster(roster)
    if versions not in (None, len(students)):
        raise ToukeiError(f"{roster} has {len(students)} names, each with a version: leave out --versions")
    warn(f"Roster: {len(students)} names, from {students[0]} to {students[-1]}")
    return students


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """Once a run proves long: a bar on a terminal, and elsewhere a line every few seconds."""
    due = monotonic() + _PATIENCE
    bar: Any = None

    def show(what: str, share: float) -> None:
        nonlocal due, bar
        if monotonic() < due:
            return
        if not sys.stderr.isatty():
            warn(f"Making {what}: {share:.0%}")
            due = monotonic() + 5
            return
        if bar is None:
            import rich.console
            import rich.progress

            bar = stack.enter_context(
                rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
            )
            bar.add_task("", total=1)
        bar.update(bar.task_ids[0], description=f"Making {what}", completed=share)
        due = monotonic() + 0.1

    with ExitStack() as stack:
        yield show
