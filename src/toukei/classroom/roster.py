"""A class list: one name on each line, or a table with a column of names."""

import re
from pathlib import Path

from toukei.classroom.sheet import MAX_NAME, folded, heading, name_column, read_rows
from toukei.errors import ToukeiError

_NUMBER_HEADER = re.compile("(?:学籍|学生|出席|受験)?番号|(?:student)?(?:id|no|number)")


def read_roster(path: Path) -> tuple[str, ...]:
    """The names, as typed and in order."""
    header, rows = read_rows(path, lambda row: name_column(row) is not None)
    if header is None and rows and _NUMBER_HEADER.fullmatch(heading(rows[0].cells[0])):
        rows = rows[1:]  # A list of student numbers serves as well as one of names.
    column = (header and name_column(header)) or 0
    seen: dict[str, int] = {}
    for row in rows:
        name, where = row.cell(column), f"{path}, {row.place(column)}"
        if header is None and ("\t" in name or any(cell.strip() for cell in row.cells[1:])):
            raise ToukeiError(
                f"{path}, row {row.number}: there are several columns. Head one `name` or `氏名`."
            )
        if not name:
            raise ToukeiError(f"{where}: there is no name")
        if len(name) > MAX_NAME:
            raise ToukeiError(f"{where}: the name is past the limit of {MAX_NAME} characters")
        if (earlier := seen.setdefault(folded(name), row.number)) != row.number:
            raise ToukeiError(
                f"{where}: {name} is also in row {earlier}. Add a number to tell namesakes apart."
            )
    if not rows:
        raise ToukeiError(f"{path} has no names")
    return tuple(row.cell(column) for row in rows)
