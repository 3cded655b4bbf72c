"""The response sheet that a tutor fills in."""

from collections.abc import Iterable

from toukei.render.spreadsheet import as_text, csv_file

NAME = "responses.csv"


def blank_sheet(rows: Iterable[tuple[str, str]], count: int) -> bytes:
    """CSV for these students and versions."""
    header = ["name", "version", *map(str, range(1, count + 1))]
    return csv_file([header, *([as_text(student), version, *[""] * count] for student, version in rows)])
