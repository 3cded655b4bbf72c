"""``toukei exam``: sit a timed mock exam."""

from pathlib import Path

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, read_bank, seed_option
from toukei.cli.summaries import SUMMARIES
from toukei.i18n import Message, Translator


@declare.command(
    "exam",
    SUMMARIES["exam"],
    description=Message("With a seed, it is the paper of `toukei generate --exam --seed S`."),
    examples=[Example(Message("Start an exam, or resume the unfinished one"), "toukei exam")],
)
@seed_option
@bank_option
def command(seed: int | None, folders: tuple[Path, ...], tr: Translator) -> None:
    """Run the app from the unfinished mock exam, or from a new one."""
    from toukei.tui.launch import run_app
    from toukei.tui.screens.mock import MockScreen

    run_app(read_bank(folders), tr, lambda session: MockScreen(session, session.open_mock(seed)))
