"""Starting the app from the command line."""

import gc
import sys
from collections.abc import Callable

from toukei.bank.bank import Bank
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.render.plain.inline import strip_control_characters
from toukei.study import Record, StudySession
from toukei.tui.app import StudyApp
from toukei.tui.screens.base import BaseScreen


def run_app(bank: Bank, tr: Translator, first_screen: Callable[[StudySession], BaseScreen]) -> None:
    """Run the app, then repeat on the terminal whatever went wrong in it."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise ToukeiError(
            Message("this needs a terminal. For a pipe or a file, use `toukei show` or `toukei generate`.")
        )
    gc.disable()  # Start-up makes many objects and no garbage. The app turns it on again.
    with Record.open() as record:
        session = StudySession(bank, record, tr)
        app = StudyApp(session, tr, first_screen(session))
        app.run()
        for note in (*session.template_faults(), *app.exit_notes):
            print(strip_control_characters(note), file=sys.stderr)
    if app.return_code:
        sys.exit(app.return_code)
