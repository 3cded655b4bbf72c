"""A Venn diagram as braille ellipses in an ASCII frame."""

import math
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from toukei.question.diagrams import VENN_REGIONS, VennDiagram
from toukei.render.chart_labels import shorten_in_middle
from toukei.render.terminal.canvas import Canvas, nearest_cell
from toukei.render.terminal.wrap import Segments, wrap

_MAX_WIDTH = 60
_OUTLINE_DOTS = 360


class _Layout(NamedTuple):
    """Places in the frame: x as a share of its width, and y in rows from its bottom."""

    height: int
    radii: tuple[float, float]
    centres: tuple[tuple[float, float], ...]
    texts: tuple[tuple[float, int], ...]
    room: float
    """The width of the narrowest region where its text goes."""


_LAYOUTS = {
    2: _Layout(11, (0.27, 3.3), ((0.36, 5), (0.64, 5)), ((0.23, 5), (0.77, 5), (0.5, 5), (0.87, 1)), 0.26),
    3: _Layout(
        15,
        (0.28, 3.9),
        ((0.355, 8.5), (0.645, 8.5), (0.5, 4.8)),
        ((0.22, 9), (0.78, 9), (0.5, 3), (0.5, 10), (0.315, 6), (0.685, 6), (0.5, 7), (0.87, 1)),
        0.16,
    ),
}


def venn_lines(venn: VennDiagram, width: int) -> list[Segments]:
    """The diagram. Texts too wide for their regions are listed under it, as footnotes."""
    layout, width = _LAYOUTS[len(venn.names)], min(width, _MAX_WIDTH)
    canvas = _ellipses(len(venn.names), venn.shaded, width).copy()
    _draw_frame(canvas, venn)
    listed: list[str] = []
    for (x, row), text in zip(layout.texts, venn.texts, strict=True):
        if cell_len(text) > layout.room * width:
            key = f"*{len(listed) + 1}"
            listed.append(f"{key} {text}")
            text = key
        if text:
            text = f" {text} " if cell_len(text) + 2 < layout.room * width else text
            start = min(nearest_cell(x * width - cell_len(text) / 2), width - 1 - cell_len(text))
            canvas.put_words(start, row, text, "")
    lines = [canvas.row_segments(row) for row in reversed(range(layout.height))]
    return lines + [line for entry in listed for line in wrap([(entry, "")], width)]


@lru_cache(maxsize=32)  # Only the texts differ from draw to draw.
def _ellipses(count: int, shaded: tuple[int, ...], width: int) -> Canvas:
    layout = _LAYOUTS[count]
    canvas = Canvas(width, layout.height)
    _draw_shading(canvas, {VENN_REGIONS[count][place] for place in shaded}, layout)
    for series, (x, y) in enumerate(layout.centres):
        angles = (math.tau * i / _OUTLINE_DOTS for i in range(_OUTLINE_DOTS))
        outline = ((x + layout.radii[0] * math.cos(a), y + layout.radii[1] * math.sin(a)) for a in angles)
        dots = [(nearest_cell(2 * x * width - 0.5), nearest_cell(4 * y + 1.5)) for x, y in outline]
        canvas.put_dots(dots, f"series{series}")
    return canvas


def _draw_shading(canvas: Canvas, shaded: set[tuple[int, ...]], layout: _Layout) -> None:
    across, up = layout.radii
    for row in range(1, canvas.height - 1):
        for column in range(1, canvas.width - 1):
            at = (column + 0.5) / canvas.width
            distances = (math.hypot((at - x) / across, (row - y) / up) for x, y in layout.centres)
            if tuple(i for i, distance in enumerate(distances) if distance < 1) in shaded:
                canvas.put(column, row, "/", "shade")


def _draw_frame(canvas: Canvas, venn: VennDiagram) -> None:
    """The frame with its name, and each set's name in the corner nearest to it."""
    width, top = canvas.width, canvas.height - 1
    for row in range(canvas.height):
        if row in (0, top):
            canvas.put(0, row, "+" + "-" * (width - 2) + "+", "axis")
        else:
            canvas.put(0, row, "|", "axis")
            canvas.put(width - 1, row, "|", "axis")
    if venn.frame:
        canvas.put_words(2, top, f" {shorten_in_middle(venn.frame, width - 6)} ", "")
    for series, name in enumerate(venn.names):
        text = f" {shorten_in_middle(name, width // 2 - 3)} "
        size = cell_len(text)
        inset = max(1, width // 4 - size // 2)
        column, row = ((inset, top - 1), (width - inset - size, top - 1), ((width - size) // 2, 1))[series]
        canvas.put_words(column, row, text, f"series{series}")
