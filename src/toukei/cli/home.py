"""``toukei`` with no command."""

from collections.abc import Sequence
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.i18n import Lang
from toukei.tui.home import Home
from toukei.tui.launch import launch


def open_home(lang: Lang, folders: Sequence[Path]) -> None:
    """Run the app from its home screen."""
    launch(Bank(folders), lang, Home)
