"""``toukei check``: look for faults in templates over many seeds."""

from glob import escape, glob
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from toukei.bank.check.bundled_rules import topics_without_first_step
from toukei.bank.check.draw_statistics import DrawStatistics
from toukei.bank.check.lessons import coverage_faults, lesson_faults, order_faults
from toukei.bank.check.many_templates import (
    check_files,
    describe_wording_score,
    faults_of_all_together,
    faults_outside_templates,
    lesson_files,
    note_files,
    template_files,
)
from toukei.bank.check.wording_reader import reader_scores, strongest_cues
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.loading.folder_files import BUNDLED
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, read_bank
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer, PathTo
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator

_TEMPLATES_TO_LEARN_FROM = 20


def _expand_wildcards(
    ctx: click.Context, parameter: click.Parameter, typed: tuple[str, ...]
) -> tuple[Path, ...]:
    """Windows' shells leave *.yaml to the program."""
    names = (name for text in typed for name in glob(escape(text)) or sorted(glob(text)) or [text])  # noqa: PTH207
    return tuple(PathTo("file or folder", must_exist=True).convert(name, parameter, ctx) for name in names)


@declare.command(
    "check",
    SUMMARIES["check"],
    description=Message(
        "Without a PATH, the --bank folders are checked, or else the bundled templates. It exits with 1 if "
        "it finds a fault."
    ),
    examples=[
        Example(Message("Check one template"), "toukei check mine.yaml"),
        Example(Message("Check a folder, with each template's figures"), "toukei check my-templates -v"),
    ],
)
@declare.argument(
    "paths",
    nargs=-1,
    callback=_expand_wildcards,
    metavar="[PATH]...",
    help=Message("A template, or a folder of them."),
)
@declare.option(
    "--seeds",
    type=Integer(1, 100_000),
    default=200,
    help=Message("How many questions to draw from each template."),
)
@declare.option(
    "--jobs", type=Integer(1), metavar="J", help=Message("Processes to use (default: all cores).")
)
@declare.option(
    "--verbose", "-v", is_flag=True, help=Message("Print each template's figures and every strategy's score.")
)
@bank_option
def command(
    paths: tuple[Path, ...],
    seeds: int,
    jobs: int | None,
    verbose: bool,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    """Print every fault, then the figures of all the templates together."""
    targets = paths or folders or (BUNDLED,)
    own = [path for path in paths if path.is_dir() and not path.resolve().is_relative_to(BUNDLED)]
    bank, files = read_bank([*folders, *own]), template_files(targets)
    notes, lessons, library = note_files(targets), lesson_files(targets), LessonLibrary(bank)
    if not (files or notes or lessons):
        raise ToukeiError(
            Message("there are no templates (.yaml) in {paths}", paths=Message.comma_list(targets))
        )
    faults, total = list(faults_outside_templates(bank, notes)), DrawStatistics()
    faults += [*order_faults(library), *lesson_faults(library, lessons)]
    console = Console(stderr=True)
    results = track(
        check_files(bank, files, seeds, jobs),
        tr("Checking"),
        len(files),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for file, result in zip(files, list(results), strict=True):
        faults += result.faults
        total.merge(result.statistics)
        if verbose and result.summary:
            echo(f"{bank.id_of(file)}: {tr(result.summary)}")
    wording = reader_scores(total.wordings) if len(total.wordings) >= _TEMPLATES_TO_LEARN_FROM else {}
    faults += faults_of_all_together(total, wording, len(files), targets == (BUNDLED,))
    if targets == (BUNDLED,):
        faults += topics_without_first_step(bank)
        faults += coverage_faults(library)
    for fault in faults:
        echo(tr(fault.describe()))
    for strategy, score in list(total.scores().items())[: None if verbose and len(files) > 40 else 1]:
        echo(
            tr(
                "Picking {strategy} scores {score:.1%} (chance is {chance:.0%}).",
                strategy=strategy.value,
                score=score,
                chance=total.chance(strategy),
            )
        )
    for (style, lang), score in wording.items():
        echo(tr(describe_wording_score(style, lang, score)))
    if verbose and wording:
        cues = [f"`{phrase}` {share:.0%}" for phrase, share in strongest_cues(total.wordings, 40)]
        echo(
            tr("Its cues, with the share of statements that are true: {cues}", cues=Message.comma_list(cues))
        )
    if total.wrong_options:
        echo(
            tr(
                "{share:.1%} of the wrong options have only stock advice.",
                share=total.stock_advice_only / total.wrong_options,
            )
        )
    if (share := total.named_share()) is not None:
        echo(tr("{share:.1%} of the wrong numbers are named mistakes.", share=share))
    summary = Message(
        "Templates: {templates}, at {seeds} seeds. Lessons: {notes}. Faults: {faults}.",
        templates=len(files),
        seeds=seeds,
        notes=len(notes) + len(lessons),
        faults=len(faults),
    )
    echo(tr(summary))
    raise SystemExit(1 if faults else 0)
