"""A window on lines that may not fit, which always says when there is more."""

from functools import partial

from toukei.tui.lines import Line, Lines, Span, rule
from toukei.tui.words import Say


class Scroll:
    """The first and last rows give way to a notice when lines are hidden beyond them."""

    def __init__(self, say: Say) -> None:
        self.say = say
        self.top = self.total = self.height = 0

    @property
    def overflows(self) -> bool:
        """Whether anything was hidden when last drawn."""
        return self.total > self.height

    def by(self, rows: int) -> None:
        """Move down, or up if negative."""
        self.top = max(0, min(self.top + rows, self.total - self.height))

    def page(self, pages: int) -> None:
        """Move by the window's height, less the notices and a line of overlap."""
        self.by(pages * max(1, self.height - 3))

    def reveal(self, start: int, stop: int, height: int) -> None:
        """Move as little as brings these lines into sight, clear of the notices."""
        self.top = max(0, min(max(self.top, stop + 1 - height), start - 1))

    def window(self, lines: Lines, width: int, height: int) -> Lines:
        """The lines in sight."""
        self.total, self.height = len(lines), height
        self.by(0)
        shown = lines[self.top : self.top + height]
        if self.top:
            shown[0] = self._notice("more_above", self.top + 1, "muted", -1, width)
        if (below := self.total - self.top - height) > 0:
            shown[-1] = self._notice("more_below", below + 1, "more", 1, width)
        return shown

    def _notice(self, word: str, count: int, role: str, pages: int, width: int) -> Line:
        return rule(width, [Span(self.say(word, count=count), role, partial(self.page, pages))])
