"""What the QR code in each corner of a mark sheet says. It holds no seed, answer or name."""

import re
from typing import NamedTuple


class SheetIdentity(NamedTuple):
    """Which sheet of which set this is."""

    set_id: str
    version: str
    seat: int
    """The student's place on the roster, from 1; 0 on a sheet that is printed without a name."""


def code_text(identity: SheetIdentity, corner: int) -> str:
    """The text for a corner, 0 to 3. Capitals and digits fit the smallest QR code, whose dots are largest.

    >>> code_text(SheetIdentity("1F0C93AB", "AC", 29), 2)
    'TK1F0C93AB2AC29'
    """
    return f"TK{identity.set_id}{corner}{identity.version}{identity.seat}"


def parse_code(text: str) -> tuple[SheetIdentity, int] | None:
    """The sheet and the corner, or None for a QR code that is not ours."""
    if match := re.fullmatch("TK(.{8})([0-3])([A-Z]{1,3})([0-9]{1,5})", text):
        return SheetIdentity(match[1], match[3], int(match[4])), int(match[2])
    return None
