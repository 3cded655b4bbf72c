"""Printing a stored set again, in another format, or for late students."""

import os
import shutil
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.classroom.formats import PER_VERSION_FORMATS, formats_of, write_formats
from toukei.classroom.sets.late_response_rows import append_rows
from toukei.classroom.sets.late_students import find_late_students
from toukei.classroom.sets.picking.extra_versions import add_versions
from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback, short_list
from toukei.classroom.sets.request import check_class_size, check_size
from toukei.classroom.sets.seats import seat_late_students
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.output_folder import draft_folder, numbered_paths
from toukei.classroom.sets.storage.restore import restore_set
from toukei.classroom.sets.storage.saved_questions import SavedSetWithQuestions, read_set_with_questions
from toukei.classroom.sets.storage.set_swap import digests_in, has_digest, swap_in
from toukei.classroom.sets.storage.set_writer import class_list, extended_set_json, write_set_json
from toukei.classroom.spreadsheets import blank_responses
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message


def reprint(
    folder: Path,
    formats: Sequence[str],
    open_bank: Callable[[], Bank],
    *,
    roster: Sequence[Person] = (),
    separate_tables: bool = False,
    progress: ProgressCallback | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Write a folder's set in these formats, with a paper for each new name. Gives it and the files.

    Without formats it writes PDF or, given a roster, whichever formats the folder has. The bank is opened
    only for new versions and for a format 1 set.
    """
    open_bank = cache(open_bank)
    with draft_folder(folder, exclusive=True) as draft:
        stored = read_set_with_questions(folder / set_file.NAME)
        saved = stored.summary
        formats = formats or (formats_of(saved.files) if roster else ["pdf"])
        late, notes = find_late_students([seat.person for seat in saved.students], roster)
        new_versions = 0 if saved.class_list else len(late)
        check_size(len(saved.versions) + new_versions, saved.count, data_only=not formats)
        check_class_size(len(saved.students) + len(late))
        problem_set = restore_set(stored, open_bank, separate_tables)
        if saved.class_list:
            seats = seat_late_students(saved.students, late, roster, [v.name for v in saved.versions])
            problem_set = replace(problem_set, students=problem_set.students + seats)
        elif late:
            first_paper = stored.plain_questions(stored.versions[0])
            problem_set = add_versions(problem_set, first_paper, late, open_bank(), progress)
        if roster:
            problem_set.notes.extend([*notes, _added_note(problem_set, len(late), new_versions)])
        papers = _write_papers(problem_set, stored, formats, draft, progress, only_new=bool(roster))
        if late and "bundle" in formats:
            papers.append(_write_late_papers(problem_set, len(late), draft))
        written = _put_in_place(problem_set, stored, papers, draft)
    return problem_set, [folder / name for name in written]


def _added_note(problem_set: ProblemSet, count: int, new_versions: int) -> Message:
    if not count:
        return Message("Everyone on the roster already has a version")
    added = [f"{version} {person.name}" for person, version in problem_set.students[-count:]]
    if not new_versions:
        return Message.plural(
            "Added {count} student: {students}",
            "Added {count} students: {students}",
            count,
            students=short_list(added),
        )
    return Message.plural(
        "Added {count} version: {versions}",
        "Added {count} versions: {versions}",
        count,
        versions=short_list(added),
    )


def _write_papers(
    problem_set: ProblemSet,
    stored: SavedSetWithQuestions,
    formats: Sequence[str],
    draft: Path,
    progress: ProgressCallback | None,
    *,
    only_new: bool,
) -> list[str]:
    """With ``only_new``, the folder's own formats are written only as far as new versions change them."""
    added = replace(problem_set, versions=problem_set.versions[len(stored.versions) :])
    present = formats_of(stored.summary.files) if only_new else []
    names = []
    try:
        for format_ in dict.fromkeys(formats):
            if format_ not in present:
                names += write_formats(problem_set, [format_], draft, progress)
            elif format_ in PER_VERSION_FORMATS:
                names += write_formats(added, [format_], draft, progress) if added.versions else []
            elif len(problem_set.students) > len(stored.summary.students):
                names += write_formats(problem_set, [format_], draft, progress)
    except (ValueError, ArithmeticError, LookupError) as error:  # A formula or chart was edited in the file.
        message = Message(
            "{path} holds a question that cannot be printed: {reason}",
            path=stored.path,
            reason=reason_for(error),
        )
        raise ToukeiError(message) from error
    return list(dict.fromkeys(names))


def _write_late_papers(problem_set: ProblemSet, count: int, draft: Path) -> str:
    """The new students' papers alone, so that nobody has to look for their pages. Gives the file's name."""
    from toukei.classroom.formats import bundle  # late: Typst and pypdf are slow to import

    (draft / bundle.LATE_NAME).write_bytes(bundle.papers_of(problem_set, problem_set.students[-count:]))
    return bundle.LATE_NAME


def _put_in_place(
    problem_set: ProblemSet, stored: SavedSetWithQuestions, papers: list[str], draft: Path
) -> list[str]:
    """Swap in the draft's papers with an updated ``set.json`` and response sheet, and give their names."""
    folder, saved = stored.path.parent, stored.summary
    replaceable = dict(saved.digests)
    papers = _rename_around_edits(papers, draft, folder, replaceable, problem_set.notes)
    written = digests_in(draft)
    digests = saved.digests | written
    added, late = problem_set.versions[len(saved.versions) :], problem_set.students[len(saved.students) :]
    if late:
        _extend_sheet(problem_set, stored, draft, replaceable, digests)
    names = [*papers, *(path.name for path in draft.glob(blank_responses.NAME))]
    fields = {**stored.fields, **problem_set.format_fields}
    if problem_set.mistakes != saved.mistakes:
        fields["mistakes"] = problem_set.mistakes
    if late and saved.class_list:
        fields["students"] = class_list(problem_set.students)
    write_set_json(extended_set_json(fields, added, dict.fromkeys([*saved.files, *papers]), digests), draft)
    swap_in(draft, [name for name in names if os.path.lexists(folder / name)], replaceable, keep_set=False)
    return names


def _rename_around_edits(
    papers: list[str], draft: Path, folder: Path, replaceable: dict[str, str], notes: list[Message]
) -> list[str]:
    """The papers' final names. One whose name is taken by a person's file becomes ``paper-A-new.md``."""
    fresh, names, taken = digests_in(draft), [], []
    for name in papers:
        usual = folder / name
        for path in chain([usual], numbered_paths(usual.with_stem(f"{usual.stem}-new"))):
            if has_digest(path, fresh[name]):
                replaceable[path.name] = fresh[name]
            if not os.path.lexists(path) or has_digest(path, replaceable.get(path.name)):
                break
        if path != usual:
            (draft / name).replace(draft / path.name)
            taken.append(name)
        names.append(path.name)
    if taken:
        notes.append(
            Message(
                "These files may have been edited, so they stay as they are, and the fresh copies have "
                "-new in their names: {files}",
                files=short_list(taken),
            )
        )
    return names


def _extend_sheet(
    problem_set: ProblemSet,
    stored: SavedSetWithQuestions,
    draft: Path,
    replaceable: dict[str, str],
    digests: dict[str, str],
) -> None:
    """Draft a response sheet with rows for the late students, unless that could spoil the present one."""
    name = blank_responses.NAME
    sheet, seats = stored.path.with_name(name), blank_responses.sheet_seats(problem_set)
    if not os.path.lexists(sheet) or has_digest(sheet, replaceable.get(name)):
        blank = blank_responses.blank_sheet(seats, stored.summary.count)
        (draft / name).write_bytes(blank)
        digests[name] = sha256(blank).hexdigest()
        return
    typed = sheet.read_bytes() if sheet.is_file() and not sheet.is_symlink() else b""
    if extended := append_rows(typed, seats, len(blank_responses.sheet_seats(stored.summary))):
        (draft / name).write_bytes(extended)
        shutil.copymode(sheet, draft / name)
        replaceable[name] = sha256(typed).hexdigest()  # The new sheet holds all of it.
    else:
        problem_set.notes.append(
            Message("{path} is left as it is. Add a row there for each new student.", path=sheet)
        )
