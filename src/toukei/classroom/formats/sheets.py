"""Mark sheets that ``toukei scan`` reads: all in one PDF, one at the end of a paper, or on a quiz itself."""

import io
import tempfile
from collections.abc import Iterator, Sequence
from importlib import resources
from pathlib import Path

import msgspec
import zxingcpp

from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.classroom.formats.wording import labels
from toukei.classroom.scanning.corner_code import SheetIdentity, code_text
from toukei.classroom.scanning.geometry import (
    MAX_QUESTIONS,
    MAX_QUIZ_QUESTIONS,
    NUMBER_CHARACTERS,
    SheetGeometry,
    lay_out,
)
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.sets.seats import Seat
from toukei.classroom.sets.storage import set_file
from toukei.classroom.spreadsheets.blank_responses import sheet_seats
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.files import errors_about
from toukei.i18n import Message, Translator
from toukei.render.typst.blocks import string_literal

_PAGES_AT_ONCE = 50
"""Typst holds a whole document in memory, so a large class is set in parts."""

_WORDS = {
    "heading": Message("Answer sheet"),
    "version": labels.VERSION,
    "name": Message.in_context("on a paper", "Name"),
    "number-box": Message.in_context("on a paper", "Number"),
    "number": Message.in_context("on a mark sheet", "Student number"),
    "answers": Message.in_context("on a mark sheet", "Answers"),
    "good": Message.in_context("an example of a mark", "Good"),
    "bad": Message.in_context("an example of a mark", "Bad"),
    "help": Message(
        "Fill in one bubble for each question, with a dark pencil. To change an answer, erase it fully."
    ),
    "number-help": Message(
        "From the top, write one character in each box and fill in its bubble in that row. "
        "Leave out hyphens, and leave the rows that you do not need empty."
    ),
    "check-name": Message("This sheet is marked as this student's. Check that the name is yours."),
    "keep-clear": Message("Do not fold this sheet, or write on the codes in its corners."),
}
"""What ``sheets.typ`` knows as ``sheet-words``."""


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """``sheets.pdf``: a page for each student of a roster, or else for each version."""
    from pypdf import PdfWriter  # late: a paper that only ends with a sheet does not need it

    if reason := _why_not_scannable(problem_set):
        raise ToukeiError(reason)
    seats, writer = sheet_seats(problem_set), PdfWriter()
    with tempfile.TemporaryDirectory() as root:
        names = "".join(seat.person.name for seat in seats)
        typesetter = Typesetter(root, problem_set.lang, problem_set.title, names)
        for start in range(0, len(seats), _PAGES_AT_ONCE):
            part = typesetter.pdf(_pages(problem_set, seats[start : start + _PAGES_AT_ONCE]))
            writer.append(io.BytesIO(part))
            if start + _PAGES_AT_ONCE < len(seats):  # Only to report progress: the whole file follows.
                yield OutputFile("sheets.pdf", b"", start / len(seats))
        problem_set.notes.extend(typesetter.font_notes())
    writer.write(content := io.BytesIO())
    yield OutputFile("sheets.pdf", content.getvalue())


def can_be_scanned(problem_set: ProblemSet) -> bool:
    """Whether the set has a mark sheet."""
    return _why_not_scannable(problem_set) is None


def sheet_markup(problem_set: ProblemSet, version: Version, student: Person) -> str:
    """Typst for one whole page. Without a student of the roster, it has bubbles for a student number."""
    return _pages(problem_set, [Seat(student, version.name)])


def is_quiz(problem_set: ProblemSet) -> bool:
    """Whether its papers are answered on their first side, and so end with no mark sheet."""
    return problem_set.layout == "compact" and len(problem_set.points) <= MAX_QUIZ_QUESTIONS


def quiz_head_markup(problem_set: ProblemSet, version: Version, student: Person) -> str | None:
    """Typst for a page's overlay, with which a quiz can be scanned: its title, name, bubbles and codes.

    None for a paper without a name, which has no room to mark a student number. None too if the set's
    bubbles have already been printed elsewhere on the page.
    """
    if is_quiz(problem_set) and student.name and _record_geometry(problem_set).is_on_quiz:
        return _pages(problem_set, [Seat(student, version.name)], "quiz-head")
    return None


def _record_geometry(problem_set: ProblemSet) -> SheetGeometry:
    """The set's geometry, which goes into ``set.json`` if it is not there yet."""
    stored = problem_set.format_fields.get("sheet")
    if isinstance(stored, msgspec.Raw):
        with errors_about(Path(set_file.NAME)):
            stored = set_file.decode_part(stored, SheetGeometry)
    if not isinstance(stored, SheetGeometry):
        counts = [max(len(q.options) for q in same) for same in problem_set.questions_by_number()]
        stored = lay_out(counts, on_quiz=is_quiz(problem_set) and bool(problem_set.students))
    problem_set.format_fields["sheet"] = stored
    return stored


def _why_not_scannable(problem_set: ProblemSet) -> Message | None:
    if problem_set.layout == "written":
        return Message("written homework has no options, so it has no mark sheet")
    if (count := len(problem_set.points)) > MAX_QUESTIONS:
        return Message(
            "{count:,} questions is past the limit of {limit} for a mark sheet. Make several shorter sets.",
            count=count,
            limit=MAX_QUESTIONS,
        )
    return None


def _pages(problem_set: ProblemSet, seats: Sequence[Seat], function: str = "") -> str:
    """For each seat a call of a function in ``sheets.typ``: by default, the one that makes a whole page."""
    tr, geometry = Translator(problem_set.lang), _record_geometry(problem_set)
    function = function or ("quiz-sheet" if geometry.is_on_quiz else "mark-sheet")
    words = ", ".join(f"{key}: {string_literal(tr(text))}" for key, text in _WORDS.items())
    parts = [
        f"#let sheet = json(bytes({string_literal(msgspec.json.encode(geometry).decode())}))",
        f"#let sheet-words = ({words})",
        f'#let number-characters = "{NUMBER_CHARACTERS}"',
        resources.files(__package__).joinpath("sheets.typ").read_text(encoding="utf-8"),
    ]
    for seat in seats:
        place = problem_set.students.index(seat) + 1 if seat.person.name else 0
        identity = SheetIdentity(problem_set.id, seat.version, place)
        texts = ", ".join(map(string_literal, (problem_set.title, seat.version, *seat.person)))
        codes = ", ".join(string_literal(_qr_svg(code_text(identity, corner))) for corner in range(4))
        parts.append(f"#{function}({texts}, ({codes}))")
    return "#[\n" + "\n".join(parts) + "\n]"  # The brackets keep these definitions from the rest of a paper.


def _qr_svg(text: str) -> str:
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    return code.to_svg(add_quiet_zones=False)
