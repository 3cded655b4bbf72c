"""``toukei`` with no command: the app's home screen."""

from collections.abc import Sequence
from pathlib import Path

from toukei.cli.options import read_bank
from toukei.i18n import Translator
from toukei.tui.launch import run_app
from toukei.tui.screens.home import HomeScreen


def open_home(folders: Sequence[Path], tr: Translator) -> None:
    """Run the app from its home screen."""
    run_app(read_bank(folders), tr, lambda session: HomeScreen(session, folders))
