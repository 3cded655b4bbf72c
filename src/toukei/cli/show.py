"""``toukei show``."""

import re
import sys
import time
from pathlib import Path
from typing import Any

import click

from toukei.bank.authoring.preview import POLL_SECONDS, Preview
from toukei.bank.bank import Bank
from toukei.bank.expr.standalone import evaluate
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.selection import fresh_seed
from toukei.cli.options import (
    bank_option,
    echo_json,
    format_option,
    lang_option,
    open_bank,
    seed_option,
    warn,
)
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.render.plain.blocks import plain_text
from toukei.render.question_data import question_data, question_text, solution_text

_CODE = re.compile(r"(.+)@(\d{1,20})")


@click.command("show")
@click.argument("template")
@seed_option
@click.option("--set", "pins", multiple=True, metavar="NAME=VALUE", help="Fix one of the given values.")
@click.option("--watch", is_flag=True, help="Show it again whenever its file is saved.")
@format_option("text", "json")
@lang_option
@bank_option
def command(
    template: str,
    seed: int | None,
    pins: tuple[str, ...],
    watch: bool,
    format_: str,
    lang: Lang,
    folders: tuple[Path, ...],
) -> None:
    """Print one question with its solution.

    TEMPLATE is a template's id, a question's code (id@seed) or a file's path.
    """
    bank = open_bank(folders)
    if code := _CODE.fullmatch(template):
        template, seed = code[1], int(code[2]) if seed is None else seed
    seed = fresh_seed() if seed is None else seed
    preview = Preview(bank, _find(bank, template), seed, dict(map(_pin, pins)))
    if not watch:
        _print(preview, lang, format_)
    elif format_ == "text" and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from toukei.tui.watch import Watch

        Watch(preview, lang).run()
    else:
        _follow(preview, lang, format_)


def _follow(preview: Preview, lang: Lang, format_: str) -> None:
    """Without a terminal, print the question again at each save, until Ctrl-C."""
    while True:
        try:
            _print(preview, lang, format_)
        except ToukeiError as error:
            warn(str(error))
        while not preview.changed():
            time.sleep(POLL_SECONDS)


def _print(preview: Preview, lang: Lang, format_: str) -> None:
    parts = preview.questions(lang)
    if format_ == "json":
        return echo_json(question_data(parts[preview.seed % len(parts)]))
    sections = [
        plain_text(parts[0].shared),
        *(write(part) for part in parts for write in (question_text, solution_text)),
    ]
    click.echo("\n\n".join(filter(None, sections)))


def _find(bank: Bank, name: str) -> Path:
    is_path = name not in bank.entries and name.lower().endswith(SUFFIXES)
    return Path(name if is_path else bank.entry(name).path)


def _pin(setting: str) -> tuple[str, Any]:
    name, equals, value = setting.replace("＝", "=").partition("=")
    if not equals:
        raise ToukeiError(f"--set needs NAME=VALUE, not `{setting}`")
    return name.strip(), evaluate(value)
