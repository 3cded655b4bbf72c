"""Bars, box plots and pies, as SVG."""

import math
from itertools import accumulate, pairwise

from toukei.question.charts import Bar, Box, Chart
from toukei.render.chart_labels import plain_bars, row_notes, spread
from toukei.render.svg.chart_marks import Frame
from toukei.render.svg.elements import FONT, SMALL, WIDTH, Sheet, text_width

_RADIUS = 80
_SLICES = ("#999", "#fff", "#ccc", "#666", "#eee", "#aaa", "#444", "#ddd")


def row_pitch(chart: Chart) -> int:
    """The height given to each row."""
    return 26 if plain_bars(chart) else 50 if chart.values else 36


def value_margins(chart: Chart) -> tuple[float, float]:
    """The room to keep free on the left and right for values at the ends of plain bars."""
    ends = [(bar.ends[0], text_width(bar.texts[0], SMALL) + 8) for bar in plain_bars(chart) if chart.values]
    left = max((width for end, width in ends if end < 0), default=0)
    return left, max((width for end, width in ends if end >= 0), default=0)


def draw_rows(sheet: Sheet, frame: Frame) -> list[float]:
    """Draw the rows, and give the height of the middle of each."""
    chart = frame.chart
    pitch, plain = row_pitch(chart), bool(plain_bars(chart))
    notes = chart.values and not plain
    middles = [frame.top + pitch * (i + 0.5) + (6 if notes else 0) for i in range(len(chart.rows))]
    for row, y in zip(chart.rows, middles, strict=True):
        if isinstance(row, Box):
            _box(sheet, frame, row, y)
        elif plain:
            _bar(sheet, frame, row, y)
        else:
            for series, (left, right) in enumerate(pairwise(map(frame.x, (0, *row.ends)))):
                sheet.part(left, y - 11, right, y + 11, series)
        if notes:
            texts = row_notes(row)
            widths = [text_width(text, SMALL) for _, text in texts]
            starts = [frame.x(value) - w / 2 for (value, _), w in zip(texts, widths, strict=True)]
            for start, (_, text) in zip(spread(starts, widths, 7, 2, WIDTH - 2), texts, strict=True):
                sheet.text(start, y - 19, text, "start", SMALL)
    if plain:
        sheet.line([(frame.x(0), frame.top), (frame.x(0), frame.bottom)])
    return middles


def draw_pie(sheet: Sheet, chart: Chart, top: float) -> float:
    """Draw slices clockwise from twelve o'clock, each named beside the circle, and give the bottom."""
    slices = plain_bars(chart)
    x, y, bottom = WIDTH / 2, top + _RADIUS + 22, top + 2 * _RADIUS + 44

    def at(share: float, radius: float = _RADIUS) -> tuple[float, float]:
        return x + radius * math.sin(share * math.tau / 100), y - radius * math.cos(share * math.tau / 100)

    sides: dict[int, list[tuple[float, float, str]]] = {1: [], -1: []}
    spans = pairwise(accumulate((bar.ends[0] for bar in slices), initial=0.0))
    for bar, fill, (start, end) in zip(slices, _SLICES, spans, strict=False):
        middle = (start + end) / 2
        # Two arcs, because a single one cannot close a full circle.
        first, *rest = ("{:.1f} {:.1f}".format(*at(share)) for share in (start, middle, end))
        arcs = "".join(f"A{_RADIUS} {_RADIUS} 0 0 1 {point}" for point in rest)
        sheet.path(f"M{x:.1f} {y:.1f}L{first}{arcs}z", fill)
        text = f"{bar.name} {bar.texts[0]}" if chart.values else bar.name
        sides[1 if middle <= 50 else -1].append((at(middle, _RADIUS + 10)[1], middle, text))
    for side, names in sides.items():
        names.sort()
        tops = spread([level - FONT / 2 for level, _, _ in names], [FONT] * len(names), 3, top, bottom)
        for level, (_, share, text) in zip(tops, names, strict=True):
            end, level = x + side * (_RADIUS + 14), level + FONT / 2
            sheet.line([at(share), at(share, _RADIUS + 10), (end, level)], width=0.6)
            sheet.text(end + 3 * side, level, text, "start" if side > 0 else "end", room=x - _RADIUS - 20)
    return bottom


def _bar(sheet: Sheet, frame: Frame, bar: Bar, y: float) -> None:
    zero, end = frame.x(0), frame.x(bar.ends[0])
    sheet.box(zero, y - 8, end, y + 8, "#bbb")
    if frame.chart.values:
        sheet.text(end + (-4 if end < zero else 4), y, bar.texts[0], "end" if end < zero else "start", SMALL)


def _box(sheet: Sheet, frame: Frame, box: Box, y: float) -> None:
    low, first, median, third, high = map(frame.x, box.five)
    sheet.line([(low, y), (high, y)])
    sheet.box(first, y - 11, third, y + 11, "#eee")
    for x, reach, width in ((low, 6, 1), (high, 6, 1), (median, 11, 2.5)):
        sheet.line([(x, y - reach), (x, y + reach)], width=width)
    if box.outliers:
        sheet.circles([(frame.x(value), y) for value in box.outliers], 3, "#fff")
