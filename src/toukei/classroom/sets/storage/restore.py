"""A stored set made ready to be printed again."""

from collections.abc import Callable

from toukei.bank.bank import Bank
from toukei.classroom.sets.problem_set import ProblemSet, tables_needed
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.saved_questions import SavedSetWithQuestions
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.table_rows import letters

_OWN_FIELDS = {*set_file.SavedSet.__struct_encode_fields__, "full_questions", "pictures"} - {"sheet"}


def restore_set(
    stored: SavedSetWithQuestions, open_bank: Callable[[], Bank], separate_tables: bool = False
) -> ProblemSet:
    """The set with its questions decoded. The bank is opened only for a format 1 set."""
    saved, notes = stored.summary, []
    if any(version.name != letters(index) for index, version in enumerate(saved.versions)):
        # The names go into the names of files.
        raise ToukeiError(Message("{path}: a version has been renamed", path=stored.path))
    versions, text_only = stored.decode_versions(open_bank)
    if text_only:
        notes.append(
            Message(
                "These questions are printed from their stored text, because their templates have changed or "
                "are missing (your own need --bank DIR): {numbers}",
                numbers=Message.comma_list(text_only),
            )
        )
    return ProblemSet(
        id=saved.id,
        title=saved.title,
        instructions=saved.instructions,
        lang=saved.lang,
        seed=saved.seed,
        versions=versions,
        points=saved.points,
        layout=saved.layout,
        students=saved.students,
        avoided=saved.avoided,
        topics=saved.topics,
        chapters=saved.chapters,
        mistakes=saved.mistakes,
        tables=tables_needed(versions),
        separate_tables=separate_tables or not {"tables.pdf", "tables.docx"}.isdisjoint(saved.files),
        format_fields={name: raw for name, raw in stored.fields.items() if name not in _OWN_FIELDS},
        notes=notes,
    )
