"""Bars, box plots and pies, as SVG."""

import math
from itertools import accumulate, pairwise

from toukei.question.charts import Bar, BoxPlot, Chart
from toukei.render.chart_labels import push_apart, undivided_bars, value_labels
from toukei.render.svg.chart_marks import PlotArea
from toukei.render.svg.figure import FONT_SIZE, SMALL_FONT_SIZE, WIDTH, SvgFigure, text_width

_RADIUS = 80
_SLICE_FILLS = ("#999", "#fff", "#ccc", "#666", "#eee", "#aaa", "#444", "#ddd")


def row_height(chart: Chart) -> int:
    """The height given to each row."""
    return 26 if undivided_bars(chart) else 50 if chart.values else 36


def value_margins(chart: Chart) -> tuple[float, float]:
    """The room to keep free on the left and right for values at the ends of plain bars."""
    ends = [
        (bar.ends[0], text_width(bar.texts[0], SMALL_FONT_SIZE) + 8)
        for bar in undivided_bars(chart)
        if chart.values
    ]
    left = max((width for end, width in ends if end < 0), default=0)
    return left, max((width for end, width in ends if end >= 0), default=0)


def draw_rows(figure: SvgFigure, area: PlotArea) -> list[float]:
    """Draw the rows, and return the y of the middle of each."""
    chart, figure.grid_end = area.chart, len(figure.elements)
    height_of_row, plain = row_height(chart), bool(undivided_bars(chart))
    has_labels = chart.values and not plain
    middles = [
        area.top + height_of_row * (i + 0.5) + (6 if has_labels else 0) for i in range(len(chart.rows))
    ]
    for row, y in zip(chart.rows, middles, strict=True):
        if isinstance(row, BoxPlot):
            _draw_box_plot(figure, area, row, y)
        elif plain:
            _draw_bar(figure, area, row, y)
        else:
            for series, (left, right) in enumerate(pairwise(map(area.x, (0, *row.ends)))):
                figure.series_rectangle(left, y - 11, right, y + 11, series)
        if has_labels:
            texts = value_labels(row)
            widths = [text_width(text, SMALL_FONT_SIZE) for _, text in texts]
            starts = [area.x(value) - w / 2 for (value, _), w in zip(texts, widths, strict=True)]
            for start, (_, text) in zip(push_apart(starts, widths, 7, 2, WIDTH - 2), texts, strict=True):
                figure.text(start, y - 19, text, "start", SMALL_FONT_SIZE)
                width = text_width(text, SMALL_FONT_SIZE)
                figure.hide_grid(start + width / 2, y - 19, width)
    if plain:
        figure.line([(area.x(0), area.top), (area.x(0), area.bottom)])
    return middles


def draw_pie(figure: SvgFigure, chart: Chart, top: float) -> float:
    """Draw slices clockwise from twelve o'clock, each named beside the circle, and return the bottom's y."""
    slices = undivided_bars(chart)
    x, y, bottom = WIDTH / 2, top + _RADIUS + 22, top + 2 * _RADIUS + 44

    def at(share: float, radius: float = _RADIUS) -> tuple[float, float]:
        return x + radius * math.sin(share * math.tau / 100), y - radius * math.cos(share * math.tau / 100)

    sides: dict[int, list[tuple[float, float, str]]] = {1: [], -1: []}
    spans = pairwise(accumulate((bar.ends[0] for bar in slices), initial=0.0))
    for bar, fill, (start, end) in zip(slices, _SLICE_FILLS, spans, strict=False):
        middle = (start + end) / 2
        # Two arcs, because a single one cannot close a full circle.
        first, *rest = ("{:.1f} {:.1f}".format(*at(share)) for share in (start, middle, end))
        arcs = "".join(f"A{_RADIUS} {_RADIUS} 0 0 1 {point}" for point in rest)
        figure.path(f"M{x:.1f} {y:.1f}L{first}{arcs}z", fill)
        text = f"{bar.name} {bar.texts[0]}" if chart.values else bar.name
        sides[1 if middle <= 50 else -1].append((at(middle, _RADIUS + 10)[1], middle, text))
    for side, names in sides.items():
        names.sort()
        tops = push_apart(
            [level - FONT_SIZE / 2 for level, _, _ in names], [FONT_SIZE] * len(names), 3, top, bottom
        )
        for level, (_, share, text) in zip(tops, names, strict=True):
            end, level = x + side * (_RADIUS + 14), level + FONT_SIZE / 2
            figure.line([at(share), at(share, _RADIUS + 10), (end, level)], width=0.6)
            figure.text(
                end + 3 * side, level, text, "start" if side > 0 else "end", max_width=x - _RADIUS - 20
            )
    return bottom


def _draw_bar(figure: SvgFigure, area: PlotArea, bar: Bar, y: float) -> None:
    zero, end = area.x(0), area.x(bar.ends[0])
    figure.rectangle(zero, y - 8, end, y + 8, "#bbb")
    if area.chart.values:
        width = text_width(bar.texts[0], SMALL_FONT_SIZE)
        figure.hide_grid(end + (4 + width / 2) * (-1 if end < zero else 1), y, width)
        figure.text(
            end + (-4 if end < zero else 4),
            y,
            bar.texts[0],
            "end" if end < zero else "start",
            SMALL_FONT_SIZE,
        )


def _draw_box_plot(figure: SvgFigure, area: PlotArea, box: BoxPlot, y: float) -> None:
    low, first, median, third, high = map(area.x, box.five)
    figure.line([(low, y), (high, y)])
    figure.rectangle(first, y - 11, third, y + 11, "#eee")
    for x, reach, width in ((low, 6, 1), (high, 6, 1), (median, 11, 2.5)):
        figure.line([(x, y - reach), (x, y + reach)], width=width)
    if box.outliers:
        figure.circles([(area.x(value), y) for value in box.outliers], 3, "#fff")
