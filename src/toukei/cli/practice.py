"""``toukei practice``: go straight into questions."""

from pathlib import Path

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, read_bank, seed_option, template_option, topic_option
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer
from toukei.i18n import Message, Translator

MAX_COUNT = 10_000


@declare.command(
    "practice",
    SUMMARIES["practice"],
    description=Message("The questions come from the whole bank, or from the given topics and templates."),
    examples=[
        Example(
            Message("Five questions from a chapter or a topic (toukei list names them)"),
            Message("toukei practice --topic regression --count 5"),
        )
    ],
)
@topic_option
@template_option
@declare.option(
    "--count", type=Integer(1, MAX_COUNT), metavar="N", help=Message("How many questions (default: 10).")
)
@seed_option
@bank_option
def command(
    topics: tuple[str, ...],
    templates: tuple[str, ...],
    count: int | None,
    seed: int | None,
    folders: tuple[Path, ...],
    tr: Translator,
) -> None:
    """Run the app from a practice run's first question."""
    from toukei.tui.launch import run_app
    from toukei.tui.screens.practice import PracticeScreen

    bank = read_bank(folders)
    bank.select(topics, templates)  # An unknown name is refused even where there is no terminal.
    run_app(
        bank,
        tr,
        lambda session: PracticeScreen(session, session.start_practice(topics, templates, count, seed)),
    )
