"""The files of a set: how its page groups them, and saving one or a whole group."""

import re
import tempfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from toukei.classroom.sets.storage import set_file
from toukei.classroom.spreadsheets import blank_responses
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import Reply, Visit, download

_FOR_STUDENTS = {
    "papers.pdf": Message("Everyone's papers"),
    "late-papers.pdf": Message("The papers of the students who were added last"),
    "paper-*.pdf": Message("Papers"),
    "sheets.pdf": Message("Mark sheets"),
    "tables.pdf": Message.in_context("on a paper", "Statistical tables"),
    "paper-*.docx": Message("Papers"),
    "tables.docx": Message.in_context("on a paper", "Statistical tables"),
    "paper-*.md": Message("Papers"),
    blank_responses.NAME: Message("A table to type the answers in"),
}
_WITH_ANSWERS = {
    "keys.pdf": Message("Key and solutions"),
    "key-*.pdf": Message("Key and solutions"),
    "key-*.docx": Message("Key and solutions"),
    "key-*.md": Message("Key and solutions"),
    "quiz.html": Message("A web page for self-study"),
}


class FileGroup(NamedTuple):
    """Files that differ only in their version."""

    pattern: str
    """Their name, with ``*`` for the version."""
    title: Message
    has_answers: bool
    names: list[str]


def file_groups(folder: Path, saved: set_file.SavedSet) -> list[FileGroup]:
    """What was written for a set and is still in its folder."""
    present = {path.name for path in folder.iterdir() if path.is_file()}
    groups: dict[str, FileGroup] = {}
    for name in filter(present.__contains__, dict.fromkeys([*saved.files, blank_responses.NAME])):
        pattern = re.sub(r"-[A-Z]+(?=[-.])", "-*", name)
        usual = re.sub(r"(-new)?(-[0-9]+)?(?=\.)", "", pattern)
        title = _FOR_STUDENTS.get(usual) or _WITH_ANSWERS.get(usual) or Message("To import elsewhere")
        groups.setdefault(pattern, FileGroup(pattern, title, usual not in _FOR_STUDENTS, [])).names.append(
            name
        )
    return list(groups.values())


def get(visit: Visit) -> Reply:
    folder, wanted = set_folder(visit), visit.text("file")
    for group in file_groups(folder, set_file.read_set(folder / set_file.NAME)):
        names = [name for name in group.names if wanted in (name, group.pattern)]
        if len(names) == 1:
            return download(f"{folder.name}-{names[0]}", (folder / names[0]).open("rb"))
        if names:
            return _zipped(folder, group)
    raise ToukeiError(Message("This set has no such file."))


def _zipped(folder: Path, group: FileGroup) -> Reply:
    stream = tempfile.TemporaryFile()  # noqa: SIM115 - the server closes it when it has been sent
    with ZipFile(stream, "w") as archive:
        for name in group.names:
            archive.write(folder / name, name)
    stream.seek(0)
    return download(f"{folder.name}-{group.pattern.replace('-*', 's').replace('.', '-')}.zip", stream)
