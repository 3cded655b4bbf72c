"""A grid of terminal cells that takes ASCII glyphs and braille dots, two across and four up in a cell.

Both are one cell wide in every terminal, which box drawing and block elements are not in Japanese ones.
"""

from collections.abc import Iterable
from itertools import groupby

from rich.cells import cell_len

from toukei.render.terminal.wrap import Segments

BRAILLE = 0x2800
DOT_BITS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))
"""The bit of each dot, by its column from the left and its row from the bottom."""

TIE_BREAKER = 1e-6
"""Added before rounding, so that a value exactly between two cells goes the same way wherever it is."""


def nearest_cell(position: float) -> int:
    """The cell that holds a position; whole positions are the centres of cells."""
    return int((position + 0.5 + TIE_BREAKER) // 1)


class Canvas:
    """A grid of cells to draw a chart on, each with a glyph and a role.

    Rows count from the bottom. What is drawn later covers what was there, but dots add to dots.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.glyphs = [[" "] * width for _ in range(height)]
        self.roles = [[""] * width for _ in range(height)]

    def copy(self) -> "Canvas":
        """A canvas with the same drawing, which can be drawn on without changing this one."""
        other = Canvas(self.width, self.height)
        other.glyphs, other.roles = list(map(list, self.glyphs)), list(map(list, self.roles))
        return other

    def put(self, column: int, row: int, text: str, role: str) -> None:
        """Write one-cell characters from a column rightwards, losing any that fall outside."""
        if column < 0:
            column, text = 0, text[-column:]
        if 0 <= row < self.height and column < self.width:
            text = text[: self.width - column]
            self.glyphs[row][column : column + len(text)] = text
            self.roles[row][column : column + len(text)] = [role] * len(text)

    def put_glyph(self, column: int, row: int, glyph: str, role: str) -> None:
        """``put`` for a single character."""
        if 0 <= row < self.height and 0 <= column < self.width:
            self.glyphs[row][column], self.roles[row][column] = glyph, role

    def put_words(self, column: int, row: int, text: str, role: str) -> None:
        """Write text of any width, which must fit. It all goes in its first cell, so nothing may cover it."""
        if size := cell_len(text):
            self.glyphs[row][column : column + size] = [text] + [""] * (size - 1)
            self.roles[row][column : column + size] = [role] * size

    def put_dots(self, dots: Iterable[tuple[int, int]], role: str) -> None:
        """Set dots, counted from the bottom left."""
        for x, y in dots:
            column, row = x >> 1, y >> 2
            if 0 <= row < self.height and 0 <= column < self.width:
                glyphs = self.glyphs[row]
                glyphs[column] = chr(max(ord(glyphs[column]), BRAILLE) | DOT_BITS[x & 1][y & 3])
                self.roles[row][column] = role

    def row_segments(self, row: int) -> Segments:
        """A row as segments, each of one role."""
        glyphs = self.glyphs[row]
        text = "".join(glyphs)
        blank_cells = len(text) - len(text.rstrip())
        found, start = [], 0
        for role, group in groupby(self.roles[row][: self.width - blank_cells]):
            end = start + len(list(group))
            found.append(("".join(glyphs[start:end]), role))
            start = end
        return found
