"""``toukei gradebook``."""

import shutil
from pathlib import Path

from toukei.classroom.grading.reports.saving import save_files
from toukei.classroom.grading.term.gradebook import make_gradebook
from toukei.classroom.grading.term.gradebook_tables import GradebookTables
from toukei.classroom.grading.term.joined_sets import read_term
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo, echo_json, format_option, warn
from toukei.cli.set_output import marked_sets_argument
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.i18n import Message, Translator


@declare.command(
    "gradebook",
    SUMMARIES["gradebook"],
    description=Message(
        "Totals, trends by chapter, absences and lasting mistakes are printed, and written as gradebook.xlsx "
        "and gradebook.html. No file is overwritten."
    ),
    examples=[Example(Message("Three weeks' quizzes"), "toukei gradebook week1 week2 week3")],
)
@marked_sets_argument
@format_option("text", "json")
@declare.option(
    "--out",
    type=PathTo("folder", must_exist=False),
    help=Message("Write the files here, not beside the first set's folder."),
)
def command(places: tuple[Path, ...], format_: str, out: Path | None, tr: Translator) -> None:
    """Join marked sets by student, print the gradebook and save it."""
    term = read_term(places, tr.lang)
    tables = GradebookTables(make_gradebook(term, tr), tr)
    if format_ == "json":
        echo_json(tables.book)
    else:
        echo(tables.text(shutil.get_terminal_size((160, 24)).columns - 1))
    for note in tables.book.notes:
        warn(note)
    paths = save_files(tables.files(), out or term.sets[0].path.resolve().parent.parent)
    warn(tr("Wrote {files}", files=Message.comma_list(paths)))
