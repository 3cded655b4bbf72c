"""What can go wrong with a template, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from toukei.errors import ToukeiError
from toukei.i18n import Message


class Location(NamedTuple):
    """A line of a file; line 0 is the file as a whole."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class TemplateError(ToukeiError):
    """A fault in a template, with a hint on how its author can mend it."""

    def __init__(self, location: Location, message: Message | str, hint: Message | str | None = None) -> None:
        super().__init__(message)
        self.args = (location, message, hint)  # Pickling calls the class with these.
        self.location, self.hint = location, hint

    def describe(self) -> Message:
        place = f"{self.location}: " if self.location.file else ""
        return Message.join([place, self.message, *(["\n  ", self.hint] if self.hint else [])])


class Redraw(TemplateError):
    """These random values will not do. It becomes a fault only if no others will."""


def did_you_mean(word: str, known: Iterable[str], otherwise: Message | str = "") -> Message:
    """A hint that names the known word nearest to a misspelt one; ``otherwise`` if none is near."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    if close := get_close_matches(word[:80].lower(), names, n=1):
        return Message("Did you mean `{name}`?", name=names[close[0]])
    return Message.verbatim(otherwise) if isinstance(otherwise, str) else otherwise
