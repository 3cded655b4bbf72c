"""What a set's pages were found to say, kept in ``scans/<set's id>/`` with the pictures of each doubt.

Each sheet is a file of its own, written as soon as it is read, so a run that is killed loses nothing.
"""

from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from toukei.classroom.scanning.readings import Crops, SheetReading
from toukei.classroom.scanning.unread import Reason
from toukei.errors import ToukeiError
from toukei.files import errors_about, read_bytes, write_whole
from toukei.i18n import Message

T = TypeVar("T")

_MAX_BYTES = 100_000_000


class ScannedPage(Struct, frozen=True):
    """A page that held a sheet."""

    file: str
    page: int
    """From 1."""
    digest: str
    """Of the file, so that it is known again under any name."""
    reading: SheetReading


class UnreadPage(Struct, frozen=True):
    """A page, or without ``page`` a whole file, that gave no sheet."""

    file: str
    page: int | None
    reason: Reason


class ScanState(Struct):
    """What is known beyond the sheets themselves."""

    entered: int = 0
    """The last sheet that has had its turn to enter the response sheet. A row that is deleted stays so."""
    copies: dict[int, int] = {}
    """For a sheet that only repeats an earlier one, that one's number."""
    unread: list[UnreadPage] = []
    """From the last files that were given."""


class ScanStore:
    """The sheets of one set, numbered from 1 in the order in which they were read."""

    def __init__(self, folder: Path, set_id: str, question_count: int) -> None:
        self._folder = _store_folder(folder, set_id)
        self.crop_path = partial(crop_path, folder, set_id)
        numbers = sorted(int(path.stem) for path in self._folder.glob("*.json") if path.stem.isdecimal())
        self.pages = {number: _load(self._folder / f"{number}.json", ScannedPage) for number in numbers}
        for number, page in self.pages.items():
            if len(page.reading.answers) != question_count:
                raise _damaged(self._folder / f"{number}.json")
        self._state_path = self._folder / "state.json"
        self.state = _load(self._state_path, ScanState) if self._state_path.exists() else ScanState()

    def add(self, page: ScannedPage, crops: Crops) -> None:
        """Keep a sheet, under the next number."""
        number = max(next(reversed(self.pages), 0), self.state.entered) + 1
        for question, jpeg in crops.items():
            write_whole(self.crop_path(number, question), jpeg)
        write_whole(self._folder / f"{number}.json", msgspec.json.encode(page))
        self.pages[number] = page

    def save_state(self) -> None:
        """Write ``state``."""
        write_whole(self._state_path, msgspec.json.encode(self.state))


def crop_path(folder: Path, set_id: str, sheet: int, question: int) -> Path:
    """Where the picture of a row is, if there is one. Question 0 is the student's name and number."""
    return _store_folder(folder, set_id) / (
        f"{sheet}-q{question}.jpg" if question else f"{sheet}-student.jpg"
    )


def _store_folder(folder: Path, set_id: str) -> Path:
    return folder / "scans" / "".join(filter(str.isalnum, set_id))


def _load(path: Path, type_: type[T]) -> T:
    with errors_about(path):
        content = read_bytes(path, _MAX_BYTES)
    try:
        return msgspec.json.decode(content, type=type_)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise _damaged(path) from None


def _damaged(path: Path) -> ToukeiError:
    return ToukeiError(Message("{path} is damaged. Delete it, and scan again.", path=path))
