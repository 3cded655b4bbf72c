"""A chart that a format 1 set stores as text, redrawn as a figure.

Fixed-width fonts lack its braille dots, and the wider dots of another font would stand over the wrong ticks.
"""

import re
from collections.abc import Sequence
from itertools import product

from rich.cells import cell_len

from toukei.render.svg.figure import SMALL_FONT_SIZE, SvgFigure, polyline_data
from toukei.render.terminal.canvas import DOT_BITS

_CELL_WIDTH, _CELL_HEIGHT = 7, 14
_BRAILLE = re.compile("[\u2800-\u28ff]")
_PIECE = re.compile(r"[\u2800-\u28ff|+]|-(?![0-9])|-?[^-\s\u2800-\u28ff|+]+")


def has_braille(text: str) -> bool:
    """Whether fixed-width text holds a chart's dots."""
    return bool(_BRAILLE.search(text))


def text_chart_svg(lines: Sequence[str]) -> str:
    """The dots, axes and words, each where its character stands."""
    figure = SvgFigure(_CELL_WIDTH * (max(map(cell_len, lines)) + 4))
    dots: list[list[tuple[float, float]]] = []
    axes: list[list[tuple[float, float]]] = []
    for row, line in enumerate(lines):
        for piece in _PIECE.finditer(line):
            left, top = _CELL_WIDTH * (cell_len(line[: piece.start()]) + 2), _CELL_HEIGHT * (row + 0.5)
            x, y = left + _CELL_WIDTH * cell_len(piece[0]) / 2, top + _CELL_HEIGHT / 2
            if has_braille(piece[0]):
                for across, up in product(range(2), range(4)):
                    if ord(piece[0]) & DOT_BITS[across][up]:
                        start, level = left + _CELL_WIDTH * across / 2, top + _CELL_HEIGHT * (3.5 - up) / 4
                        dots.append([(start + 0.5, level), (start + 3, level)])
            elif piece[0] in ("-", "|", "+"):
                axes += [[(left, y), (left + _CELL_WIDTH, y)]] if piece[0] != "|" else []
                axes += [[(x, top), (x, top + _CELL_HEIGHT)]] if piece[0] != "-" else []
            else:
                figure.text(x, y, piece[0], size=SMALL_FONT_SIZE)
    figure.path("".join(map(polyline_data, axes)))
    figure.path("".join(map(polyline_data, dots)), width=2.5)
    return figure.to_svg(_CELL_HEIGHT * (len(lines) + 1))
