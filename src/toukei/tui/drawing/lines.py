"""Lines of styled text, measured in terminal cells."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size

from toukei.question.blocks import Blocks
from toukei.render.plain.inline import one_line, strip_control_characters
from toukei.render.terminal.blocks import lay_out
from toukei.render.terminal.wrap import RULE, extra_ambiguous_width, wrap

RIGHT, WRONG, POINTER, FLAG, CUT = "✓", "✗", "▸", "⚑", "»"

ROLES = frozenset(
    {"header", "label", "key", "heading", "muted", "rule", "right", "wrong", "warning", "chosen", "crossed"}
    | {"bold", "remark", "axis", "grid", "shade", "series0", "series1", "series2", "series3", "series4"}
)
"""The roles that have a style in ``styles/common.tcss``."""


class Span(NamedTuple):
    """Text, never markup, with its roles separated by spaces, and the Textual action of a click on it."""

    text: str
    role: str = ""
    action: str = ""


Line: TypeAlias = list[Span]
Lines: TypeAlias = list[Line]


def user_text(text: str, role: str = "") -> Span:
    """A span of text that may have come from a user, without its control characters."""
    return Span(one_line(text), role)


def paragraph(text: str, width: int, role: str = "") -> Lines:
    """Plain text, wrapped."""
    rows = strip_control_characters(text).split("\n")
    return [[Span(*run) for run in line] for row in rows for line in wrap([(row, role)], max(width, 2))]


@lru_cache(maxsize=128)
def block_lines(blocks: Blocks, width: int, stack_lone: bool = False) -> Lines:
    """Prose, formulas, tables and charts. The result is shared, so it must not be changed."""
    return [[Span(*run) for run in line] for line in lay_out(blocks, width, stack_lone)]


def line_width(line: Line) -> int:
    """In cells."""
    return sum(cell_len(part.text) for part in line)


def ambiguous_overflow(line: Line) -> int:
    """The further cells that the line takes in a terminal that draws × ² σ ① wide."""
    return sum(extra_ambiguous_width(part.text) for part in line)


def pad_or_crop(line: Line, width: int) -> Line:
    """The line at exactly ``width``. A cut is marked, so that a number is never shortened unseen."""
    spare = width - line_width(line)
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


def justify(left: Line, right: Line, width: int) -> Line:
    """One part at each end of a line; the left gives way."""
    return [*pad_or_crop(left, max(1, width - line_width(right) - 1)), Span(" "), *right]


def restyle(line: Line, role: str = "", action: str = "") -> Line:
    """The line with one more role, and an action for the spans that have none."""
    return [Span(part.text, f"{part.role} {role}", part.action or action) for part in line]


def hanging_indent(label: Line, lines: Lines, row: int = 0) -> Lines:
    """The lines indented, with a label to the left of one of them."""
    blank = [Span(" " * line_width(label))]
    return [[*(label if i == row else blank), *line] for i, line in enumerate(lines or [[]])]


def columns(cells: Sequence[Lines], widths: Sequence[int]) -> Lines:
    """Cells side by side."""
    return [
        [part for line, width in zip(row, widths, strict=False) for part in pad_or_crop(line or [], width)]
        for row in zip_longest(*cells)
    ]


def rule(width: int, label: Line | None = None) -> Line:
    """A horizontal rule, with a label near its left end."""
    head = [Span(RULE * 2 + " ", "rule"), *label, Span(" ")] if label else []
    return [*head, Span(RULE * (width - line_width(head) - ambiguous_overflow(head)), "rule")]


def heading(text: str, width: int) -> Line:
    """A section's name, set in a rule."""
    return rule(width, pad_or_crop([user_text(text, "heading")], min(cell_len(text), width - 8)))


def key_button(cap: str, label: str, action: str) -> Line:
    """A key and what it does, after a gap. A click does the same."""
    return [Span("  "), *restyle([Span(cap, "key"), Span(f" {label}", "muted")], action=action)]


def meter(share: float, width: int = 10) -> Line:
    """A bar for a share between 0 and 1."""
    full = round(share * width)
    return [Span("▰" * full, "series0"), Span("▱" * (width - full), "rule")]


def verdict_mark(correct: bool) -> Span:
    """Right or wrong, by shape as well as colour."""
    return Span(f"{RIGHT} ", "right") if correct else Span(f"{WRONG} ", "wrong")
