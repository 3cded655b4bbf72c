"""``toukei site``: build the candidate's browser app as static files."""

from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.i18n import Message, Translator
from toukei.web.site.build import build_site


@declare.command(
    "site",
    SUMMARIES["site"],
    description=Message(
        "It runs in the browser alone, and offline after one visit. Building it needs Node.js and pip, and "
        "the first time a network."
    ),
    examples=[
        Example(Message("Build the site"), "toukei site --out site"),
        Example(Message("With your own templates"), "toukei site --out site --bank mine"),
    ],
)
@declare.option(
    "--out",
    type=PathTo("folder", must_exist=False),
    required=True,
    help=Message("A new folder, or an earlier site to update."),
)
@bank_option
def command(out: Path, folders: tuple[Path, ...], tr: Translator) -> None:
    """Build the site, and say how to try it."""
    bank, console = open_bank(folders), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)

        def show(doing: Message, share: float) -> None:
            bar.update(task, description=tr(doing), completed=share)
            if bar.disable:
                warn(tr(doing))

        build_site(bank, out, show)
    warn(tr("Written to {file}", file=out))
    warn(
        tr(
            "Publish it on any HTTPS host. To try it here, run `{command}` in it, and open {address}",
            command="python -m http.server --bind 127.0.0.1",
            address="http://127.0.0.1:8000/",
        )
    )
