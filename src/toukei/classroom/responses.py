"""A filled-in response sheet, as tutors save and type it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.set_file import SavedSet, SavedVersion
from toukei.classroom.sheet import MAX_NAME, Row, folded, heading, name_column, read_rows
from toukei.errors import ToukeiError
from toukei.render.spreadsheet import as_text

MAX_FAULTS = 30
"""Shown at once."""

_VERSION_HEADER = re.compile(r"versions?|ver|form|paper|版名?|バージョン|ヴァージョン|問題版|型|セット")
_QUESTION_HEADER = re.compile(
    r"(?:問題?|設問|第|解答|q|question|no|#)?[._-]?\(?([0-9]{1,6})(?:\.0+)?\)?問?目?[.:]?"
)
_VERSION_WORD = re.compile("^(?:version|版)|版$")
_CHOICE = re.compile(r"'?\(?([1-5])(?:\.0+)?\)?\.?")
_BLANKS = frozenset(
    ["", "-", "−", "ー", "‐", "–", "—", "―", "無答", "無回答", "未回答", "未解答", "na", "n/a"]
)
_SOLID_DIGITS = str.maketrans("❶❷❸❹❺➀➁➂➃➄➊➋➌➍➎", "12345" * 3)


class Response(NamedTuple):
    """One student's answers; None is a blank."""

    name: str
    version: SavedVersion
    choices: list[int | None]


class Responses(NamedTuple):
    """A class's answers."""

    students: list[Response]
    absent: list[str]
    """Those on the sheet who have no answers."""
    notes: list[str]
    """What was read in a way that the tutor should confirm."""


def read_responses(path: Path, saved: SavedSet) -> Responses:
    """The answers, or an error that lists each cell to mend. Nobody is marked while any is in doubt."""
    header, rows = read_rows(path, _is_header)
    if header is None:
        raise ToukeiError(
            f"{path} has no header row. It needs the columns `name`, `version`, `1`, `2`, … "
            "(or `氏名`, `版`, `問1`, `問2`, …), as in the set's responses.csv."
        )
    reader = _Reader(header, saved)
    if not reader.faults:
        for row in rows:
            reader.add(row)
    if faults := reader.faults:
        more = [f"and {len(faults) - MAX_FAULTS:,} more"] if len(faults) > MAX_FAULTS else []
        raise ToukeiError("\n  ".join([f"{path} cannot be marked:", *faults[:MAX_FAULTS], *more]))
    if not reader.read.students:
        raise ToukeiError(f"{path} has no answers yet: fill in a row for each student")
    return reader.read


def _is_header(row: Row) -> bool:
    return name_column(row) is not None and any(number == 1 for number, _ in _question_columns(row))


def _question_columns(row: Row) -> Iterator[tuple[int, int]]:
    for column, cell in enumerate(row.cells):
        if match := _QUESTION_HEADER.fullmatch(folded(cell[:200])) or _QUESTION_HEADER.fullmatch(
            heading(cell)
        ):
            yield int(match[1]), column


