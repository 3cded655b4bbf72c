"""The command line. A command's module is imported only when it is run, so that ``--help`` is instant."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from toukei.cli.options import bank_option, lang_option
from toukei.errors import ToukeiError

COMMANDS = {
    "practice": "Go straight into questions.",
    "progress": "Show how your study is going.",
    "record": "Export, back up or restore your record.",
    "exam": "Sit a timed mock exam.",
    "show": "Print one question with its solution.",
    "generate": "Make problem sets.",
    "reprint": "Print a set again, or in another format.",
    "grade": "Mark a class.",
    "list": "List the templates.",
    "new": "Write a commented template to start from.",
    "check": "Prove templates over many seeds.",
    "calc": "Evaluate an expression with the exact stats core.",
}
"""Each is ``command`` in the module of its name."""


class Commands(click.Group):
    """The commands, with errors as messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"toukei.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ToukeiError as error:
            from toukei.render.inline import printable

            raise click.ClickException(printable(str(error))) from None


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
    """Run the command line, writing UTF-8 whatever the locale: cp932 has no ≈, ² or braille."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # scipy's idle threads would spin for 0.15 s.
    gc.set_threshold(50_000)  # Imports and questions make many objects and few cycles.
    toukei(prog_name="toukei")
