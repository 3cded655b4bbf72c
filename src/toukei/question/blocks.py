"""The blocks that a question is made of: paragraphs, formulas, tables, fixed-width text and charts.

Every string here is text, never markup, except a formula's LaTeX.
"""

from typing import TypeAlias

from msgspec import Struct

from toukei.question.charts import Chart


class InlineFormula(Struct, frozen=True, array_like=True):
    """A formula inside a line, in the LaTeX subset of ``toukei.formula``."""

    latex: str


InlineContent: TypeAlias = tuple[str | InlineFormula, ...]
"""Words and inline formulas, not yet wrapped: the content of a paragraph or of a table's cell."""


class Prose(Struct, frozen=True, tag="prose"):
    """A paragraph. A label (Ⅰ., ①, ・) hangs to the left of it."""

    line: InlineContent
    label: str = ""


class DisplayFormula(Struct, frozen=True, tag="formula"):
    """A formula on a line of its own."""

    latex: str


class Table(Struct, frozen=True, tag="table"):
    """A table, as rows of equal length; the first is the header."""

    rows: tuple[tuple[InlineContent, ...], ...]


class FixedWidthText(Struct, frozen=True, tag="output"):
    """Fixed-width text that is never wrapped, such as a program's output or a stem-and-leaf display."""

    text: str


Block: TypeAlias = Prose | DisplayFormula | Table | FixedWidthText | Chart
Blocks: TypeAlias = tuple[Block, ...]


def run_on(before: Blocks, gap: str, after: Blocks) -> Blocks:
    """Two texts in a row. Where paragraphs meet they become one, with ``gap`` between."""
    if before and after and isinstance(last := before[-1], Prose) and isinstance(first := after[0], Prose):
        return (*before[:-1], Prose((*last.line, *filter(None, [gap]), *first.line), last.label), *after[1:])
    return before + after


def add_label(blocks: Blocks, label: str, opening: str = "") -> Blocks:
    """The blocks with ``label`` hung beside their first paragraph, and ``opening`` put at its start."""
    words = (opening,) if opening else ()
    if blocks and isinstance(first := blocks[0], Prose) and not first.label:
        return (Prose(words + first.line, label), *blocks[1:])
    return (Prose(words, label), *blocks)
