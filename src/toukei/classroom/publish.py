"""Making a set and writing it to a folder."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from toukei.bank.catalog import Bank
from toukei.classroom import blank_sheet, set_file
from toukei.classroom.dealer import make_set
from toukei.classroom.folder import numbered, refuse_existing, staged
from toukei.classroom.problem_set import File, ProblemSet, Progress
from toukei.classroom.request import Request
from toukei.errors import ToukeiError

FORMATS = ("pdf", "html", "moodle", "qti", "anki", "markdown", "json")
"""Each but ``json``, which is ``set.json`` itself, is ``files`` in the module of its name."""


def publish(
    bank: Bank,
    request: Request,
    folder: Path,
    formats: Sequence[str] = ("pdf",),
    *,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Make the set, and write it with ``set.json`` and a blank response sheet. Gives it and its files."""
    if unknown := set(formats) - set(FORMATS):
        raise ToukeiError(f"there is no format `{min(unknown)}`. The formats are {', '.join(FORMATS)}.")
    formats = [name for name in dict.fromkeys(formats) if name != "json"]
    with staged(folder, overwrite=overwrite) as scratch:
        refuse_existing(folder / set_file.NAME, overwrite=overwrite)
        earlier = _earlier_set(folder)
        problem_set = make_set(bank, request, progress, data_only=not formats)
        names = []
        for format_ in formats:
            for file in files(problem_set, format_):
                (scratch / file.name).write_bytes(file.content)
                names.append(file.name)
                if progress:
                    progress(format_, file.done)
        with (scratch / set_file.NAME).open("wb") as stream:
            stream.writelines(set_file.chunks(problem_set, names))
        rows = [(version.student, version.name) for version in problem_set.versions]
        sheet = blank_sheet.blank_sheet(rows, len(problem_set.versions[0].data))
        (scratch / blank_sheet.NAME).write_bytes(sheet)
        if overwrite and (kept := _keep_responses(folder, scratch, earlier)):
            problem_set.notes.append(f"The response sheet that was there is kept as {kept}")
    if earlier:
        problem_set.notes.extend(_remove(folder, set(earlier.files) - set(names)))
    return problem_set, [folder / name for name in (*names, set_file.NAME, blank_sheet.NAME)]


def files(problem_set: ProblemSet, format_: str) -> Iterator[File]:
    """The files of one format. Its libraries are imported only now."""
    yield from import_module(f"toukei.classroom.formats.{format_}").files(problem_set)


def _earlier_set(folder: Path) -> set_file.SavedSet | None:
    try:
        return set_file.read_set(folder)
    except ToukeiError:
        return None


def _keep_responses(folder: Path, scratch: Path, earlier: set_file.SavedSet | None) -> Path | None:
    """A set can be made again from its seed, but a class's answers cannot, so even --force keeps them."""
    if not (sheet := folder / blank_sheet.NAME).is_file():
        return None
    content = sheet.read_bytes()
    if earlier:
        rows = [(version.student or "", version.name) for version in earlier.versions]
        if content == blank_sheet.blank_sheet(rows, earlier.count):
            return None
    kept = next(path for path in numbered(sheet.with_stem("responses-old")) if not path.exists())
    (scratch / kept.name).write_bytes(content)
    return kept


def _remove(folder: Path, names: set[str]) -> Iterator[str]:
    """Papers left from a replaced set would be marked by the wrong key. Gives a note for any that stay."""
    for path in sorted(path for path in folder.iterdir() if path.name in names):
        try:
            path.unlink()
        except OSError as error:
            yield f"{path} belongs to the replaced set and cannot be removed: {error.strerror}"
