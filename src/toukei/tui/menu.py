"""A view that is a list to choose from."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from toukei.tui.lines import POINTER, Action, Line, Lines, Span, fitted, styled
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

MARGIN = 2
"""The cells to the left of a row, for the pointer."""


class Row(NamedTuple):
    """A line of a menu, and what Enter does there."""

    line: Line
    action: Action


class Menu(View):
    """Rows between a fixed head and foot. Without ``one_click``, a first click only points at a row."""

    open_word = "open"
    leave_word = "back"
    one_click = False

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.cursor = 0
        self.shown: list[Row] = []
        self._follow = False

    def head(self, width: int) -> Lines:
        """What comes before the rows."""
        return []

    def rows(self, width: int) -> list[Row]:
        """The choices."""
        raise NotImplementedError

    def foot(self, width: int) -> Lines:
        """What comes after the rows."""
        return []

    def own_keys(self) -> list[Key]:
        """Keys besides moving, opening and leaving."""
        return []

    def keys(self) -> list[Key]:
        page = max(1, self.scroll.height - 3)
        moves = [
            Key("down j", partial(self.move, 1), "move", shown="▴ ▾"),
            Key("up k", partial(self.move, -1)),
            Key("pagedown space", partial(self.move, page)),
            Key("pageup", partial(self.move, -page)),
            Key("end", partial(self.move, len(self.shown))),
            Key("home", partial(self.move, -len(self.shown))),
            Key("enter", self.open, self.open_word),
        ]
        return [
            *(moves if self.shown else []),
            *self.own_keys(),
            Key("escape q", self.app.back, self.leave_word),
        ]

    def move(self, rows: int) -> None:
        """Move the pointer."""
        self.cursor = max(0, self.cursor + rows)
        self._follow = True

    def open(self) -> None:
        """Do what the row at the pointer offers."""
        self.shown[self.cursor].action()

    def draw(self, width: int, height: int) -> Lines:
        self.shown = self.rows(width - MARGIN)
        self.cursor = max(0, min(self.cursor, len(self.shown) - 1))
        head, foot = self.head(width), self.foot(width)
        least = min(len(self.shown), 5)
        foot = foot[: max(0, height - len(head) - least)]
        head = head[: height - least]
        room = height - len(head) - len(foot)
        if self._follow or room != self.scroll.height:
            self.scroll.reveal(self.cursor, self.cursor + 1, room)
        self._follow = False
        lines = [self._line(index, width) for index in range(len(self.shown))]
        return head + self.scroll.window(lines, width, room) + foot

    def _line(self, index: int, width: int) -> Line:
        here = index == self.cursor
        line = [Span(f"{POINTER} " if here else " " * MARGIN), *self.shown[index].line]
        return styled(fitted(line, width), "chosen" if here else "", partial(self._click, index))

    def _click(self, index: int) -> None:
        again, self.cursor = index == self.cursor, index
        if again or self.one_click:
            self.open()
