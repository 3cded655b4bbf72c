"""Draws histograms, points and curves on a canvas whose first column and bottom row are the axes."""

from collections.abc import Sequence
from itertools import pairwise

from toukei.question.charts import (
    Chart,
    Curve,
    CutOff,
    GuideLine,
    HatchedArea,
    HistogramBars,
    ScatterPoints,
    ShadedArea,
    Spikes,
)
from toukei.render.terminal.canvas import BRAILLE, DOT_BITS, TIE_BREAKER, Canvas, nearest_cell

MARKERS = "ox*#@"
HATCHES = "/\\"
_THIN_LINE_GLYPHS = ".--'"
"""A thin guide line, by its height in the cell. In braille it would be mistaken for points."""
_FEW_POINTS = 30
"""Up to so many points are drawn two dots square, so that each can be found and counted."""
_ROW_OFFSETS = sorted(range(-13, 14), key=lambda step: (abs(step), -step))
"""Where to look for a free row for a value: 0, 1, −1, 2, −2 and so on."""


class MarkPainter:
    """Draws a chart's marks over ``columns`` by ``rows`` steps between the centres of cells."""

    def __init__(self, chart: Chart, canvas: Canvas, columns: int, rows: int) -> None:
        self.chart, self.canvas, self.columns, self.rows = chart, canvas, columns, rows
        self.occupied: set[tuple[int, int]] = set()  # cells that a value must not cover

    def draw(self, tick_rows: Sequence[int]) -> None:
        """Draw the grid, then the marks, then the symbols and values that nothing may cover."""
        marks = self.chart.marks
        self._draw_grid(tick_rows[1:])
        for mark in marks:
            match mark:
                case HistogramBars():
                    self._draw_histogram(mark)
                case Spikes():
                    self._draw_spikes(mark)
                case ScatterPoints():
                    self._draw_points(mark)
                case Curve():
                    self._draw_curve(mark)
                case GuideLine():
                    self._draw_guide(mark)
        for mark in marks:
            if isinstance(mark, ShadedArea):
                self._draw_area(mark)
            elif isinstance(mark, HatchedArea):
                self._draw_hatching(mark)
            elif isinstance(mark, CutOff):
                column = nearest_cell(self._to_columns([mark.x])[0])
                for row in range(self.rows + 1):
                    self.canvas.put_glyph(column, row, "|", "axis")
            elif isinstance(mark, Curve) and self._has_symbols(mark):
                self._draw_symbols(mark)
        for mark in marks:
            if isinstance(mark, Curve) and self.chart.values and mark.texts:
                self._draw_curve_values(mark)

    def _to_columns(self, xs: Sequence[float]) -> list[float]:
        low, scale = self.chart.x.low, self.columns / (self.chart.x.high - self.chart.x.low)
        return [(x - low) * scale for x in xs]

    def _to_rows(self, ys: Sequence[float]) -> list[float]:
        low, scale = self.chart.y.low, self.rows / (self.chart.y.high - self.chart.y.low)
        return [(y - low) * scale for y in ys]

    def _to_dots(self, xs: Sequence[float], ys: Sequence[float], back: float = 0) -> list[tuple[int, int]]:
        """The dot that holds each point, or holds the place ``back`` dots to its lower left."""
        shift = TIE_BREAKER - back
        places = zip(self._to_columns(xs), self._to_rows(ys), strict=True)
        return [(int(2 * x + 1 + shift), int(4 * y + 2 + shift)) for x, y in places]

    def _dots_along(self, xs: Sequence[float], ys: Sequence[float]) -> list[tuple[int, int]]:
        corners = self._to_dots(xs, ys)
        path = corners[:1]
        for (x0, y0), (x1, y1) in pairwise(corners):
            dx, dy = x1 - x0, y1 - y0
            if -1 <= dx <= 1 and -1 <= dy <= 1:  # A smooth curve's points are mostly neighbours.
                path.append((x1, y1))
                continue
            n = max(abs(dx), abs(dy))
            for i in range(1, n + 1):
                path.append((x0 + (dx * i + n // 2) // n, y0 + (dy * i + n // 2) // n))
        return path

    def _draw_large_points(self, xs: Sequence[float], ys: Sequence[float], role: str) -> None:
        corners = self._to_dots(xs, ys, 0.5)
        self.canvas.put_dots([(x + i, y + j) for x, y in corners for i in (0, 1) for j in (0, 1)], role)

    def _draw_grid(self, rows: Sequence[int]) -> None:
        """Marks to lead the eye from a tick. Beside a printed value they would read as minus signs."""
        if self.chart.values or not self.chart.marks:
            return
        last = self.chart.marks[-1]
        if isinstance(last, HistogramBars | Spikes):
            columns = list(range(4, self.columns + 1, 4))
        elif isinstance(last, Curve) and last.observed:
            columns = [column for x in self._to_columns(self.chart.x.ticks) if (column := nearest_cell(x))]
        else:
            return
        glyph = "⠁" if isinstance(last, HistogramBars) else "-"
        for row in rows:
            glyphs, roles = self.canvas.glyphs[row], self.canvas.roles[row]
            for column in columns:
                glyphs[column], roles[column] = glyph, "grid"

    def _draw_histogram(self, mark: HistogramBars) -> None:
        """A column as high as a tick fills that tick's row. A gap of one dot parts it from the last."""
        spans = list(pairwise(nearest_cell(x) for x in self._to_columns(mark.edges)))
        levels = [max(1, nearest_cell(4 * y)) if y else 0 for y in self._to_rows(mark.heights)]
        for (left, right), level in zip(spans, levels, strict=True):
            for row in range(-(-level // 4)):
                first, second = (sum(bits[: level - 4 * row]) for bits in DOT_BITS)
                text = chr(BRAILLE + second) + chr(BRAILLE + first + second) * (right - left - 1)
                self.canvas.put(left or 1, row + 1, text if left else text[1:] or text, "series0")
        # Heights that differ must never look equal, so the counts are printed where the dots cannot tell.
        if self.chart.values or len(set(levels)) < len(set(mark.heights)):
            for (left, right), level, text in zip(spans, levels, mark.texts, strict=True):
                self._draw_value((left + right) / 2, -(-level // 4) + 1, text)

    def _draw_spikes(self, mark: Spikes) -> None:
        base = nearest_cell(4 * self._to_rows([0])[0]) + 2
        places = list(zip(self._to_columns(mark.xs), self._to_rows(mark.ys), mark.texts, strict=True))
        for x, y, _ in places:
            tip, left = nearest_cell(4 * y) + 2, 2 * nearest_cell(x)
            span = range(min(base, tip), max(base, tip))
            self.canvas.put_dots([(left + i, dot) for dot in span for i in (0, 1)], "series0")
        if self.chart.values:
            for x, y, text in places:
                tip = nearest_cell(4 * y) + 2
                self._draw_value(x, (tip - 1) // 4 + 1 if tip >= base else tip // 4 - 1, text)

    def _draw_points(self, mark: ScatterPoints) -> None:
        role = f"series{mark.series}"
        if self.chart.is_in_legend(mark.series):
            for x, y in zip(self._to_columns(mark.xs), self._to_rows(mark.ys), strict=True):
                # A point steps aside rather than hide one of another group.
                column, glyphs = nearest_cell(x), self.canvas.glyphs[nearest_cell(y)]
                others = MARKERS.replace(MARKERS[mark.series], "")
                near = (c for c in (column, column + 1, column - 1) if 0 <= c < len(glyphs))
                column = next((c for c in near if glyphs[c] not in others), column)
                self.canvas.put_glyph(column, nearest_cell(y), MARKERS[mark.series], role)
        elif len(mark.xs) <= _FEW_POINTS:
            self._draw_large_points(mark.xs, mark.ys, role)
        else:
            self.canvas.put_dots(self._to_dots(mark.xs, mark.ys), role)

    def _draw_curve(self, mark: Curve) -> None:
        role = f"series{mark.series}"
        self.canvas.put_dots(self._dots_along(mark.xs, mark.ys), role)
        if mark.observed and not self._has_symbols(mark) and 3 * len(mark.xs) <= self.columns:
            self._draw_large_points(mark.xs, mark.ys, role)

    def _has_symbols(self, mark: Curve) -> bool:
        """Dots place a point more finely than a symbol, which a printed value makes needless."""
        return self.chart.is_in_legend(mark.series) or (self.chart.values and mark.observed)

    def _draw_curve_values(self, mark: Curve) -> None:
        spots = [(x >> 1, y >> 2) for x, y in self._to_dots(mark.xs, mark.ys)]
        self.occupied.update(spots)
        for (column, row), text in zip(spots, mark.texts, strict=True):
            if self.chart.shape == "square":
                self._draw_lorenz_value(column, row, text)
            else:
                self._draw_value(column, row + 1, text)

    def _draw_lorenz_value(self, column: int, row: int, text: str) -> None:
        """Print a value in blank cells by its point: below if it can, since above is the diagonal."""
        size = len(text)
        above = [(start, row + 1) for start in range(column - size // 2, column - size - 1, -1)]
        for start, line in [(column + 2, row - 1), (column + 2, row), *above]:
            if start > 0 and 0 < line < self.canvas.height:
                around = [(place, line) for place in range(start - 1, start + size + 1)]
                is_blank = self.canvas.glyphs[line][start : start + size] == [" "] * size
                follows_sign = self.canvas.glyphs[line][min(start, self.canvas.width) - 1] in ".-"
                if is_blank and not follows_sign and self.occupied.isdisjoint(around):
                    self.occupied.update(around[1:-1])
                    self.canvas.put(start, line, text, "")
                    return
        self._draw_value(column + 2 + (size - 1) / 2, row - 1, text)

    def _draw_symbols(self, mark: Curve) -> None:
        """The curve's symbol on each observation, or else at intervals that no other curve shares."""
        if mark.observed and len(mark.xs) <= self.columns:
            spots = [(x >> 1, y >> 2) for x, y in self._to_dots(mark.xs, mark.ys)]
        else:
            rows = {x >> 1: y >> 2 for x, y in self._dots_along(mark.xs, mark.ys)}
            every = max(4, len(self.chart.legend))
            spots = [spot for spot in rows.items() if spot[0] % every == mark.series] or [min(rows.items())]
            if self.chart.cutoffs():  # The axis is kept for the hatching of thin tails.
                spots = [(column, row) for column, row in spots if row]
        for column, row in spots:
            self.canvas.put_glyph(column, row, MARKERS[mark.series], f"series{mark.series}")

    def _draw_guide(self, mark: GuideLine) -> None:
        path = self._dots_along(mark.xs, mark.ys)
        if mark.kind == "fit":
            self.canvas.put_dots(path, "series1" if len(self.chart.legend) < 2 else "shade")
        elif mark.kind == "bound":
            self.canvas.put_dots([(x, y) for x, y in path if x > 1 and x % 2], "shade")
        else:
            for column, y in {x >> 1: y for x, y in path if x > 1}.items():
                self.canvas.put_glyph(column, y >> 2, _THIN_LINE_GLYPHS[y & 3], "shade")

    def _draw_area(self, mark: ShadedArea) -> None:
        """Hatch under the curve, and on the axis too: a thin tail has no room between the two."""
        for column, top in {x >> 1: y >> 2 for x, y in self._dots_along(mark.xs, mark.ys)}.items():
            for row in range(max(top, 1)):
                self.canvas.put_glyph(column, row, "/", "shade")

    def _draw_hatching(self, mark: HatchedArea) -> None:
        """Like a shaded area, but it leaves other curves whole, and crosses other hatching as X."""
        glyph = HATCHES[mark.series]
        for column, top in {x >> 1: y >> 2 for x, y in self._dots_along(mark.xs, mark.ys)}.items():
            for row in range(max(top, 1)):
                old = self.canvas.glyphs[row][column]
                if not row or old in f" {HATCHES}":
                    crossed = old != glyph and old in HATCHES
                    self.canvas.put_glyph(column, row, "X" if crossed else glyph, f"series{mark.series}")

    def _draw_value(self, x: float, row: int, text: str) -> None:
        """Print a value centred on ``x``, in the given row or the nearest that has no other value there."""
        start = max(1, min(nearest_cell(x - (len(text) - 1) / 2), self.canvas.width - len(text)))
        for step in _ROW_OFFSETS:
            around = [(column, row + step) for column in range(start - 1, start + len(text) + 1)]
            if 0 < row + step < self.canvas.height and self.occupied.isdisjoint(around):
                self.occupied.update(around[1:-1])
                self.canvas.put(start, row + step, text, "")
                return
