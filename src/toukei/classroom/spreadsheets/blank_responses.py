"""The response sheet that a tutor fills in."""

from collections.abc import Iterable

from toukei.classroom.sets.problem_set import Version
from toukei.classroom.sets.set_file import SavedVersion
from toukei.render.safe_csv import csv_file, escape_cell

NAME = "responses.csv"


def blank_sheet(versions: Iterable[Version | SavedVersion], count: int) -> bytes:
    """CSV with a row for each version, which starts with the student's number if the roster has numbers."""
    header = ["student number", "name", "version", *map(str, range(1, count + 1))]
    rows = [[escape_cell(v.owner.number), escape_cell(v.owner.name), v.name, *[""] * count] for v in versions]
    first_column = 0 if any(row[0] for row in rows) else 1
    return csv_file(row[first_column:] for row in (header, *rows))
