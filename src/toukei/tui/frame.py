"""The whole window: a title bar, a view, a notice if there is one, and the key bar."""

from collections.abc import Sequence

from toukei.tui.lines import Line, Lines, Span, fitted, flowed, paragraph, span, spread, styled
from toukei.tui.view import Key, View

MIN_WIDTH, MIN_HEIGHT = 60, 16
MAX_TEXT = 100
"""Longer lines are hard to read, so a large window gets margins."""

_ROOMY = 30
_NOTICE_ROWS = 5


def fits(width: int, height: int) -> bool:
    """Whether a view can be used in a window of this size."""
    return width >= MIN_WIDTH and height >= MIN_HEIGHT


def view_top(height: int) -> int:
    """The row where the view starts: a tall window can spare a blank line under the title."""
    return 2 if height >= _ROOMY else 1


def frame(view: View, always: Sequence[Key], notice: str, width: int, height: int) -> Lines:
    """Every row of the window. The keys that work on any screen are in the title bar."""
    if not fits(width, height):
        sizes = {"width": width, "height": height, "least": f"{MIN_WIDTH}x{MIN_HEIGHT}"}
        return paragraph(view.say("too_small", **sizes), max(width, 2))
    inner = min(width - 2, MAX_TEXT)

    def placed(lines: Lines, role: str) -> Lines:
        margin = Span(" " * ((width - inner) // 2))
        return [styled(fitted([margin, *fitted(line, inner)], width), role) for line in lines]

    def buttons(keys: Sequence[Key]) -> list[Line]:
        return [key.button(view.say(key.word)) for key in keys if key.word and key.in_bar]

    right = flowed([view.status(), *buttons(always)], width)[0]
    top = placed([spread([span(view.title(), "header")], right, inner)], "bar")
    top += [[]] * (view_top(height) - 1)
    bottom = placed(paragraph(notice, inner)[:_NOTICE_ROWS], "notice") if notice else []
    # A view's keys can depend on what it has drawn, and its room on how many lines the keys take.
    bar = flowed(buttons(view.keys()), inner)
    room = height - len(top) - len(bottom) - len(bar)
    body = view.draw(inner, room)
    if len(now := flowed(buttons(view.keys()), inner)) != len(bar):
        room += len(bar) - len(now)
        body = view.draw(inner, room)
    return top + placed(body[:room], "") + [[]] * (room - len(body)) + bottom + placed(now, "bar")
