"""``toukei handbook``: print the lessons, formula sheets and glossary as a book."""

from pathlib import Path

from toukei.bank.lessons.library import LessonLibrary
from toukei.classroom.handbook import make_handbook
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, open_bank, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import PathTo
from toukei.errors import ToukeiError
from toukei.files import write_whole
from toukei.i18n import Message, Translator


@declare.command(
    "handbook",
    SUMMARIES["handbook"],
    examples=[Example(Message("The whole book, on A4"), "toukei handbook --out handbook.pdf")],
)
@declare.option(
    "--out", type=PathTo("file", must_exist=False), required=True, help=Message("The file to make.")
)
@declare.option("--force", is_flag=True, help=Message("Replace FILE if it exists."))
@bank_option
def command(out: Path, force: bool, folders: tuple[Path, ...], tr: Translator) -> None:
    """Write the PDF, and say what it had to leave out."""
    out.parent.stat()  # A mistyped folder is reported before the work, and not made.
    _refuse_to_replace(out, force)
    handbook = make_handbook(LessonLibrary(open_bank(folders)), tr)
    _refuse_to_replace(out, force)  # It may have appeared meanwhile.
    write_whole(out.resolve(), handbook.pdf)
    for note in handbook.notes:
        warn(tr(note))
    warn(tr("Written to {file}", file=out))


def _refuse_to_replace(out: Path, force: bool) -> None:
    if out.exists() and not out.is_file():
        raise ToukeiError(Message("{path} {problem}", path=out, problem=Message("is not an ordinary file")))
    if out.exists() and not force:
        raise ToukeiError(
            Message("{path} already exists. Give another name, or --force to replace it.", path=out)
        )
