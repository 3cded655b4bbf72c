"""Faults in templates, and where in a file they are."""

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

    def __init__(self, location: Location, message: Message, hint: Message | None = None) -> None:
        super().__init__(message)
        self.args = (location, message, hint)  # Pickling calls the class with these.
        self.location, self.hint = location, hint

    def describe(self) -> Message:
        place = f"{self.location}: " if self.location.file else ""
        return Message.join([place, self.message, *(["\n  ", self.hint] if self.hint else [])])


class RejectedDraw(TemplateError):
    """Raised when the values drawn give no sound question. It is a fault only if every draw is rejected."""


def did_you_mean(word: str, known: Iterable[str], otherwise: Message | None = None) -> Message | None:
    """A hint that names the known word nearest to a misspelt one; ``otherwise`` if none is near."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    if close := get_close_matches(word[:80].lower(), names, n=1):
        return Message("Did you mean `{name}`?", name=names[close[0]])
    return otherwise


def join_sentences(*sentences: Message | None) -> Message:
    """Those of the sentences that are given, as one text."""
    return Message.join(filter(None, sentences), " ")
