"""One solution from a practice run, a mock exam or the notebook, with its neighbours a tap away."""

from toukei.study import ReviewFlow
from toukei.web.pages.notebook import filter_of
from toukei.web.pages.start import go_to_run
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    flow = _open(visit)
    previous, following = _neighbours(visit, flow)
    back = visit.back() or url()
    return visit.page("review", view=flow.view(), previous=previous, following=following, back=back)


def post(visit: Visit) -> Reply:
    if answer := visit.text("bookmark"):
        visit.session.toggle_bookmark(answer)
        return redirect(visit.address)
    flow = _open(visit)
    run = flow.retry_same() if visit.text("do") == "same" else flow.retry_with_new_numbers()
    return go_to_run(visit, run, visit.address)


def _open(visit: Visit) -> ReviewFlow:
    session, index = visit.session, visit.number("index") or 0
    if uid := visit.text("run"):
        return session.review_practice(visit.app.run(uid), index)
    if mock := visit.number("mock"):
        return session.review_mock(mock, index)
    return session.review_answer(visit.text("answer"))


def _neighbours(visit: Visit, flow: ReviewFlow) -> list[str]:
    """The addresses of the solutions before and after this one; empty at either end."""
    kept = {name: visit.text(name) for name in ("run", "mock", "show", "topic", "back")}
    if flow.state.source == "answer":
        rows = visit.session.notebook_neighbours(flow.state.key, filter_of(visit))
        return [row and url("review", **kept, answer=row) for row in rows]
    indexes = flow.state.index - 1, flow.state.index + 1
    return [url("review", **kept, index=i) if 0 <= i < flow.state.total else "" for i in indexes]