class _Reader:
    def __init__(self, header: Row, saved: SavedSet) -> None:
        self.header, self.saved = header, saved
        self.faults: list[str] = []
        self.read = Responses([], [], [])
        self.name_column = name_column(header) or 0
        headed = [i for i, cell in enumerate(header.cells) if _VERSION_HEADER.fullmatch(heading(cell))]
        self.version_column = headed[0] if headed else None
        self.faults += [f"{header.place(column)}: a second column of versions" for column in headed[1:]]
        self.versions = {folded(version.name): version for version in saved.versions}
        self.roster = {folded(v.student): v for v in saved.versions if v.student}
        self.escaped = {as_text(v.student): v.student for v in saved.versions if v.student}
        self.seen: dict[str, int] = {}
        if not headed and len(saved.versions) > 1 and not self.roster:
            self.faults.append(f"row {header.number}: there is no column `version` (or `版`)")
        self.columns = self._answer_columns()

    def _answer_columns(self) -> list[int]:
        header, count = self.header, self.saved.count
        columns: dict[int, int] = {}
        for number, column in _question_columns(header):
            if columns.setdefault(number, column) != column:
                self.faults.append(f"{header.place(column)}: question {number} has a column already")
        if missing := [str(number) for number in range(1, count + 1) if number not in columns]:
            self.faults.append(
                f"row {header.number}: there is no column for question {', '.join(missing[:40])}"
            )
        self.unasked = {column: number for number, column in columns.items() if not 1 <= number <= count}
        return [columns.get(number, 0) for number in range(1, count + 1)]

    def add(self, row: Row) -> None:
        if row.cells == self.header.cells:  # Two classes' sheets were pasted together.
            return
        name = row.cell(self.name_column)
        name = self.escaped.get(name, name)
        typed = row.cell(self.version_column)
        cells = [row.cell(column) for column in self.columns]
        self._check_strays(row)
        # The blank sheet itself gives versions, and with a roster names, so those alone are no response.
        if not any(cells) and (not name or not typed or folded(name) in self.roster):
            self.read.absent.extend([name] if name else [])
            return
        self._check_name(row, name)
        version = self._version(row, name, typed)
        choices = [self._choice(row, number, cell) for number, cell in enumerate(cells, 1)]
        if not any(choices):
            self.read.notes.append(f"row {row.number}: {name} answered nothing and scores 0")
        if version:
            self.read.students.append(Response(name, version, choices))

    def _check_strays(self, row: Row) -> None:
        """An answer to no question means the wrong set, or a row that has slipped sideways."""
        for column, number in self.unasked.items():
            if row.cell(column):
                self.faults.append(f"{row.place(column)}: the set has no question {number}")
        after = max(self.columns) + 1
        if not self.header.cell(after) and _read_choice(row.cell(after)):
            self.faults.append(f"{row.place(after)}: an answer after the last question, under no heading")

    def _check_name(self, row: Row, name: str) -> None:
        where = row.place(self.name_column)
        if not name:
            self.faults.append(f"{where}: there are answers but no name")
        elif len(name) > MAX_NAME:
            self.faults.append(f"{where}: the name is past the limit of {MAX_NAME} characters")
        elif (earlier := self.seen.setdefault(folded(name), row.number)) != row.number:
            self.faults.append(f"{where}: the student {name} is repeated from row {earlier}")

    def _version(self, row: Row, name: str, typed: str) -> SavedVersion | None:
        where = row.place(self.name_column if self.version_column is None else self.version_column)
        own = self.roster.get(folded(name))
        if not typed:
            version = own or (self.saved.versions[0] if len(self.versions) == 1 else None)
            if version is None:
                self.faults.append(f"{where}: there is no version for {name[:MAX_NAME] or 'this row'}")
        elif (version := self.versions.get(_VERSION_WORD.sub("", folded(typed)))) is None:
            known = " to ".join(dict.fromkeys((self.saved.versions[0].name, self.saved.versions[-1].name)))
            self.faults.append(f"{where}: unknown version `{typed[:20]}`; the set has {known}")
        elif own and own is not version:
            self.read.notes.append(f"{where}: {name} was given {own.name}, and is marked as {version.name}")
        return version

    def _choice(self, row: Row, number: int, cell: str) -> int | None:
        if (choice := _read_choice(cell)) is None:
            where = f"{row.place(self.columns[number - 1])} (question {number})"
            self.faults.append(f"{where}: `{cell[:20]}` is not an option; give 1 to 5, or leave it blank")
        return choice or None


@lru_cache(maxsize=256)
def _read_choice(cell: str) -> int | None:
    """The option's number, 0 for a blank, or None for anything else."""
    text = folded(cell.translate(_SOLID_DIGITS))
    return int(match[1]) if (match := _CHOICE.fullmatch(text)) else 0 if text in _BLANKS else None
