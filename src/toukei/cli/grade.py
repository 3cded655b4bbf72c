"""``toukei grade``."""

import shutil
from pathlib import Path

from toukei.classroom.grading.decisions import DecisionChanges
from toukei.classroom.grading.like_options import LIKE, like_options
from toukei.classroom.grading.reports.saving import report_files, save_files
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.text import report_text
from toukei.classroom.grading.set_marker import SetMarker
from toukei.classroom.sets.publish import find_marking_set
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo, echo_json, format_option, open_bank, sheet_option, warn
from toukei.cli.set_output import progress_bar
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer, PathTo
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator


@declare.command(
    "grade",
    SUMMARIES["grade"],
    description=Message(
        "The results are printed, and added to DIR as a workbook and a web page. No report is overwritten. "
        "The answers and your decisions are kept with the set, so the next run needs no response sheet."
    ),
    examples=[
        Example(Message("Mark a filled-in response sheet"), "toukei grade quiz quiz/responses.csv"),
        Example(Message("Mark one tab of a workbook"), "toukei grade quiz answers.xlsx --sheet Week9"),
        Example(Message("Mark again without Q3"), "toukei grade quiz --drop 3"),
        Example(Message("Make the pages to hand back"), "toukei grade quiz --hand-back"),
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
    required=False,
    type=PathTo("file", must_exist=True),
    help=Message(
        "The filled-in response sheet, as CSV, TSV, zipped CSV or xlsx. Without it, the answers that were "
        "kept are used, with whatever is new in scanned.csv and responses.csv in DIR."
    ),
)
@sheet_option
@declare.option("--add", is_flag=True, help=Message("Add the sheet's students to those already marked."))
@declare.option(
    "--drop",
    multiple=True,
    type=Integer(1),
    metavar="N",
    help=Message("Count question N for nobody. May be repeated."),
)
@declare.option(
    "--accept",
    multiple=True,
    metavar="N=OPTION",
    help=Message(
        "Count a second option as right: 3=B2 is option 2 of Q3 in version B, and 3=like-B2 is that and its "
        "like in every other version. May be repeated."
    ),
)
@declare.option(
    "--undo",
    multiple=True,
    type=Integer(1),
    metavar="N",
    help=Message("Take back --drop and --accept for question N. May be repeated."),
)
@declare.option(
    "--hand-back",
    "wants_hand_back",
    is_flag=True,
    help=Message(
        "Also write hand-back.pdf, with each student's score, misses, solutions and what to study, and "
        "solutions.pdf, with every question that was missed."
    ),
)
@declare.option(
    "--pages",
    type=Integer(1),
    metavar="N",
    help=Message("The most pages to hand back to each student (default: 2)."),
)
@format_option("text", "json")
@declare.option(
    "--out",
    type=PathTo("folder", must_exist=False),
    help=Message("Write the reports here, not beside the set."),
)
@declare.option(
    "--bank",
    "folders",
    multiple=True,
    help=Message("Your own templates. Only --hand-back on a set in format 1 needs them."),
    metavar="DIR",
)
def command(
    folder: Path,
    responses: Path | None,
    tab: str | None,
    add: bool,
    drop: tuple[int, ...],
    accept: tuple[str, ...],
    undo: tuple[int, ...],
    wants_hand_back: bool,
    pages: int | None,
    format_: str,
    out: Path | None,
    folders: tuple[str, ...],
    tr: Translator,
) -> None:
    """Mark a class, print the results and save the reports."""
    path, notes = find_marking_set(folder, responses) if responses else (folder, [])
    marker = SetMarker(path, tr.lang)
    if responses:
        marker.read_sheet(responses, tab, add=add, notes=notes)
    else:
        marker.read_changed_sheets()
    marker.decide(DecisionChanges(drop, accept, undo))
    remarks = _keep(marker, out) + _advice_on_decisions(marker)
    report = ReportTables(marker.marked, tr)
    if format_ == "json":
        echo_json(report.results)
    else:
        echo(report_text(report, shutil.get_terminal_size((160, 24)).columns - 1))
    for note in (*report.results.notes, *map(tr, remarks)):  # After the tables, which would scroll them away.
        warn(note)
    target = out or marker.path.parent
    paths = save_files(report_files(report), target)
    if wants_hand_back or pages:
        paths += save_files(_hand_back(report, pages, list(map(Path, folders))), target)
    warn(tr("Wrote {files}", files=Message.comma_list(paths)))


def _hand_back(report: ReportTables, pages: int | None, folders: list[Path]) -> dict[str, bytes]:
    from toukei.classroom.grading.reports import hand_back  # late: Typst and pypdf are slow to import

    with progress_bar(report.tr) as progress:
        files, notes = hand_back.hand_back_files(
            report, lambda: open_bank(folders), pages or hand_back.DEFAULT_PAGES, progress
        )
    for note in notes:
        warn(report.tr(note))
    return files


def _keep(marker: SetMarker, out: Path | None) -> list[Message]:
    """With ``--out``, a set in a folder that cannot be written to can still be marked."""
    try:
        return marker.keep()
    except ToukeiError as error:
        if out is None:
            raise
        return [Message("The results are not kept with the set: {reason}", reason=error.describe())]


def _advice_on_decisions(marker: SetMarker) -> list[Message]:
    decisions = marker.marked.decisions
    advice = [
        Message(
            "Other versions may have an option for the same mistake. To accept it in all: --accept {value}",
            value=f"{each.question}={LIKE}{each.version}{each.option}",
        )
        for each in decisions.accepted
        if each.version and len(decisions.about(each.question).accepted) == 1
        if len(like_options(marker.path, each)) > 1
    ]
    if numbers := sorted({*decisions.dropped, *(each.question for each in decisions.accepted)}):
        advice.append(
            Message(
                "Your decisions are kept with the set (questions {numbers}). --undo N takes one back.",
                numbers=Message.comma_list(numbers),
            )
        )
    return advice
