"""A bank's files as the static site holds them: YAML already parsed, and text in UTF-8.

A browser's Python has neither a fast YAML parser nor the detector of encodings, and is spared both.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from toukei.bank.loading.data_file import MAX_BYTES
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.loading.packed_tree import pack_yaml
from toukei.bank.loading.yaml_reader import read_text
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
    if path.suffix.lower() in SUFFIXES:
        return pack_yaml(read_text(path), str(path))
    if path.suffix.lower() in _TEXT_SUFFIXES:
        return read_text(path, MAX_BYTES).encode()
    return read_bytes(path, MAX_BYTES)
