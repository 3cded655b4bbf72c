"""A chart as SVG: the legend, axes and labels around its marks or rows."""

from toukei.question.charts import Axis, Chart, Curve, ScatterPoints, SideBySide
from toukei.question.diagrams import ProbabilityTree, VennDiagram
from toukei.render.chart_labels import choose_labelled_ticks
from toukei.render.svg.chart_marks import PlotArea, draw_marks, has_point_symbols
from toukei.render.svg.chart_rows import draw_pie, draw_rows, row_height, value_margins
from toukei.render.svg.figure import DASHES, FONT_SIZE, WIDTH, SvgFigure, text_width
from toukei.render.svg.tree import tree_svg
from toukei.render.svg.venn import venn_svg

_LINE_HEIGHT = 20
_GRID_COLOUR = "#ccc"
_MAX_NAME_WIDTH = 140


def can_be_narrow(chart: Chart) -> bool:
    """Whether a chart is a plot between two axes, which keeps its lettering's size when drawn narrower."""
    return not (chart.diagram or chart.rows or chart.shape == "pie")


def chart_svg(chart: Chart, width: int = WIDTH) -> str:
    """A self-contained figure that needs no colour. Only one that ``can_be_narrow`` takes another width."""
    if isinstance(chart.diagram, SideBySide):
        raise TypeError("charts side by side are drawn one at a time, so that the page can stack them")
    if isinstance(chart.diagram, ProbabilityTree):
        return tree_svg(chart.diagram)
    if isinstance(chart.diagram, VennDiagram):
        return venn_svg(chart.diagram)
    figure = SvgFigure(width if can_be_narrow(chart) else WIDTH)
    if chart.shape == "pie":
        figure.text(WIDTH / 2, 13, chart.y.label)
        bottom = draw_pie(figure, chart, 26 if chart.y.label else 4)
        figure.text(WIDTH / 2, bottom + 10, chart.x.label)
        return figure.to_svg(bottom + (24 if chart.x.label else 4))
    top = _draw_legend(figure, chart)
    area = _draw_named_rows(figure, chart, top) if chart.rows else _draw_plot(figure, chart, top)
    return figure.to_svg(_draw_horizontal_axis(figure, chart.x, area))


def _draw_plot(figure: SvgFigure, chart: Chart, top: float) -> PlotArea:
    left = max(map(text_width, chart.y.texts), default=0) + 14
    right = figure.width - _last_label_overhang(chart.x)
    height = {"square": 240, "compact": 220}.get(chart.shape, 190)
    if figure.width < WIDTH:  # A square loses less, since it had room to spare at its sides.
        height = round(height * (0.75 if chart.shape == "square" else figure.width / WIDTH))
    if chart.shape != "wide":
        spare = max(0, right - left - (height if chart.shape == "square" else 320)) / 2
        left, right = left + spare, right - spare
    if chart.y.label:
        half = min(text_width(chart.y.label), figure.width - 8) / 2
        figure.text(min(max(left - 10, half + 4), figure.width - half - 4), top + 11, chart.y.label)
        top += _LINE_HEIGHT
    top += 24 if chart.cutoffs() else 20 if chart.values else 14
    area = PlotArea(chart, left, top, right, top + height)
    for tick, text in zip(chart.y.ticks, chart.y.texts, strict=True):
        y = area.y(tick)
        figure.line([(left, y), (right, y)], _GRID_COLOUR, 0.6)
        figure.line([(left - 4, y), (left, y)])
        figure.text(left - 7, y, text, "end")
    if any(
        isinstance(mark, ScatterPoints) or (isinstance(mark, Curve) and mark.observed) for mark in chart.marks
    ):
        _draw_vertical_grid(figure, chart.x, area)
    figure.line([(left, area.top), (left, area.bottom)])
    draw_marks(figure, area)
    return area


