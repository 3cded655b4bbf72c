"""The command line. A command's module is imported only when it is run, so that ``--help`` is instant."""

import errno
import gc
import io
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from toukei.cli.help import COMMANDS
from toukei.cli.options import bank_option, lang_option, saved_lang
from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.language import speak, tr


class Commands(click.Group):
    """The commands, with errors as messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"toukei.cli.{cmd_name}").command
        command.epilog = tr(COMMANDS[cmd_name].epilog(cmd_name), "")
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if not args[0].startswith("-") and args[0] not in COMMANDS:
            from toukei.bank.errors import did_you_mean

            ctx.fail(f"No such command {args[0]!r}. {did_you_mean(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        speak(ctx.params.get("lang") or saved_lang())  # --help is answered before the other options are read.
        with formatter.section("Commands"):
            formatter.write_dl([(name, tr(told.ja, told.en)) for name, told in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ToukeiError as error:
            from toukei.render.plain.inline import printable

            raise click.ClickException(
                printable(Translator(tr("ja", "en"))(error.describe()))  # type: ignore[arg-type]
            ) from None


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="toukei-dojo")
@lang_option
@bank_option
@click.pass_context
def toukei(ctx: click.Context, lang: Any, folders: tuple[Path, ...]) -> None:
    """Practice for 統計検定2級. With no command, it opens the home screen."""
    if ctx.invoked_subcommand is None:
        from toukei.cli.home import open_home

        open_home(lang, folders)
    else:
        ctx.default_map = {ctx.invoked_subcommand: {"lang": lang, "folders": folders}}


def main() -> None:
    """Run the command line. A pipe or a file gets UTF-8 whatever the locale: cp932 has no ≈, ² or braille."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # scipy's idle threads would spin for 0.15 s.
    os.environ.setdefault("RAYON_NUM_THREADS", "1")  # So would Typst's, and gain nothing on a few pages.
    gc.set_threshold(50_000)  # Imports and questions make many objects and few cycles.
    try:
        toukei(arguments(sys.argv[1:]), prog_name="toukei")
    except OSError as error:
        if os.name != "nt" or error.errno != errno.EINVAL or error.filename:
            raise
        # That is Windows' word for a closed pipe; click knows only Unix's.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def arguments(typed: list[str]) -> list[str]:
    """As they were meant. Left to click, Windows would take "2*3" for a pattern and find a file named 2023.

    A shell does not split at a full-width space:

    >>> arguments(["推定\u3000--count\u30005", "--title", "第1回\u3000復習"])[:4]
    ['推定', '--count', '5', '--title']
    """
    words: list[str] = []
    for text in typed:
        for word in [text] if words[-1:] == ["--title"] else re.split("\u3000+(?=--[a-z])", text):
            words += match.groups() if (match := re.fullmatch("(--[a-z-]+)\u3000+(.+)", word)) else [word]
    return [os.path.expanduser(word) for word in words] if os.name == "nt" else words  # noqa: PTH111
