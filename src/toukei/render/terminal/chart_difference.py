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
_BITS_PER_ROW = 2 * _WIDTH + 4
"""Pictures are integers, with a bit for each dot and so many bits to a row."""

_DOTS = {
    chr(BRAILLE + bits): sum(
        1 << (x + (3 - y) * _BITS_PER_ROW) for x in (0, 1) for y in range(4) if bits & DOT_BITS[x][y]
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
    (dots_a, glyphs_a, words_a), (dots_b, glyphs_b, words_b) = _read_ink(a), _read_ink(b)
    total = _count_unmatched(dots_a, dots_b, vertically=True) + 4 * len(words_a ^ words_b)
    for glyph in glyphs_a.keys() | glyphs_b.keys():
        total += 4 * _count_unmatched(glyphs_a.get(glyph, 0), glyphs_b.get(glyph, 0), vertically=False)
    return float(total)


def _count_unmatched(a: int, b: int, *, vertically: bool) -> int:
    def blur(picture: int) -> int:
        picture |= picture << 1 | picture >> 1
        return picture | picture << _BITS_PER_ROW | picture >> _BITS_PER_ROW if vertically else picture

    return (a & ~blur(b)).bit_count() + (b & ~blur(a)).bit_count()


@lru_cache(maxsize=16)  # each of five options is compared with the other four
def _read_ink(chart: Chart) -> tuple[int, dict[str, int], set[tuple[int, str]]]:
    """A picture of the dots, a picture for each other glyph, and the words on each line."""
    dots = 0
    glyphs: dict[str, int] = defaultdict(int)
    words = set()
    # A bracket that has moved aside for the median would overstate a difference.
    for row, line in enumerate(chart_lines(chart, _WIDTH, widen_boxes=False)):
        column = line_dots = 0
        for text, role in line:
            if role not in ("", "axis", "grid"):
                for at, glyph in enumerate(text, column):
                    if glyph in _DOTS:
                        line_dots |= _DOTS[glyph] << 2 * at
                    else:
                        glyphs[glyph] |= 1 << (at + row * _BITS_PER_ROW)
            column += cell_len(text)
        dots |= line_dots << 4 * row * _BITS_PER_ROW
        if written := " ".join(word for text, role in line if not role for word in text.split()):
            words.add((row, written))
    return dots, dict(glyphs), words
