"""The formats that a set is written in. Each is ``files(problem_set)`` in the module of its name."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback
from toukei.errors import ToukeiError
from toukei.i18n import Message

_FILE_PATTERNS = {
    "pdf": "paper-*.pdf",
    "bundle": "papers*.pdf",
    "sheets": "sheets*.pdf",
    "html": "quiz*.html",
    "moodle": "moodle*.xml",
    "mbz": "quiz*.mbz",
    "qti": "qti*.zip",
    "anki": "deck*.apkg",
    "markdown": "paper-*.md",
    "docx": "paper-*.docx",
}
"""For each format, the name of a file that only it writes."""

FORMATS = (*_FILE_PATTERNS, "json")
"""``json`` is ``set.json`` itself, and has no module here."""
PER_VERSION_FORMATS = ("pdf", "markdown", "docx")
"""Those that have files for each version, and not one file for all."""
_RANDOM_DRAW_FORMATS = ("moodle", "mbz", "qti")


class OutputFile(NamedTuple):
    """One file of a format, or a piece of one. An empty piece only tells of progress."""

    name: str
    content: bytes
    progress: float = 1.0
    """The share of the format's work that is done once this file is made."""
    is_continued: bool = False
    """Whether this is one more piece of a file that has been begun."""


def format_files(problem_set: ProblemSet, format_: str) -> Iterator[OutputFile]:
    """The files of one format. Its libraries are imported only now."""
    yield from import_module(f"{__name__}.{format_}").files(problem_set)


def write_formats(
    problem_set: ProblemSet, formats: Sequence[str], folder: Path, progress: ProgressCallback | None
) -> list[str]:
    """Write the files of these formats, and give their names."""
    names = []
    if (lms := [name for name in formats if name in _RANDOM_DRAW_FORMATS]) and not problem_set.same_templates:
        raise ToukeiError(
            Message(
                "{format} draws a version at random, so it cannot hold questions picked for each student",
                format=lms[0],
            )
        )
    for format_ in dict.fromkeys(formats):
        if progress:
            progress(format_, 0)
        for file in format_files(problem_set, format_):
            with (folder / file.name).open("ab" if file.is_continued else "wb") as stream:
                stream.write(file.content)
            names.append(file.name)
            if progress:
                progress(format_, file.progress)
    return list(dict.fromkeys(names))


def formats_of(file_names: list[str]) -> list[str]:
    """The formats that wrote these files.

    >>> formats_of(["key-A.md", "paper-A.md", "papers.pdf"])
    ['bundle', 'markdown']
    """
    patterns = _FILE_PATTERNS.items()
    return [
        format_ for format_, pattern in patterns if any(fnmatchcase(name, pattern) for name in file_names)
    ]
