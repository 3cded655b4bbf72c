"""The rows of CSV text. A stray quotation mark would swallow the rows after it, so it is refused."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.table_rows import CellCounter, Row

DELIMITERS = ",\t;"


def preview_rows(text: str, delimiter: str, count: int) -> list[Row]:
    """The first rows that are not blank, read leniently, for judging whether this is the delimiter."""
    lines = csv.reader(io.StringIO(text[:1_000_000], newline=""), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    with suppress(csv.Error):  # The rows before it are kept, and read_rows will name the fault.
        rows.extend(islice((Row(0, cells) for cells in lines if "".join(cells).strip()), count))
    return rows


def read_rows(text: str, delimiter: str) -> list[Row]:
    """Every row that is not blank."""
    return CellCounter().read_rows(_records(text, delimiter))


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    number = widest = 0
    try:
        for cells in reader:
            if reader.line_num > number + 1 and _joins_whole_rows(cells, delimiter, widest):
                raise csv.Error
            number, widest = number + 1, max(widest, len(cells))
            yield cells
    except csv.Error:
        problem = Message(
            'cannot be read from row {row} on: a quotation mark (") there is not closed or is out of place, '
            "or a cell is too long. Mend that row.",
            row=number + 1,
        )
        raise ToukeiError(problem) from None


def _joins_whole_rows(cells: list[str], delimiter: str, widest: int) -> bool:
    """Two stray marks make the rows between them one valid cell. Unlike a note, it ends in a full row."""
    lines = delimiter.join(cells).replace("\r", "\n").split("\n")
    width = min(len(cells), widest) if widest > 2 else len(cells)  # Anything narrower may be a title.
    return len(lines) > 1 and min(lines[0].count(delimiter), lines[-1].count(delimiter)) >= width - 1
