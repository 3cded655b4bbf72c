"""Where a pile stands: its sheets, and all that the tutor has to look at. This is ``toukei scan``'s JSON."""

from collections import defaultdict

from msgspec import Struct

from toukei.classroom.scanning.pile import Pile
from toukei.classroom.scanning.readings import DOUBT, Choice
from toukei.classroom.scanning.scan_files import ScanCounts
from toukei.classroom.scanning.scanned_table import ScannedRow
from toukei.classroom.scanning.store import UnreadPage
from toukei.classroom.scanning.unread import EXPLANATIONS, Reason
from toukei.classroom.spreadsheets.people import Person, SeenStudents
from toukei.i18n import Message, Translator


class SheetEntry(Struct, frozen=True):
    """A sheet, with the tutor's decisions."""

    sheet: int
    file: str
    page: int
    version: str
    student: str | None
    student_number: str | None
    answers: list[Choice]


class UnreadEntry(Struct, frozen=True):
    """A page, or without ``page`` a whole file, that gave no sheet."""

    file: str
    page: int | None
    reason: Reason
    message: str


class Doubt(Struct, frozen=True):
    """A row for the tutor to decide."""

    sheet: int
    question: int
    options: int
    crop: str | None
    """The path of its picture; None if it was the tutor who typed something that is no answer."""


class NumberToCheck(Struct, frozen=True):
    """A sheet whose student is not known."""

    sheet: int
    crop: str | None


class Repeat(Struct, frozen=True):
    """Several sheets of one student."""

    student: str
    sheets: list[int | None]
    """None stands for a row that was typed."""
    counted_once: bool
    """True if they agree. Otherwise all but one must be left out, or given another number."""


class Student(Struct, frozen=True):
    """Someone on the roster."""

    student: str
    student_number: str | None


class PileOverview(Struct, frozen=True):
    """Everything that has been scanned for a set so far."""

    sheets: list[SheetEntry]
    unread: list[UnreadEntry]
    doubts: list[Doubt]
    missing_numbers: list[NumberToCheck]
    unknown_numbers: list[NumberToCheck]
    """Those that are not on the roster. They do not stop the marking."""
    repeats: list[Repeat]
    missing_students: list[Student]
    """Those of the roster who have no sheet, or only one without a mark."""
    left_out: list[int]
    responses: str
    """The path of the response sheet to mark."""
    ready: bool
    """Whether there are answers, and nothing is left to decide."""

    def describe_sheets(self, tr: Translator) -> dict[int | None, str]:
        """By its number, how each sheet is named to the tutor, so that it can be found in the pile."""
        names: dict[int | None, str] = {None: tr("a typed row")}
        for entry in self.sheets:
            who = Person(entry.student or "", entry.student_number or "").label
            details = Message.comma_list(filter(None, [who, _describe_place(entry.file, [entry.page])]))
            names[entry.sheet] = tr("Sheet {sheet} ({details})", sheet=entry.sheet, details=details)
        return names


def describe_counts(counts: ScanCounts) -> Message:
    """What became of the pages that were just given."""
    if counts.read_before:
        return Message(
            "Pages: {pages}. Sheets read: {read}. Read before, and skipped: {read_before}.",
            **counts._asdict(),
        )
    return Message("Pages: {pages}. Sheets read: {read}.", pages=counts.pages, read=counts.read)


def list_unread(unread: list[UnreadEntry], tr: Translator) -> list[str]:
    """A line for each file and reason, so that the blank backs of a whole pile take one."""
    pages = defaultdict(list)
    for entry in unread:
        pages[entry.file, entry.message].append(entry.page)
    return [tr(Message.join([_describe_place(file, own), why], ": ")) for (file, why), own in pages.items()]


def make_overview(pile: Pile, tr: Translator) -> PileOverview:
    """The pile as it is now, whether decisions were given to toukei or typed in the response sheet."""
    pages, state = pile.store.pages, pile.store.state
    rows = [(row.sheet, row) for row in pile.table.rows if row.sheet and row.sheet in pages]
    sheets = [
        SheetEntry(
            sheet,
            pages[sheet].file,
            pages[sheet].page,
            row["version"],
            row.who.name or None,
            row.who.number or None,
            row.answers,
        )
        for sheet, row in rows
    ]
    doubts = [
        Doubt(entry.sheet, question, len(bubbles), _crop(pile, entry.sheet, question))
        for entry in sheets
        for question, (answer, bubbles) in enumerate(
            zip(entry.answers, pile.geometry.bubbles, strict=True), 1
        )
        if answer == DOUBT
    ]
    nameless = [entry for entry in sheets if any(entry.answers) and not entry.student]
    missing = [NumberToCheck(e.sheet, _crop(pile, e.sheet, 0)) for e in nameless if not e.student_number]
    unknown = [NumberToCheck(e.sheet, _crop(pile, e.sheet, 0)) for e in nameless if e.student_number]
    by_student = _rows_by_student(pile)
    conflicts = [
        Repeat(own[0].who.label, [row.sheet for row in own], False) for own in by_student.values() if own[1:]
    ]
    counted = dict(rows)
    copies = {copy: first for copy, first in state.copies.items() if first in counted and copy not in counted}
    agreeing = [Repeat(counted[first].who.label, [first, copy], True) for copy, first in copies.items()]
    absent = [seat.person for place, seat in enumerate(pile.seats) if place not in by_student]
    return PileOverview(
        sheets=sheets,
        unread=[_unread_entry(page, tr) for page in state.unread],
        doubts=doubts,
        missing_numbers=missing,
        unknown_numbers=unknown if pile.seats else [],
        repeats=conflicts + agreeing,
        missing_students=[Student(person.name, person.number or None) for person in absent],
        left_out=[s for s in pages if s <= state.entered and s not in counted and s not in copies],
        responses=str(pile.table.path),
        ready=bool(by_student) and not (doubts or missing or conflicts),
    )


def _describe_place(file: str, pages: list[int | None]) -> Message:
    if not any(pages):
        return Message.verbatim(file)
    listed = Message.comma_list(filter(None, pages))
    return Message.plural(
        "{file}, page {pages}", "{file}, pages {pages}", len(pages), file=file, pages=listed
    )


def _rows_by_student(pile: Pile) -> dict[int, list[ScannedRow]]:
    """The rows with answers. A student of the roster has their place there, from 0, as their key."""
    numbers = [seat.person.number for seat in pile.seats if seat.person.number]
    seen = SeenStudents(numbers_are_unique=len(set(numbers)) == len(numbers))
    for place, seat in enumerate(pile.seats):
        seen.first_row(seat.person, place)
    by_student = defaultdict(list)
    for place, row in enumerate(pile.table.rows, len(pile.seats)):
        if any(row.who) and any(row.answers):
            by_student[seen.first_row(row.who, place)].append(row)
    return by_student


def _crop(pile: Pile, sheet: int, question: int) -> str | None:
    path = pile.store.crop_path(sheet, question)
    return str(path) if path.is_file() else None


def _unread_entry(page: UnreadPage, tr: Translator) -> UnreadEntry:
    return UnreadEntry(page.file, page.page, page.reason, tr(EXPLANATIONS[page.reason]))
