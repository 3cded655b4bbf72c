"""Why a page, or a whole file, gave no answers."""

from typing import Literal, TypeAlias

from toukei.i18n import Message

MAX_FILE_MB = 2_000
MAX_PAGES = 5_000
"""In one file."""
MAX_MEGAPIXELS = 80
"""An A4 page at 600 dpi has 35."""

Reason: TypeAlias = Literal[
    "blank",
    "no-sheet",
    "partial",
    "several-sheets",
    "other-set",
    "unknown-student",
    "damaged",
    "password",
    "heic",
    "wrong-kind",
    "too-large",
    "stopped",
]
FILE_FAULTS: tuple[Reason, ...] = ("damaged", "password", "heic", "wrong-kind", "too-large", "stopped")
"""Those that leave no picture to look at."""

EXPLANATIONS: dict[Reason, Message] = {
    "blank": Message("the page is blank"),
    "no-sheet": Message(
        "no mark sheet was found. If there is one, scan it again at 150 dpi or more, with its four corners."
    ),
    "partial": Message("too little of the sheet can be made out. Scan it again, flat and whole."),
    "several-sheets": Message("the picture holds several sheets. Scan them one at a time."),
    "other-set": Message("this sheet belongs to another set"),
    "unknown-student": Message("this sheet's version or student is not in this copy of the set"),
    "damaged": Message("the file is damaged, or cannot be opened"),
    "password": Message("the PDF has a password. Save it without one."),
    "heic": Message(
        "HEIC photographs cannot be read. Export them as JPEG, or on an iPhone choose "
        "Settings > Camera > Formats > Most Compatible."
    ),
    "wrong-kind": Message("this is not a PDF, JPEG, PNG or TIFF file"),
    "too-large": Message(
        "it is past the limit of {size:,} MB or {pages:,} pages a file, or {pixels} million pixels a page, "
        "so it was not opened. Scan at 200 or 300 dpi.",
        size=MAX_FILE_MB,
        pages=MAX_PAGES,
        pixels=MAX_MEGAPIXELS,
    ),
    "stopped": Message("opening it took too long or too much memory. Scan it again, at 200 or 300 dpi."),
}


class Unreadable(Exception):
    """A page or file cannot be read. That is a result to list, and does not stop the rest."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
