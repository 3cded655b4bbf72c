"""``toukei new``: write a template to start from."""

from pathlib import Path

import click

from toukei.bank.authoring.starter import write_starter
from toukei.bank.authoring.template_copy import copy_name, copy_template
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.loading.schema import STYLES
from toukei.bank.selection import split_code
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, open_bank
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import OneOf, PathTo
from toukei.i18n import Message, Translator


@declare.command(
    "new",
    SUMMARIES["new"],
    description=Message(
        "The template works as it is. toukei.schema.json goes beside it, for completion in editors."
    ),
    examples=[
        Example(Message("A question with a numeric answer"), "toukei new mine.yaml"),
        Example(Message("A question with several blanks"), "toukei new mine.yaml --style blanks"),
        Example(
            Message("A copy of a bundled template, to change its wording"),
            "toukei new mine/power.yaml --from testing/power-of-z-test",
        ),
    ],
)
@declare.argument(
    "file",
    type=PathTo("file", must_exist=False),
    required=False,
    help=Message("The file to write, which must not exist yet."),
)
@declare.option(
    "--style",
    type=OneOf([*STYLES, "parts"]),
    help=Message("The style of the answer; `parts` is a multi-part problem."),
)
@declare.option(
    "--from", "original", metavar="ID", help=Message("Copy this template, with any files it reads.")
)
@bank_option
def command(
    file: Path | None, style: str | None, original: str | None, folders: tuple[Path, ...], tr: Translator
) -> None:
    """Write the starter or the copy, and say how to preview it."""
    if original and style:
        raise click.UsageError(tr("give only one of --style and --from"))
    if original:
        return _copy(original, file, folders, tr)
    path = _with_suffix(file or Path("my-question"))
    write_starter(path, style or "number", tr)
    _report(path, tr)


def _copy(original: str, file: Path | None, folders: tuple[Path, ...], tr: Translator) -> None:
    bank = open_bank(folders)
    entry = bank.entry(split_code(original)[0])
    path = _with_suffix(file or Path(copy_name(entry)))
    companions = copy_template(bank, entry, path, tr)
    _report(path, tr)
    if companions:
        echo(tr("Beside it are the files that it reads: {files}", files=Message.comma_list(companions)))
    stem = path.with_suffix("").as_posix()
    if f"/{stem}".endswith(f"/{entry.id}"):
        folder = Path(stem.removesuffix(entry.id))
        return echo(
            tr('With --bank "{folder}", it takes the place of {original}.', folder=folder, original=entry.id)
        )
    echo(
        tr(
            "The copy is a template of its own, and {original} stays as it is. "
            "Put it on a paper with: {command}",
            original=entry.id,
            command=f'toukei generate --bank "{path.parent}" --template "{path.stem}"',
        )
    )


def _with_suffix(file: Path) -> Path:
    return file if file.suffix.lower() in SUFFIXES else file.with_name(f"{file.name}.yaml")


def _report(path: Path, tr: Translator) -> None:
    preview = f'toukei show "{path}" --watch'
    echo(tr("Wrote {path}. Preview it as you edit with: {command}", path=path, command=preview))
