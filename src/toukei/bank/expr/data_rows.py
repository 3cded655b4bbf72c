"""A row of a data file as a value in expressions, and the functions on such rows."""

from collections.abc import Callable, Sequence
from typing import Any

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError


class DataRow:
    """One row, whose cells an expression reads as ``row.name``."""

    __slots__ = ("cells",)

    def __init__(self, cells: dict[str, Any]) -> None:
        self.cells = cells

    def cell(self, name: str) -> Any:
        """A cell's value. A missing one rejects the draw."""
        if (value := self.cells.get(name)) is None and not has(self, name):
            raise DomainError(Message("a row has no value in `{name}`", name=name))
        return value


def column(rows: Sequence[DataRow], name: str) -> list[Any]:
    """One column of the rows, by its heading: `column(rows, "height")` is `[r.height for r in rows]`."""
    return [row.cell(name) for row in rows]


def has(row: DataRow, name: str) -> bool:
    """Whether the row has a value in this column: `[r for r in rows if has(r, "height")]`."""
    if name not in row.cells:
        names = Message.comma_list(list(row.cells)[:30])
        raise BadValue(Message("the data have no column `{name}`; they have {names}", name=name, names=names))
    return row.cells[name] is not None


DATA_FUNCTIONS: dict[str, Callable[..., Any]] = {"column": column, "has": has}
