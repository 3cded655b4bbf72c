"""The report on a finished mock exam."""

from toukei.web.pages.start import go_to_run
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    return visit.page("mock/report", view=visit.session.mock_report(visit.number("id") or 0))


def post(visit: Visit) -> Reply:
    return go_to_run(visit, visit.session.practise_after_mock(visit.number("id") or 0), visit.address)
