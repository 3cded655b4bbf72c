"""``toukei scan``."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import click

from toukei.classroom.scanning.overview import PileOverview, describe_counts, list_unread, make_overview
from toukei.classroom.scanning.pile import open_pile
from toukei.classroom.scanning.scan_files import scan_files
from toukei.classroom.scanning.unread import FILE_FAULTS
from toukei.classroom.spreadsheets.people import Person
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo, echo_json, format_option, warn
from toukei.cli.set_output import progress_bar, set_folder_argument
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer, PathTo
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator


@declare.command(
    "scan",
    SUMMARIES["scan"],
    description=Message(
        "The answers are added to scanned.csv in DIR. A doubtful mark is never guessed: it is listed with a "
        "picture, for you to decide. Without FILE, it shows what has been read so far."
    ),
    examples=[
        Example(
            Message("Read a copier's PDF and a folder of photographs"), "toukei scan quiz pile.pdf photos"
        ),
        Example(
            Message("Decide that question 3 of sheet 12 is option 4"), "toukei scan quiz --answer 12:3=4"
        ),
        Example(Message("Say whose sheet 7 is"), "toukei scan quiz --number 7=24A1234"),
    ],
)
@set_folder_argument
@declare.argument(
    "files",
    metavar="[FILE]...",
    nargs=-1,
    type=PathTo("file or folder", must_exist=True),
    help=Message("PDF, JPEG, PNG or TIFF files, or folders of them."),
)
@declare.option(
    "--answer",
    "answers",
    multiple=True,
    metavar="SHEET:Q=N",
    help=Message("Decide a sheet's answer to a question; - is no answer. May be repeated."),
)
@declare.option(
    "--number",
    "numbers",
    multiple=True,
    metavar="SHEET=NUMBER",
    help=Message("Give a sheet's student number. May be repeated."),
)
@declare.option(
    "--leave-out", multiple=True, type=Integer(1), metavar="SHEET", help=Message("Do not count this sheet.")
)
@declare.option(
    "--put-back",
    multiple=True,
    type=Integer(1),
    metavar="SHEET",
    help=Message("Count a sheet that was left out, or taken for a repeat."),
)
@format_option("text", "json")
def command(
    folder: Path,
    files: tuple[Path, ...],
    answers: tuple[str, ...],
    numbers: tuple[str, ...],
    leave_out: tuple[int, ...],
    put_back: tuple[int, ...],
    format_: str,
    tr: Translator,
) -> None:
    """Read the files, apply the decisions, and print where the pile stands."""
    decided = [_split(text, "([0-9]{1,9}):q?([0-9]{1,9})=(.+)", "--answer 12:3=4", tr) for text in answers]
    numbered = [_split(text, "([0-9]{1,9})=(.+)", "--number 7=24A1234", tr) for text in numbers]
    with open_pile(folder) as pile, progress_bar(tr) as progress:
        counts = scan_files(pile, files, progress) if files else None
        for sheet in put_back:
            pile.put_back(sheet)
        for sheet_text, question, choice in decided:
            pile.decide_answer(int(sheet_text), int(question), choice)
        for sheet_text, number in numbered:
            pile.decide_number(int(sheet_text), number)
        for sheet in dict.fromkeys(leave_out):
            pile.leave_out(sheet)
    overview = make_overview(pile, tr)
    if counts:
        warn(tr(describe_counts(counts)))
    if format_ == "json":
        echo_json(overview)
    else:
        echo("\n".join(_report_lines(overview, folder, tr)))
    only_faults = all(entry.reason in FILE_FAULTS for entry in overview.unread)
    if counts and not (counts.read or counts.read_before) and only_faults:
        reasons = list_unread(overview.unread, tr)
        raise ToukeiError(Message.join([Message("no file could be opened"), *reasons], "\n  "))


def _split(text: str, pattern: str, example: str, tr: Translator) -> tuple[str, ...]:
    if match := re.fullmatch(pattern, unicodedata.normalize("NFKC", text).replace(" ", ""), re.IGNORECASE):
        return match.groups()
    raise click.UsageError(tr("`{text}` is not written like {example}", text=text[:40], example=example))


def _report_lines(overview: PileOverview, folder: Path, tr: Translator) -> Iterator[str]:
    name = overview.describe_sheets(tr)
    doubts = [
        (name[doubt.sheet], tr("Q{number}", number=doubt.question), doubt.crop) for doubt in overview.doubts
    ]
    absent = [Person(each.student, each.student_number or "").label for each in overview.missing_students]
    sections = {
        tr("Not read:"): list_unread(overview.unread, tr),
        tr("Students with no answers yet:"): [tr(Message.comma_list(absent))] if absent else [],
        tr("Left out (--put-back SHEET counts one again):"): [*map(str, overview.left_out)],
        tr("Scanned more than once, and counted once:"): [
            tr("Sheet {copy} repeats {first}", copy=repeat.sheets[1], first=name[repeat.sheets[0]])
            for repeat in overview.repeats
            if repeat.counted_once
        ],
        tr("Numbers that are not on the roster. Correct any with --number SHEET=NUMBER:"): [
            f"{name[each.sheet]}  {each.crop or ''}" for each in overview.unknown_numbers
        ],
        tr("Different sheets of one student. Use --leave-out SHEET, or --number SHEET=NUMBER:"): [
            tr(Message.comma_list(name.get(sheet, sheet) for sheet in repeat.sheets))
            for repeat in overview.repeats
            if not repeat.counted_once
        ],
        tr("No student number. Look at the picture, and give --number SHEET=NUMBER:"): [
            f"{name[each.sheet]}  {each.crop or ''}" for each in overview.missing_numbers
        ],
        tr("Doubtful marks. Look at the picture, and give --answer SHEET:Q=N, with - for no answer:"): [
            "  ".join(filter(None, parts)) for parts in doubts
        ],
    }
    yield tr("Sheets so far: {count}", count=len(overview.sheets))
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *(f"  {line}" for line in lines))
    if overview.ready:
        yield ""
        command = f'toukei grade "{folder}"' if " " in str(folder) else f"toukei grade {folder}"
        yield tr("Nothing is left to decide. Mark the class with: {command}", command=command)
    elif overview.sheets and any(any(entry.answers) for entry in overview.sheets):
        yield ""
        yield tr(
            "Nobody is marked until these are decided. You may also edit {path}.", path=overview.responses
        )
