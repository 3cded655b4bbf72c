"""Starting the app from the command line."""

import sys
from collections.abc import Callable

from toukei.bank.bank import Bank
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.render.plain.inline import printable
from toukei.study.record import Record
from toukei.tui.app import Toukei
from toukei.tui.view import View
from toukei.tui.words import word


def launch(bank: Bank, lang: Lang, first: Callable[[Toukei], View]) -> None:
    """Run the app, then repeat on the terminal whatever went wrong in it."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise ToukeiError(word("no_terminal", lang, {}))
    with Record.open() as record:
        app = Toukei(bank, record, lang, first)
        app.run()
    for problem in app.problems:
        print(printable(problem), file=sys.stderr)
    if app.return_code:
        sys.exit(app.return_code)
