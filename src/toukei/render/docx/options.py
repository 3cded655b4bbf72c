"""A question's options, in as many columns as fit."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from rich.cells import cell_len

from toukei.formula import parse
from toukei.question.blocks import (
    Blocks,
    DisplayFormula,
    InlineFormula,
    Picture,
    Prose,
    add_label,
    span_source,
)
from toukei.question.charts import Chart, SideBySide
from toukei.render.docx.blocks import (
    MIN_CHART_WIDTH,
    DocxWriter,
    TextArea,
    displayed_formula,
    gap,
    layout_table,
)
from toukei.render.docx.formula_width import formula_width
from toukei.render.docx.tables import CHARACTER_WIDTH, cell
from toukei.render.svg.chart import can_be_narrow

_MARK_WIDTH = 1.6
"""As a multiple of the type's size."""


def options(marked: Sequence[tuple[str, Blocks]], writer: DocxWriter, area: TextArea) -> list[Element]:
    """Each option beside its mark. They stay together, but what follows may start a new page."""
    area, free = area._replace(style="Option", keep_with_next=True), area._replace(keep_with_next=False)
    bodies = [body for _, body in marked]
    columns = _column_count(bodies, area)
    if columns == 1 and all(_is_paragraph(body) and not _lone_formula(body) for body in bodies):
        return [
            *(made for mark, body in marked for made in writer.blocks(add_label(body, mark), area)),
            gap(free),
        ]
    mark_width = _MARK_WIDTH * area.size
    inside = area._replace(width=area.width / columns - mark_width - 2)
    cells = []
    for mark, body in marked:
        latex = _lone_formula(body)
        align = "center" if latex or (columns > 1 and _is_paragraph(body)) else "top"
        content = displayed_formula(latex, inside, "left") if latex else writer.blocks(body, inside)
        cells += [cell(*writer.blocks((Prose((mark,)),), inside), align=align), cell(*content, align=align)]
    return layout_table([mark_width, area.width / columns - mark_width] * columns, cells, free)


def _column_count(bodies: Sequence[Blocks], area: TextArea) -> int:
    figures = [block for body in bodies for block in body if isinstance(block, Chart | Picture)]
    if figures:
        are_wide = any(isinstance(f, Chart) and isinstance(f.diagram, SideBySide) for f in figures)
        if are_wide or area.width < 2 * MIN_CHART_WIDTH:
            return 1
        return (
            3 if len(bodies) == 5 and all(isinstance(f, Chart) and can_be_narrow(f) for f in figures) else 2
        )
    widest = max(_width(body, area.size) for body in bodies) + (_MARK_WIDTH + 1) * area.size
    choices = (4, 2) if len(bodies) == 4 else (5, 3, 2)
    return next((columns for columns in choices if widest * columns <= area.width), 1)


def _width(body: Blocks, size: float) -> float:
    """In points. Anything but one paragraph or formula needs a whole line."""
    match body:
        case (DisplayFormula(latex),):
            return formula_width(parse(latex))
        case (Prose(line, ""),):
            return sum(
                formula_width(parse(span.latex))
                if isinstance(span, InlineFormula)
                else CHARACTER_WIDTH * size * cell_len(span_source(span))
                for span in line
            )
    return float("inf")


def _is_paragraph(body: Blocks) -> bool:
    return len(body) == 1 and isinstance(body[0], Prose)


def _lone_formula(body: Blocks) -> str:
    match body:
        case (DisplayFormula(latex),) | (Prose((InlineFormula(latex),), ""),):
            return latex
    return ""
