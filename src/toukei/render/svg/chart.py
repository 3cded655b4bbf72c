"""A chart as SVG: the legend, axes and labels around its marks or rows."""

from toukei.question.charts import Axis, Chart, Curve, Points
from toukei.render.chart_labels import tick_lines
from toukei.render.svg.chart_marks import Frame, draw_marks, marked
from toukei.render.svg.chart_rows import draw_pie, draw_rows, row_pitch, value_margins
from toukei.render.svg.elements import DASHES, FONT, WIDTH, Sheet, text_width

_LINE = 20
_GRID = "#ccc"
_LONGEST_NAME = 140


def svg(chart: Chart) -> str:
    """A self-contained figure, 420 units wide, that needs no colour."""
    sheet = Sheet()
    if chart.shape == "pie":
        sheet.text(WIDTH / 2, 13, chart.y.label)
        bottom = draw_pie(sheet, chart, 26 if chart.y.label else 4)
        sheet.text(WIDTH / 2, bottom + 10, chart.x.label)
        return sheet.document(bottom + (24 if chart.x.label else 4))
    top = _legend(sheet, chart)
    frame = _rows(sheet, chart, top) if chart.rows else _plot(sheet, chart, top)
    return sheet.document(_horizontal_axis(sheet, chart.x, frame))


def _plot(sheet: Sheet, chart: Chart, top: float) -> Frame:
    left = max(map(text_width, chart.y.texts), default=0) + 14
    right = WIDTH - _overhang(chart.x)
    height = {"square": 240, "compact": 220}.get(chart.shape, 190)
    if chart.shape != "wide":
        spare = max(0, right - left - (height if chart.shape == "square" else 320)) / 2
        left, right = left + spare, right - spare
    if chart.y.label:
        half = min(text_width(chart.y.label), WIDTH - 8) / 2
        sheet.text(min(max(left - 10, half + 4), WIDTH - half - 4), top + 11, chart.y.label)
        top += _LINE
    top += 20 if chart.values else 14
    frame = Frame(chart, left, top, right, top + height)
    for tick, text in zip(chart.y.ticks, chart.y.texts, strict=True):
        y = frame.y(tick)
        sheet.line([(left, y), (right, y)], _GRID, 0.6)
        sheet.line([(left - 4, y), (left, y)])
        sheet.text(left - 7, y, text, "end")
    if any(isinstance(mark, Points) or (isinstance(mark, Curve) and mark.observed) for mark in chart.marks):
        _upright_grid(sheet, chart.x, frame)
    sheet.line([(left, frame.top), (left, frame.bottom)])
    draw_marks(sheet, frame)
    return frame


def _rows(sheet: Sheet, chart: Chart, top: float) -> Frame:
    if chart.y.label:
        sheet.text(4, top + 11, chart.y.label, "start")
        top += _LINE
    names = min(max(text_width(row.name) for row in chart.rows), _LONGEST_NAME)
    before, after = value_margins(chart)
    left = max(names + 16 + before, text_width(chart.x.texts[0]) / 2 + 4)
    pitch = row_pitch(chart)
    right = WIDTH - max(after, _overhang(chart.x))
    frame = Frame(chart, left, top + 6, right, top + 6 + pitch * len(chart.rows))
    _upright_grid(sheet, chart.x, frame)
    for row, middle in zip(chart.rows, draw_rows(sheet, frame), strict=True):
        sheet.text(names + 4, middle, row.name, "end", room=_LONGEST_NAME)
    return frame


def _overhang(axis: Axis) -> float:
    return min(50, max(map(text_width, axis.texts[-1:]), default=0) / 2) + 8


def _upright_grid(sheet: Sheet, axis: Axis, frame: Frame) -> None:
    for x in map(frame.x, axis.ticks):
        sheet.line([(x, frame.top), (x, frame.bottom)], _GRID, 0.6)


def _horizontal_axis(sheet: Sheet, axis: Axis, frame: Frame) -> float:
    """Draw it with its labels, and give the figure's height."""
    y = frame.bottom
    places = [frame.x(tick) for tick in axis.ticks]
    widths = [min(text_width(text), _LONGEST_NAME) for text in axis.texts]
    starts = [max(2, min(x - w / 2, WIDTH - 2 - w)) for x, w in zip(places, widths, strict=True)]
    lines = tick_lines(axis, starts, widths, 5)
    labelled = {i for chosen in lines for i in chosen}
    ticks = "".join(f"M{x:.1f} {y:.1f}v{6 if i in labelled else 3}" for i, x in enumerate(places))
    sheet.path(f"M{frame.left:.1f} {y:.1f}H{frame.right:.1f}{ticks}")
    y += 1
    for chosen in lines:
        y += FONT + 1
        for i in chosen:
            sheet.text(starts[i] + widths[i] / 2, y, axis.texts[i], room=_LONGEST_NAME)
    if axis.label:
        y += _LINE
        half = min(text_width(axis.label), WIDTH - 8) / 2
        sheet.text(min((frame.left + frame.right) / 2, WIDTH - half - 4), y, axis.label)
    return y + 12


def _legend(sheet: Sheet, chart: Chart) -> float:
    """Draw it across the top, and give the height that it took."""
    curves = {mark.series: mark for mark in chart.marks if isinstance(mark, Curve)}
    entries = [(i, name, 36 if i in curves else 20) for i, name in enumerate(chart.legend) if name]
    total = sum(key + text_width(name) + 14 for _, name, key in entries) - 14
    x, y = max(8, (WIDTH - total) / 2), 13
    for series, name, key in entries:
        if x > 8 and x + key + text_width(name) > WIDTH - 4:
            x, y = 8, y + _LINE
        if chart.rows:
            sheet.part(x, y - 6, x + 15, y + 6, series)
        elif series in curves:
            sheet.line([(x, y), (x + 31, y)], width=1.5, dash=DASHES[series])
        if not chart.rows and (series not in curves or marked(curves[series])):
            sheet.symbols([(x + key / 2 - 2, y)], series)
        sheet.text(x + key, y, name, "start", room=WIDTH - 12 - key)
        x += key + text_width(name) + 14
    return y + 10 if entries else 0
