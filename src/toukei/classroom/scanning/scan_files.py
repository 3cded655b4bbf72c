"""Adding the pages of some files to a pile."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.scanning.pile import Pile
from toukei.classroom.scanning.store import ScannedPage, UnreadPage
from toukei.classroom.scanning.unread import MAX_FILE_MB, Unreadable
from toukei.classroom.scanning.workers import PageReaders
from toukei.classroom.sets.problem_set import ProgressCallback
from toukei.classroom.sets.storage.set_swap import digest_of

_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


class ScanCounts(NamedTuple):
    """What became of the files' pages."""

    read: int
    read_before: int
    """Those of a file that had been given already, which are not read again."""
    pages: int
    """All the pages of the files that could be opened."""


def scan_files(pile: Pile, paths: Sequence[Path], progress: ProgressCallback | None = None) -> ScanCounts:
    """Read files, and those directly in any folder among them. What gives no sheet is listed in the pile."""
    known = {(page.digest, page.page - 1) for page in pile.store.pages.values()}
    digests: dict[Path, str] = {}
    waiting: list[tuple[Path, int]] = []
    unread: list[UnreadPage] = []
    total, before = 0, len(pile.store.pages)
    with closing(PageReaders(pile.geometry, pile.saved.id)) as readers:
        for path in _files_in(paths):
            count = _refusal(path) or readers.count_pages(path)
            if isinstance(count, Unreadable):
                unread.append(UnreadPage(_name(path), None, count.reason))
                continue
            digests[path] = digest = digest_of(path.resolve()) or str(path)
            waiting += [(path, index) for index in range(count) if (digest, index) not in known]
            known.update((digest, index) for index in range(count))
            total += count
        pile.store.state.unread = unread
        try:
            with closing(readers.read(waiting)) as results:
                for done, ((path, index), result) in enumerate(zip(waiting, results, strict=True), 1):
                    if isinstance(result, Unreadable):
                        unread.append(UnreadPage(_name(path), index + 1, result.reason))
                    elif not pile.knows(result[0]):
                        unread.append(UnreadPage(_name(path), index + 1, "unknown-student"))
                    else:
                        pile.store.add(
                            ScannedPage(_name(path), index + 1, digests[path], result[0]), result[1]
                        )
                    if progress:
                        progress("scans", done / len(waiting))
        finally:
            pile.enter_new_sheets()
    return ScanCounts(len(pile.store.pages) - before, total - len(waiting), total)


def _files_in(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for inner in sorted(path.iterdir()):
            if inner.is_file() and not inner.name.startswith(".") and inner.name.lower() not in _SYSTEM_FILES:
                yield inner


def _refusal(path: Path) -> Unreadable | None:
    if not path.is_file():
        return Unreadable("wrong-kind")
    return Unreadable("too-large") if path.stat().st_size > MAX_FILE_MB * 10**6 else None


def _name(path: Path) -> str:
    """A name in another encoding than the system's cannot be stored as it is."""
    return path.name.encode(errors="replace").decode()
