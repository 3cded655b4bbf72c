"""The boxes and lines that a student writes in."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from rich.cells import cell_len

from toukei.render.docx.blocks import TextArea, gap
from toukei.render.docx.paragraphs import paragraph, run, tab
from toukei.render.docx.tables import CELL_MARGIN, CHARACTER_WIDTH, cell, row, table

_BOX_SIZE = 24
_WORKING_HEIGHT = 120


def labelled_boxes(fields: Sequence[tuple[str, str, int]], area: TextArea) -> Iterator[Element]:
    """One row of boxes across the page. A field is a label, what is printed in its box, and its share."""
    label_widths = [_label_width(label, area) for label, _, _ in fields]
    one_share = (area.width - sum(label_widths)) / sum(share for _, _, share in fields)
    widths, cells = [], []
    for (label, value, share), label_width in zip(fields, label_widths, strict=True):
        widths += [label_width, share * one_share]
        cells += [_box(label, shaded=True), _box(value)]
    yield table("TableGrid", widths, [row(cells, min_height=_BOX_SIZE)])
    yield gap(area)


def boxes_by_number(headings: tuple[str, str], values: Sequence[str], area: TextArea) -> Iterator[Element]:
    """A numbered box for each value, in as many rows as they need. ``headings`` name numbers and boxes."""
    first_width = max(_label_width(heading, area) for heading in headings)
    width = max(_BOX_SIZE, _label_width(str(len(values)), area) - 10)
    in_a_row = int((area.width - first_width) // width)
    for first in range(0, len(values), in_a_row):
        some = values[first : first + in_a_row]
        numbers = (_box(str(number), shaded=True, keep=True) for number, _ in enumerate(some, first + 1))
        rows = [
            row([_box(headings[0], shaded=True, keep=True), *numbers]),
            row([_box(headings[1], shaded=True), *map(_box, some)], min_height=_BOX_SIZE),
        ]
        yield gap(area)
        yield table("TableGrid", [first_width] + [width] * len(some), rows, "left")
    yield gap(area)


def working_space(area: TextArea) -> Iterator[Element]:
    """An empty frame to work in."""
    space = cell(paragraph("TableText", keep_with_next=area.keep_with_next), align="top")
    yield table("TableGrid", [area.width], [row([space], min_height=_WORKING_HEIGHT)])


def answer_line(before: str, after: str, area: TextArea) -> Element:
    """A line to write on, between two texts."""
    return paragraph(
        "AnswerLine", run(before + " "), tab(), run(" " + after), keep_with_next=area.keep_with_next
    )


def _box(text: str, *, shaded: bool = False, keep: bool = False) -> Element:
    return cell(paragraph("TableText", run(text), align="center", keep_with_next=keep), shaded=shaded)


def _label_width(label: str, area: TextArea) -> float:
    return (cell_len(label) + 2) * CHARACTER_WIDTH * area.size + 2 * CELL_MARGIN
