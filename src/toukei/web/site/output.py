"""Writing the site into a folder, where it replaces only what an earlier build wrote."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import msgspec

from toukei.errors import ToukeiError
from toukei.files import write_whole
from toukei.i18n import Message

_LIST_NAME = "toukei-site.json"

_Written = dict[str, list[str]]
"""By file, the digest of what was written there. While a site is being replaced there are two."""


def check_folder(folder: Path) -> None:
    """Refuse a folder that holds something other than a site, or a site that has been edited."""
    written = _read_list(folder)
    if not written and any(folder.glob("[!.]*")):
        raise ToukeiError(
            Message("{folder} holds other files, and is not a site. Choose a new folder.", folder=folder)
        )
    for name, digests in written.items():
        if (path := folder / name).exists() and _digest(path.read_bytes()) not in digests:
            raise _not_ours(path)


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in their order. Those that a person has added, such as ``CNAME``, stay."""
    check_folder(folder)
    old, new = _read_list(folder), {name: [_digest(content)] for name, content in files.items()}
    for name in new.keys() - old.keys():
        if os.path.lexists(folder / name):
            raise _not_ours(folder / name)
    _write_list(folder, {name: old.get(name, []) + new.get(name, []) for name in old | new})
    for name, content in files.items():
        write_whole(folder / name, content)
    for name in old.keys() - new.keys():
        (folder / name).unlink(missing_ok=True)
    _write_list(folder, new)


def _read_list(folder: Path) -> _Written:
    try:
        written = msgspec.json.decode((folder / _LIST_NAME).read_bytes(), type=_Written)
    except (FileNotFoundError, ValueError):
        return {}
    inside = folder.resolve()
    return {name: known for name, known in written.items() if inside in (folder / name).resolve().parents}


def _write_list(folder: Path, written: _Written) -> None:
    write_whole(folder / _LIST_NAME, msgspec.json.format(msgspec.json.encode(written)))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _not_ours(path: Path) -> ToukeiError:
    return ToukeiError(
        Message("{path} has been changed or added by hand. Move it away, or choose a new folder.", path=path)
    )
