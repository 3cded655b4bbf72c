"""The options that commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from toukei.language import speak, tr

if TYPE_CHECKING:
    from toukei.bank.bank import Bank

F = TypeVar("F", bound=Callable[..., Any])

MAX_SEED = 2**64 - 1
SEED = click.IntRange(0, MAX_SEED)


def saved_lang() -> str:
    """The language that was last chosen on a screen."""
    from toukei.settings import load_settings

    return load_settings().lang


def _speak(ctx: click.Context, parameter: click.Parameter, lang: str) -> str:
    speak(lang)
    return lang


lang_option = click.option(
    "--lang",
    type=click.Choice(["ja", "en"], case_sensitive=False),
    default=saved_lang,
    callback=_speak,
    is_eager=True,
    help="The language (default: the saved choice, else ja).",
)
bank_option = click.option(
    "--bank",
    "folders",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Add a folder of your own templates.",
)
seed_option = click.option("--seed", type=SEED, metavar="S", help="The same seed gives the same questions.")
sheet_option = click.option(
    "--sheet", "tab", metavar="NAME", help="The tab to read, if a workbook has several."
)
topic_option = click.option("--topic", "topics", multiple=True, metavar="T", help="A chapter or a topic.")
template_option = click.option(
    "--template", "templates", multiple=True, metavar="ID", help="A template's id."
)


def format_option(*formats: str) -> Callable[[F], F]:
    """``--format``, of which the first is the default."""
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "format_", type=choice, default=formats[0], show_default=True)


def open_bank(folders: Sequence[Path]) -> "Bank":
    """The bank, after reporting the files that had to be left out."""
    from toukei.bank.bank import Bank

    bank = Bank(folders)
    for fault in bank.faults:
        warn(tr(f"除外しました: {fault}", f"Left out: {fault}"))
    return bank


def echo(text: str, *, err: bool = False) -> None:
    """Print text that may be a user's."""
    from toukei.render.plain.inline import printable

    click.echo(printable(text), err=err)


def warn(message: str) -> None:
    """Tell the user, leaving standard output to the result."""
    echo(message, err=True)


def echo_json(data: Any) -> None:
    """Print JSON in UTF-8."""
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(data), indent=2))
