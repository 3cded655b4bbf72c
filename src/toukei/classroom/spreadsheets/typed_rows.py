"""Answers that are typed into a form. They are read by the same rules as a response sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.responses import ClassAnswers, read_response_rows
from toukei.i18n import Message
from toukei.table_rows import CellCounter, Row

_GROUP = 5


class TypedRow(NamedTuple):
    """One student's row of a form."""

    who: Person
    version: str
    cells: list[str]
    """One with all the answers or, for written work, a mark for each question."""


class _FormRow(Row):
    """A form has no lettered columns, so a message names the row and its student."""

    __slots__ = ()

    def locate(self, text: Message, column: int | None = None) -> Message:
        who = Person(self.cell(1), self.cell(0)).label
        return Message("row {row}: {text}", row=f"{self.number} [{who}]" if who else self.number, text=text)


def form_cells(answers: Sequence[str], saved: SavedSet) -> list[str]:
    """The cells that show these answers or marks. Answers stand in groups of five."""
    if saved.layout == "written":
        return list(answers)
    return [" ".join("".join(answers[i : i + _GROUP]) for i in range(0, len(answers), _GROUP))]


def read_typed_rows(rows: Sequence[TypedRow], saved: SavedSet) -> ClassAnswers:
    """The answers, or an error that lists each row to mend, counting from 1."""
    answers = map(str, range(1, saved.count + 1)) if saved.layout == "written" else ["answers"]
    header = Row(0, ["student number", "name", "version", *answers])
    filled = CellCounter().read_rows([who.number, who.name, version, *cells] for who, version, cells in rows)
    return read_response_rows(header, [_FormRow(*row) for row in filled], saved, Message("This table"))
