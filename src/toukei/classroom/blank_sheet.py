"""The response sheet that a tutor fills in."""

import csv
import io
from collections.abc import Iterable

NAME = "responses.csv"


def blank_sheet(rows: Iterable[tuple[str, str]], count: int) -> bytes:
    """CSV for these students and versions. Its byte order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", "version", *range(1, count + 1)])
    writer.writerows([as_text(student), version, *[""] * count] for student, version in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A name that a spreadsheet will not run as a formula.

    >>> as_text("=1+1")
    "'=1+1"
    """
    return "'" + name if name.lstrip().startswith(tuple("=+-@＝＋－＠")) else name
