"""Reading the files that users bring, and replacing our own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toukei.errors import ToukeiError
from toukei.language import tr


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Make the file the subject of the errors inside, which are worded to follow it."""
    try:
        yield
    except ToukeiError as error:
        raise ToukeiError(tr(f"{path}: {error}", f"{path} {error}")) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused past ``limit`` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ToukeiError(
            tr(f"読み込めません（{error.strerror}）", f"cannot be read: {error.strerror}")
        ) from None
    if len(data) > limit:
        size = f"{limit // 1000:,} kB"
        raise ToukeiError(tr(f"上限の {size} を超えています", f"is larger than the limit of {size}"))
    return data


def decode(data: bytes) -> str:
    """Text from UTF-8, Shift_JIS or UTF-16."""
    from charset_normalizer import from_bytes

    # At the default threshold, a Shift_JIS file that is full of formulas is refused as noise.
    match = from_bytes(data, cp_isolation=["utf_8", "cp932", "utf_16"], threshold=1.0).best()
    if match is None:
        raise ToukeiError(
            tr("UTF-8、Shift_JIS、UTF-16 のどれでも読めません", "is not text in UTF-8, Shift_JIS or UTF-16")
        )
    return str(match)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file, whole or not at all, making its folder if need be."""
    draft = path.with_suffix(f".{os.getpid()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(data)
    draft.replace(path)
