"""Builds an SVG figure in black, white and grey. With no ids or style sheets, figures can share a page."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from rich.cells import cell_len

from toukei.render.terminal.wrap import wrap

WIDTH = 420
FONT_SIZE = 14
"""Large for the width, so that a figure can still be read at half a page's width."""
SMALL_FONT_SIZE = 12

DASHES = ("", "7 4", "2 3", "9 3 2 3", "13 4")
_GREYS = ("#888", "#fff", "#ccc", "#fff", "#333")
_SYMBOLS = (
    ("m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "#000"),
    ("m0-4.2l4 7h-8z", "#fff"),
    ("m-3.2-3.2l6.4 6.4m0-6.4l-6.4 6.4", "none"),
    ("m-3-3h6v6h-6z", "#fff"),
    ("m0-4.2l4.2 4.2l-4.2 4.2l-4.2-4.2z", "#888"),
)


def text_width(text: str, size: float = FONT_SIZE) -> float:
    """The estimated width: a wide character is a square, and a digit a little over half of one."""
    wide = cell_len(text) - len(text)
    return size * (wide + 0.57 * (len(text) - wide))


class SvgFigure:
    """One SVG figure being drawn. Each method but ``to_svg`` adds a shape or a text to it."""

    def __init__(self, width: int = WIDTH) -> None:
        self.width = width
        self.elements: list[str] = []
        self.grid_end = 0
        """How many of the elements are the grid and the axes."""

    def path(
        self, d: str, fill: str = "none", stroke: str = "#000", width: float = 1, dash: str = ""
    ) -> None:
        """Any outline."""
        dashes = f' stroke-dasharray="{dash}"' if dash else ""
        self.elements.append(
            f'<path d="{d}" fill="{fill}" stroke="{stroke}" stroke-width="{width:g}"{dashes}/>'
        )

    def line(
        self, points: Iterable[tuple[float, float]], stroke: str = "#000", width: float = 1, dash: str = ""
    ) -> None:
        """Points joined in order."""
        self.path(polyline_data(points), "none", stroke, width, dash)

    def rectangle(self, left: float, top: float, right: float, bottom: float, fill: str) -> None:
        """An outlined rectangle."""
        self.path(f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}z", fill)

    def series_rectangle(self, left: float, top: float, right: float, bottom: float, series: int) -> None:
        """A rectangle filled as one of five series: four greys, and stripes."""
        self.rectangle(left, top, right, bottom, _GREYS[series])
        if series == 3:
            middle = (top + bottom) / 2
            self.line([(left, middle), (right, middle)], width=round(bottom - top, 1), dash="1 3")

    def hatch(self, outline: Sequence[tuple[float, float]], series: int) -> None:
        """Slanting lines inside a polygon: rising for series 0, and falling for series 1."""
        slope, spacing = (1, 4) if series == 0 else (-1, 7)
        crossings: dict[int, list[tuple[float, float]]] = {}
        for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
            # Hatch line number n is where x + slope × y = n × spacing.
            start, end = (x0 + slope * y0) / spacing, (x1 + slope * y1) / spacing
            for n in range(int(min(start, end) // 1) + 1, int(max(start, end) // 1) + 1):
                share = (n - start) / (end - start)
                crossings.setdefault(n, []).append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
        ends = [point for points in crossings.values() for point in sorted(points)]
        if ends:
            self.path("".join(polyline_data(ends[i : i + 2]) for i in range(0, len(ends), 2)), width=0.8)

    def symbols(self, points: Iterable[tuple[float, float]], series: int) -> None:
        """A series's symbol at each point."""
        shape, fill = _SYMBOLS[series]
        self.path("".join(f"M{x:.1f} {y:.1f}{shape}" for x, y in points), fill)

    def circles(self, points: Iterable[tuple[float, float]], radius: float, fill: str) -> None:
        """A circle at each point."""
        arc = f"a{radius:g} {radius:g} 0 1 0"
        shape = f"m-{radius:g} 0{arc} {2 * radius:g} 0{arc}-{2 * radius:g} 0"
        self.path("".join(f"M{x:.1f} {y:.1f}{shape}" for x, y in points), fill)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        anchor: str = "middle",
        size: float = FONT_SIZE,
        max_width: float | None = None,
    ) -> None:
        """Text whose middle is at height ``y``, in smaller type if it is wider than ``max_width``."""
        if text:
            max_width = self.width - 8 if max_width is None else max_width
            size *= min(1, max_width / max(text_width(text, size), 1))
            place = f'x="{x:.1f}" y="{y + 0.36 * size:.1f}" text-anchor="{anchor}"'
            self.elements.append(f'<text {place} font-size="{size:.1f}">{escape(text)}</text>')

    def hide_grid(self, x: float, y: float, width: float) -> None:
        """A white patch for a small text that is centred here, under all that was drawn after the grid."""
        left, top = x - width / 2 - 1, y - SMALL_FONT_SIZE / 2
        patch = f'<path d="M{left:.1f} {top:.1f}h{width + 2:.1f}v{SMALL_FONT_SIZE}H{left:.1f}z" fill="#fff"/>'
        self.elements.insert(self.grid_end, patch)

    def wrapped_text(
        self, x: float, y: float, text: str, anchor: str, max_width: float, size: float = FONT_SIZE
    ) -> None:
        """Text that goes on two smaller lines if it is much wider than ``max_width``."""
        lines = [text]
        if text_width(text, SMALL_FONT_SIZE) > max_width + 0.5:
            size, cells = SMALL_FONT_SIZE, max(cell_len(text) // 2, *map(len, re.findall("[!-~]+|$", text)))
            while len(wrapped := wrap([(text, "")], max(cells, 4))) > 2:
                cells += 1
            lines = ["".join(piece for piece, _ in line) for line in wrapped]
        size *= min(1, max_width / max(1, *(text_width(line, size) for line in lines)))
        for i, line in enumerate(lines):
            self.text(x, y + (size + 1) * (i - (len(lines) - 1) / 2), line, anchor, size)

    def to_svg(self, height: float) -> str:
        """The finished figure, on white so that it reads on a dark page too."""
        size = f'width="{self.width}" height="{height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {height:.0f}" {size}'
            ' role="img" font-family="Noto Sans JP, sans-serif" stroke-linejoin="round">'
            f'<rect {size} fill="#fff"/>{"".join(self.elements)}</svg>'
        )


def polyline_data(points: Iterable[tuple[float, float]]) -> str:
    """Path data that joins the points."""
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])
