"""Making a set and writing it to a folder."""

import re
import shutil
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.classroom.sets import set_file
from toukei.classroom.sets.drawing import make_set
from toukei.classroom.sets.output_folder import numbered, refuse_existing, staged
from toukei.classroom.sets.problem_set import File, ProblemSet, ProgressCallback
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.spreadsheets import blank_responses
from toukei.errors import ToukeiError
from toukei.language import tr

FORMATS = ("pdf", "bundle", "html", "moodle", "qti", "anki", "markdown", "json")
"""Each but ``json``, which is ``set.json`` itself, is ``files`` in the module of its name."""
_OLD_SHEET, _OLD_SET = "responses-old", "set-old"


def publish(
    bank: Bank,
    request: SetRequest,
    folder: Path,
    formats: Sequence[str] = ("pdf",),
    *,
    overwrite: bool = False,
    progress: ProgressCallback | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Make the set, and write it with ``set.json`` and a blank response sheet. Gives it and its files."""
    formats = [name for name in dict.fromkeys(formats) if name != "json"]
    with staged(folder, overwrite=overwrite) as scratch:
        refuse_existing(folder / set_file.NAME, overwrite=overwrite)
        earlier = _earlier_set(folder)
        problem_set = make_set(bank, request, progress, data_only=not formats)
        names = write_formats(problem_set, formats, scratch, progress)
        set_file.write(problem_set, names, scratch)
        (scratch / blank_responses.NAME).write_bytes(
            blank_responses.blank_sheet(problem_set.versions, len(problem_set.versions[0].data))
        )
        if overwrite:
            problem_set.notes.extend(_keep_for_marking(folder, scratch, earlier))
    if earlier:
        problem_set.notes.extend(_remove(folder, set(earlier.files) - set(names)))
    return problem_set, [folder / name for name in (*names, set_file.NAME, blank_responses.NAME)]


def write_formats(
    problem_set: ProblemSet, formats: Sequence[str], folder: Path, progress: ProgressCallback | None
) -> list[str]:
    """Write the files of these formats, and give their names."""
    names = []
    for format_ in formats:
        for file in files(problem_set, format_):
            (folder / file.name).write_bytes(file.content)
            names.append(file.name)
            if progress:
                progress(format_, file.done)
    return list(dict.fromkeys(names))


def files(problem_set: ProblemSet, format_: str) -> Iterator[File]:
    """The files of one format. Its libraries are imported only now."""
    yield from import_module(f"toukei.classroom.formats.{format_}").files(problem_set)


def set_for(folder: Path, responses: Path) -> tuple[Path, list[str]]:
    """The set that marks a response sheet, with a note if the sheet was kept from a replaced set."""
    if folder.is_file():
        return folder, []
    current = folder / set_file.NAME
    old = re.match(f"{_OLD_SHEET}(-[0-9]+)?", responses.name)
    if not old or not responses.parent.samefile(folder):
        return current, []
    if (kept := folder / f"{_OLD_SET}{old[1] or ''}.json").is_file():
        return kept, [tr(f"前の問題セット {kept} で採点しました", f"Marked by the replaced set, {kept}")]
    return current, [
        tr(
            "置き換える前の問題セットが残っていないため、今の問題セットで採点しました",
            "The replaced set was not kept, so this is marked by the present one",
        )
    ]


def _earlier_set(folder: Path) -> set_file.SavedSet | None:
    try:
        return set_file.read_set(folder / set_file.NAME)
    except ToukeiError:
        return None


def _keep_for_marking(folder: Path, scratch: Path, earlier: set_file.SavedSet | None) -> Iterator[str]:
    """A class's answers cannot be made again, so even --force keeps them, and the key that marks them."""
    sheet = folder / blank_responses.NAME
    blank = earlier and blank_responses.blank_sheet(earlier.versions, earlier.count)
    filled = sheet.is_file() and sheet.read_bytes() != blank
    pairs = zip(numbered(sheet.with_stem(_OLD_SHEET)), numbered(folder / f"{_OLD_SET}.json"), strict=True)
    old_sheet, old_set = next(pair for pair in pairs if not any(path.exists() for path in pair))
    if filled:
        shutil.copyfile(sheet, scratch / old_sheet.name)
        yield tr(
            f"入力済みの解答シートは {old_sheet} に残しました",
            f"The response sheet that was there is kept as {old_sheet}",
        )
    # The papers may have been sat, with the answers somewhere else or not yet typed.
    if earlier and (
        filled or (folder / set_file.NAME).read_bytes() != (scratch / set_file.NAME).read_bytes()
    ):
        shutil.copyfile(folder / set_file.NAME, scratch / old_set.name)
        yield tr(
            f"前の問題セット（シード {earlier.seed}）は {old_set} に残しました。採点に使えます",
            f"The replaced set (seed {earlier.seed}) is kept as {old_set}, for `toukei grade`",
        )


def _remove(folder: Path, names: set[str]) -> Iterator[str]:
    """Papers left from a replaced set would be marked by the wrong key. Gives a note for any that stay."""
    for path in sorted(path for path in folder.iterdir() if path.name in names):
        try:
            path.unlink()
        except OSError as error:
            yield tr(
                f"前の問題セットの {path} を削除できません（{error.strerror}）",
                f"{path} belongs to the replaced set and cannot be removed: {error.strerror}",
            )
