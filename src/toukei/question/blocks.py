"""The blocks that a question is made of: paragraphs, formulas, tables, fixed-width text, charts and pictures.

Every string here is text, never markup, except a formula's LaTeX.
"""

from base64 import b64encode
from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct

from toukei.question.charts import Chart


class InlineFormula(Struct, frozen=True, array_like=True):
    """A formula inside a line, in the LaTeX subset of ``toukei.formula``."""

    latex: str


@dataclass(frozen=True, slots=True)  # msgspec cannot tell two untagged structs apart.
class Bold:
    """Words in bold. A formula among bold words is a span of its own, and is never bold."""

    text: str


InlineSpan: TypeAlias = str | Bold | InlineFormula
InlineContent: TypeAlias = tuple[InlineSpan, ...]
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


class Picture(Struct, frozen=True, tag="picture", cache_hash=True):
    """A picture from an author's file. It holds its own bytes, so a stored question needs no bank."""

    data: bytes
    kind: Literal["png", "jpeg"]
    width: int
    """In pixels, as it is shown."""
    height: int
    alt: str
    """What is said in its place where it cannot be seen, in the question's language."""

    @property
    def media_type(self) -> str:
        """``image/png`` or ``image/jpeg``."""
        return f"image/{self.kind}"

    @property
    def data_url(self) -> str:
        """The picture as an address that holds it."""
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"

    @property
    def size_mm(self) -> tuple[float, float]:
        """Its width and height on a page: 96 pixels to the inch, shrunk to fit 120 mm by 80 mm."""
        scale = min(25.4 / 96, 120 / self.width, 80 / self.height)
        return self.width * scale, self.height * scale


Block: TypeAlias = Prose | DisplayFormula | Table | FixedWidthText | Chart | Picture
Blocks: TypeAlias = tuple[Block, ...]


def span_source(span: InlineSpan) -> str:
    """The characters that a span holds: its words, or its LaTeX."""
    return span if isinstance(span, str) else span.text if isinstance(span, Bold) else span.latex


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
