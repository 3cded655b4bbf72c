"""Comparing what people type, however they type it."""

import re
import unicodedata

_COMPARED = 300
"""Characters: more than any name or heading has, and NFKC can make a text eighteen times as long."""


def fold_text(text: str) -> str:
    """Text for comparing: half-width, lower case, and without spaces or invisible characters.

    >>> fold_text("Ｑ ①")
    'q1'
    """
    return re.sub(
        "[\\s\u200b-\u200d\u2060\ufeff]", "", unicodedata.normalize("NFKC", text[:_COMPARED])
    ).casefold()
