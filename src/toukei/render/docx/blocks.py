"""Blocks as Word's paragraphs and tables. Users' text stays text."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, zip_longest
from math import inf
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rich.cells import cell_len

from toukei.formula import parse
from toukei.question.blocks import (
    Block,
    Blocks,
    Bold,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineFormula,
    Picture,
    Prose,
    Table,
)
from toukei.question.charts import Chart, SideBySide
from toukei.render.docx.drawings import chart_drawing, picture_drawing
from toukei.render.docx.elements import POINTS_PER_MM, element
from toukei.render.docx.formula import equation
from toukei.render.docx.formula_width import split_to_fit
from toukei.render.docx.paragraphs import paragraph, run, tab
from toukei.render.docx.tables import cell, fit_columns, row, table
from toukei.render.docx.text_charts import has_braille, text_chart_svg
from toukei.render.plain.inline import one_line, output_lines
from toukei.render.svg.chart import chart_svg
from toukei.render.svg.figure import WIDTH as SVG_WIDTH
from toukei.render.terminal.table import numeric_columns
from toukei.render.terminal.wrap import can_hang

MIN_CHART_WIDTH = 180
"""In points. The labels of a narrower chart are hard to read, unless it is drawn for that width."""
_NARROW_SVG_WIDTH = 270
_FIXED_CHARACTER_WIDTH = 0.6
_ASCII_OR_NOT = re.compile(r"[ -~]+|[^ -~]+")


class TextArea(NamedTuple):
    """Where blocks are set: the page, a column or a cell."""

    width: float
    """In points."""
    size: float
    """The size of the document's type, in points."""
    keep_with_next: bool = False
    """Whether every block is to stay on the page of whatever follows it."""
    style: str = "BodyText"
    chart_width: float = 240


class DocxWriter:
    """Writes the blocks of one document, whose drawings it numbers and whose pictures it collects."""

    def __init__(self) -> None:
        self.pictures: dict[Picture, str] = {}
        """Each picture, with the name by which the document refers to it."""
        self._drawing_ids = count(1)

    def blocks(self, blocks: Blocks, area: TextArea) -> list[Element]:
        """The blocks in order. The last element is a paragraph, as in a cell it must be."""
        return [made for block in blocks or (Prose(()),) for made in self._block(block, area)]

    def _block(self, block: Block, area: TextArea) -> list[Element]:
        keep = area.keep_with_next
        match block:
            case Prose():
                return [_prose(block, area)]
            case DisplayFormula(latex):
                return displayed_formula(latex, area, "center")
            case Table():
                return data_table(block, area, keep_whole=len(block.rows) <= 20)
            case FixedWidthText(text) if has_braille(text):
                svg = text_chart_svg(output_lines(text))
                figure = chart_drawing(svg, min(area.width, 1.2 * area.chart_width), self._drawing_ids)
            case FixedWidthText(text):
                return [_fixed_width_text(text, area)]
            case Picture():
                name = self.pictures.setdefault(block, f"picture{len(self.pictures) + 1}")
                width = min(area.width, block.size_mm[0] * POINTS_PER_MM)
                figure = picture_drawing(block, name, width, next(self._drawing_ids))
            case Chart(diagram=SideBySide() as panels):
                return self._side_by_side(panels, area)
            case _:
                width = min(area.width, area.chart_width)
                svg = one_line(chart_svg(block, _NARROW_SVG_WIDTH if width < MIN_CHART_WIDTH else SVG_WIDTH))
                figure = chart_drawing(svg, width, self._drawing_ids)
        return [paragraph("Figure", figure, keep_with_next=keep)]

    def _side_by_side(self, panels: SideBySide, area: TextArea) -> list[Element]:
        columns = 1 if area.width < 2 * MIN_CHART_WIDTH else 2
        inside = area._replace(width=area.width / columns - 2)
        cells = [
            cell(
                paragraph("Figure", run(title), keep_with_next=True), *self._block(chart, inside), align="top"
            )
            for title, chart in zip(panels.titles, panels.charts, strict=True)
        ]
        return layout_table([area.width / columns] * columns, cells, area)


