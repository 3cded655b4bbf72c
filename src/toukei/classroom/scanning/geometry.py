"""Where everything is on a mark sheet, in millimetres from the top left of the page."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

MAX_QUESTIONS = 100
MAX_QUIZ_QUESTIONS = 10
"""As many rows as fit at the top of a quiz's own page."""
NUMBER_LENGTH = 10
NUMBER_CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
BLOCK_ROWS = 5
"""Rows are printed in blocks of five. The gaps keep an eye, and the reader, from slipping by a row."""

Point: TypeAlias = tuple[Annotated[float, Meta(ge=0, le=210)], Annotated[float, Meta(ge=0, le=297)]]
BubbleRow: TypeAlias = Annotated[list[Point], Meta(min_length=2, max_length=len(NUMBER_CHARACTERS))]
_Radius: TypeAlias = Annotated[float, Meta(ge=1, le=5)]


class SheetGeometry(Struct, frozen=True):
    """``sheet`` in ``set.json``. A sheet is printed and read by the one in its own set."""

    radius: _Radius
    bubbles: Annotated[list[BubbleRow], Meta(min_length=1, max_length=MAX_QUESTIONS)]
    """For each question, the centre of each option's bubble."""
    number_radius: _Radius
    number_bubbles: Annotated[list[BubbleRow], Meta(min_length=1, max_length=NUMBER_LENGTH)]
    """For each character of a student number, the centres in the order of ``NUMBER_CHARACTERS``."""
    code_size: Annotated[float, Meta(ge=5, le=50)]
    codes: tuple[Point, Point, Point, Point]
    """The top left of each QR code, clockwise from the top left of the page."""

    @property
    def is_on_quiz(self) -> bool:
        """Whether the bubbles are at the top of the page, which leaves the rest for the questions."""
        return self.bubbles[0][0][1] < self.number_bubbles[0][0][1]


def lay_out(option_counts: Sequence[int], *, on_quiz: bool = False) -> SheetGeometry:
    """The geometry for questions with so many options each. On a quiz or past 60, the bubbles move closer."""
    first_left, top = 19.0, 138.0
    if len(option_counts) <= 60 and not on_quiz:
        radius, across, down, column_width = 2.5, 7.2, 8.0, 46.0
        column_rows = 10 if len(option_counts) <= 40 else 15
    else:
        radius, across, down, column_width, column_rows = 2.1, 5.6, 6.1, 37.4, 20
    if on_quiz:
        column_rows, top = BLOCK_ROWS, 12.5
        first_left = 149 - (len(option_counts) - 1) // column_rows * column_width
    bubbles = []
    for index, count in enumerate(option_counts):
        column, row = divmod(index, column_rows)
        left, y = first_left + radius + column * column_width, _row_y(top, down, row)
        bubbles.append([(round(left + option * across, 2), y) for option in range(count)])
    # The digits, A to M and N to Z stand half a place apart.
    columns = [round(22.5 + 4.8 * (i + (i >= 10) / 2 + (i >= 23) / 2), 2) for i in range(36)]
    return SheetGeometry(
        radius=radius,
        bubbles=bubbles,
        number_radius=1.8,
        number_bubbles=[[(x, _row_y(70, 5.2, row)) for x in columns] for row in range(NUMBER_LENGTH)],
        code_size=17.0,
        codes=((10.0, 10.0), (183.0, 10.0), (183.0, 270.0), (10.0, 270.0)),
    )


def _row_y(top: float, pitch: float, row: int) -> float:
    return round(top + pitch * (row + row // BLOCK_ROWS / 2), 2)
