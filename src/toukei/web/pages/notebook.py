"""The mistake notebook."""

from toukei.study.views.pages import NotebookFilter
from toukei.web.pages.start import go_to_run
from toukei.web.visit import Reply, Visit

_ROWS = 30


def get(visit: Visit) -> Reply:
    session, only, offset = visit.session, filter_of(visit), visit.number("offset") or 0
    return visit.page(
        "notebook",
        view=session.notebook(_ROWS, offset, only),
        only=only,
        offset=offset,
        size=_ROWS,
        chapters=session.chapter_names(),
    )


def post(visit: Visit) -> Reply:
    return go_to_run(visit, visit.session.retry_notebook(filter_of(visit)), visit.address)


def filter_of(visit: Visit) -> NotebookFilter:
    """The filter that an address holds."""
    match visit.text("show"):
        case "unsolved" | "bookmarked" as show:
            return NotebookFilter(show, visit.text("topic"))
    return NotebookFilter("missed", visit.text("topic"))
