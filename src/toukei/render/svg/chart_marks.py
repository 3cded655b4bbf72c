"""Draws histograms, points and curves between two axes, as SVG."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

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
from toukei.render.chart_labels import push_apart
from toukei.render.svg.figure import DASHES, SMALL_FONT_SIZE, SvgFigure, polyline_data, text_width

_GUIDE_STROKES = {"fit": (1.6, ""), "thin": (0.9, ""), "bound": (1.0, "5 4")}


class PlotArea(NamedTuple):
    """The rectangle between a chart's axes. Its methods turn data values into places in the figure."""

    chart: Chart
    left: float
    top: float
    right: float
    bottom: float

    def x(self, value: float) -> float:
        return self.left + self.chart.x.relative_position(value) * (self.right - self.left)

    def y(self, value: float) -> float:
        return self.bottom - self.chart.y.relative_position(value) * (self.bottom - self.top)

    def points(self, xs: Sequence[float], ys: Sequence[float]) -> list[tuple[float, float]]:
        return list(zip(map(self.x, xs), map(self.y, ys), strict=True))


def has_point_symbols(curve: Curve) -> bool:
    """Whether a curve's points get symbols, which would run together if there were many."""
    return curve.observed and len(curve.xs) <= 40


def draw_marks(figure: SvgFigure, area: PlotArea) -> None:
    """Draw the marks in order, and their values on top."""
    chart, figure.grid_end = area.chart, len(figure.elements)
    values: list[tuple[float, float, str]] = []
    for mark in chart.marks:
        if isinstance(mark, HistogramBars):
            spans = pairwise(map(area.x, mark.edges))
            for (left, right), y, text in zip(spans, map(area.y, mark.heights), mark.texts, strict=True):
                figure.rectangle(left, y, right, area.bottom, "#ccc")
                values.append(((left + right) / 2, y - 8, text))
            continue
        if isinstance(mark, CutOff):
            figure.line([(area.x(mark.x), area.top - 3), (area.x(mark.x), area.bottom)], width=1.2)
            continue
        points = area.points(mark.xs, mark.ys)
        match mark:
            case Spikes():
                zero = area.y(0)
                figure.path("".join(f"M{x:.1f} {zero:.1f}V{y:.1f}" for x, y in points), width=3.5)
                for (x, y), text in zip(points, mark.texts, strict=True):
                    values.append((x, y - 8 if y <= zero else y + 9, text))
            case ScatterPoints() if chart.is_in_legend(mark.series):
                figure.symbols(points, mark.series)
            case ScatterPoints():
                figure.circles(points, 2.4 if len(points) <= 60 else 1.5, "#000")
            case Curve():
                figure.line(points, width=1.5, dash=DASHES[mark.series])
                if has_point_symbols(mark):
                    figure.symbols(points, mark.series)
                if chart.values and mark.texts:
                    values += _place_curve_values(area, points, mark.texts)
            case GuideLine():
                figure.line(points, "#000", *_GUIDE_STROKES[mark.kind])
            case ShadedArea() | HatchedArea():
                outline = [(points[0][0], area.bottom), *points, (points[-1][0], area.bottom)]
                if isinstance(mark, HatchedArea):
                    figure.hatch(outline, mark.series)
                else:
                    figure.path(polyline_data(outline), "#aaa", width=0.8)
    _draw_cutoff_labels(figure, area)
    if chart.values:
        _draw_values(figure, area, values)


def _draw_cutoff_labels(figure: SvgFigure, area: PlotArea) -> None:
    cutoffs = area.chart.cutoffs()
    widths = [min(text_width(cutoff.text, SMALL_FONT_SIZE), figure.width / 2 - 8) for cutoff in cutoffs]
    starts = [area.x(cutoff.x) - width / 2 for cutoff, width in zip(cutoffs, widths, strict=True)]
    for cutoff, start, width in zip(
        cutoffs, push_apart(starts, widths, 8, 2, figure.width - 2), widths, strict=True
    ):
        figure.text(start + width / 2, area.top - 12, cutoff.text, size=SMALL_FONT_SIZE, max_width=width)


def _place_curve_values(
    area: PlotArea, points: Sequence[tuple[float, float]], texts: Sequence[str]
) -> list[tuple[float, float, str]]:
    """Places for a curve's values that its own line does not cross."""
    places = []
    for i, ((x, y), text) in enumerate(zip(points, texts, strict=True)):
        before, after = points[max(i - 1, 0)][1], points[min(i + 1, len(points) - 1)][1]
        aside = text_width(text, SMALL_FONT_SIZE) / 2
        if area.chart.shape == "square" and area.bottom - y > x - area.left + 1:  # above the diagonal
            places.append((max(x - aside - 3, area.left), y - 9, text))
        elif area.chart.shape == "square":  # above a Lorenz curve is the diagonal
            room_below = y + 15 <= area.bottom
            places.append((x + aside + 4, y + 8, text) if room_below else (x, y - 10, text))
        elif before < y > after and y + 17 < area.bottom:
            places.append((x, y + 12, text))
        else:
            places.append((x + aside * ((before < y) - (after < y)), y - 11, text))
    return places


def _draw_values(figure: SvgFigure, area: PlotArea, values: Sequence[tuple[float, float, str]]) -> None:
    """Print each value, a line higher where it would run into an earlier one."""
    placed: list[tuple[float, float]] = []
    for x, y, text in values:
        half = text_width(text, SMALL_FONT_SIZE) / 2
        x = min(max(x, area.left + half + 2), figure.width - half - 2)
        while y > 2 * SMALL_FONT_SIZE and any(
            x - half < end + 2 and abs(y - at) < SMALL_FONT_SIZE - 1 for end, at in placed[-6:]
        ):
            y -= 3
        placed.append((x + half, y))
        figure.text(x, y, text, size=SMALL_FONT_SIZE)
        if text:
            figure.hide_grid(x, y, 2 * half)
