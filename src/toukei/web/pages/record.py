"""Saving a copy of the record, and merging one from another device."""

from datetime import date

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, download, redirect


def get(visit: Visit) -> Reply:
    match visit.text("as"):
        case "backup":
            return download(f"toukei-{date.today()}.sqlite", visit.session.backup())
        case "csv":
            return download(f"toukei-{date.today()}.csv", visit.session.answers_as_csv())
    return visit.page("record", progress=visit.session.progress())


def post(visit: Visit) -> Reply:
    with visit.uploads("file") as paths:
        if not paths:
            raise ToukeiError(Message("Choose a file first."))
        for path in paths:
            added = visit.session.merge(path)._asdict()
            visit.notify(
                visit.tr("Merged. New answers: {answers}; new or changed mock exams: {mocks}", **added)
            )
    return redirect(url("record"))
