"""``scanned.csv``: the scanned answers as a response sheet, which is also where the tutor's decisions live.

The tutor may edit it in a spreadsheet. Every cell is written back as it was found, known to us or not.
"""

from pathlib import Path

from toukei import csv_rows
from toukei.classroom.scanning.readings import DOUBT, Choice
from toukei.classroom.spreadsheets.answer_cells import read_choice
from toukei.classroom.spreadsheets.people import Person, matching_key
from toukei.classroom.spreadsheets.table_file import MAX_BYTES
from toukei.errors import ToukeiError
from toukei.files import decode, errors_about, read_bytes, write_whole
from toukei.i18n import Message
from toukei.render.safe_csv import csv_file, escape_cell


class ScannedRow:
    """One student's row. Changing it changes its table."""

    def __init__(self, cells: list[str], columns: dict[str, int], count: int) -> None:
        cells.extend([""] * (max(columns.values()) + 1 - len(cells)))
        self.cells, self._columns, self._count = cells, columns, count

    def __getitem__(self, heading: str | int) -> str:
        return self.cells[self._columns[str(heading)]].strip().removeprefix("'")

    @property
    def sheet(self) -> int | None:
        """The number of the sheet that it came from; None for a row that was typed."""
        key = matching_key(self["sheet"])
        return int(key) if key.isdecimal() else None

    @property
    def who(self) -> Person:
        """The name and number in it."""
        return Person(self["name"], self["student number"])

    @property
    def answers(self) -> list[Choice]:
        """Any cell that is neither an option nor a blank is a doubt."""
        choices = (read_choice(self[question]) for question in range(1, self._count + 1))
        return [DOUBT if choice is None else choice or None for choice in choices]

    def set_student(self, who: Person) -> None:
        """Say whose row it is."""
        self.cells[self._columns["name"]], self.cells[self._columns["student number"]] = map(escape_cell, who)

    def set_answer(self, question: int, choice: Choice) -> None:
        """A blank is a dash, since a row of empty cells means that the student was absent."""
        self.cells[self._columns[str(question)]] = str(choice or "-")


class ScannedTable:
    """The file's rows, or only a header if there is no file yet."""

    def __init__(self, path: Path, count: int) -> None:
        self.path, self._count = path, count
        headings = ["student number", "name", "version", *map(str, range(1, count + 1)), "sheet"]
        with errors_about(path):
            lines = _read_lines(path) if path.exists() else [headings]
            tops = [list(map(matching_key, cells)) for cells in lines[:50]]
            wanted = set(map(matching_key, headings))
            at = next((index for index, keys in enumerate(tops) if wanted <= set(keys)), None)
            if at is None:
                raise ToukeiError(
                    Message(
                        "has lost one of its headings. Put it back, or move the file away and it is made "
                        "again without your corrections."
                    )
                )
        self._top = lines[: at + 1]
        self._columns = {heading: tops[at].index(matching_key(heading)) for heading in headings}
        self.rows = [ScannedRow(cells, self._columns, count) for cells in lines[at + 1 :]]
        self._saved = self._content()

    def add(self, sheet: int, who: Person, version: str, answers: list[Choice]) -> ScannedRow:
        """A new row at the end. A sheet with no mark at all is taken for an absent student's."""
        row = ScannedRow([""] * len(self._top[-1]), self._columns, self._count)
        row.cells[self._columns["sheet"]], row.cells[self._columns["version"]] = str(sheet), version
        row.set_student(who)
        for question, choice in enumerate(answers if any(answers) else [], 1):
            row.set_answer(question, choice)
        self.rows.append(row)
        return row

    def save(self) -> None:
        """Write the file, if anything has changed."""
        if (content := self._content()) != self._saved:
            write_whole(self.path, content)
            self._saved = content

    def _content(self) -> bytes:
        return csv_file([*self._top, *(row.cells for row in self.rows)])


def _read_lines(path: Path) -> list[list[str]]:
    text = decode(read_bytes(path, MAX_BYTES))
    return [row.cells for row in csv_rows.read_rows(text, max(csv_rows.DELIMITERS, key=text.count))]