def _draw_named_rows(figure: SvgFigure, chart: Chart, top: float) -> PlotArea:
    if chart.y.label:
        figure.text(4, top + 11, chart.y.label, "start")
        top += _LINE_HEIGHT
    names = min(max(text_width(row.name) for row in chart.rows), _MAX_NAME_WIDTH)
    before, after = value_margins(chart)
    left = max(names + 16 + before, text_width(chart.x.texts[0]) / 2 + 4)
    height_of_row = row_height(chart)
    right = figure.width - max(after, _last_label_overhang(chart.x))
    area = PlotArea(chart, left, top + 6, right, top + 6 + height_of_row * len(chart.rows))
    _draw_vertical_grid(figure, chart.x, area)
    for row, middle in zip(chart.rows, draw_rows(figure, area), strict=True):
        figure.text(names + 4, middle, row.name, "end", max_width=_MAX_NAME_WIDTH)
    return area


def _last_label_overhang(axis: Axis) -> float:
    return min(50, max(map(text_width, axis.texts[-1:]), default=0) / 2) + 8


def _draw_vertical_grid(figure: SvgFigure, axis: Axis, area: PlotArea) -> None:
    for x in map(area.x, axis.ticks):
        figure.line([(x, area.top), (x, area.bottom)], _GRID_COLOUR, 0.6)


def _draw_horizontal_axis(figure: SvgFigure, axis: Axis, area: PlotArea) -> float:
    """Draw the axis with its labels, and return the figure's height."""
    y = area.bottom
    places = [area.x(tick) for tick in axis.ticks]
    widths = [min(text_width(text), _MAX_NAME_WIDTH) for text in axis.texts]
    starts = [max(2, min(x - w / 2, figure.width - 2 - w)) for x, w in zip(places, widths, strict=True)]
    lines = choose_labelled_ticks(axis, starts, widths, 5)
    labelled = {i for chosen in lines for i in chosen}
    ticks = "".join(f"M{x:.1f} {y:.1f}v{6 if i in labelled else 3}" for i, x in enumerate(places))
    figure.path(f"M{area.left:.1f} {y:.1f}H{area.right:.1f}{ticks}")
    y += 1
    for chosen in lines:
        y += FONT_SIZE + 1
        for i in chosen:
            figure.text(starts[i] + widths[i] / 2, y, axis.texts[i], max_width=_MAX_NAME_WIDTH)
    if axis.label:
        y += _LINE_HEIGHT
        half = min(text_width(axis.label), figure.width - 8) / 2
        figure.text(min((area.left + area.right) / 2, figure.width - half - 4), y, axis.label)
    return y + 12


def _draw_legend(figure: SvgFigure, chart: Chart) -> float:
    """Draw the legend across the top, and return the height that it took."""
    curves = {mark.series: mark for mark in chart.marks if isinstance(mark, Curve)}
    entries = [(i, name, 36 if i in curves else 20) for i, name in enumerate(chart.legend) if name]
    first_area = len(entries)
    entries += [(area.series, area.name, 27) for area in chart.named_areas()]
    total = sum(key + text_width(name) + 14 for _, name, key in entries) - 14
    x, y = max(8, (figure.width - total) / 2), 13
    for i, (series, name, key) in enumerate(entries):
        if x > 8 and x + key + text_width(name) > figure.width - 4:
            x, y = 8, y + _LINE_HEIGHT
        if i >= first_area:
            figure.rectangle(x, y - 7, x + 22, y + 7, "none")
            figure.hatch([(x, y - 7), (x + 22, y - 7), (x + 22, y + 7), (x, y + 7)], series)
        elif chart.rows:
            figure.series_rectangle(x, y - 6, x + 15, y + 6, series)
        elif series in curves:
            figure.line([(x, y), (x + 31, y)], width=1.5, dash=DASHES[series])
        if not chart.rows and (series not in curves or has_point_symbols(curves[series])):
            figure.symbols([(x + key / 2 - 2, y)], series)
        figure.text(x + key, y, name, "start", max_width=figure.width - 12 - key)
        x += key + text_width(name) + 14
    return y + 10 if entries else 0
