"""Copying a template, and editing the copy's wording beside its check messages and a preview."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from toukei.bank.authoring.template_copy import copy_name, copy_template
from toukei.bank.authoring.wording import with_wording, wording_fields
from toukei.bank.check.one_template import check_template
from toukei.bank.errors import TemplateError
from toukei.bank.loading import yaml_reader
from toukei.bank.selection import fresh_seed
from toukei.classroom.sets.storage.output_folder import numbered_paths
from toukei.errors import ToukeiError
from toukei.files import write_whole
from toukei.i18n import LANGS, Message
from toukei.question.model import Question
from toukei.web.templating import url
from toukei.web.tutor.draft_file import changing_draft, editor_for, read_draft
from toukei.web.tutor.own_bank import own_files, own_folder, tutor_bank
from toukei.web.visit import Reply, Visit, redirect

_CHECKED_SEEDS = 40


def get(visit: Visit) -> Reply:
    path, bank, seed = _own_file(visit), tutor_bank(visit).bank, visit.seed()
    lang = next((lang for lang in LANGS if lang == visit.text("paper_lang")), read_draft(visit).lang)
    source, seed = _source(path), fresh_seed() if seed is None else seed
    fields, parts = [], tuple[Question, ...]()
    with suppress(TemplateError):  # The check reports it.
        fields = [] if visit.text("whole") else list(enumerate(wording_fields(source, str(path))))
        parts = bank.questions(bank.entry_at(path), seed, lang)
    faults = check_template(bank, path, _CHECKED_SEEDS).faults
    query = {
        "template": visit.text("template"),
        "seed": seed,
        "paper_lang": lang,
        "whole": visit.text("whole"),
    }
    return visit.page(
        "tutor/wording",
        address=url("tutor.wording", **query),
        query=query,
        path=path,
        source=source,
        digest=_digest(source),
        fields=[(place, field) for place, field in fields if field.lang in ("", lang)],
        parts=parts,
        faults=[visit.tr(fault.describe()).replace(f"{path.parent}{os.sep}", "") for fault in faults],
        checked=_CHECKED_SEEDS,
    )


def post(visit: Visit) -> Reply:
    if original := visit.text("copy"):
        return _copy(visit, original)
    path, action = _own_file(visit), visit.text("do")
    if action == "delete":
        path.unlink()
        return redirect(url("tutor.browse"))
    _save(visit, path)
    query = {name: visit.text(name) for name in ("template", "seed", "paper_lang", "whole")}
    match action:
        case "add":
            with changing_draft(visit) as draft:
                editor_for(visit, draft).add_code(f"{query['template']}@{visit.seed()}")
            return redirect(url("tutor.draft"))
        case "redraw":
            query["seed"] = ""
        case "whole" | "fields":
            query["whole"] = "1" if action == "whole" else ""
        case "ja" | "en":
            query["paper_lang"] = action
    return redirect(url("tutor.wording", **query))


def _copy(visit: Visit, original: str) -> Reply:
    bank = tutor_bank(visit).bank
    entry = bank.entry(original)
    path = next(
        path
        for path in numbered_paths(own_folder(visit) / copy_name(entry))
        if not os.path.lexists(path) and path.stem not in bank.entries
    )
    copy_template(bank, entry, path, visit.tr)
    visit.notify(visit.tr("This is your own copy. The original stays as it is."))
    return redirect(url("tutor.wording", template=path.stem))


def _save(visit: Visit, path: Path) -> None:
    """A text with a fault is saved too, so that nothing typed is lost."""
    source = _source(path)
    if visit.text("digest") != _digest(source):
        raise ToukeiError(
            Message(
                "The file has changed since this page was opened. Copy what you typed, and reload the page."
            )
        )
    if visit.texts("source"):
        edited = visit.text("source").replace("\r\n", "\n")
    else:
        places = range(len(wording_fields(source, str(path))))
        texts = {place: visit.text(f"text{place}") for place in places if visit.texts(f"text{place}")}
        edited = with_wording(source, str(path), texts)
    if len(content := edited.encode()) > yaml_reader.MAX_FILE_BYTES:
        problem = Message("is larger than the limit of {size:,} kB", size=yaml_reader.MAX_FILE_BYTES // 1000)
        raise ToukeiError(Message("the file {problem}", problem=problem))
    if edited != source:
        write_whole(path, content)


def _own_file(visit: Visit) -> Path:
    if path := own_files(visit).get(visit.text("template")):
        return path
    raise ToukeiError(Message("There is no such page."))


def _source(path: Path) -> str:
    return yaml_reader.read_text(path).replace("\r\n", "\n").replace("\r", "\n")


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()
