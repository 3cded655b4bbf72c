"""The response sheet that a tutor fills in."""

from collections.abc import Iterable

from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.sets.seats import Seat
from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.render.safe_csv import csv_file, escape_cell

NAME = "responses.csv"


def sheet_seats(of_set: ProblemSet | SavedSet) -> list[Seat]:
    """A set's rows: one for each student who shares a version, or else one for each version."""
    if of_set.students and not any(version.owner.name for version in of_set.versions):
        return list(of_set.students)
    return [Seat(version.owner, version.name) for version in of_set.versions]


def blank_sheet(seats: Iterable[Seat], count: int) -> bytes:
    """CSV with a row for each seat, which starts with the student's number if the roster has numbers."""
    header = ["student number", "name", "version", *map(str, range(1, count + 1))]
    rows = [
        [escape_cell(who.number), escape_cell(who.name), version, *[""] * count] for who, version in seats
    ]
    first_column = 0 if any(row[0] for row in rows) else 1
    return csv_file(row[first_column:] for row in (header, *rows))
