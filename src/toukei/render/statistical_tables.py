"""The normal, t, chi-square and F tables, as they are handed out with a set and shown in the apps."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import InlineContent, InlineFormula, Table
from toukei.stats.distributions.printed_tables import F_AREAS, PrintedTable, printed_table
from toukei.stats.numbers.exact import Number, exact_text


class TableTab(NamedTuple):
    """One of the tables: its short title, its top left cell as text, and what ``printed_table`` needs."""

    title: str
    corner: str
    name: str
    upper_area: Number | None = None


TABLE_TABS = (
    TableTab("N(0,1)", "u", "normal"),
    TableTab("t", "ν", "t"),
    TableTab("χ²", "ν", "chi2"),
    *(TableTab(f"F {exact_text(area)}", "ν₂\\ν₁", "f", area) for area in F_AREAS),
)
"""In the exam's order."""


class CaptionedTable(NamedTuple):
    """A statistical table with its title, and a note on how to read it."""

    title: str
    note: str
    table: Table


def statistical_tables(names: Collection[str], lang: Lang) -> list[CaptionedTable]:
    """These tables, in the exam's order. ``f`` gives two."""
    return [captioned_table(tab, lang) for tab in TABLE_TABS if tab.name in names]


@cache
def table_of(tab: TableTab) -> PrintedTable:
    """A tab's labels and cells."""
    return printed_table(tab.name, tab.upper_area)


@cache
def captioned_table(tab: TableTab, lang: Lang) -> CaptionedTable:
    """A tab's table as a block, with its full title and its note."""
    if tab.name == "normal":
        corner, title = "u", Message("Standard normal distribution: upper-tail probabilities")
        note = Message(
            "The probability above u. The row gives u to one decimal, and the column its second decimal."
        )
    elif tab.upper_area is not None:
        corner = r"\nu_2 \setminus \nu_1"
        title = Message("F distribution: upper points (α = {alpha})", alpha=exact_text(tab.upper_area))
        note = Message("Columns are the numerator's degrees of freedom; rows, the denominator's.")
    else:
        corner, title = r"\nu \setminus \alpha", Message("Chi-square distribution: upper points")
        if tab.name == "t":
            title = Message("t distribution: upper points")
        note = Message("Rows are degrees of freedom ν; columns, upper areas α.")
    tr = Translator(lang)
    return CaptionedTable(tr(title), tr(note), _as_block(corner, table_of(tab)))


def _as_block(corner_latex: str, printed: PrintedTable) -> Table:
    rows: list[tuple[InlineContent, ...]] = [
        ((InlineFormula(corner_latex),), *((column,) for column in printed.columns))
    ]
    for row, cells in zip(printed.rows, printed.cells, strict=True):
        rows.append(tuple((cell,) for cell in (row, *cells)))
    return Table(tuple(rows))
