"""Reading a set's filled-in mark sheets, and deciding what is in doubt."""

from collections.abc import Callable
from contextlib import ExitStack

from toukei.classroom.scanning.overview import describe_counts, list_unread, make_overview
from toukei.classroom.scanning.pile import Pile, open_pile
from toukei.classroom.scanning.scan_files import scan_files
from toukei.classroom.sets.storage import set_file
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.templating import url
from toukei.web.tutor.job import run_job
from toukei.web.tutor.print_choices import set_progress
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import Reply, Visit, redirect

_SHOWN_AT_ONCE = 24
"""Of the doubts, and of the missing numbers. Each has a picture to load; more follow as these are decided."""


def get(visit: Visit) -> Reply:
    folder = set_folder(visit)
    if set_file.read_set(folder / set_file.NAME).sheet is None:
        return visit.page("tutor/scan_no_sheets", set_name=folder.name)
    overview = make_overview(pile := Pile(folder), visit.tr)
    return visit.page(
        "tutor/scan",
        set_name=folder.name,
        set_id=pile.saved.id,
        pile=overview,
        names=overview.describe_sheets(visit.tr),
        unread=list_unread(overview.unread, visit.tr),
        most=_SHOWN_AT_ONCE,
    )


def post(visit: Visit) -> Reply:
    """Files to read, or one decision about a sheet."""
    folder, command = set_folder(visit), visit.text("do")
    here = url("tutor.scan", set=folder.name)
    if command == "read":
        return _read_uploads(visit, here)
    sheet = visit.number("sheet") or 0
    with open_pile(folder) as pile:
        if command == "answer":
            pile.decide_answer(sheet, visit.number("question") or 0, visit.text("choice", "?"))
        elif command == "number":
            pile.decide_number(sheet, visit.text("number"))
        elif command == "leave_out":
            pile.leave_out(sheet)
        elif command == "put_back":
            pile.put_back(sheet)
    return redirect(visit.back() or here)


def _read_uploads(visit: Visit, here: str) -> Reply:
    folder = set_folder(visit)
    with ExitStack() as stack:
        if not (paths := stack.enter_context(visit.uploads("file"))):
            raise ToukeiError(Message("Choose a file first."))
        uploads = stack.pop_all()  # The files outlive this request, until the work is done.

    def work(report: Callable[[str, float], None]) -> str:
        with uploads, open_pile(folder) as pile:
            visit.notify(visit.tr(describe_counts(scan_files(pile, paths, set_progress(visit, report)))))
        return here

    return run_job(visit, visit.tr("Read mark sheets"), work, back=here)
