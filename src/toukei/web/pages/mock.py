"""Sitting a mock exam. Opening this page takes the exam over from any other window."""

import os

from toukei.study.views.mock import TAKEN_OVER, MockReportView, MockStoppedView, MockView
from toukei.web.templating import url
from toukei.web.visit import NOTHING, Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    if visit.app.mock:
        visit.app.mock[1].pause()  # It saves the seconds that the other window has used.
    if (flow := visit.session.resume_mock()) is None:
        return redirect(url("mocks"))
    hold = os.urandom(8).hex()
    visit.app.mock = hold, flow
    return _show(visit, hold, flow.tick())


def post(visit: Visit) -> Reply:
    hold, flow = visit.app.mock or ("", None)
    command = visit.text("do")
    if command == "leave":
        if flow and hold == visit.text("hold"):
            flow.pause()
        return NOTHING
    if flow is None:  # The server has been restarted.
        return redirect(url("mock"))
    if hold != visit.text("hold"):
        return _show(visit, hold, MockStoppedView(visit.tr(TAKEN_OVER)))
    if (place := visit.number("place")) is not None:
        return _show(visit, hold, flow.go_to(place))
    match command:
        case "tick":
            flow.tick()
            flow.draw_ahead()
            return _show(visit, hold, flow.view(), "mock/clock")
        case "choose":
            return _show(visit, hold, flow.choose(visit.number("option")), "mock/marks")
        case "clear":
            view = flow.choose(None)
        case "flag":
            view = flow.toggle_flag()
        case "pause":
            view = flow.pause()
        case "hand_in":
            view = flow.hand_in()
        case _:
            view = flow.view()
    return _show(visit, hold, view)


def _show(visit: Visit, hold: str, view: MockView, fragments: str = "") -> Reply:
    if isinstance(view, MockReportView | MockStoppedView):
        if notice := view.notice if isinstance(view, MockReportView) else view.reason:
            visit.notify(notice)
        return redirect(url("report", id=view.id) if isinstance(view, MockReportView) else url("mocks"))
    if fragments:
        return visit.fragments(fragments, view=view)
    return visit.page("mock/question", address=url("mock"), view=view, hold=hold)
