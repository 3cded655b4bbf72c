"""``toukei progress``."""

import shutil
from pathlib import Path

import click

from toukei.cli.options import bank_option, echo_json, format_option, lang_option, open_bank
from toukei.i18n import Lang
from toukei.study.coach import Coach
from toukei.study.record import Record

_WIDTHS = (40, 100)


@click.command("progress")
@click.option("--topics", is_flag=True, help="List every topic under its chapter.")
@format_option("text", "json")
@lang_option
@bank_option
def command(topics: bool, format_: str, lang: Lang, folders: tuple[Path, ...]) -> None:
    """Show mastery, reviews due, mock scores and the expected score."""
    with Record.open(create=False) as record:
        progress = Coach(open_bank(folders), record).progress(lang)
    if format_ == "json":
        return echo_json(progress)
    from toukei.render.terminal.blocks import lay_out
    from toukei.study.progress_page import progress_blocks

    width = min(max(shutil.get_terminal_size().columns, _WIDTHS[0]), _WIDTHS[1])
    lines = lay_out(progress_blocks(progress, lang, topics=topics), width)
    click.echo("\n".join("".join(text for text, _ in line).rstrip() for line in lines))
