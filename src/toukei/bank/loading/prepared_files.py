"""A bank's files as the static site holds them: YAML already parsed, and text in UTF-8.

A browser's Python has neither a fast YAML parser nor the detector of encodings, and is spared both.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from toukei.bank.errors import Location
from toukei.bank.loading.data_file import MAX_BYTES
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.loading.yaml_reader import LocatedMapping, LocatedScalar, read_text, with_location
from toukei.files import read_bytes

_TEXT_SUFFIXES = (".csv", ".tsv", ".md")


def bank_files(folder: Path) -> Iterator[Path]:
    """The ordinary files in and below a folder, without hidden ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def prepare(path: Path) -> bytes:
    """What the site holds in a file's place. A file that a bank could not read raises ToukeiError."""
    from toukei.bank.loading.yaml_parser import parse_tree

    if path.suffix.lower() in SUFFIXES:
        return msgspec.msgpack.encode(_pack(parse_tree(read_text(path), str(path))))
    if path.suffix.lower() in _TEXT_SUFFIXES:
        return read_text(path, MAX_BYTES).encode()
    return read_bytes(path, MAX_BYTES)


def read_tree(path: Path) -> Any:
    """The tree of a prepared YAML file, as the parser gave it."""
    return _unpack(msgspec.msgpack.decode(path.read_bytes()), str(path))


def _pack(node: Any) -> Any:
    """A scalar as [text, line, quoted], a list as [None, *items], and a mapping as {key: [line, value]}."""
    if isinstance(node, LocatedScalar):
        return [str(node), node.location.line, node.quoted]
    if isinstance(node, LocatedMapping):
        return {key: [node.key_locations[key].line, _pack(value)] for key, value in node.items()}
    return [None, *map(_pack, node)]


def _unpack(packed: Any, file: str) -> Any:
    if isinstance(packed, dict):
        mapping = LocatedMapping({key: _unpack(value, file) for key, (_, value) in packed.items()})
        mapping.key_locations = {key: Location(file, line) for key, (line, _) in packed.items()}
        return mapping
    if packed[0] is None:
        return [_unpack(item, file) for item in packed[1:]]
    text, line, quoted = packed
    return with_location(text, Location(file, line), quoted=quoted)
