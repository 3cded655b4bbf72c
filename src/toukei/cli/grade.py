"""``toukei grade``."""

import shutil
from pathlib import Path

import click

from toukei.classroom.marking import mark
from toukei.classroom.publish import set_for
from toukei.classroom.reports.save import save_reports
from toukei.classroom.reports.tables import Report
from toukei.classroom.reports.terminal import report_text
from toukei.classroom.responses import read_responses
from toukei.classroom.set_file import read_set
from toukei.cli.options import echo_json, format_option, lang_option, sheet_option, warn
from toukei.language import tr
from toukei.question.model import Lang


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
    report = Report(mark(saved, answers, lang), answers.roll, lang)
    if format_ == "json":
        echo_json(report.results)
    else:
        click.echo(report_text(report, shutil.get_terminal_size((160, 24)).columns - 1))
    for note in report.results.notes:  # After the tables, which would scroll them out of sight.
        warn(note)
    page, book = save_reports(report, out or path.parent)
    warn(tr(f"{book} と {page} を書き出しました", f"Wrote {book} and {page}"))
