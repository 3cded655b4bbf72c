"""How visibly two charts differ in a terminal of 80 by 24."""

from collections import defaultdict
from functools import lru_cache

from rich.cells import cell_len

from toukei.question.charts import Chart
from toukei.render.terminal.canvas import BRAILLE, DOT_BITS
from toukei.render.terminal.chart import chart_lines

VISIBLE_DIFFERENCE = 4.0
"""Below this, two charts are look-alikes. One glyph two columns out of place just reaches it."""

_WIDTH = 76
_STRIDE = 2 * _WIDTH + 4
"""Pictures are integers, with a bit for each dot and so many bits to a row."""

_DOTS = {
    chr(BRAILLE + bits): sum(
        1 << (x + (3 - y) * _STRIDE) for x in (0, 1) for y in range(4) if bits & DOT_BITS[x][y]
    )
    for bits in range(256)
}
# A thin line changes glyph with its height in the cell, so it is compared as the dots that it covers.
_DOTS |= {"'": _DOTS["⠉"], "-": _DOTS["⠶"], ".": _DOTS["⣀"]}


def chart_difference(a: Chart, b: Chart) -> float:
    """The ink of either chart that the other has nothing like nearby; 0 for equal charts.

    A braille dot counts 1 unless the other chart has one next to it, a glyph counts 4 unless the other has
    it within a column, and any change in a label or printed value counts 4 a line. It measures ink, not
    meaning: two clouds of points drawn from one distribution differ a lot.
    """
    (dots_a, glyphs_a, words_a), (dots_b, glyphs_b, words_b) = _ink(a), _ink(b)
    total = _unmatched(dots_a, dots_b, upright=True) + 4 * len(words_a ^ words_b)
    for glyph in glyphs_a.keys() | glyphs_b.keys():
        total += 4 * _unmatched(glyphs_a.get(glyph, 0), glyphs_b.get(glyph, 0), upright=False)
    return float(total)


def _unmatched(a: int, b: int, *, upright: bool) -> int:
    def blurred(picture: int) -> int:
        picture |= picture << 1 | picture >> 1
        return picture | picture << _STRIDE | picture >> _STRIDE if upright else picture

    return (a & ~blurred(b)).bit_count() + (b & ~blurred(a)).bit_count()


@lru_cache(maxsize=16)  # each of five options is compared with the other four
def _ink(chart: Chart) -> tuple[int, dict[str, int], set[tuple[int, str]]]:
    dots = 0
    glyphs: dict[str, int] = defaultdict(int)
    words = set()
    for row, line in enumerate(chart_lines(chart, _WIDTH)):
        column = line_dots = 0
        for text, role in line:
            if role not in ("", "axis", "grid"):
                for at, glyph in enumerate(text, column):
                    if glyph in _DOTS:
                        line_dots |= _DOTS[glyph] << 2 * at
                    else:
                        glyphs[glyph] |= 1 << (at + row * _STRIDE)
            column += cell_len(text)
        dots |= line_dots << 4 * row * _STRIDE
        if written := " ".join(word for text, role in line if not role for word in text.split()):
            words.add((row, written))
    return dots, glyphs, words
