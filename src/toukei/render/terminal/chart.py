"""A chart as lines of terminal cells: the legend, axes and labels around its marks or rows."""

from functools import lru_cache, partial

from rich.cells import cell_len

from toukei.question.charts import Axis, Chart, SideBySide
from toukei.question.diagrams import ProbabilityTree, VennDiagram
from toukei.render.chart_labels import choose_labelled_ticks, push_apart, shorten_in_middle
from toukei.render.terminal.canvas import Canvas, nearest_cell
from toukei.render.terminal.chart_marks import HATCHES, MARKERS, MarkPainter
from toukei.render.terminal.chart_rows import FILLS, draw_rows, value_margins
from toukei.render.terminal.side_by_side import side_by_side_lines
from toukei.render.terminal.tree import tree_lines
from toukei.render.terminal.venn import venn_lines
from toukei.render.terminal.wrap import Segment, Segments

MAX_LINES = 15
MIN_WIDTH = 30
_MAX_COLUMNS = {"wide": 72, "pie": 50, "compact": 50, "square": 40}
_MAX_ROWS = 12


def chart_lines(chart: Chart, width: int, *, widen_boxes: bool = True) -> tuple[tuple[Segment, ...], ...]:
    """The chart as lines at most ``width`` cells wide, for a width of 30 or more. Axes take 15 at most.

    A segment's role is "", "header", "axis", "grid", "shade" or "series0" to "series4". It only chooses a
    colour: the text alone says everything. The lines are tuples, since the cache shares them between callers.
    ``widen_boxes`` lets a box plot's bracket move by a column rather than hide under the median.
    """
    return _draw(chart, max(width, MIN_WIDTH), widen_boxes or not (chart.rows or chart.diagram))


@lru_cache(maxsize=64)  # Options are drawn to be compared, and then to be shown.
def _draw(chart: Chart, width: int, widen_boxes: bool) -> tuple[tuple[Segment, ...], ...]:
    match chart.diagram:
        case ProbabilityTree() as tree:
            lines = tree_lines(tree, width)
        case VennDiagram() as venn:
            lines = venn_lines(venn, width)
        case SideBySide() as panels:
            lines = side_by_side_lines(panels, width, partial(chart_lines, widen_boxes=widen_boxes))
        case _:
            legend = _legend_lines(chart, width)
            body = partial(_named_row_lines, widen_boxes=widen_boxes) if chart.rows else _plot_lines
            lines = legend + body(chart, width, MAX_LINES - len(legend))
    return tuple([tuple([segment for segment in line if segment[0]]) for line in lines])


