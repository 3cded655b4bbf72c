"""``toukei plan``: print the study plan up to exam day."""

from pathlib import Path

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, echo_json, format_option, open_bank
from toukei.cli.summaries import SUMMARIES
from toukei.i18n import Message, Translator
from toukei.study import Record, StudySession


@declare.command(
    "plan",
    SUMMARIES["plan"],
    description=Message(
        "The options only preview a plan. To keep a date and minutes, set them in the app's "
        "“Exam date and plan”."
    ),
    examples=[Example(Message("What fits into 45 minutes a day"), "toukei plan --minutes 45")],
)
@declare.option("--exam-date", metavar="D", help=Message("The day of the exam, such as 2030-06-16 or 6/16."))
@declare.option("--minutes", metavar="M", help=Message("Minutes of study a day."))
@format_option("text", "json")
@bank_option
def command(
    exam_date: str | None, minutes: str | None, format_: str, folders: tuple[Path, ...], tr: Translator
) -> None:
    """Print the plan. It writes nothing."""
    with Record.open_to_read() as record:
        plan = StudySession(open_bank(folders), record, tr).plan(exam_date, minutes)
    if format_ == "json":
        return echo_json(plan)
    echo("\n".join([*plan.summary, "", *(f"{day.heading}  {day.text}" for day in plan.days)]))
    if plan.left_out:
        echo(f"\n{plan.left_out_text}")
