"""The other sets that a response sheet could have been meant for."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toukei.classroom.sets.storage import set_file
from toukei.errors import ToukeiError

MAX_SETS = 50
MAX_BYTES = 200_000_000
"""Read in all. Looking around must not hold up the marks."""


def nearby_sets(set_path: Path, sheet_path: Path) -> Iterator[tuple[Path, set_file.SavedSet]]:
    """The sets beside the sheet, those that this set replaced, and those in the folders next to its own."""
    folder = set_path.resolve().parent
    paths: list[Path] = []
    for place, pattern in (
        (sheet_path.resolve().parent, set_file.NAME),
        (folder, "set*.json"),
        (folder.parent, f"*/{set_file.NAME}"),
    ):
        with suppress(OSError):
            paths += sorted(place.glob(pattern))
    room = MAX_BYTES
    for path in [path for path in dict.fromkeys(paths) if path != set_path.resolve()][:MAX_SETS]:
        with suppress(OSError, ToukeiError):  # One that cannot be read is not this command's business.
            if path.is_file() and (size := path.stat().st_size) <= room:
                room -= size
                yield path, set_file.read_set(path)
