"""Putting a new ``set.json`` and its files in place of the old ones, safely even if the process is killed.

No system replaces several files at once, so the steps are ordered to leave a sound folder after each:

1. The plan is written down, beside the draft folder that holds the new files.
2. The old files that must make way are renamed, ``paper-A.pdf`` to ``paper-A-old.pdf``. They stay in sight.
3. The new ``set.json`` replaces the old one. This one step decides which set the folder holds.
4. The other new files move in, and those renamed files that were exactly as toukei wrote them are deleted.

A swap that stops before step 3 is undone, and one that stops after it is finished, by this run or the next.
"""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import file_digest
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from toukei.classroom.sets.storage import set_file
from toukei.classroom.spreadsheets import blank_responses

_FileName = Annotated[str, Meta(pattern=r"^[^/\\\x00]*[^./\\\x00]$")]


class SwapPlan(Struct, frozen=True):
    """What a swap does with the old files."""

    renames: dict[_FileName, _FileName]
    """The name that each old file is given."""
    disposable: dict[_FileName, str]
    """By new name, the digest that a renamed file must have to be deleted."""
    set_copy: _FileName | None
    """The name of the copy of the old ``set.json``, if one is kept."""


def digest_of(path: Path) -> str | None:
    """The SHA-256 of a plain file's content; None for anything else, such as a link or an unreadable file."""
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return None


def digests_in(draft: Path) -> dict[str, str]:
    """The digest of each file in a draft folder, by name."""
    return {path.name: digest for path in draft.iterdir() if (digest := digest_of(path))}


def has_digest(path: Path, digest: str | None) -> bool:
    """Whether a file is proved to hold what had this digest."""
    return digest is not None and digest_of(path) == digest


def swap_in(
    draft: Path, make_way: Collection[str], digests: Mapping[str, str], *, keep_set: bool
) -> SwapPlan:
    """Take steps 1 to 3. Step 4 follows when the draft folder's ``with`` block ends.

    The files named in ``make_way`` are renamed, and later deleted if they have their digest in ``digests``.
    """
    folder = draft.parent.parent
    suffix = _free_suffix(folder, make_way)
    renames = {name: _with_suffix(name, suffix) for name in sorted(make_way)}
    plan = SwapPlan(
        renames,
        {new: digests[old] for old, new in renames.items() if has_digest(folder / old, digests.get(old))},
        _with_suffix(set_file.NAME, suffix) if keep_set else None,
    )
    _plan_path(draft).write_bytes(msgspec.json.encode(plan))
    if plan.set_copy:  # First, so that a renamed response sheet is never without the set that marks it.
        shutil.copyfile(folder / set_file.NAME, whole_copy := draft.with_name("copy"))
        whole_copy.replace(folder / plan.set_copy)
    for old, new in renames.items():
        (folder / old).replace(folder / new)
    (draft / set_file.NAME).replace(folder / set_file.NAME)
    return plan


def finish_or_undo_swap(draft: Path) -> None:
    """End the swap that was begun from this draft folder, if any. It can be stopped and run again."""
    try:
        plan = msgspec.json.decode(_plan_path(draft).read_bytes(), type=SwapPlan)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return  # Nothing moves before the plan is whole.
    if (draft / set_file.NAME).exists():
        _undo(plan, draft.parent.parent)
    else:
        _finish(plan, draft)
    _plan_path(draft).unlink()  # Before the draft goes, or its missing set.json would look like step 3.


def _undo(plan: SwapPlan, folder: Path) -> None:
    for old, new in plan.renames.items():
        _move_if_free(folder / new, folder / old)
    if plan.set_copy and not any(os.path.lexists(folder / new) for new in plan.renames.values()):
        _delete_if_unchanged(folder / plan.set_copy, digest_of(folder / set_file.NAME))


def _finish(plan: SwapPlan, draft: Path) -> None:
    folder = draft.parent.parent
    for path in sorted(draft.iterdir()):
        _move_if_free(path, folder / path.name)
    for name, digest in plan.disposable.items():
        _delete_if_unchanged(folder / name, digest)


def _move_if_free(source: Path, target: Path) -> None:
    if os.path.lexists(source) and not os.path.lexists(target):
        source.replace(target)


def _delete_if_unchanged(path: Path, digest: str | None) -> None:
    if has_digest(path, digest):
        with suppress(OSError):  # Under its -old name it misleads nobody.
            path.unlink()


def _free_suffix(folder: Path, names: Collection[str]) -> str:
    """``-old``, ``-old-2``, …: the same for all, since ``grade`` pairs a sheet with a set by it."""
    names = {*names, set_file.NAME, blank_responses.NAME}
    suffixes = ("-old" if number == 1 else f"-old-{number}" for number in count(1))
    return next(s for s in suffixes if not any(os.path.lexists(folder / _with_suffix(n, s)) for n in names))


def _with_suffix(name: str, suffix: str) -> str:
    return Path(name).stem + suffix + Path(name).suffix


def _plan_path(draft: Path) -> Path:
    return draft.with_name("plan.json")
