"""The marks between two axes, as SVG."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from toukei.question.charts import Area, Chart, Columns, Curve, Guide, Points, Spikes
from toukei.render.svg.elements import DASHES, SMALL, WIDTH, Sheet, text_width, through

_GUIDES = {"fit": (1.6, ""), "thin": (0.9, ""), "bound": (1.0, "5 4")}


class Frame(NamedTuple):
    """The rectangle between a chart's axes, on the sheet."""

    chart: Chart
    left: float
    top: float
    right: float
    bottom: float

    def x(self, value: float) -> float:
        return self.left + self.chart.x.share(value) * (self.right - self.left)

    def y(self, value: float) -> float:
        return self.bottom - self.chart.y.share(value) * (self.bottom - self.top)

    def points(self, xs: Sequence[float], ys: Sequence[float]) -> list[tuple[float, float]]:
        return list(zip(map(self.x, xs), map(self.y, ys), strict=True))


def marked(curve: Curve) -> bool:
    """Whether a curve's points get symbols, which too many would only blot."""
    return curve.observed and len(curve.xs) <= 40


def draw_marks(sheet: Sheet, frame: Frame) -> None:
    """Draw the marks in order, and their values on top."""
    chart = frame.chart
    values: list[tuple[float, float, str]] = []
    for mark in chart.marks:
        if isinstance(mark, Columns):
            spans = pairwise(map(frame.x, mark.edges))
            for (left, right), y, text in zip(spans, map(frame.y, mark.heights), mark.texts, strict=True):
                sheet.box(left, y, right, frame.bottom, "#ccc")
                values.append(((left + right) / 2, y - 8, text))
            continue
        points = frame.points(mark.xs, mark.ys)
        match mark:
            case Spikes():
                zero = frame.y(0)
                sheet.path("".join(f"M{x:.1f} {zero:.1f}V{y:.1f}" for x, y in points), width=3.5)
                for (x, y), text in zip(points, mark.texts, strict=True):
                    values.append((x, y - 8 if y <= zero else y + 9, text))
            case Points() if chart.named(mark.series):
                sheet.symbols(points, mark.series)
            case Points():
                sheet.circles(points, 2.4 if len(points) <= 60 else 1.5, "#000")
            case Curve():
                sheet.line(points, width=1.5, dash=DASHES[mark.series])
                if marked(mark):
                    sheet.symbols(points, mark.series)
                if chart.values and mark.texts:
                    values += _beside(frame, points, mark.texts)
            case Guide():
                sheet.line(points, "#000", *_GUIDES[mark.kind])
            case Area():
                outline = [(points[0][0], frame.bottom), *points, (points[-1][0], frame.bottom)]
                sheet.path(through(outline), "#aaa", width=0.8)
    if chart.values:
        _values(sheet, frame, values)


def _beside(
    frame: Frame, points: Sequence[tuple[float, float]], texts: Sequence[str]
) -> list[tuple[float, float, str]]:
    """Places for a curve's values that its own line does not cross."""
    places = []
    for i, ((x, y), text) in enumerate(zip(points, texts, strict=True)):
        before, after = points[max(i - 1, 0)][1], points[min(i + 1, len(points) - 1)][1]
        aside = text_width(text, SMALL) / 2
        if frame.chart.shape == "square":  # above a Lorenz curve is the diagonal
            room_below = y + 15 <= frame.bottom
            places.append((x + aside + 4, y + 8, text) if room_below else (x, y - 10, text))
        elif before < y > after and y + 17 < frame.bottom:
            places.append((x, y + 12, text))
        else:
            places.append((x + aside * ((before < y) - (after < y)), y - 11, text))
    return places


def _values(sheet: Sheet, frame: Frame, values: Sequence[tuple[float, float, str]]) -> None:
    """Print each value, a line higher where it would run into an earlier one."""
    placed: list[tuple[float, float]] = []
    for x, y, text in values:
        half = text_width(text, SMALL) / 2
        x = min(max(x, frame.left + half + 2), WIDTH - half - 2)
        while y > 2 * SMALL and any(
            x - half < end + 2 and abs(y - at) < SMALL - 1 for end, at in placed[-6:]
        ):
            y -= 3
        placed.append((x + half, y))
        sheet.text(x, y, text, size=SMALL)
