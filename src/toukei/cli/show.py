"""``toukei show``: print one question with its solution."""

import sys
import time
from pathlib import Path
from typing import Any

import click

from toukei.bank.authoring.preview import POLL_SECONDS, Preview
from toukei.bank.bank import Bank
from toukei.bank.expr.standalone import evaluate
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.selection import fresh_seed, split_code
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo_json, format_option, open_bank, seed_option, warn
from toukei.cli.summaries import SUMMARIES
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.render.json_and_text import question_data, question_text, solution_text
from toukei.render.plain.blocks import plain_text


@declare.command(
    "show",
    SUMMARIES["show"],
    examples=[
        Example(
            Message("Show a question again from its code"), "toukei show regression/adjusted-r2-from-r2@1"
        ),
        Example(Message("Preview a template as you edit it"), Message("toukei show mine.yaml --watch")),
    ],
)
@declare.argument("template", help=Message("A template's id, a question's code (id@seed) or a file's path."))
@seed_option
@declare.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help=Message("Fix one of the template's `given` values. May be repeated."),
)
@declare.option("--watch", is_flag=True, help=Message("Show it again whenever its file is saved."))
@format_option("text", "json")
@bank_option
def command(
    template: str,
    seed: int | None,
    assignments: tuple[str, ...],
    watch: bool,
    format_: str,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    """Print the question once, or keep showing it as its file changes."""
    bank = open_bank(folders)
    template, code_seed = split_code(template)
    if seed is None:
        seed = fresh_seed() if code_seed is None else code_seed
    preview = Preview(bank, _template_path(bank, template), seed, dict(map(_parse_assignment, assignments)))
    if not watch:
        _print_question(preview, format_, tr)
    elif format_ == "text" and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from toukei.tui.watch import Watch

        Watch(preview, tr.lang).run()
    else:
        _print_at_each_save(preview, format_, tr)


def _print_at_each_save(preview: Preview, format_: str, tr: Translator) -> None:
    """``--watch`` without a terminal. It runs until Ctrl-C."""
    while True:
        try:
            _print_question(preview, format_, tr)
        except ToukeiError as error:
            warn(tr(error.describe()))
        while not preview.changed():
            time.sleep(POLL_SECONDS)


def _print_question(preview: Preview, format_: str, tr: Translator) -> None:
    """Text has every part of a multi-part problem; JSON has the part that the seed picks."""
    parts = preview.questions(tr.lang)
    if format_ == "json":
        return echo_json(question_data(parts[preview.seed % len(parts)]))
    sections = [
        plain_text(parts[0].shared),
        *(write(part) for part in parts for write in (question_text, solution_text)),
    ]
    click.echo("\n\n".join(filter(None, sections)))


def _template_path(bank: Bank, id_or_path: str) -> Path:
    is_path = id_or_path not in bank.entries and id_or_path.lower().endswith(SUFFIXES)
    return Path(id_or_path if is_path else bank.entry(id_or_path).path)


def _parse_assignment(assignment: str) -> tuple[str, Any]:
    name, equals, value = assignment.replace("＝", "=").partition("=")
    if not equals:
        raise ToukeiError(Message("--set needs NAME=VALUE, not `{text}`", text=assignment))
    return name.strip(), evaluate(value)
