"""``toukei web``: the browser app, on this computer."""

import gc
from pathlib import Path
from threading import Thread

import click

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer, PathTo
from toukei.i18n import Message, Translator
from toukei.paths import data_dir


@declare.command(
    "web",
    SUMMARIES["web"],
    description=Message(
        "It uses the same record as the terminal app, has pages for tutors, and answers this computer only."
    ),
    examples=[Example(Message("Study, or make and mark papers, in the browser"), "toukei web")],
)
@declare.option(
    "--port",
    type=Integer(0, 2**16 - 1),
    metavar="P",
    help=Message("The port. If it is busy, the next is taken."),
)
@declare.option("--no-browser", is_flag=True, help=Message("Only print the address."))
@declare.option(
    "--sets",
    type=PathTo("folder", must_exist=False),
    help=Message("Where the tutors' pages keep their sets (default: sets, beside the record)."),
)
@bank_option
def command(
    port: int | None, no_browser: bool, sets: Path | None, folders: tuple[Path, ...], tr: Translator
) -> None:
    """Serve the app until Ctrl+C."""
    gc.disable()  # Start-up makes many objects and no garbage.
    from toukei.study import Record
    from toukei.web import server
    from toukei.web.app import make_app
    from toukei.web.guard import Guard, saved_key

    gc.freeze()
    gc.enable()
    wanted = server.USUAL_PORT if port is None else port
    with server.listen(wanted) as listener, Record.open() as record:
        app = make_app(open_bank(folders), record, "server", tr.lang, sets or data_dir() / "sets")
        taken = listener.getsockname()[1]
        guarded = Guard(app, taken, saved_key(data_dir()), tr)
        if wanted not in (0, taken):
            warn(tr("Port {port} is busy, so another is used.", port=wanted))
        click.echo(guarded.address)
        click.echo(tr("toukei is running at that address. Press Ctrl+C to stop it."), err=True)
        if not no_browser:
            import webbrowser

            Thread(target=webbrowser.open, args=(guarded.launch_address,), daemon=True).start()
        server.serve(guarded, listener)
