"""Noticing files that are read or written outside some folders."""

import mimetypes
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_CODE = (str(Path(__file__).parents[2]), sys.prefix, sys.base_prefix)
"""These may be read."""
_READS = ("os.listdir", "os.scandir")
_WRITES = ("os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.link", "os.symlink")
_watches: list[tuple[tuple[str, ...], list[str]]] = []


@contextmanager
def confined_to(folder: Path, cache: Path) -> Iterator[None]:
    """Fail if the block uses any file that is not in these folders, temporary, or part of the program.

    It sees what Python opens, and not what a compiled library does.
    """
    _listen()
    (scratch := folder / "temporary").mkdir(exist_ok=True)
    strays: list[str] = []
    usual, tempfile.tempdir = tempfile.tempdir, str(scratch)
    _watches.append(((str(folder), str(cache)), strays))
    try:
        yield
    finally:
        _watches.pop()
        tempfile.tempdir = usual
    assert not strays, f"files outside the app's folders were used: {strays[:3]}"


@cache
def _listen() -> None:
    mimetypes.init()  # openpyxl has it read the system's list of types, once.
    sys.addaudithook(_note)  # It cannot be taken off again.


def _note(event: str, arguments: tuple) -> None:
    if not _watches or event not in ("open", *_READS, *_WRITES):
        return
    folders, strays = _watches[-1]
    if event in _READS or (event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        folders += _CODE
    for name in arguments[: 2 if event in ("os.rename", "os.link") else 1]:
        # A number is an open file, and a bare name is relative to an open folder, as when a tree is removed.
        if os.sep not in str(name) or "__pycache__" in str(name):
            continue
        path = Path(os.path.normpath(Path(os.fsdecode(name)).absolute()))
        if not any(map(path.is_relative_to, folders)):
            strays.append(f"{event} {path}")
