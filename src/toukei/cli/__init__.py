"""The command line. A command's module is imported only when it is run, so that ``--help`` is instant.

A command is ``command`` in the module of its name; ``calc.py`` and ``show.py`` are the models::

    @declare.command(
        "calc",
        SUMMARIES["calc"],  # From summaries.py. A subcommand gives its own Message.
        description=Message("More about it."),
        examples=[Example(Message("What it does"), 'toukei calc "1 / 8"')],
    )
    @declare.argument("expression", help=Message("What to evaluate."))
    @declare.option("--digits", type=Integer(0, 30), metavar="D", help=Message("Round to D decimals."))
    def command(expression: str, digits: int | None, tr: Translator) -> None:
        warn(tr("Rounded to {digits} decimals", digits=digits))

- ``declare.command`` adds ``--help`` and ``--lang``, and always passes ``tr``; ``tr.lang`` is the language.
- ``declare.option`` and ``declare.argument`` take click's settings, but ``help`` is a Message and ``type`` is
  ``Integer``, ``OneOf`` or ``PathTo`` from ``value_types.py``. Defaults and ranges are added to the help.
- In Japanese, summaries and option help are phrases with no 。 (出力の形式); descriptions use です・ます.
- A command with subcommands is ``command = declare.group(name, summary, commands=[...])``.
- ``options.py`` has the shared options and ``open_bank``, and ``echo`` and ``warn`` for translated text.
- Raise ``click.UsageError(tr(...))`` for options that do not go together, and ``ToukeiError`` for the rest.
  These and any ``OSError``, such as a full disk, end in a message and a non-zero exit.

No language is process-wide. Each run has one Translator, which is its click context's ``obj``.
"""

import gc
import io
import os
import re
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, NoReturn

import click

from toukei.cli import declare
from toukei.cli.failures import EXPECTED_FAILURES, report_failure
from toukei.cli.help import CommandHelp
from toukei.cli.options import bank_option
from toukei.cli.summaries import SUMMARIES
from toukei.i18n import LANGS, Lang, Message, Translator


class RootCommand(declare.Group):
    """``toukei`` itself. It chooses the language, loads the command that is named, and reports failures."""

    def subcommand_summaries(self) -> Mapping[str, Message]:
        return SUMMARIES

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*SUMMARIES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"toukei.cli.{cmd_name}").command if cmd_name in SUMMARIES else None

    def main(self, args: Sequence[str], prog_name: str | None = None, **settings: Any) -> NoReturn:  # type: ignore[override]
        tr = Translator(choose_language(args))
        try:
            try:
                status = super().main(args, prog_name, standalone_mode=False, obj=tr, **settings)
            finally:
                if sys.stdout:
                    sys.stdout.flush()  # Here a full disk can still be reported; at exit it cannot.
        except EXPECTED_FAILURES as error:
            status = report_failure(error, tr)
        sys.exit(status)


def _show_version(ctx: click.Context, option: click.Parameter, wanted: bool) -> None:
    """Scripts read this line, so it is the same in every language."""
    if wanted and not ctx.resilient_parsing:
        from importlib.metadata import version

        click.echo(f"toukei, version {version('toukei-dojo')}")
        ctx.exit()


@click.group(
    "toukei",
    RootCommand,
    texts=CommandHelp(Message("Practice for 統計検定2級. With no command, it opens the home screen.")),
    invoke_without_command=True,
)
@declare.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help=Message("Show the version and exit."),
)
@bank_option
@click.pass_context
def toukei(ctx: click.Context, folders: tuple[Path, ...], tr: Translator) -> None:
    """Open the home screen, or hand ``--bank`` on to the command that follows it."""
    if ctx.invoked_subcommand is None:
        from toukei.cli.home import open_home

        open_home(folders, tr)
    else:
        ctx.default_map = {ctx.invoked_subcommand: {"folders": folders}}


def main() -> None:
    """Run the command line. A pipe or a file gets UTF-8 whatever the locale: cp932 has no ≈, ² or braille."""
    streams = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would spin for 0.15 s.
    os.environ.setdefault("RAYON_NUM_THREADS", "1")  # So would Typst's, and gain nothing on a few pages.
    gc.set_threshold(50_000)  # Imports and questions make many objects and few cycles.
    try:
        toukei(normalise_arguments(sys.argv[1:]), prog_name="toukei")
    finally:
        for stream in streams:
            _discard_unwritable_output(stream)
        gc.freeze()  # Or Python would search every object for cycles as it exits.


def _discard_unwritable_output(stream: io.TextIOWrapper) -> None:
    """Python would try to write it again as it exits, and print that it failed."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def choose_language(args: Sequence[str]) -> Lang:
    """The last ``--lang`` on the line, or else the saved choice.

    It is found before the line is parsed, because help and usage errors stop the parser part of the way.

    >>> choose_language(["--lang", "ja", "show", "--no-such-option", "--lang=EN", "--", "--lang=ja"])
    'en'
    """
    words = [*takewhile(lambda word: word != "--", args), ""]
    for word, following in reversed([*pairwise(words)]):
        name, equals, value = word.partition("=")
        for lang in LANGS:
            if name == "--lang" and (value if equals else following).lower() == lang:
                return lang
    from toukei.settings import load_settings

    return load_settings().lang


def normalise_arguments(typed: Sequence[str]) -> list[str]:
    """The arguments, split at full-width spaces around options, and with ``~`` expanded on Windows.

    Left to expand them on Windows, click would take "2*3" for a pattern and find a file named 2023.

    >>> normalise_arguments(["推定\u3000--count\u30005", "--title", "第1回\u3000復習"])[:4]
    ['推定', '--count', '5', '--title']
    """
    words: list[str] = []
    for text in typed:
        for word in [text] if words[-1:] == ["--title"] else re.split("\u3000+(?=--[a-z])", text):
            words += match.groups() if (match := re.fullmatch("(--[a-z-]+)\u3000+(.+)", word)) else [word]
    return [os.path.expanduser(word) for word in words] if os.name == "nt" else words  # noqa: PTH111
