"""``toukei grade``."""

import shutil
from pathlib import Path

from toukei.classroom.grading.marking import mark
from toukei.classroom.grading.nearby_sets import nearby_sets
from toukei.classroom.grading.report_tables import ReportTables
from toukei.classroom.grading.save_reports import save_reports
from toukei.classroom.grading.text_report import report_text
from toukei.classroom.grading.wrong_key import wrong_key_warnings
from toukei.classroom.sets.publish import find_marking_set
from toukei.classroom.sets.set_file import read_set
from toukei.classroom.spreadsheets.responses import read_responses
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo, echo_json, format_option, sheet_option, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.i18n import Message, Translator


@declare.command(
    "grade",
    SUMMARIES["grade"],
    description=Message(
        "The results are printed, and added to DIR as a workbook and a web page. No file is overwritten."
    ),
    examples=[
        Example(Message("Mark a filled-in response sheet"), "toukei grade quiz quiz/responses.csv"),
        Example(Message("Mark one tab of a workbook"), "toukei grade quiz answers.xlsx --sheet Week9"),
    ],
)
@declare.argument(
    "folder",
    metavar="DIR",
    type=PathTo("file or folder", must_exist=True),
    help=Message("A folder that `toukei generate --out` wrote, or a set's JSON file."),
)
@declare.argument(
    "responses",
    type=PathTo("file", must_exist=True),
    help=Message("The filled-in response sheet, as CSV, TSV, zipped CSV or xlsx."),
)
@sheet_option
@format_option("text", "json")
@declare.option(
    "--out",
    type=PathTo("folder", must_exist=False),
    help=Message("Write the reports here, not beside the set."),
)
@declare.option(
    "--bank", multiple=True, hidden=True, expose_value=False, help=Message("Marking needs no bank.")
)
def command(
    folder: Path, responses: Path, tab: str | None, format_: str, out: Path | None, tr: Translator
) -> None:
    """Mark a class, print the results and save the reports."""
    path, set_notes = find_marking_set(folder, responses)
    answers = read_responses(responses, saved := read_set(path), tab)
    answers.notes.extend(set_notes)
    answers.notes.extend(wrong_key_warnings(saved, answers.students, nearby_sets(path, responses)))
    report = ReportTables(mark(saved, answers, tr), answers.class_list, tr)
    if format_ == "json":
        echo_json(report.results)
    else:
        echo(report_text(report, shutil.get_terminal_size((160, 24)).columns - 1))
    for note in report.results.notes:  # After the tables, which would scroll them out of sight.
        warn(note)
    page, book = save_reports(report, out or path.parent)
    warn(tr("Wrote {workbook} and {page}", workbook=book, page=page))
