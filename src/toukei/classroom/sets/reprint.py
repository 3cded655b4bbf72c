"""A saved set printed again, or in another format."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from toukei.bank.bank import Bank
from toukei.classroom.sets import set_file
from toukei.classroom.sets.output_folder import refuse_existing, staged
from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback, Version
from toukei.classroom.sets.publish import write_formats
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.spreadsheets.rows import letters
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.language import tr
from toukei.question.model import Question
from toukei.render.question_data import question_data


def reprint(
    bank: Bank,
    folder: Path,
    formats: Sequence[str],
    separate_tables: bool,
    progress: ProgressCallback | None = None,
) -> tuple[ProblemSet, list[Path]]:
    """Add these formats to a set's folder. Only the set's own files are replaced."""
    saved = set_file.read_set(folder / set_file.NAME)
    SetRequest(seed=saved.seed, versions=len(saved.versions)).check(saved.count, data_only=False)
    printed = msgspec.json.decode((folder / set_file.NAME).read_bytes())["versions"]
    versions = []
    for index, (version, stored) in enumerate(zip(saved.versions, printed, strict=True)):
        if version.name != letters(index):  # It goes into the names of files.
            raise ToukeiError(
                tr(f"{folder}: 版の名前が変更されています", f"{folder}: a version has been renamed")
            )
        data = [msgspec.Raw(msgspec.json.encode(question)) for question in stored["questions"]]
        questions = [_redrawn(bank, question, saved.lang) for question in stored["questions"]]
        versions.append(Version(version.name, version.owner, data, questions))
    problem_set = ProblemSet(
        title=saved.title,
        instructions=saved.instructions,
        lang=saved.lang,
        seed=saved.seed,
        versions=versions,
        topics=saved.topics,
        chapters=saved.chapters,
        mistakes=saved.mistakes,
        separate_tables=separate_tables or "tables.pdf" in saved.files,
        notes=[],
    )
    with staged(folder, overwrite=True) as scratch:
        names = write_formats(problem_set, list(dict.fromkeys(formats)), scratch, progress)
        for name in names:
            refuse_existing(folder / name, overwrite=name in saved.files)
        set_file.write(problem_set, list(dict.fromkeys([*saved.files, *names])), scratch)
    return problem_set, [folder / name for name in names]


def _redrawn(bank: Bank, stored: dict[str, Any], lang: Lang) -> Question:
    """The stored question with its typesetting, which ``set.json`` does not hold."""
    code = str(stored.get("code"))
    if (seed := code.rpartition("@")[2][:20]).isdecimal():
        question = bank.question(stored["template"], int(seed), lang)
        if _on_paper(question_data(question)) == _on_paper(stored):
            return question
    raise ToukeiError(
        tr(
            f"{code} は、この問題セットを作った後にテンプレートが変わったため、同じ問題を再現できません。"
            "採点はできます。印刷には、手元のファイルか新しい問題セットを使ってください。",
            f"{code} cannot be had as it was printed: its template has changed since the set was made. "
            "The set can still be marked; to print, use the files that you have or make a new one.",
        )
    )


def _on_paper(data: dict[str, Any]) -> object:
    """What must not differ. A solution may have been improved."""
    return data.get("text"), [option.get("text") for option in data["options"]], data["answer"]
