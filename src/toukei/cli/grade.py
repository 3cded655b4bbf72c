"""``toukei grade``."""

import shutil
from pathlib import Path

import click

from toukei.classroom.grading.marking import mark
from toukei.classroom.grading.report_tables import ReportTables
from toukei.classroom.grading.save_reports import save_reports
from toukei.classroom.grading.text_report import report_text
from toukei.classroom.sets.publish import set_for
from toukei.classroom.sets.set_file import read_set
from toukei.classroom.spreadsheets.responses import read_responses
from toukei.cli.options import echo_json, format_option, lang_option, sheet_option, warn
from toukei.i18n import Lang
from toukei.language import tr


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.argument("responses", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@sheet_option
@format_option("text", "json")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Write the reports here, not in DIR."
)
@lang_option
@click.option("--bank", multiple=True, hidden=True, expose_value=False)  # Accepted, but never needed.
def command(
    folder: Path, responses: Path, tab: str | None, format_: str, out: Path | None, lang: Lang
) -> None:
    """Mark a class.

    DIR is a folder that `toukei generate --out` wrote, and RESPONSES its response sheet, filled in, as CSV,
    TSV or xlsx. A workbook and a web page of the results are added to DIR; no file is overwritten.
    """
    path, told = set_for(folder, responses)
    answers = read_responses(responses, saved := read_set(path), tab)
    answers.notes.extend(told)
    report = ReportTables(mark(saved, answers, lang), answers.roll, lang)
    if format_ == "json":
        echo_json(report.results)
    else:
        click.echo(report_text(report, shutil.get_terminal_size((160, 24)).columns - 1))
    for note in report.results.notes:  # After the tables, which would scroll them out of sight.
        warn(note)
    page, book = save_reports(report, out or path.parent)
    warn(tr(f"{book} と {page} を書き出しました", f"Wrote {book} and {page}"))
