"""A PNG or JPEG file that a text shows. Only its structure is read, so no imaging library is needed."""

import os
import struct
import zlib
from functools import lru_cache
from pathlib import Path

from toukei.bank.errors import Location, TemplateError
from toukei.errors import reason_for
from toukei.i18n import Message
from toukei.question.blocks import Picture
from toukei.render.plain.inline import one_line

MAX_BYTES = 500_000
MAX_PIXELS = 4000
"""Along either side."""

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
"""Baseline, extended and progressive: the kinds of JPEG that every viewer shows."""
_JPEG_SCAN, _JPEG_EXIF = 0xDA, 0xE1
_EXIF_ORIENTATION = 0x0112

_SAVE_AS_PNG = Message("Open it in an image editor, and save it as PNG.")
_SHRINK = Message("Shrink it. A width of 1,200 pixels is enough for print.")
_DAMAGED = Message("it is damaged or cut short"), _SAVE_AS_PNG


class _UnusablePicture(Exception):
    """Its arguments are what is wrong, and how to mend it."""


def find_picture(name: str, location: Location) -> Picture:
    """The picture of this name in or below the folder of the file that names it. Its ``alt`` is empty."""
    folder = Path(os.path.realpath(location.file)).parent
    path = Path(os.path.realpath(folder / one_line(name).replace("\\", "/")))
    where = Message("Put it beside this file or in a folder below, and write ![…](a.png) or ![…](img/a.png).")
    try:
        if ":" in name or not path.is_relative_to(folder):
            raise _UnusablePicture(Message("it is outside this file's folder"), where)
        if not os.path.isfile(path):  # noqa: PTH113  Path.is_file raises for a long name.
            raise _UnusablePicture(Message("there is no such file"), where)
        return _read(path, path.stat().st_mtime_ns)
    except OSError as error:
        problem, hint = reason_for(error), None
    except _UnusablePicture as error:
        problem, hint = error.args
    raise TemplateError(
        location,
        Message("the picture `{name}` cannot be used: {problem}", name=name[:80], problem=problem),
        hint,
    )


@lru_cache(maxsize=32)
def _read(path: Path, changed: int) -> Picture:
    """``changed`` is only there so that a saved file is read again."""
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if not data.startswith((_PNG, _JPEG)):
        raise _UnusablePicture(Message("it is neither PNG nor JPEG"), _SAVE_AS_PNG)
    if len(data) > MAX_BYTES:
        raise _UnusablePicture(
            Message("it is past the limit of {limit} kB", limit=MAX_BYTES // 1000), _SHRINK
        )
    is_png = data.startswith(_PNG)
    try:
        width, height = _png_size(data) if is_png else _jpeg_size(data)
    except struct.error:
        raise _UnusablePicture(*_DAMAGED) from None
    if not (width and height):
        raise _UnusablePicture(*_DAMAGED)
    if max(width, height) > MAX_PIXELS:
        raise _UnusablePicture(
            Message("a side is past the limit of {limit:,} pixels", limit=MAX_PIXELS), _SHRINK
        )
    return Picture(data, "png" if is_png else "jpeg", width, height, "")


def _png_size(data: bytes) -> tuple[int, int]:
    """The width and height, once every chunk's checksum has been found right."""
    place = len(_PNG)
    kinds: list[bytes] = []
    while kinds[-1:] != [b"IEND"]:
        length, kind = struct.unpack_from(">I4s", data, place)
        end = place + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[place + 4 : end]):
            raise _UnusablePicture(*_DAMAGED)
        kinds.append(kind)
        place = end + 4
    if kinds[0] != b"IHDR" or b"IDAT" not in kinds:
        raise _UnusablePicture(*_DAMAGED)
    width, height = struct.unpack_from(">II", data, len(_PNG) + 8)
    return width, height


def _jpeg_size(data: bytes) -> tuple[int, int]:
    """The width and height, from the segments before the image data."""
    place, width, height = 2, 0, 0
    end = data.rfind(b"\xff\xd9")
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, place)
        if lead != 0xFF or end < place:
            raise _UnusablePicture(*_DAMAGED)
        if marker == _JPEG_SCAN:
            return width, height
        segment = data[place + 4 : place + 2 + length]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", segment, 1)
        elif marker == _JPEG_EXIF and segment.startswith(b"Exif\0\0") and _is_turned(segment[6:]):
            # A browser would turn it upright, and a PDF or a Word file would not.
            raise _UnusablePicture(Message("the camera saved it on its side or upside down"), _SAVE_AS_PNG)
        place += 1 if marker == 0xFF else 2 + length  # 0xFF may be repeated as padding.


def _is_turned(exif: bytes) -> bool:
    order = "<" if exif.startswith(b"II") else ">"
    (start,) = struct.unpack_from(f"{order}I", exif, 4)
    (count,) = struct.unpack_from(f"{order}H", exif, start)
    entries = (struct.unpack_from(f"{order}H6xH", exif, start + 2 + 12 * index) for index in range(count))
    return any(tag == _EXIF_ORIENTATION and value > 1 for tag, value in entries)
