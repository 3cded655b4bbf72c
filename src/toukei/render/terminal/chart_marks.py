"""The marks between two axes, on a canvas whose first column and bottom row are the axes."""

from collections.abc import Sequence
from itertools import pairwise

from toukei.question.charts import Area, Chart, Columns, Curve, Guide, Points, Spikes
from toukei.render.terminal.canvas import BRAILLE, DOT_BITS, NUDGE, Canvas, nearest

MARKERS = "ox*#@"
THIN = ".--'"
"""A lesser line, by its height in the cell: it must not be mistaken for braille points."""
_FEW_POINTS = 30
"""Up to so many points are drawn two dots square, so that each can be found and counted."""
_DETOURS = sorted(range(-13, 14), key=lambda step: (abs(step), -step))


class Plot:
    """Draws a chart's marks over ``columns`` by ``rows`` steps between the centres of cells."""

    def __init__(self, chart: Chart, canvas: Canvas, columns: int, rows: int) -> None:
        self.chart, self.canvas, self.columns, self.rows = chart, canvas, columns, rows
        self.taken: set[tuple[int, int]] = set()

    def draw(self, tick_rows: Sequence[int]) -> None:
        """Draw the grid, then the marks, then the symbols and values that nothing may cover."""
        marks = self.chart.marks
        self._grid(tick_rows[1:])
        for mark in marks:
            match mark:
                case Columns():
                    self._histogram(mark)
                case Spikes():
                    self._spikes(mark)
                case Points():
                    self._points(mark)
                case Curve():
                    self._curve(mark)
                case Guide():
                    self._guide(mark)
        for mark in marks:
            if isinstance(mark, Area):
                self._area(mark)
            elif isinstance(mark, Curve) and self._has_symbols(mark):
                self._symbols(mark)
        for mark in marks:
            if isinstance(mark, Curve) and self.chart.values and mark.texts:
                self._curve_values(mark)

    def _across(self, xs: Sequence[float]) -> list[float]:
        low, scale = self.chart.x.low, self.columns / (self.chart.x.high - self.chart.x.low)
        return [(x - low) * scale for x in xs]

    def _up(self, ys: Sequence[float]) -> list[float]:
        low, scale = self.chart.y.low, self.rows / (self.chart.y.high - self.chart.y.low)
        return [(y - low) * scale for y in ys]

    def _dots(self, xs: Sequence[float], ys: Sequence[float], back: float = 0) -> list[tuple[int, int]]:
        """The dot that holds each point, or holds the place ``back`` dots to its lower left."""
        shift = NUDGE - back
        places = zip(self._across(xs), self._up(ys), strict=True)
        return [(int(2 * x + 1 + shift), int(4 * y + 2 + shift)) for x, y in places]

    def _path(self, xs: Sequence[float], ys: Sequence[float]) -> list[tuple[int, int]]:
        corners = self._dots(xs, ys)
        path = corners[:1]
        for (x0, y0), (x1, y1) in pairwise(corners):
            dx, dy = x1 - x0, y1 - y0
            n = max(abs(dx), abs(dy))
            if n == 1:
                path.append((x1, y1))
            else:
                path += [(x0 + (dx * i + n // 2) // n, y0 + (dy * i + n // 2) // n) for i in range(1, n + 1)]
        return path

    def _blobs(self, xs: Sequence[float], ys: Sequence[float], role: str) -> None:
        corners = self._dots(xs, ys, 0.5)
        self.canvas.dots([(x + i, y + j) for x, y in corners for i in (0, 1) for j in (0, 1)], role)

    def _grid(self, rows: Sequence[int]) -> None:
        """Marks to lead the eye from a tick. Beside a printed value they would read as minus signs."""
        if self.chart.values or not self.chart.marks:
            return
        last = self.chart.marks[-1]
        if isinstance(last, Columns | Spikes):
            columns = list(range(4, self.columns + 1, 4))
        elif isinstance(last, Curve) and last.observed:
            columns = [column for x in self._across(self.chart.x.ticks) if (column := nearest(x))]
        else:
            return
        glyph = "⠁" if isinstance(last, Columns) else "-"
        for row in rows:
            glyphs, roles = self.canvas.glyphs[row], self.canvas.roles[row]
            for column in columns:
                glyphs[column], roles[column] = glyph, "grid"

    def _histogram(self, mark: Columns) -> None:
        """A column as high as a tick fills that tick's row. A gap of one dot parts it from the last."""
        spans = list(pairwise(nearest(x) for x in self._across(mark.edges)))
        levels = [max(1, nearest(4 * y)) if y else 0 for y in self._up(mark.heights)]
        for (left, right), level in zip(spans, levels, strict=True):
            for row in range(-(-level // 4)):
                first, second = (sum(bits[: level - 4 * row]) for bits in DOT_BITS)
                text = chr(BRAILLE + second) + chr(BRAILLE + first + second) * (right - left - 1)
                self.canvas.put(left or 1, row + 1, text if left else text[1:] or text, "series0")
        # Heights that differ must never look equal, so the counts are printed where the dots cannot tell.
        if self.chart.values or len(set(levels)) < len(set(mark.heights)):
            for (left, right), level, text in zip(spans, levels, mark.texts, strict=True):
                self._value((left + right) / 2, -(-level // 4) + 1, text)

    def _spikes(self, mark: Spikes) -> None:
        base = nearest(4 * self._up([0])[0]) + 2
        places = list(zip(self._across(mark.xs), self._up(mark.ys), mark.texts, strict=True))
        for x, y, _ in places:
            tip, left = nearest(4 * y) + 2, 2 * nearest(x)
            span = range(min(base, tip), max(base, tip))
            self.canvas.dots([(left + i, dot) for dot in span for i in (0, 1)], "series0")
        if self.chart.values:
            for x, y, text in places:
                tip = nearest(4 * y) + 2
                self._value(x, (tip - 1) // 4 + 1 if tip >= base else tip // 4 - 1, text)

    def _points(self, mark: Points) -> None:
        role = f"series{mark.series}"
        if self.chart.named(mark.series):
            for x, y in zip(self._across(mark.xs), self._up(mark.ys), strict=True):
                # A point steps aside rather than hide one of another group.
                column, glyphs = nearest(x), self.canvas.glyphs[nearest(y)]
                others = MARKERS.replace(MARKERS[mark.series], "")
                near = (c for c in (column, column + 1, column - 1) if 0 <= c < len(glyphs))
                column = next((c for c in near if glyphs[c] not in others), column)
                self.canvas.put(column, nearest(y), MARKERS[mark.series], role)
        elif len(mark.xs) <= _FEW_POINTS:
            self._blobs(mark.xs, mark.ys, role)
        else:
            self.canvas.dots(self._dots(mark.xs, mark.ys), role)

    def _curve(self, mark: Curve) -> None:
        role = f"series{mark.series}"
        self.canvas.dots(self._path(mark.xs, mark.ys), role)
        if mark.observed and not self._has_symbols(mark) and 3 * len(mark.xs) <= self.columns:
            self._blobs(mark.xs, mark.ys, role)

    def _has_symbols(self, mark: Curve) -> bool:
        """Dots place a point more finely than a symbol, which a printed value makes needless."""
        return self.chart.named(mark.series) or (self.chart.values and mark.observed)

    def _curve_values(self, mark: Curve) -> None:
        spots = [(x >> 1, y >> 2) for x, y in self._dots(mark.xs, mark.ys)]
        self.taken.update(spots)
        for (column, row), text in zip(spots, mark.texts, strict=True):
            if self.chart.shape == "square":  # above a Lorenz curve is the diagonal
                self._value(column + 2 + (len(text) - 1) / 2, row - 1, text)
            else:
                self._value(column, row + 1, text)

    def _symbols(self, mark: Curve) -> None:
        """The curve's symbol on each observation, or else at intervals that no other curve shares."""
        if mark.observed and len(mark.xs) <= self.columns:
            spots = [(x >> 1, y >> 2) for x, y in self._dots(mark.xs, mark.ys)]
        else:
            rows = {x >> 1: y >> 2 for x, y in self._path(mark.xs, mark.ys)}
            every = max(4, len(self.chart.legend))
            spots = [spot for spot in rows.items() if spot[0] % every == mark.series] or [min(rows.items())]
        for column, row in spots:
            self.canvas.put(column, row, MARKERS[mark.series], f"series{mark.series}")

    def _guide(self, mark: Guide) -> None:
        path = self._path(mark.xs, mark.ys)
        if mark.kind == "fit":
            self.canvas.dots(path, "series1" if len(self.chart.legend) < 2 else "shade")
        elif mark.kind == "bound":
            self.canvas.dots([(x, y) for x, y in path if x > 1 and x % 2], "shade")
        else:
            for column, y in {x >> 1: y for x, y in path if x > 1}.items():
                self.canvas.put(column, y >> 2, THIN[y & 3], "shade")

    def _area(self, mark: Area) -> None:
        """Hatch under the curve, and on the axis too: a thin tail has no room between the two."""
        for column, top in {x >> 1: y >> 2 for x, y in self._path(mark.xs, mark.ys)}.items():
            for row in range(max(top, 1)):
                self.canvas.put(column, row, "/", "shade")

    def _value(self, x: float, row: int, text: str) -> None:
        """Print a value centred on ``x``, in the given row or the nearest that has no other value there."""
        start = max(1, min(nearest(x - (len(text) - 1) / 2), self.canvas.width - len(text)))
        for step in _DETOURS:
            around = [(column, row + step) for column in range(start - 1, start + len(text) + 1)]
            if 0 < row + step < self.canvas.height and self.taken.isdisjoint(around):
                self.taken.update(around[1:-1])
                self.canvas.put(start, row + step, text, "")
                return
