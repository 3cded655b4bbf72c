"""Bars and box plots as rows of ASCII."""

from collections.abc import Callable

from toukei.question.charts import Bar, BoxPlot, Chart
from toukei.render.chart_labels import push_apart, undivided_bars, value_labels
from toukei.render.terminal.canvas import Canvas, nearest_cell

FILLS = "#=o/x"


def value_margins(chart: Chart) -> tuple[int, int]:
    """The columns to keep free on the left and right for values at the ends of plain bars."""
    bars = undivided_bars(chart)
    left = max((len(bar.texts[0]) + 1 for bar in bars if bar.ends[0] < 0), default=0)
    return left, max((len(bar.texts[0]) + 1 for bar in bars if bar.ends[0] >= 0), default=0)


def draw_rows(
    chart: Chart, width: int, origin: int, columns: int, height: int, widen_boxes: bool
) -> tuple[Canvas, list[int]]:
    """The rows over a scale of ``columns`` from column ``origin``, and the canvas row that each is on."""

    def column(value: float) -> int:
        return origin + nearest_cell(chart.x.relative_position(value) * columns)

    bars, count = undivided_bars(chart), len(chart.rows)
    has_labels = chart.values and not bars
    lines_per_row = 2 if has_labels or (not bars and 2 * count - 1 <= height) else 1
    canvas = Canvas(width, count * lines_per_row - (lines_per_row == 2 and not has_labels))
    places = [canvas.height - 1 - lines_per_row * i for i in range(count)]
    for place in places if bars else range(canvas.height):
        if place in places or not has_labels:
            for tick in chart.x.ticks:
                canvas.put(column(tick), place, ":", "grid")
    for row, place in zip(chart.rows, places, strict=True):
        if isinstance(row, BoxPlot):
            _draw_box_plot(canvas, place, row, column, widen_boxes)
        else:
            _draw_bar(canvas, place, row, column)
        if has_labels:
            texts = value_labels(row)
            starts = [column(value) - len(text) // 2 for value, text in texts]
            starts_apart = push_apart(starts, [len(text) for _, text in texts], 1, 0, width)
            for start, (_, text) in zip(starts_apart, texts, strict=True):
                if start >= 0:
                    canvas.put(int(start), place - 1, text, "")
    # Sizes that differ must never look equal, so they are printed where the columns cannot tell.
    sizes = {0, *(bar.ends[0] for bar in bars)}
    if bars and (chart.values or len(set(map(column, sizes))) < len(sizes)):
        for bar, place in zip(bars, places, strict=True):
            end, text = column(bar.ends[0]), bar.texts[0]
            if bar.ends[0] < 0:
                canvas.put(end - len(text) - 1, place, f"{text} ", "")
            else:
                canvas.put(end + 1, place, f" {text} ", "")
    return canvas, places


def _draw_bar(canvas: Canvas, place: int, bar: Bar, column: Callable[[float], int]) -> None:
    """Each part ends on the column of its value."""
    start = column(0)
    canvas.put(start, place, "|", "axis")
    for series, end in enumerate(map(column, bar.ends)):
        canvas.put(min(start + 1, end), place, FILLS[series] * abs(end - start), f"series{series}")
        start = end


def _draw_box_plot(
    canvas: Canvas, place: int, box: BoxPlot, column: Callable[[float], int], widen: bool
) -> None:
    """``|--[==|==]--|  o``. Where two fall on one column, the one nearer the middle shows.

    With ``widen``, a quartile that differs from the median steps aside, so that the box keeps both its ends.
    """
    low, first, median, third, high = map(column, box.five)
    if widen and first == median > 0 and box.five[1] < box.five[2]:
        first -= 1
    if widen and third == median and box.five[3] > box.five[2]:
        third += 1
    for outlier in box.outliers:
        canvas.put(column(outlier), place, "o", "series0")
    canvas.put(low, place, "-" * (high - low), "series0")
    canvas.put(first, place, "=" * (third - first), "series0")
    for at, glyph in ((low, "|"), (high, "|"), (first, "["), (third, "]")):
        canvas.put(at, place, glyph, "series0")
    canvas.put(median, place, "|", "series1")
