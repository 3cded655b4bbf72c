"""All the sheets of a set that have been scanned: entering them, and the tutor's decisions about them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.scanning.readings import DOUBT, SheetReading
from toukei.classroom.scanning.scanned_table import ScannedRow, ScannedTable
from toukei.classroom.scanning.store import ScanStore
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.output_folder import draft_folder
from toukei.classroom.spreadsheets.answer_cells import read_choice
from toukei.classroom.spreadsheets.people import Person, matching_key
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.render.plain.inline import one_line


class Pile:
    """A set's folder, as far as scanning goes. To change it, get it from ``open_pile``."""

    def __init__(self, folder: Path) -> None:
        self.saved = set_file.read_set(folder / set_file.NAME)
        if self.saved.sheet is None:
            raise ToukeiError(
                Message(
                    "this set has no mark sheets that can be scanned. "
                    "Print them with `toukei reprint {folder} --format sheets`.",
                    folder=folder,
                )
            )
        if len(self.saved.sheet.bubbles) != self.saved.count:
            raise ToukeiError(Message("set.json is damaged: `sheet` needs bubbles for each question"))
        self.geometry, self.seats = self.saved.sheet, self.saved.students
        self.store = ScanStore(folder, self.saved.id, self.saved.count)
        self.table = ScannedTable(folder / SCANNED_NAME, self.saved.count)
        self._by_number: dict[str, list[Person]] = defaultdict(list)
        # By name too: a roster may have no numbers, or only numbers as its names.
        for person, _ in self.seats:
            for key in {_number_key(text) for text in person if text}:
                self._by_number[key].append(person)

    def knows(self, reading: SheetReading) -> bool:
        """Whether the set has this sheet. A copy of the folder may have been given other late students."""
        if reading.seat:
            return reading.seat <= len(self.seats) and self.seats[reading.seat - 1].version == reading.version
        return any(version.name == reading.version for version in self.saved.versions)

    def enter_new_sheets(self) -> None:
        """Give each new sheet a row, unless it says the same as one of that student's that has a row."""
        self.table = ScannedTable(self.table.path, self.saved.count)  # It may have been edited meanwhile.
        state, pages = self.store.state, self.store.pages
        if not self.table.path.exists():
            state.entered, state.copies = 0, {}
        present = {row.sheet: row for row in self.table.rows}
        earlier: dict[Person, list[tuple[SheetReading, ScannedRow]]] = defaultdict(list)
        for sheet, page in pages.items():
            reading, row = page.reading, present.get(sheet)
            who = self._student(reading)
            if row is None and sheet > state.entered:
                same = next((each for first, each in earlier[who] if _agree(first, reading)), None)
                if same and same.sheet:
                    state.copies[sheet] = same.sheet
                    _settle_doubts(same, pages[same.sheet].reading, reading)
                else:
                    row = self.table.add(sheet, who, reading.version, reading.answers)
            if row and any(who):
                earlier[who].append((reading, row))
        self.table.save()  # First: were the state ahead of it, a kill would make new rows look deleted.
        state.entered = max([state.entered, *pages, *filter(None, present)])  # No number is used twice.
        self.store.save_state()

    def decide_answer(self, sheet: int, question: int, typed: str) -> None:
        """Set a sheet's answer to an option's number, or to ``-`` for none."""
        row, choice = self._row(sheet), read_choice(typed)
        if not 1 <= question <= self.saved.count:
            raise ToukeiError(Message("the set has no question {n}", n=question))
        options = len(self.geometry.bubbles[question - 1])
        if choice is None or choice > options:
            raise ToukeiError(
                Message(
                    "`{typed}` is not an answer to question {n}; give 1 to {options}, or - for none",
                    typed=typed[:20],
                    n=question,
                    options=options,
                )
            )
        row.set_answer(question, choice or None)

    def decide_number(self, sheet: int, typed: str) -> None:
        """Say whose sheet it is."""
        who = self._look_up(unicodedata.normalize("NFKC", one_line(typed)).strip())
        if fault := who.fault if any(who) else Message("the student number is empty"):
            raise ToukeiError(fault)
        self._row(sheet).set_student(who)

    def leave_out(self, sheet: int) -> None:
        """Delete a sheet's row."""
        self.table.rows.remove(self._row(sheet))

    def put_back(self, sheet: int) -> None:
        """Give a sheet that was left out, or taken for a copy, a row as it was read."""
        if sheet not in self.store.pages:
            raise _no_such_sheet(sheet)
        if all(row.sheet != sheet for row in self.table.rows):
            reading = self.store.pages[sheet].reading
            self.table.add(sheet, self._student(reading), reading.version, reading.answers)

    def _row(self, sheet: int) -> ScannedRow:
        for row in self.table.rows:
            if row.sheet == sheet:
                return row
        raise _no_such_sheet(sheet)

    def _student(self, reading: SheetReading) -> Person:
        if 0 < reading.seat <= len(self.seats):
            return self.seats[reading.seat - 1].person
        return self._look_up(reading.marked_number or "")

    def _look_up(self, number: str) -> Person:
        found = self._by_number.get(_number_key(number), [])
        return found[0] if number and len(found) == 1 else Person("", number)


@contextmanager
def open_pile(folder: Path) -> Iterator[Pile]:
    """The pile, which no other toukei may change meanwhile. Decisions are saved if the block ends well."""
    with draft_folder(folder, exclusive=True):
        pile = Pile(folder)
        pile.enter_new_sheets()  # Those of a run that was killed.
        yield pile
        pile.table.save()


def _number_key(number: str) -> str:
    """The bubbles have no hyphen."""
    return matching_key(matching_key(number).replace("-", ""))


def _agree(first: SheetReading, second: SheetReading) -> bool:
    pairs = zip(first.answers, second.answers, strict=False)
    return first.version == second.version and all(a == b or DOUBT in (a, b) for a, b in pairs)


def _settle_doubts(row: ScannedRow, first: SheetReading, again: SheetReading) -> None:
    """A better scan of a sheet answers the doubts that the tutor has not yet decided."""
    for question, (was, now) in enumerate(zip(first.answers, again.answers, strict=False), 1):
        if was == DOUBT == row[question]:
            row.set_answer(question, now)


def _no_such_sheet(sheet: int) -> ToukeiError:
    return ToukeiError(Message("there is no sheet {sheet} among those that count", sheet=sheet))