def _plot_lines(chart: Chart, width: int, height: int) -> list[Segments]:
    gutter = max(map(len, chart.y.texts), default=0) + 1
    most = min(width - gutter - _last_label_overhang(chart.x), _MAX_COLUMNS[chart.shape])
    # The label goes beside the axis if that costs few columns, since rows are scarcer.
    columns = _axis_length(chart.x, min(most, width - gutter - 3 - cell_len(chart.x.label)))
    full = _axis_length(chart.x, most)
    beside = bool(chart.x.label) and 4 * columns >= 3 * full and columns >= min(chart.x.steps, full)
    if not beside:
        columns = full
    axis, below = _horizontal_axis(chart.x, gutter, columns, width)
    if not beside:
        below = below + _axis_title(chart.x, gutter, columns, width)
    above = _cutoff_labels(chart, gutter, columns, width)
    room = min(height - len(above) - len(below) - 1, _MAX_ROWS)
    # Six steps in eleven rows would use only six; labelling every other tick uses nine.
    steps = chart.y.steps
    stride = 2 if steps % 2 == 0 and room // steps < 2 else 1
    rows = room - room % (steps // stride)
    ticks = {
        nearest_cell(chart.y.relative_position(tick) * rows): text
        for tick, text in zip(chart.y.ticks[::stride], chart.y.texts[::stride], strict=True)
    }
    canvas = Canvas(min(width - gutter, columns + 2), rows + 1)
    for row in range(rows + 1):
        canvas.put_glyph(0, row, "+" if row in ticks else "|", "axis")
    canvas.put(1, 0, axis[1:], "axis")
    MarkPainter(chart, canvas, columns, rows).draw(list(ticks))
    lines = [
        [(ticks.get(row, "").rjust(gutter - 1) + " ", ""), *canvas.row_segments(row)]
        for row in range(rows, -1, -1)
    ]
    if beside:
        used = sum(len(text) for text, _ in lines[-1])
        lines[-1].append((" " * (gutter + columns + 3 - used) + chart.x.label, ""))
    return above + lines + below


def _cutoff_labels(chart: Chart, gutter: int, columns: int, width: int) -> list[Segments]:
    """A line with the text of each cut-off above it, if any has one."""
    cutoffs = [cutoff for cutoff in chart.cutoffs() if cutoff.text]
    texts = [shorten_in_middle(cutoff.text, width // len(cutoffs) - 1) for cutoff in cutoffs]
    widths = [cell_len(text) for text in texts]
    starts = [
        gutter + nearest_cell(chart.x.relative_position(cutoff.x) * columns) - size // 2
        for cutoff, size in zip(cutoffs, widths, strict=True)
    ]
    line = ""
    for start, text in zip(push_apart(starts, widths, 1, 0, width), texts, strict=True):
        line += " " * (int(start) - cell_len(line)) + text
    return [[(line, "")]] if line else []


def _named_row_lines(chart: Chart, width: int, height: int, widen_boxes: bool) -> list[Segments]:
    left, right = value_margins(chart)
    # Names give way to printed values, which would be wrong if cut.
    values_width = max(len(" ".join(row.texts)) for row in chart.rows) if chart.values else 0
    longest = max(5, min(width // 3, width - 1 - max(values_width, left + right + 10)))
    names = [shorten_in_middle(row.name, longest) for row in chart.rows]
    indent = max(map(cell_len, names)) + 1
    gutter = indent + max(left, len(chart.x.texts[0]) // 2 - indent, 0)
    room = min(width - gutter - max(right + 1, _last_label_overhang(chart.x)), _MAX_COLUMNS[chart.shape])
    columns = _axis_length(chart.x, max(room, 4))
    # Five or ten columns to a step make each column a round amount, which can be counted off.
    fives = columns - columns % (5 * chart.x.steps)
    columns = fives if 3 * fives >= 2 * columns else columns
    axis, below = _horizontal_axis(chart.x, gutter, columns, width)
    below = below + _axis_title(chart.x, gutter, columns, width)
    canvas, name_rows = draw_rows(
        chart, width - indent, gutter - indent, columns, height - len(below) - 1, widen_boxes
    )
    beside = dict(zip(name_rows, names, strict=True))
    lines = []
    for row in reversed(range(canvas.height)):
        name = beside.get(row, "")
        lines.append([(name + " " * (indent - cell_len(name)), ""), *canvas.row_segments(row)])
    if len(lines) + len(below) < height:
        lines.append([(" " * gutter, ""), (axis, "axis")])
    return lines + below


def _axis_length(axis: Axis, room: int) -> int:
    """The most columns that give every step a whole number of them, if each can have one."""
    return room - room % axis.steps if axis.steps <= room else room


def _last_label_overhang(axis: Axis) -> int:
    """The columns kept free past the axis's end, for half of its last label."""
    return min(6, max(map(cell_len, axis.texts[-1:]), default=0) // 2) + 1


@lru_cache(maxsize=256)  # Its result is shared, so it must not be changed.
def _horizontal_axis(axis: Axis, gutter: int, columns: int, width: int) -> tuple[str, list[Segments]]:
    """The axis's line, with a + for each tick that has a label, and the lines of those labels."""
    places = [nearest_cell(axis.relative_position(tick) * columns) for tick in axis.ticks]
    rule = ["-"] * (columns + 1)
    texts = [shorten_in_middle(text, width // 2) for text in axis.texts]
    widths = [cell_len(text) for text in texts]
    starts = [
        max(0, min(gutter + place - size // 2, width - size))
        for place, size in zip(places, widths, strict=True)
    ]
    lines = []
    for chosen in choose_labelled_ticks(axis, starts, widths, 1):
        line, end = "", 0
        for i in chosen:
            line += " " * (starts[i] - end) + texts[i]
            end = starts[i] + widths[i]
            rule[places[i]] = "+"
        lines.append([(line, "")])
    return "".join(rule), lines


def _axis_title(axis: Axis, gutter: int, columns: int, width: int) -> list[Segments]:
    text = shorten_in_middle(axis.label, width)
    start = min(gutter + (columns - cell_len(text)) // 2, width - cell_len(text))
    return [[(" " * start + text, "")]] if text else []


def _legend_lines(chart: Chart, width: int) -> list[Segments]:
    """The vertical axis's label and the legend, shortened until they fit on two lines."""
    keys = [fill * 2 for fill in FILLS] if chart.rows else MARKERS
    entries = [("", "", chart.y.label)] + [(keys[i], f"series{i}", n) for i, n in enumerate(chart.legend)]
    entries += [(HATCHES[area.series] * 2, f"series{area.series}", area.name) for area in chart.named_areas()]
    longest = width
    while True:
        lines: list[Segments] = []
        free = 0
        for key, role, name in entries:
            if name:
                text = (
                    f" {shorten_in_middle(name, min(longest, width - 3))}"
                    if key
                    else shorten_in_middle(name, longest)
                )
                size = len(key) + cell_len(text)
                if size + 2 > free:
                    lines.append([(key, role), (text, "")])
                    free = width - size
                else:
                    lines[-1] += [("  ", ""), (key, role), (text, "")]
                    free -= size + 2
        if len(lines) <= 2:
            return lines
        longest -= 1
