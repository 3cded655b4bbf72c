"""A question's five options: side by side if they are short, in a list if not, and charts one at a time."""

from collections.abc import Callable, Mapping
from functools import partial

from toukei.question.model import OPTION_MARKS, Question
from toukei.render.terminal.wrap import RULE, spill
from toukei.tui.lines import POINTER, Line, Lines, Span, beside, drawn, fitted, hung, length, styled

_LABEL = 5
"""A pointer or a tick, a space, and ① with the space that its glyph spills into."""
_GAP = 2
_MOST_SLACK = 3


class Options:
    """The options laid out for one width. ``tight`` trades ease of comparing them for rows."""

    def __init__(self, question: Question, width: int, tight: bool = False) -> None:
        self.width = width
        self.charts = question.style == "chart"
        room = width - _LABEL - (not self.charts)  # ① may be drawn wide.
        self.bodies = [drawn(option.body, room, stack_lone=True) for option in question.options]
        self.sizes = [_LABEL + max(map(length, body), default=0) + _GAP for body in self.bodies]
        self.spills = [1 + max(map(_spill, body), default=0) for body in self.bodies]
        listed = question.style in ("sentence", "blanks") or (question.style == "statements" and not tight)
        tries = () if listed else (len(self.bodies), 3, 2)
        self.across = next((count for count in tries if self._spare(count) >= 0), 1)
        self.spaced = self.charts or any(map(main_row, self.bodies))
        """Stacked fractions would run into the row below."""

    def grid(
        self, chosen: int | None, choose: Callable[[int], None] | None, marks: Mapping[int, Span] = {}
    ) -> list[Lines]:
        """All the options, as rows of the grid."""
        widths = self._columns(self.across)
        slack = min(_MOST_SLACK, self._spare(self.across) // self.across)
        widths = [self.width] if self.across == 1 else [width + slack for width in widths]
        cells = []
        for index, body in enumerate(self.bodies):
            here = index + 1 == chosen
            label = _label(index + 1, marks.get(index + 1), here)
            click, role = choose and partial(choose, index + 1), "chosen" if here else ""
            if self.charts:
                cells.append([styled(line, "", click) for line in [styled(label, role), *_indented(body)]])
            else:
                size = widths[index % self.across] - (self.across > 1)
                cells.append(
                    [styled(fitted(line, size), role, click) for line in hung(label, body, main_row(body))]
                )
        rows = [beside(cells[i : i + self.across], widths) for i in range(0, len(cells), self.across)]
        return [[*row, []] for row in rows[:-1]] + rows[-1:] if self.spaced else rows

    def marked(self, marks: Mapping[int, Span]) -> Lines:
        """The options after an answer. Of charts, only the rows with a mark are worth scrolling past."""
        rows = self.grid(None, None, marks)
        if self.charts:
            rows = [rows[i] for i in sorted({(number - 1) // self.across for number in marks})]
        return [line for row in rows for line in row]

    def page(self, shown: int, chosen: int | None, choose: Callable[[int], None], hint: str) -> Lines:
        """A tab for each option, and under them the one whose tab is in brackets."""
        tabs: Line = []
        for number in range(1, len(self.bodies) + 1):
            pointer, mark = _label(number, None, number == chosen)
            tab = [pointer, mark._replace(text=("[{}]" if number == shown else " {} ").format(mark.text[:2]))]
            tabs += styled(tab, "chosen" if number == chosen else "", partial(choose, number))
        body = _indented(self.bodies[shown - 1])
        blank: Lines = [[]]
        return [[*tabs, Span(f"  {hint}", "muted")], *body, *blank * (max(map(len, self.bodies)) - len(body))]

    def _spare(self, across: int) -> int:
        """The cells left over in the fullest row, if ① and × are drawn wide."""
        spills = (sum(self.spills[i : i + across]) for i in range(0, len(self.spills), across))
        return self.width + _GAP - sum(self._columns(across)) - max(_GAP, *spills)

    def _columns(self, across: int) -> list[int]:
        return [max(self.sizes[column::across]) for column in range(across)]


def main_row(body: Lines) -> int:
    """The row for an option's label: beside its fraction bar, if it has one."""
    bars = (i for i, line in enumerate(body[:3]) if any(RULE in p.text and p.role == "math" for p in line))
    return next(bars, 0)


def _spill(line: Line) -> int:
    return sum(spill(part.text) for part in line)


def _indented(chart: Lines) -> Lines:
    """No ① goes beside a chart: drawn wide, it would shift that row against the axis."""
    return hung([Span(" " * _LABEL)], chart)


def _label(number: int, mark: Span | None, here: bool) -> Line:
    return [mark or Span(f"{POINTER} " if here else "  "), Span(f"{OPTION_MARKS[number - 1]}  ", "label")]
