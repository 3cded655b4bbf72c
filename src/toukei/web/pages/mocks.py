"""Before a mock exam: the rules, the unfinished exam and the finished ones."""

from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    return visit.page("mock/menu", view=visit.session.mock_menu())


def post(visit: Visit) -> Reply:
    if visit.text("do") == "discard":
        visit.session.discard_mock()
        return redirect(url("mocks"))
    visit.session.open_mock(visit.seed(), half=visit.text("do") == "half")  # The next page takes it over.
    return redirect(url("mock"))
