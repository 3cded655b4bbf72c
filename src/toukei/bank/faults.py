"""What can go wrong with a template, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from toukei.errors import ToukeiError


class Where(NamedTuple):
    """A line of a file; line 0 is the file as a whole."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class TemplateError(ToukeiError):
    """A fault that the author must mend."""

    def __init__(self, where: Where, cause: str, mend: str = "") -> None:
        super().__init__(where, cause, mend)
        self.where, self.cause, self.mend = where, cause, mend

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where.file else ""
        return f"{place}{self.cause}" + (f"\n  {self.mend}" if self.mend else "")


class Redraw(TemplateError):
    """These random values will not do. It becomes a fault only if no others will."""


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A "did you mean" for a misspelt word."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    close = get_close_matches(word[:80].lower(), names, n=1)
    return f"Did you mean `{names[close[0]]}`?" if close else otherwise
