"""A mock exam's answer sheet: every question's answer and flag at a glance."""

from toukei.study.views.mock import MockQuestionView
from toukei.tui.drawing.lines import FLAG, POINTER, Line, Lines, Span, paragraph, restyle

ACROSS = 5


def answer_sheet_lines(view: MockQuestionView, cursor: int, width: int, spaced: bool = False) -> Lines:
    """The counts over a grid of the questions. A click on one goes to it."""
    cells = [_cell(view, place, place == cursor) for place in range(len(view.chosen))]
    lines = [*paragraph(view.counts_text, width, "muted"), []]
    for start in range(0, len(cells), ACROSS):
        lines += [[]] if spaced and start else []
        lines.append([part for cell in cells[start : start + ACROSS] for part in cell])
    return lines


def _cell(view: MockQuestionView, place: int, is_at_cursor: bool) -> Line:
    chosen = view.chosen[place]
    cell = [
        Span(f"{POINTER if is_at_cursor else ' '}{place + 1:>2} ", "" if chosen else "header"),
        # A plain digit, since a row of ① would drift where they are drawn wide.
        Span(f"[{chosen}]", "label") if chosen else Span("[ ]", "muted"),
        Span(f"{FLAG} " if view.flagged[place] else "  ", "warning"),
    ]
    return restyle(cell, "chosen" if is_at_cursor else "", f"screen.go_to({place})")
