"""``toukei practice``."""

from pathlib import Path

import click

from toukei.cli.options import bank_option, lang_option, seed_option, template_option, topic_option
from toukei.i18n import Lang

MAX_COUNT = 10_000


@click.command("practice")
@topic_option
@template_option
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), metavar="N", help="How many questions (default 10)."
)
@seed_option
@lang_option
@bank_option
def command(
    topics: tuple[str, ...],
    templates: tuple[str, ...],
    count: int | None,
    seed: int | None,
    lang: Lang,
    folders: tuple[Path, ...],
) -> None:
    """Go straight into questions: from the whole bank, or from the given topics and templates."""
    from toukei.bank.bank import Bank
    from toukei.tui import runs
    from toukei.tui.launch import launch

    bank = Bank(folders)
    entries = bank.select(topics, templates)
    launch(bank, lang, lambda app: runs.chosen(app, entries, count, seed))
