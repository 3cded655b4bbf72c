"""The printed tables, as a panel under the question."""

from functools import cache, partial

from toukei.stats.distributions.printed_tables import F_AREAS, PrintedTable, printed_table
from toukei.stats.numbers.exact import exact_text
from toukei.tui.lines import Line, Lines, Span, rule, spread, styled
from toukei.tui.view import Key
from toukei.tui.words import Say

_TABLES = (
    ("normal", None, "N(0,1)", "u"),
    ("t", None, "t", "ν"),
    ("chi2", None, "χ²", "ν"),
    ("f", F_AREAS[0], "F 0.05", "ν₂\\ν₁"),
    ("f", F_AREAS[1], "F 0.025", "ν₂\\ν₁"),
)
"""Name, upper area, tab and corner."""
_STUB = 6
_ABOVE = 3


@cache
def _table(index: int) -> PrintedTable:
    return printed_table(*_TABLES[index][:2])


class Tables:
    """It opens where it was left, and never at the table that a question needs: choosing is the skill."""

    least_height = 9

    def __init__(self, say: Say) -> None:
        self.say = say
        self.index = 0
        self._places = [(0, 0)] * len(_TABLES)

    def keys(self) -> list[Key]:
        """The arrows move the highlight."""
        return [
            Key("down j", partial(self.move, 1, 0), "move", shown="▴▾◂▸"),
            Key("up k", partial(self.move, -1, 0)),
            Key("left", partial(self.move, 0, -1)),
            Key("right", partial(self.move, 0, 1)),
            Key("] shift+down", partial(self.move, 5, 0), "five_rows", shown="[ ]"),
            Key("[ shift+up", partial(self.move, -5, 0)),
            Key("tab", partial(self.turn_to, self.index + 1), "next_table"),
            Key("shift+tab", partial(self.turn_to, self.index - 1)),
        ]

    def write(self, character: str) -> bool:
        """Digits still go to the question."""
        return False

    def wheel(self, steps: int) -> None:
        """The wheel moves through the rows."""
        self.move(steps, 0)

    def turn_to(self, index: int) -> None:
        """Show another table."""
        self.index = index % len(_TABLES)

    def move(self, down: int, right: int) -> None:
        """Move the highlight."""
        row, column = self._places[self.index]
        self.point(row + down, column + right)

    def point(self, row: int, column: int) -> None:
        """Highlight a cell, or the nearest one to it."""
        table = _table(self.index)
        self._places[self.index] = (_within(row, len(table.rows)), _within(column, len(table.columns)))

    def draw(self, width: int, height: int) -> Lines:
        """Tabs, the highlighted value in words, and the part of the table around it."""
        table, (row, column) = _table(self.index), self._places[self.index]
        size = max(len(cell) for cells in table.cells for cell in cells) + 1
        size += _STUB + (size + 1) * len(table.columns) <= width
        rows = _around(row, height - _ABOVE, len(table.rows))
        columns = _around(column, (width - _STUB - 2) // size, len(table.columns))
        head = [
            Span(_TABLES[self.index][3].rjust(_STUB - 1), "muted"),
            Span("◂" if columns[0] else " ", "more"),
        ]
        head += [
            Span(table.columns[c].rjust(size), "heading crossed" if c == column else "header")
            for c in columns
        ]
        head.append(Span(" ▸" if columns.stop < len(table.columns) else "", "more"))
        lines = [rule(width, self._tabs()), self._reading(rows, width), head]
        for r in rows:
            line = [Span(table.rows[r].rjust(_STUB - 1) + " ", "heading crossed" if r == row else "header")]
            for c in columns:
                role = ("", "crossed", "chosen")[(r == row) + (c == column)]
                line.append(Span(table.cells[r][c].rjust(size), role, partial(self.point, r, c)))
            lines.append(line)
        return lines

    def _tabs(self) -> Line:
        tabs = [Span(f"{self.say('tables')} ", "heading")]
        for index, (_, _, name, _) in enumerate(_TABLES):
            tab = Span(f"[{name}]", "chosen") if index == self.index else Span(f" {name} ")
            tabs += styled([tab], "", partial(self.turn_to, index))
        return tabs

    def _reading(self, rows: range, width: int) -> Line:
        table, (row, column) = _table(self.index), self._places[self.index]
        name, area, _, _ = _TABLES[self.index]
        across = table.columns[column]
        words = self.say(
            f"read_{name}",
            row=table.rows[row],
            column=across,
            digit=across[-1],
            area=area and exact_text(area),
        )
        more = ("▴" if rows.start else " ") + ("▾" if rows.stop < len(table.rows) else " ")
        return spread([Span(words), Span(table.cells[row][column], "heading")], [Span(more, "more")], width)


def _within(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


def _around(index: int, size: int, count: int) -> range:
    start = max(0, min(index - size // 2, count - size))
    return range(start, min(count, start + size))
