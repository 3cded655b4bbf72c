"""A table of results, and the numbers and headings that go into one."""

from collections.abc import Collection, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple, TypeAlias

from toukei.classroom.grading.results import TopicScore
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator
from toukei.question.blocks import Table

STUDENT_COUNT = Message.in_context("how many students", "Students")
STUDENTS_TITLE = Message.in_context("title of a table of results", "Students")
MEAN = Message.in_context("of a class's scores", "Mean")
OUT_OF = Message.in_context("the most points that can be earned", "Out of")
PERCENT = Message("Correct (%)")
QUESTION = Message.in_context("heading of a column of question numbers", "Q")
SEPARATOR = Message.in_context("between names that may hold commas", "; ")

MISTAKES_SHOWN = 10
"""On a page or a screen. A workbook lists them all."""

Cell: TypeAlias = str | int | Decimal | None


class ReportTable(NamedTuple):
    """Rows under a title and a header. Numbers stay numbers, for the workbook's sake."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    label_columns: int = 1
    """How many columns at the left say what a row is about."""
    flagged: Collection[tuple[int, int]] = ()
    """The row and column of each cell that a page should draw the eye to."""

    def as_block(self, columns: int | None = None, rows: int | None = None) -> Table:
        """The table for a screen or a page, cut to its first columns and rows."""
        lines = [self.header, *self.rows[:rows]]
        return Table(tuple(tuple(("" if c is None else str(c),) for c in line[:columns]) for line in lines))


def people_table(
    title: str, header: Sequence[str], rows: Sequence[tuple[Person, Sequence[Cell]]], tr: Translator
) -> ReportTable:
    """A table whose rows start with a student's number, if anybody has one, and name."""
    start = 0 if any(who.number for who, _ in rows) else 1
    labels = [tr("Student number"), tr(Message.in_context("of a student", "Name"))]
    lines = [[who.number, who.name, *cells][start:] for who, cells in rows]
    return ReportTable(title, [*labels, *header][start:], lines, label_columns=2 - start)


def area_label(area: TopicScore) -> str:
    """A topic or chapter with the points earned in it."""
    return f"{area.name} {points_cell(area.points)}/{points_cell(area.max_points)}"


def points_cell(points: float) -> int | Decimal:
    """Points without needless decimals.

    >>> points_cell(3.0), str(points_cell(2.5))
    (3, '2.5')
    """
    return int(points) if points == int(points) else Decimal(str(points))


def percent(share: float) -> Decimal:
    """A share as a percentage with one decimal."""
    return rounded(100 * share, 1)


def rounded(value: float, digits: int) -> Decimal:
    """Half away from zero, as on paper. The float's own last digits do not decide a tie."""
    # Adding 0 turns −0.00 into 0.00.
    return Decimal(f"{value:.9f}").quantize(Decimal(10) ** -digits, ROUND_HALF_UP) + 0
