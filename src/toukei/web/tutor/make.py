"""How the draft is to be printed, and making the set."""

from collections.abc import Callable

from toukei.bank.errors import Location
from toukei.bank.text.free_text import parse_free_text
from toukei.classroom.sets.picking.draft import Draft
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import MAX_INSTRUCTIONS, MAX_TITLE, MAX_VERSIONS, fresh_set_seed
from toukei.i18n import LANGS, Translator
from toukei.web.templating import url
from toukei.web.tutor.draft_file import changing_draft, editor_for, read_draft
from toukei.web.tutor.job import run_job
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.print_choices import (
    LAYOUTS,
    OFFERED_FORMATS,
    chosen_formats,
    chosen_layout,
    require_formats,
    set_progress,
)
from toukei.web.tutor.roster_upload import uploaded_students
from toukei.web.tutor.set_folders import new_set_folder
from toukei.web.visit import NOTHING, Reply, Visit, redirect

_HERE = url("tutor.make")


def get(visit: Visit) -> Reply:
    return visit.page(
        "tutor/make",
        draft=read_draft(visit),
        layouts=LAYOUTS,
        formats=OFFERED_FORMATS,
        limits={"title": MAX_TITLE, "instructions": MAX_INSTRUCTIONS, "versions": MAX_VERSIONS},
    )


def post(visit: Visit) -> Reply:
    """The form is sent at each edit too, so that nothing typed is lost."""
    action = visit.text("do")
    with changing_draft(visit) as draft:
        if action in ("roster", "no-roster"):
            students = list(uploaded_students(visit))
            if action == "roster" and not students:
                return NOTHING
            draft.students = students
            return redirect(_HERE)
        _read_form(visit, draft)
    return _make(visit, draft) if action == "make" else NOTHING


def _read_form(visit: Visit, draft: Draft) -> None:
    draft.title, draft.instructions = visit.text("title"), visit.text("instructions").replace("\r\n", "\n")
    draft.lang = next((lang for lang in LANGS if lang == visit.text("paper_lang")), draft.lang)
    draft.versions = visit.number("versions", MAX_VERSIONS) or 1
    draft.one_version_each = bool(visit.text("each"))
    draft.layout, draft.formats = chosen_layout(visit), chosen_formats(visit)
    draft.separate_tables = bool(visit.text("separate_tables"))


def _make(visit: Visit, draft: Draft) -> Reply:
    parse_free_text(draft.instructions, Location())
    editor, formats, seed = editor_for(visit, draft), require_formats(draft.formats), visit.seed()
    request = editor.request(fresh_set_seed() if seed is None else seed)
    folder = new_set_folder(visit, draft.title or Translator(draft.lang)("Statistics problems"))

    def work(report: Callable[[str, float], None]) -> str:
        problem_set, _ = publish(editor.bank, request, folder, formats, progress=set_progress(visit, report))
        notify_all(visit, problem_set.notes)
        with changing_draft(visit) as latest:
            latest.made_as = folder.name
        return url("tutor.set", set=folder.name)

    return run_job(visit, visit.tr("Writing the files"), work, back=_HERE)
