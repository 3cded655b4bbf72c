"""Zip files, within a limit on their unpacked size: a workbook is one, and so is Google Forms' download."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message


@contextmanager
def open_archive(data: bytes) -> Iterator[ZipFile]:
    """The archive. Any failure to read it inside the block becomes a refusal."""
    try:
        yield ZipFile(io.BytesIO(data))
    except ToukeiError:
        raise
    except Exception as error:  # Neither zipfile nor openpyxl has one error for a damaged file.
        problem = Message(
            "cannot be read as an xlsx workbook or a zip file: {reason}", reason=reason_for(error)
        )
        raise ToukeiError(problem) from None


def unpack(archive: ZipFile, members: list[ZipInfo], limit: int) -> Iterator[bytes]:
    """The content of each member, unless together they pass ``limit`` bytes."""
    if sum(member.file_size for member in members) > limit:
        raise ToukeiError(Message("unpacks past the limit of {size} MB", size=limit // 10**6))
    for member in members:
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Only these can be read up to a size.
            raise ToukeiError(Message("is compressed in an unusual way. Unpack it first."))
        with archive.open(member) as file:
            yield file.read(member.file_size + 1)


def unpack_only_csv(archive: ZipFile, limit: int) -> bytes:
    """The content of the archive's one CSV file."""
    members = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith((".csv", ".tsv")) and not member.filename.startswith("__MACOSX/")
    ]
    if len(members) != 1:
        raise ToukeiError(
            Message(
                "holds {count} CSV files, not one. Unpack it, and give the file to read.", count=len(members)
            )
        )
    return next(unpack(archive, members, limit))
