"""Writing into a tutor's folder: everything or nothing, and over nothing unless asked."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from toukei.errors import ToukeiError
from toukei.language import tr


class AlreadyThere(ToukeiError):
    """A file is in the way."""


@contextmanager
def staged(folder: Path, *, overwrite: bool) -> Iterator[Path]:
    """A scratch folder, whose files move into ``folder`` if the block ends well."""
    # Not tempfile's: on Windows, what is made in one of its folders stays private after it is moved out.
    scratch = folder / f".toukei-{token_hex(4)}"
    new, old = scratch / "new", scratch / "old"
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        new.mkdir(parents=True)
        old.mkdir()
        yield new
        names = sorted(path.name for path in new.iterdir())
        for name in names:
            refuse_existing(folder / name, overwrite=overwrite)
        _move(names, new, folder, old)
    except OSError as error:
        place = error.filename if error.filename and Path(error.filename).parent == folder else folder
        raise ToukeiError(
            tr(
                f"{place} に書き込めません（{error.strerror}）。開いているファイルがあれば閉じてください。",
                f"cannot write to {place}: {error.strerror}",
            )
        ) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        for path in created:
            with suppress(OSError):
                path.rmdir()  # Only if it is still empty.


def refuse_existing(path: Path, *, overwrite: bool) -> None:
    """Stop if writing ``path`` would destroy something."""
    if path.is_dir():
        raise ToukeiError(
            tr(
                f"{path} というフォルダがすでにあります。別の場所を指定してください。",
                f"{path} already exists and is a folder. Choose another place.",
            )
        )
    if path.exists() and not overwrite:
        raise AlreadyThere(
            tr(
                f"{path} はすでにあります。別のフォルダを指定してください。",
                f"{path} already exists. Choose another folder.",
            )
        )


def numbered(path: Path) -> Iterator[Path]:
    """``report.html``, ``report-2.html``, ``report-3.html``, …"""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _move(names: list[str], new: Path, folder: Path, old: Path) -> None:
    """Windows refuses to replace a file that is open, so a move can fail halfway and must be undone."""
    moves = [(folder / name, old / name) for name in names if (folder / name).exists()]
    moves += [(new / name, folder / name) for name in names]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
