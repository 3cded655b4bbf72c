"""Normalises typed text, so that it can be compared regardless of width, case and spaces."""

import re
import unicodedata

_MAX_COMPARED_LENGTH = 300
"""Longer than any name or heading. There is a limit because NFKC can make a text eighteen times as long."""


def fold_text(text: str) -> str:
    """Text for comparing: half-width, lower case, and without spaces or invisible characters.

    >>> fold_text("Ｑ ①")
    'q1'
    """
    return re.sub(
        "[\\s\u200b-\u200d\u2060\ufeff]", "", unicodedata.normalize("NFKC", text[:_MAX_COMPARED_LENGTH])
    ).casefold()
