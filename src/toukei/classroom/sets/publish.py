"""Making a set and writing it to a folder, in place of an earlier set if that is asked for."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.classroom.formats import write_formats
from toukei.classroom.formats.wording.written import kept_options_notes
from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback, short_list
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.output_folder import draft_folder, refuse_existing
from toukei.classroom.sets.storage.saved_questions import SavedSetWithQuestions, read_set_with_questions
from toukei.classroom.sets.storage.set_swap import SwapPlan, digest_of, digests_in, has_digest, swap_in
from toukei.classroom.sets.storage.set_writer import new_set_json, write_set_json
from toukei.classroom.spreadsheets import blank_responses
from toukei.errors import ToukeiError
from toukei.i18n import Message


def publish(
    bank: Bank,
    request: SetRequest,
    folder: Path,
    formats: Sequence[str] = ("pdf",),
    *,
    overwrite: bool = False,
    progress: ProgressCallback | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Make the set, and write it with ``set.json`` and a blank response sheet. Gives it and its files.

    ``overwrite`` replaces a set that is there. Even then, whatever a person may have typed is kept.
    """
    make = partial(make_set, bank, request, progress, data_only=not set(formats) - {"json"})
    return publish_set(make, folder, formats, overwrite=overwrite, progress=progress)


def publish_set(
    make: Callable[[], ProblemSet],
    folder: Path,
    formats: Sequence[str],
    *,
    overwrite: bool = False,
    progress: ProgressCallback | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Like ``publish``, for any set. ``make`` is called only once the folder is known to be free."""
    formats = [name for name in formats if name != "json"]
    with draft_folder(folder, exclusive=True) as draft:
        refuse_existing(folder / set_file.NAME, overwrite=overwrite)
        problem_set = make()
        problem_set.notes.extend(kept_options_notes(problem_set))
        papers = write_formats(problem_set, formats, draft, progress)
        sheet = blank_responses.blank_sheet(blank_responses.sheet_seats(problem_set), len(problem_set.points))
        (draft / blank_responses.NAME).write_bytes(sheet)
        digests = digests_in(draft)
        write_set_json(new_set_json(problem_set, papers, digests), draft)
        for name in digests:
            refuse_existing(folder / name, overwrite=overwrite)
        problem_set.notes.extend(_put_in_place(problem_set, digests, draft, folder))
    return problem_set, [folder / name for name in (*papers, set_file.NAME, blank_responses.NAME)]


def find_marking_set(folder: Path, responses: Path) -> tuple[Path, list[Message]]:
    """The set that marks a response sheet, with a note if the sheet was kept from a replaced set."""
    if folder.is_file():
        return folder, []
    current = folder / set_file.NAME
    old = re.match("(?:responses|scanned)(-old(?:-[0-9]+)?)", responses.name)
    if not old or not responses.parent.samefile(folder):
        return current, []
    if (kept := current.with_stem(current.stem + old[1])).is_file():
        return kept, [Message("Marked by the replaced set, {path}", path=kept)]
    return current, [Message("The replaced set was not kept, so this is marked by the present one")]


def _put_in_place(new: ProblemSet, digests: dict[str, str], draft: Path, folder: Path) -> list[Message]:
    """Swap the draft's set for whatever is in the folder, and give the notes on what became of that."""
    old_path = folder / set_file.NAME
    try:
        old = read_set_with_questions(old_path)
    except ToukeiError:
        old = None
    # Papers left from a replaced set would be marked by the wrong key, so they make way too.
    old_files = set(old.summary.files if old else ()) - {set_file.NAME}
    make_way = {path.name for path in folder.iterdir() if path.name in old_files and not path.is_dir()}
    make_way |= {name for name in digests if os.path.lexists(folder / name)}
    if (folder / SCANNED_NAME).is_file() and (old is None or old.summary.id != new.id):
        make_way.add(SCANNED_NAME)
    ours = dict(old.summary.digests) if old else {}
    ours |= {name: digest for name, digest in digests.items() if has_digest(folder / name, digest)}
    sheet = blank_responses.NAME
    sheet_is_kept = sheet in make_way and not has_digest(folder / sheet, ours.get(sheet))
    # The papers may have been sat, with the answers somewhere else or not yet typed.
    keep_set = old_path.exists() and (
        sheet_is_kept or digest_of(old_path) != digest_of(draft / set_file.NAME)
    )
    changed = old.count_changed_papers(new.versions) if old else 0
    plan = swap_in(draft, make_way, ours, keep_set=keep_set)
    return list(_replacement_notes(plan, old, changed, folder))


def _replacement_notes(
    plan: SwapPlan, old: SavedSetWithQuestions | None, changed: int, folder: Path
) -> Iterator[Message]:
    kept = {name: new_name for name, new_name in plan.renames.items() if new_name not in plan.disposable}
    if sheet := kept.pop(blank_responses.NAME, None):
        yield Message("The response sheet that was there is kept as {path}", path=folder / sheet)
    if kept:
        files = short_list(list(kept.values()))
        yield Message("Files that may have been edited are kept under new names: {files}", files=files)
    if not plan.set_copy:
        return
    copy = folder / plan.set_copy
    if old is None:
        yield Message(
            "The set.json that was there cannot be read, and is kept as {path}. "
            "Any papers that were printed from it do not belong to the new set.",
            path=copy,
        )
        return
    yield Message(
        "The replaced set (seed {seed}) is kept as {path}, for `toukei grade`",
        seed=old.summary.seed,
        path=copy,
    )
    if changed:
        yield Message(
            "The papers have changed ({changed} of {total} versions). Mark any that were already handed out "
            "with {path}, not with the new set. To add a late student and keep everyone's paper, use "
            "`toukei reprint DIR --roster FILE` instead of --force.",
            changed=changed,
            total=len(old.summary.versions),
            path=copy,
        )
