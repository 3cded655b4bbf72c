"""A line of text being typed."""

from rich.cells import cell_len

from toukei.tui.lines import CUT, Line, Span, span
from toukei.tui.view import Key


class Field:
    """Typing adds to the end, except that the first character replaces a suggested value."""

    DIGITS = "0123456789"

    def __init__(self, text: str, limit: int, allowed: str | None = None) -> None:
        self.text, self.limit, self.allowed = text, limit, allowed
        self._suggested = True

    def write(self, character: str) -> bool:
        """Take the character, if it belongs here."""
        if self.allowed is not None and any(part not in self.allowed for part in character):
            return False
        self.text = (("" if self._suggested else self.text) + character)[: self.limit]
        self._suggested = False
        return True

    def keys(self) -> list[Key]:
        """The keys that erase."""
        return [
            Key("backspace", lambda: self._keep(len(self.text) - 1)),
            Key("delete ctrl+u", lambda: self._keep(0)),
        ]

    def draw(self, width: int, focused: bool = True) -> Line:
        """The text, or as much of its end as fits, and a caret."""
        text = self.text
        while cell_len(text) >= width:
            text = CUT + text[2:]
        if not focused:
            return [span(text)]
        return [span(text, "chosen" if self._suggested else "header"), Span("_", "key")]

    def _keep(self, count: int) -> None:
        self.text, self._suggested = self.text[:count], False
