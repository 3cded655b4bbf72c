"""Tables: their rows and cells, and the widths of their columns."""

import re
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from rich.cells import cell_len

from toukei.question.blocks import Table
from toukei.render.docx.elements import element, twips
from toukei.render.plain.inline import line_text

CHARACTER_WIDTH = 0.56
"""The estimated width of a half-width character, as a share of the type's size."""
CELL_MARGIN = 3
"""In points, at each side of a cell that has borders."""
_LATIN_WORD = re.compile("[A-Za-z]{1,20}")
_WRAPPED_LENGTH = 10
"""Words may be wrapped down to so many half-width characters."""


def table(style: str, widths: Sequence[float], rows: Iterable[Element], align: str = "center") -> Element:
    """A table whose columns have these widths in points."""
    properties = element(
        "w:tblPr",
        element("w:tblStyle", val=style),
        element("w:tblW", w=sum(map(twips, widths)), type="dxa"),
        element("w:jc", val=align),
        element("w:tblLayout", type="fixed"),
    )
    rows = list(rows)
    for made in rows:
        for each, width in zip(made[1:], widths, strict=True):
            each[0].insert(0, element("w:tcW", w=twips(width), type="dxa"))
    grid = element("w:tblGrid", *(element("w:gridCol", w=twips(width)) for width in widths))
    return element("w:tbl", properties, grid, *rows)


def row(cells: Iterable[Element], *, is_header: bool = False, min_height: float = 0) -> Element:
    """A row that stays on one page. A header is repeated on each page that its table reaches."""
    properties = element(
        "w:trPr",
        element("w:cantSplit"),
        element("w:trHeight", val=twips(min_height), hRule="atLeast") if min_height else None,
        element("w:tblHeader") if is_header else None,
    )
    return element("w:tr", properties, *cells)


def cell(*content: Element, shaded: bool = False, align: str = "center") -> Element:
    """A cell, whose content must end with a paragraph. ``align`` is vertical."""
    shade = element("w:shd", val="clear", color="auto", fill="EEEEEE") if shaded else None
    return element("w:tc", element("w:tcPr", shade, element("w:vAlign", val=align)), *content)


def fit_columns(block: Table, numeric: Sequence[bool], room: float, size: float) -> tuple[list[float], float]:
    """The widths of the columns and the size of type with which a table fits ``room``.

    Words are wrapped first. A number cannot wrap, so a table with many of them is set smaller.
    """
    whole, least = [], []
    for column, is_numeric in enumerate(numeric):
        texts = [line_text(cells[column]) if cells[column:] else "" for cells in block.rows]
        unbreakable = [*_LATIN_WORD.findall(" ".join(texts)), *(texts[1:] if is_numeric else ())]
        whole.append(max(2, *map(cell_len, texts)))
        least.append(max([min(whole[-1], _WRAPPED_LENGTH), *map(cell_len, unbreakable)]))
    margins = 2 * CELL_MARGIN + 1
    text_room = max(room - margins * len(whole), room / 4)
    size = min(size, text_room / CHARACTER_WIDTH / sum(least))
    spare = text_room / CHARACTER_WIDTH / size - sum(least)
    comfortable = [length + 2 for length in whole]
    share = min(1, spare / (sum(comfortable) - sum(least)))
    lengths = [low + share * (high - low) for low, high in zip(least, comfortable, strict=True)]
    return [length * CHARACTER_WIDTH * size + margins for length in lengths], size
