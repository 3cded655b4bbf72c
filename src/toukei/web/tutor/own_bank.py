"""The bank of the tutor's pages: the app's, with the templates that have been copied there."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.search import SearchIndex
from toukei.bank.loading.folder_files import is_template_file, yaml_files
from toukei.web.visit import Visit


class TutorBank(NamedTuple):
    """A bank, and the index that searches it."""

    bank: Bank
    search: SearchIndex


def own_folder(visit: Visit) -> Path:
    """Where copied templates are kept. No set's folder can take its name, which has a dot."""
    return (visit.app.sets_folder / "my.templates").resolve()


def own_files(visit: Visit) -> dict[str, Path]:
    """The files of the copied templates by id, with those that have a fault."""
    folder = own_folder(visit)
    paths = map(Path, filter(is_template_file, yaml_files(folder)))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def tutor_bank(visit: Visit) -> TutorBank:
    """The bank as its files are now."""
    folder = own_folder(visit)
    files = [(path, path.stat()) for path in sorted(folder.rglob("*.y*ml")) if path.is_file()]
    return _open(visit.app.bank, folder, tuple((path, s.st_mtime_ns, s.st_size) for path, s in files))


@lru_cache(maxsize=1)
def _open(app_bank: Bank, folder: Path, stamps: tuple[object, ...]) -> TutorBank:
    bank = Bank([*app_bank.folders[1:], folder]) if stamps else app_bank
    return TutorBank(bank, SearchIndex(LessonLibrary(bank)))
