"""Lines of styled text, measured in terminal cells.

Rules, bars and marks use only characters of unambiguous width: many Japanese terminals draw ─ █ ○ → wide.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size

from toukei.question.blocks import Blocks
from toukei.render.plain.inline import one_line, printable
from toukei.render.terminal.blocks import lay_out
from toukei.render.terminal.wrap import RULE, wrap

Action: TypeAlias = Callable[[], object]

RIGHT, WRONG, POINTER, CUT = "✓", "✗", "▸", "»"


class Span(NamedTuple):
    """Text, never markup. Its roles, separated by spaces, are classes in ``app.tcss``."""

    text: str
    role: str = ""
    click: Action | None = None


Line: TypeAlias = list[Span]
Lines: TypeAlias = list[Line]


def span(text: str, role: str = "") -> Span:
    """A span of text that may have come from a user."""
    return Span(one_line(text), role)


def paragraph(text: str, width: int, role: str = "") -> Lines:
    """Plain text, wrapped."""
    rows = printable(text).split("\n")
    return [[Span(*run) for run in line] for row in rows for line in wrap([(row, role)], width)]


def drawn(blocks: Blocks, width: int, stack_lone: bool = False) -> Lines:
    """A question's blocks."""
    return [[Span(*run) for run in line] for line in lay_out(blocks, width, stack_lone)]


def length(line: Line) -> int:
    """In cells."""
    return sum(cell_len(part.text) for part in line)


def fitted(line: Line, width: int) -> Line:
    """The line padded or cut to ``width``. A cut is marked, so that a number is never shortened unseen."""
    spare = width - length(line)
    if spare >= 0:
        return [*line, Span(" " * spare)]
    kept: Line = []
    room = width - 1
    for part in line:
        size = min(cell_len(part.text), room)
        if size > 0:
            kept.append(part._replace(text=set_cell_size(part.text, size)))
        room -= size
    return [*kept, Span(CUT, "muted")]


def spread(left: Line, right: Line, width: int) -> Line:
    """One part at each end of a line; the left gives way."""
    return [*fitted(left, max(1, width - length(right) - 1)), Span(" "), *right]


def styled(line: Line, role: str = "", click: Action | None = None) -> Line:
    """The line with one more role, and an action for the spans that have none."""
    return [Span(part.text, f"{part.role} {role}", part.click or click) for part in line]


def hung(label: Line, lines: Lines, row: int = 0) -> Lines:
    """The lines indented, with a label to the left of one of them."""
    blank = [Span(" " * length(label))]
    return [[*(label if i == row else blank), *line] for i, line in enumerate(lines or [[]])]


def beside(cells: Sequence[Lines], widths: Sequence[int]) -> Lines:
    """Columns side by side."""
    return [
        [part for line, width in zip(row, widths, strict=False) for part in fitted(line or [], width)]
        for row in zip_longest(*cells)
    ]


def flowed(items: Sequence[Line], width: int, gap: int = 2) -> Lines:
    """Items in as few lines as hold them, none of them split."""
    lines: Lines = []
    for item in items:
        if lines and length(lines[-1]) + gap + length(item) <= width:
            lines[-1] += [Span(" " * gap), *item]
        else:
            lines.append(list(item))
    return lines


def rule(width: int, label: Line | None = None) -> Line:
    """A rule across the view, with a label near its left end."""
    head = [Span(RULE * 2 + " ", "rule"), *label, Span(" ")] if label else []
    return [*head, Span(RULE * (width - length(head)), "rule")]


def heading(text: str, width: int) -> Line:
    """A section's name, set in a rule."""
    return rule(width, [span(text, "heading")])


def meter(share: float, width: int = 10) -> Line:
    """A bar for a share between 0 and 1."""
    full = round(share * width)
    return [Span("▰" * full, "series0"), Span("▱" * (width - full), "rule")]


def verdict_mark(correct: bool) -> Span:
    """Right or wrong, by shape as well as colour."""
    return Span(f"{RIGHT} ", "right") if correct else Span(f"{WRONG} ", "wrong")
