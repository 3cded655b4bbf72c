"""What has been read from the bank's files before, so that starting up need not parse them all again.

Only listings are kept, each under its file's size and times of change. Questions are always made from the
file as it is now.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from toukei.bank.loading import yaml_reader
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.loading.syllabus import BilingualName, Chapter, MistakeEntry, Section, Syllabus, Topic
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import derive_seed
from toukei.files import write_whole
from toukei.paths import cache_dir

T = TypeVar("T")

LISTING_VERSION = 1
"""Raise it when an unchanged file comes to be listed differently. New fields are noticed without it."""
_LISTED_STRUCTS = (
    TemplateSpec,
    TemplateEntry,
    Syllabus,
    Section,
    Chapter,
    Topic,
    MistakeEntry,
    BilingualName,
)

_Stored = dict[str, tuple[str, msgspec.Raw]]


def listing_format() -> str:
    """A text that differs between versions of toukei that list a file differently."""
    return repr((LISTING_VERSION, [struct.__struct_encode_fields__ for struct in _LISTED_STRUCTS]))


def _file_stamp(path: str | Path) -> str:
    """A text that changes whenever the file does."""
    if yaml_reader.FILES_ARE_PREPARED:
        return ""  # They never change, though they are unpacked anew at each start.
    status = os.stat(path)  # noqa: PTH116  Path objects would double the start-up of a large bank.
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


class ListingCache:
    """The cache of one bank folder. If it cannot be read or written, the files are simply parsed."""

    def __init__(self, folder: Path) -> None:
        self._file = cache_dir() / f"bank-{derive_seed(folder):016x}.msgpack"
        self._old: _Stored = {}
        self._new: _Stored = {}
        with suppress(OSError, ValueError):
            stored_format, stored = msgspec.msgpack.decode(self._file.read_bytes(), type=tuple[str, _Stored])
            self._old = stored if stored_format == listing_format() else {}

    def read(self, path: str, shape: Any, parse: Callable[[], T]) -> T:
        """The file's cached value, of type ``shape``; if the file has changed, what ``parse`` gives."""
        key = ascii(path)
        try:
            stamp = _file_stamp(path)
        except OSError:
            return parse()
        if (old := self._old.get(key)) and old[0] == stamp:
            with suppress(ValueError):
                known: T = msgspec.msgpack.decode(old[1], type=shape)
                self._new[key] = old
                return known
        value = parse()
        with suppress(ValueError):
            self._new[key] = stamp, msgspec.Raw(msgspec.msgpack.encode(value, enc_hook=str))
            value = msgspec.msgpack.decode(self._new[key][1], type=shape)  # the same as on the next start
        return value

    def save(self) -> None:
        """Keep what was read, for the next start."""
        if self._new != self._old:
            with suppress(OSError):
                write_whole(self._file, msgspec.msgpack.encode((listing_format(), self._new)))
