"""The folders of the tutor's sets. A page names one by the field ``set``."""

import os
import re
import unicodedata
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.output_folder import numbered_paths
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.visit import Visit

_LONGEST_NAME = 40
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


class ListedSet(NamedTuple):
    """A set, as a list shows it."""

    name: str
    """Its folder's."""
    changed: datetime
    questions: int = 0
    versions: int = 0
    students: int = 0
    fault: Message | None = None
    """Why it cannot be read."""


def set_names(visit: Visit) -> list[str]:
    """The names of the folders that hold a set."""
    return sorted(path.parent.name for path in visit.app.sets_folder.glob(f"*/{set_file.NAME}"))


def set_folder(visit: Visit, name: str | None = None) -> Path:
    """The folder of the set that has this name, or else of the one in the field ``set``."""
    name = visit.text("set") if name is None else name
    if name not in set_names(visit):
        raise ToukeiError(Message("There is no set named `{name}`.", name=name[:100]))
    return visit.app.sets_folder / name


def new_set_folder(visit: Visit, title: str) -> Path:
    """A folder that does not exist yet, named after a title."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFKC", title))[:_LONGEST_NAME].strip("-")
    if not name or _WINDOWS_DEVICE.fullmatch(name):
        name = "set"
    return next(path for path in numbered_paths(visit.app.sets_folder / name) if not os.path.lexists(path))


def list_sets(visit: Visit) -> list[ListedSet]:
    """The sets, the latest first."""
    paths = [visit.app.sets_folder / name / set_file.NAME for name in set_names(visit)]
    listed = [_listed(path, path.stat().st_mtime) for path in paths]
    return sorted(listed, key=lambda each: each.changed, reverse=True)


@lru_cache(maxsize=1000)
def _listed(path: Path, changed: float) -> ListedSet:
    name, time = path.parent.name, datetime.fromtimestamp(changed)
    try:
        saved = set_file.read_set(path)
    except ToukeiError as error:
        return ListedSet(name, time, fault=error.describe())
    return ListedSet(name, time, saved.count, len(saved.versions), len(saved.students))
