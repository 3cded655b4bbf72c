"""Search, which follows each keystroke."""

from toukei.web.templating import url
from toukei.web.visit import NOTHING, Reply, Visit

_PREVIEWED = 3
"""So many of the first rows show their definition or formula."""


def get(visit: Visit) -> Reply:
    session, words = visit.session, visit.text("q").strip()
    rows = session.search(words) if words else ()
    previews = {
        index: session.search_preview(words, index)
        for index, row in enumerate(rows[:_PREVIEWED])
        if row.kind in ("term", "formula")
    }
    draw, template = (visit.fragments, "search_results") if visit.text("live") else (visit.page, "search")
    return draw(
        template,
        address=url("search", q=words),
        words=words,
        rows=rows,
        previews=previews,
        references=session.reference_pages(),
    )


def post(visit: Visit) -> Reply:
    """The empty page asks for this, so that the lessons are read before the first word is typed."""
    visit.session.warm_up()
    return NOTHING
