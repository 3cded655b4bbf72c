"""``toukei progress``: print where the candidate stands."""

from pathlib import Path

from toukei.cli import declare
from toukei.cli.options import bank_option, echo, echo_json, format_option, open_bank
from toukei.cli.summaries import SUMMARIES
from toukei.i18n import Message, Translator
from toukei.study import Record, StudySession
from toukei.study.reports.progress_page import progress_blocks


@declare.command(
    "progress",
    SUMMARIES["progress"],
    description=Message("It shows mastery, reviews due, mock scores and the expected score."),
)
@declare.option("--topics", is_flag=True, help=Message("List every topic under its chapter."))
@format_option("text", "json")
@bank_option
def command(topics: bool, format_: str, folders: tuple[Path, ...], tr: Translator) -> None:
    """Print the progress. It writes nothing, so it works on a full or read-only disk."""
    with Record.open_to_read() as record:
        progress = StudySession(open_bank(folders), record, tr).progress()
    if format_ == "json":
        return echo_json(progress)
    from toukei.cli.wrapped_text import wrapped_text

    echo(wrapped_text(progress_blocks(progress, tr, with_topics=topics)))
