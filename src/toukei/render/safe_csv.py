"""CSV that a spreadsheet opens in the right encoding, and without running any cell as a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """The rows in UTF-8, with the byte order mark that Excel needs to read it as that."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def escape_cell(cell: str) -> str:
    """A cell that will not be taken for a formula. Japanese Excel runs ＝ too.

    >>> escape_cell("=1+1")
    "'=1+1"
    """
    risky = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
