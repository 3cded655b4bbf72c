"""The home page, and the links that go straight to questions: ``?topic=T`` and ``?code=C``."""

from toukei.web.pages import start
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    if visit.text("code") or visit.text("topic") or visit.text("template"):
        return start.post(visit)
    session = visit.session
    return visit.page("home", view=session.home(), faults=session.template_faults())