def layout_table(widths: Sequence[float], cells: Sequence[Element], area: TextArea) -> list[Element]:
    """Cells in rows with no borders, and the gap after them."""
    padded = [*cells, *(cell(gap(area)) for _ in range(-len(cells) % len(widths)))]
    rows = (row(padded[first : first + len(widths)]) for first in range(0, len(padded), len(widths)))
    return [table("LayoutTable", widths, rows, "left"), gap(area)]


def gap(area: TextArea) -> Element:
    """A little space. Two tables with nothing between them would become one."""
    return paragraph("Gap", keep_with_next=area.keep_with_next)


def displayed_formula(latex: str, area: TextArea, align: str) -> list[Element]:
    """A formula on lines of its own, where Word sets fractions at full size."""
    paragraphs = []
    for nodes in split_to_fit(parse(latex), area.width):
        shown = element("m:oMathPara", element("m:oMathParaPr", element("m:jc", val=align)), equation(nodes))
        paragraphs.append(paragraph(area.style, shown, keep_with_next=area.keep_with_next, align=align))
    return paragraphs


def data_table(block: Table, area: TextArea, *, keep_whole: bool, max_size: float = inf) -> list[Element]:
    """A table with borders and a shaded header, and the gap after it."""
    if not (numeric := numeric_columns(block)):
        return [gap(area)]
    widths, size = fit_columns(block, numeric, area.width, min(max_size, area.size))
    rows = []
    for index, lines in enumerate(block.rows):
        keep = area.keep_with_next or (keep_whole and index + 1 < len(block.rows))
        cells = []
        for line, is_numeric in zip_longest(lines[: len(numeric)], numeric, fillvalue=()):
            align = "center" if not index else "right" if is_numeric else "left"
            content = list(_line(line or (), area, size if size < area.size else 0))
            # Word centres an equation that has its paragraph to itself.
            content += [run(" ")] if index and content and content[0].tag == "m:oMath" else []
            text = paragraph("TableText", *content, keep_with_next=keep, align=align)
            cells.append(cell(text, shaded=not index))
        rows.append(row(cells, is_header=not index))
    return [table("TableGrid", widths, rows), gap(area)]


def _prose(block: Prose, area: TextArea) -> Element:
    label, hanging = [], 0.0
    if not can_hang(block.label):
        label = [run(block.label + " ")]
    elif block.label:
        label, hanging = [run(block.label), tab()], 1.8 * area.size
    content = _line(block.line, area._replace(width=area.width - hanging))
    return paragraph(area.style, *label, *content, keep_with_next=area.keep_with_next, hanging=hanging)


def _line(line: InlineContent, area: TextArea, size: float = 0) -> Iterator[Element]:
    for span in line:
        if isinstance(span, InlineFormula):
            for index, nodes in enumerate(split_to_fit(parse(span.latex), area.width)):
                yield from [run(" "), equation(nodes)] if index else [equation(nodes)]
        elif isinstance(span, Bold):
            yield run(span.text, bold=True, size=size)
        else:
            yield run(span, size=size)


def _fixed_width_text(text: str, area: TextArea) -> Element:
    """One framed paragraph, in type small enough that no line wraps."""
    lines = output_lines(text)
    fitting = (area.width - 16) / _FIXED_CHARACTER_WIDTH / max(1, *map(cell_len, lines))
    size = int(2 * min(0.85 * area.size, fitting)) / 2
    runs = []
    for line in lines:
        for piece in _ASCII_OR_NOT.findall(line):
            # A Japanese character is widened to two Latin ones, so that columns line up.
            extra = (2 * _FIXED_CHARACTER_WIDTH - 1) * size if cell_len(piece) > len(piece) else 0
            runs.append(run(piece, size=size, spacing=extra))
        runs.append(element("w:r", element("w:br")))
    return paragraph("FixedWidthText", *runs[:-1], keep_with_next=area.keep_with_next)
