"""The exam's printed tables, with one row and one column highlighted."""

from toukei.i18n import Translator
from toukei.render.statistical_tables import TableTab, table_of
from toukei.stats.numbers.exact import exact_text
from toukei.tui.drawing.lines import Line, Lines, Span, justify

_ROW_LABEL_WIDTH = 6
_LINES_ABOVE_ROWS = 2


def table_lines(tab: TableTab, row: int, column: int, width: int, height: int, tr: Translator) -> Lines:
    """The highlighted value in words, over the part of the table around it, whose labels stay in sight."""
    table = table_of(tab)
    size = max(len(cell) for cells in table.cells for cell in cells) + 1
    size += _ROW_LABEL_WIDTH + (size + 1) * len(table.columns) <= width
    rows = _window(row, height - _LINES_ABOVE_ROWS, len(table.rows))
    columns = _window(column, (width - _ROW_LABEL_WIDTH - 2) // size, len(table.columns))
    more = ("▴" if rows.start else " ") + ("▾" if rows.stop < len(table.rows) else " ")
    reading = [Span(_describe_cell(tab, row, column, tr)), Span(f"  {table.cells[row][column]}", "heading")]
    head = [Span(tab.corner.rjust(_ROW_LABEL_WIDTH - 1), "muted"), Span("◂" if columns.start else " ", "key")]
    head += [_label(table.columns[c].rjust(size), c == column) for c in columns]
    head.append(Span(" ▸" if columns.stop < len(table.columns) else "", "key"))
    lines = [justify(reading, [Span(more, "key")], width), head]
    for r in rows:
        line: Line = [_label(table.rows[r].rjust(_ROW_LABEL_WIDTH - 1) + " ", r == row)]
        for c in columns:
            role = ("", "crossed", "chosen")[(r == row) + (c == column)]
            line.append(Span(table.cells[r][c].rjust(size), role, f"click_cell({r}, {c})"))
        lines.append(line)
    return lines


def resting_table_lines(lines: Lines, tr: Translator) -> Lines:
    """The same table while the keys are the question's: it has no highlight to draw the eye."""
    hint = [Span("t", "key", "screen.toggle_tool('tables')"), Span(f" {tr('Look a value up')}", "muted")]
    return [hint, *([part._replace(role="muted") for part in line] for line in lines[1:])]


def _label(text: str, is_highlighted: bool) -> Span:
    return Span(text, "heading crossed" if is_highlighted else "header")


def _describe_cell(tab: TableTab, row: int, column: int, tr: Translator) -> str:
    table = table_of(tab)
    down, across = table.rows[row], table.columns[column]
    if tab.upper_area is not None:
        area = exact_text(tab.upper_area)
        return tr("F, upper {area} point, ({first}, {second}) df:", area=area, first=across, second=down)
    if tab.name == "t":
        return tr("t, upper {area} point, {df} df:", area=across, df=down)
    if tab.name == "chi2":
        return tr("Chi-square, upper {area} point, {df} df:", area=across, df=down)
    return tr("Standard normal, upper tail at u = {u}:", u=down + across[-1])


def _window(index: int, size: int, count: int) -> range:
    """Up to ``size`` of ``count`` places, with ``index`` as near their middle as it can be."""
    start = max(0, min(index - size // 2, count - size))
    return range(start, min(count, start + size))
