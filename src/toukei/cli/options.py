"""What commands share: common options, opening the bank, and printing."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from toukei.cli import declare
from toukei.cli.value_types import Integer, OneOf, PathTo, current_translator
from toukei.cli.waiting_bar import waiting_bar
from toukei.i18n import Message

if TYPE_CHECKING:
    from toukei.bank.bank import Bank

MAX_SEED = 2**64 - 1

bank_option = declare.option(
    "--bank",
    "folders",
    multiple=True,
    type=PathTo("folder", must_exist=True),
    help=Message("Add a folder of your own templates. May be repeated."),
)
seed_option = declare.option(
    "--seed", type=Integer(0, MAX_SEED), metavar="S", help=Message("The same seed gives the same questions.")
)
sheet_option = declare.option(
    "--sheet", "tab", metavar="NAME", help=Message("The tab to read, if a workbook has several.")
)
topic_option = declare.option(
    "--topic", "topics", multiple=True, metavar="T", help=Message("A chapter or a topic. May be repeated.")
)
template_option = declare.option(
    "--template", "templates", multiple=True, metavar="ID", help=Message("A template's id. May be repeated.")
)


def format_option(*formats: str) -> Callable[[declare.Function], declare.Function]:
    """``--format``, passed as ``format_``. The first of ``formats`` is the default."""
    text = Message("The format of the output.")
    return declare.option("--format", "format_", type=OneOf(formats), default=formats[0], help=text)


def read_bank(folders: Sequence[Path]) -> "Bank":
    """The bundled bank with the templates in ``folders``. A long first reading shows its progress."""
    from toukei.bank.bank import Bank

    with waiting_bar(current_translator()) as show:
        return Bank(folders, partial(show, Message("Reading your templates")))


def open_bank(folders: Sequence[Path]) -> "Bank":
    """The bundled bank with the templates in ``folders``. It warns of each file that had to be left out."""
    bank, tr = read_bank(folders), current_translator()
    for fault in bank.faults:
        warn(tr("Left out: {fault}", fault=fault.describe()))
    return bank


def echo(text: str, *, err: bool = False) -> None:
    """Print a line, without any control characters that a user's own text has brought into it."""
    from toukei.render.plain.inline import strip_control_characters

    click.echo(strip_control_characters(text), err=err)


def warn(text: str) -> None:
    """Print a line on standard error, which leaves standard output to the command's result."""
    echo(text, err=True)


def echo_json(data: Any) -> None:
    """Print JSON in UTF-8."""
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(data), indent=2))
