"""``toukei check``."""

from glob import escape, glob
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from toukei.bank.bank import Bank
from toukei.bank.check.run import note_files, prose_faults, reports, template_files, whole_faults
from toukei.bank.check.tally import DrawStatistics
from toukei.bank.loading.folder_files import BUNDLED
from toukei.cli.options import bank_option, echo, lang_option
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Translator


def _expanded(ctx: click.Context, parameter: click.Parameter, typed: tuple[str, ...]) -> tuple[Path, ...]:
    """Windows' shells leave *.yaml to the program."""
    names = (name for text in typed for name in glob(escape(text)) or sorted(glob(text)) or [text])  # noqa: PTH207
    return tuple(Path(str(click.Path(exists=True).convert(name, parameter, ctx))) for name in names)


@click.command("check")
@click.argument("paths", nargs=-1, callback=_expanded, metavar="[PATH]...")
@click.option("--seeds", type=click.IntRange(1, 100_000), default=200, show_default=True, metavar="N")
@click.option("--jobs", type=click.IntRange(1), metavar="J", help="Processes to use (default: all cores).")
@click.option(
    "--verbose", "-v", is_flag=True, help="Print each template's figures and every strategy's score."
)
@lang_option
@bank_option
def command(
    paths: tuple[Path, ...],
    seeds: int,
    jobs: int | None,
    verbose: bool,
    lang: Lang,
    folders: tuple[Path, ...],
) -> None:
    """Prove templates over many seeds; exit 1 on any fault.

    PATH is a template or a folder of them. Without one, the --bank folders are checked, or else the
    bundled bank.
    """
    targets = paths or folders or (BUNDLED,)
    own = [path for path in paths if path.is_dir() and not path.resolve().is_relative_to(BUNDLED)]
    bank, files = Bank([*folders, *own]), template_files(targets)
    notes = note_files(targets)
    if not files and not notes:
        raise ToukeiError(f"there are no templates (.yaml) in {', '.join(map(str, targets))}")
    faults, total = list(prose_faults(bank, notes)), DrawStatistics()
    console = Console(stderr=True)
    results = track(
        reports(bank, files, seeds, jobs),
        "Checking",
        len(files),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for file, report in zip(files, list(results), strict=True):
        faults += report.faults
        total.merge(report.tally)
        if verbose and report.figures:
            echo(f"{bank.id_of(file)}: {report.figures}")
    faults += whole_faults(total, len(files), targets == (BUNDLED,))
    for fault in faults:
        echo(Translator(lang)(fault.describe()))
    for strategy, score in list(total.scores().items())[: None if verbose and len(files) > 40 else 1]:
        click.echo(f"Picking {strategy} scores {score:.1%} (chance is 20%).")
    if (named := total.named()) is not None:
        click.echo(f"{named:.1%} of the wrong numbers are named mistakes.")
    click.echo(f"Templates: {len(files)}, at {seeds} seeds. Notes: {len(notes)}. Faults: {len(faults)}.")
    raise SystemExit(1 if faults else 0)
