"""``toukei exam``."""

from pathlib import Path

import click

from toukei.cli.options import bank_option, lang_option, seed_option
from toukei.i18n import Lang


@click.command("exam")
@seed_option
@lang_option
@bank_option
def command(seed: int | None, lang: Lang, folders: tuple[Path, ...]) -> None:
    """Sit a timed mock exam, or resume the unfinished one.

    With a seed, it is the paper of `toukei generate --exam --seed S`.
    """
    from toukei.bank.bank import Bank
    from toukei.tui.launch import launch
    from toukei.tui.lobby import sit

    launch(Bank(folders), lang, lambda app: sit(app, seed))
