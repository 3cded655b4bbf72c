"""The normal, t, chi-square and F tables that are handed out with a set."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from toukei.i18n import Lang, Translator
from toukei.question.blocks import InlineContent, InlineFormula, Table
from toukei.stats.distributions.printed_tables import F_AREAS, PrintedTable, printed_table


class CaptionedTable(NamedTuple):
    """A statistical table with its title, and a note on how to read it."""

    title: str
    note: str
    table: Table


def statistical_tables(names: Collection[str], lang: Lang) -> list[CaptionedTable]:
    """These tables, in the exam's order. ``f`` gives two."""
    return [table for name in ("normal", "t", "chi2", "f") if name in names for table in _tables(name, lang)]


@cache
def _tables(name: str, lang: Lang) -> list[CaptionedTable]:
    tr = Translator(lang)
    if name == "normal":
        title = tr("Standard normal distribution: upper-tail probabilities")
        note = tr(
            "The probability above u. The row gives u to one decimal, and the column its second decimal."
        )
        return [CaptionedTable(title, note, _as_block("u", printed_table(name, None)))]
    if name == "f":
        return [
            CaptionedTable(
                tr("F distribution: upper points (α = {alpha})", alpha=float(alpha)),
                tr("Columns are the numerator's degrees of freedom; rows, the denominator's."),
                _as_block(r"\nu_2 \setminus \nu_1", printed_table(name, alpha)),
            )
            for alpha in F_AREAS
        ]
    title = tr("t distribution: upper points") if name == "t" else tr("Chi-square distribution: upper points")
    note = tr("Rows are degrees of freedom ν; columns, upper areas α.")
    return [CaptionedTable(title, note, _as_block(r"\nu \setminus \alpha", printed_table(name, None)))]


def _as_block(corner_latex: str, printed: PrintedTable) -> Table:
    rows: list[tuple[InlineContent, ...]] = [
        ((InlineFormula(corner_latex),), *((column,) for column in printed.columns))
    ]
    for row, cells in zip(printed.rows, printed.cells, strict=True):
        rows.append(tuple((cell,) for cell in (row, *cells)))
    return Table(tuple(rows))
