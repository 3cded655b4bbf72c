"""``toukei new``: write a template to start from."""

from pathlib import Path

from toukei.bank.authoring.starter import write_starter
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.loading.schema import STYLES
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo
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
    ],
)
@declare.argument(
    "file",
    type=PathTo("file", must_exist=False),
    default="my-question.yaml",
    help=Message("The file to write, which must not exist yet."),
)
@declare.option(
    "--style",
    type=OneOf([*STYLES, "parts"]),
    default="number",
    help=Message("The style of the answer; `parts` is a multi-part problem."),
)
def command(file: Path, style: str, tr: Translator) -> None:
    """Write the starter, and say how to preview it."""
    path = file if file.suffix.lower() in SUFFIXES else file.with_name(f"{file.name}.yaml")
    write_starter(path, style, tr)
    preview = f'toukei show "{path}" --watch'
    echo(tr("Wrote {path}. Preview it as you edit with: {command}", path=path, command=preview))
