"""A question's options: side by side if they are short, and in a list if not."""

from collections.abc import Mapping

from toukei.question.model import OPTION_MARKS
from toukei.render.terminal.wrap import RULE
from toukei.study.views.question import QuestionView
from toukei.tui.drawing.lines import (
    POINTER,
    Line,
    Lines,
    Span,
    ambiguous_overflow,
    block_lines,
    columns,
    hanging_indent,
    line_width,
    pad_or_crop,
    restyle,
)

_LABEL = 5
"""A pointer or a tick, a space, and ① with the space that its glyph spills into."""
_GAP = 2
_MOST_SLACK = 3


class OptionGrid:
    """The options laid out for one width. ``tight`` trades ease of comparing them for rows."""

    def __init__(
        self, question: QuestionView, width: int, *, tight: bool = False, spaced: bool = False
    ) -> None:
        self._width, self._is_charts = width, question.style == "chart"
        self._indent = _GAP if self._is_charts else _LABEL
        room = width - self._indent - 1  # ① may be drawn wide.
        self._bodies = [block_lines(body, room, stack_lone=True) for body in question.options]
        self._sizes = [self._indent + max(map(line_width, body), default=0) + _GAP for body in self._bodies]
        self._overflows = [1 + max(map(ambiguous_overflow, body), default=0) for body in self._bodies]
        # Stacked fractions would run into the row below.
        self._is_spaced = (spaced and not self._is_charts) or any(map(label_row, self._bodies))
        is_list = question.style in ("sentence", "blanks") or (question.style == "statements" and not tight)
        tries = () if is_list else (len(self._bodies), 3, 2)
        self.across = next((count for count in tries if self._spare_cells(count) >= 0), 1)

    def rows(self, chosen: int | None, marks: Mapping[int, Span] | None = None) -> list[Lines]:
        """The rows of the grid. With ``marks``, the question has been answered and takes no click."""
        across = self.across
        slack = min(_MOST_SLACK, self._spare_cells(across) // across)
        widths = [self._width] if across == 1 else [width + slack for width in self._column_widths(across)]
        cells = []
        for number, body in enumerate(self._bodies, 1):
            label = option_label(number, number == chosen, (marks or {}).get(number))
            action, role = click_action(number) if marks is None else "", "chosen" if number == chosen else ""
            if self._is_charts:  # No ① goes beside a chart: drawn wide, it would shift that row off the axis.
                cells.append([restyle(label, role, action), *self.chart(number, action)])
            else:
                size = widths[(number - 1) % across] - (across > 1)
                lines = hanging_indent(label, body, label_row(body))
                cells.append([restyle(pad_or_crop(line, size), role, action) for line in lines])
        rows = [columns(cells[i : i + across], widths) for i in range(0, len(cells), across)]
        return [[*row, []] for row in rows[:-1]] + rows[-1:] if self._is_spaced else rows

    def marked_lines(self, marks: Mapping[int, Span]) -> Lines:
        """The options after an answer. Of charts, only the rows with a mark are worth scrolling past."""
        rows = self.rows(None, marks)
        if self._is_charts:
            rows = [rows[i] for i in sorted({(number - 1) // self.across for number in marks})]
        return [line for row in rows for line in row]

    def chart(self, number: int, action: str = "") -> Lines:
        """One chart option, made as tall as the tallest."""
        body = self._bodies[number - 1]
        blank: Lines = [[]] * (max(map(len, self._bodies)) - len(body))
        return [restyle(line, "", action) for line in hanging_indent([Span(" " * _GAP)], body)] + blank

    def _spare_cells(self, across: int) -> int:
        """The cells left over in the fullest row, if ① and × are drawn wide."""
        overflows = (sum(self._overflows[i : i + across]) for i in range(0, len(self._overflows), across))
        return self._width + _GAP - sum(self._column_widths(across)) - max(_GAP, *overflows)

    def _column_widths(self, across: int) -> list[int]:
        return [max(self._sizes[column::across], default=0) for column in range(across)]


def click_action(number: int) -> str:
    """The action of a click on an option."""
    return f"screen.click_option({number})"


def option_label(number: int, is_chosen: bool, mark: Span | None = None) -> Line:
    """An option's ①, after a pointer, a tick or a cross if it has one."""
    pointer = Span(f"{POINTER} " if is_chosen else "  ")
    return [mark or pointer, Span(f"{OPTION_MARKS[number - 1]}  ", "label")]


def label_row(body: Lines) -> int:
    """The row for an option's label: beside its fraction bar, if it has one."""
    bars = (i for i, line in enumerate(body[:3]) if any(RULE in p.text and p.role == "math" for p in line))
    return next(bars, 0)
