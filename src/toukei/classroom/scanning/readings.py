"""What one page was found to say."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

DOUBT: Final = "?"
Choice: TypeAlias = int | Literal["?"] | None
"""An option's number, a doubt, or None for a blank."""
Crops: TypeAlias = dict[int, bytes]
"""JPEG pictures: of a row, by its question's number, and of the student's name and number, by 0."""


class SheetReading(Struct, frozen=True):
    """A mark sheet as it was read, before any decision of the tutor's."""

    version: str
    seat: int
    """As in ``SheetIdentity``."""
    marked_number: str | None
    """The student number in the bubbles; None if there are none, or it is missing or in doubt."""
    answers: list[Choice]
