"""Reading the files that users bring, and replacing our own."""

import io
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message

_PIECE_BYTES = 65_536


@contextmanager
def errors_about(path: Path) -> Iterator[None]:
    """Put the file's name before the errors inside, which are worded to follow it: "… is too large"."""
    try:
        yield
    except ToukeiError as error:
        raise ToukeiError(Message("{path} {problem}", path=path, problem=error.describe())) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused past ``limit`` bytes."""
    content = io.BytesIO()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # That of a pipe is 0.
            # In pieces, since Python sets aside as much memory as one read asks for.
            while size <= limit and (piece := file.read(_PIECE_BYTES)):
                content.write(piece)
                size = max(size, content.tell())
    except OSError as error:
        raise ToukeiError(Message("cannot be read: {reason}", reason=reason_for(error))) from None
    if size > limit:
        raise ToukeiError(Message("is larger than the limit of {size:,} kB", size=limit // 1000))
    return content.getvalue()


def decode(data: bytes) -> str:
    """Text from UTF-8, Shift_JIS, or UTF-16 with its byte order mark."""
    import logging

    from bs4 import UnicodeDammit  # late: starting the app on a cached bank decodes nothing

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It would warn of what is refused below.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp932"])
    text, marked = decoded.unicode_markup, decoded.detector.sniffed_encoding
    # The library always finds some reading: by a guess, against the file's own mark, or by replacing bytes.
    is_guess = decoded.original_encoding not in ((marked,) if marked else ("utf-8", "cp932"))
    if text is None or (
        text and (is_guess or decoded.contains_replacement_characters or _NOT_TEXT.search(text))
    ):
        raise ToukeiError(Message("is not text in UTF-8, Shift_JIS or UTF-16"))
    return text


_NOT_TEXT = re.compile("[\0\uf8f0-\uf8f3]")
"""NUL, and what cp932 makes of the bytes that it does not define."""


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file, whole or not at all, making its folder if need be."""
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
