"""The tutor's draft paper, which is kept in a file beside the sets."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, reduce
from pathlib import Path
from threading import Lock

import msgspec

from toukei.bank.bank import Bank
from toukei.classroom.sets.picking.draft import Draft, DraftEditor
from toukei.classroom.sets.picking.earlier_sets import merge_seen, read_earlier_sets
from toukei.classroom.sets.problem_set import SeenQuestions
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.output_folder import numbered_paths
from toukei.files import write_whole
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.tutor.set_folders import set_names
from toukei.web.visit import Visit

_NAME = "draft.json"
_changing = Lock()


def read_draft(visit: Visit) -> Draft:
    """The draft, without the topics and sets that are gone. A damaged file is set aside."""
    path, draft = visit.app.sets_folder / _NAME, Draft(lang=visit.tr.lang, formats=["bundle"])
    try:
        draft = msgspec.json.decode(path.read_bytes(), type=Draft)
    except FileNotFoundError:
        pass
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        aside = next(p for p in numbered_paths(path.with_stem("draft-damaged")) if not p.exists())
        path.rename(aside)
        visit.notify(visit.tr("The draft could not be read. It is kept as {path}.", path=aside))
    bank, sets = tutor_bank(visit).bank, set_names(visit)
    draft.exclude = [topic for topic in draft.exclude if topic in bank.topics]
    draft.up_to = draft.up_to if draft.up_to in bank.topics else ""
    draft.avoid = [name for name in draft.avoid if name in sets]
    draft.made_as = draft.made_as if draft.made_as in sets else ""
    return draft


@contextmanager
def changing_draft(visit: Visit) -> Iterator[Draft]:
    """The draft, which is saved if the block ends well."""
    with _changing:
        yield (draft := read_draft(visit))
        write_whole(visit.app.sets_folder / _NAME, msgspec.json.format(msgspec.json.encode(draft)))


def editor_for(visit: Visit, draft: Draft) -> DraftEditor:
    """The draft with the bank, and with the questions of the sets that it avoids."""
    bank = tutor_bank(visit).bank
    paths = [visit.app.sets_folder / name / set_file.NAME for name in draft.avoid]
    seen = [_questions_of(path, path.stat().st_mtime_ns, visit.app.bank) for path in paths]
    return DraftEditor(draft, bank, reduce(merge_seen, seen, {}))


@lru_cache(maxsize=200)
def _questions_of(path: Path, changed: int, bank: Bank) -> SeenQuestions:
    return read_earlier_sets([path], lambda: bank)
