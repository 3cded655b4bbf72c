"""The listing of the bundled templates that is made when toukei is built, so that a first run parses none.

Installing changes a file's times, so here a file is known by its checksum. A template that has been edited
since, or a checkout that was never built, is simply parsed.
"""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from toukei.bank.loading import yaml_reader
from toukei.bank.loading.folder_files import BUNDLED, is_template_file, yaml_files
from toukei.bank.loading.listing_cache import listing_format
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.loading.template_entry import TemplateEntry, make_entry

SHIPPED_LISTING = Path(__file__).with_name("shipped_listing.msgpack")

_Listing = dict[str, tuple[int, TemplateEntry]]
"""By template id, the checksum of its file and its entry."""


def write_shipped_listing(target: Path) -> None:
    """List every bundled template in a file."""
    listing: _Listing = {}
    for path in map(Path, filter(is_template_file, yaml_files(BUNDLED))):
        template_id = path.relative_to(BUNDLED).with_suffix("").as_posix()
        entry = make_entry(yaml_reader.load(path, TemplateSpec), template_id, "")
        listing[template_id] = zlib.crc32(path.read_bytes()), entry
    target.write_bytes(msgspec.msgpack.encode((listing_format(), listing), enc_hook=str))


def shipped_entry(template_id: str, file: str) -> TemplateEntry | None:
    """The entry of a bundled template, unless its file has changed since the build."""
    if listed := _read_listing(SHIPPED_LISTING).get(template_id):
        with suppress(OSError), open(file, "rb") as stream:  # noqa: PTH123  Path objects are slow to make.
            if zlib.crc32(stream.read()) == listed[0]:
                return replace(listed[1], path=file)
    return None


@cache
def _read_listing(path: Path) -> _Listing:
    try:
        stored_format, listing = msgspec.msgpack.decode(path.read_bytes(), type=tuple[str, _Listing])
    except (OSError, ValueError):
        return {}
    return listing if stored_format == listing_format() else {}
