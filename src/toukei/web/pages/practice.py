"""A practice run: its lessons, examples, questions, feedback and summary, all at one address."""

from toukei.errors import ToukeiError
from toukei.study import PracticeFlow
from toukei.study.views.practice import (
    PracticeClosedView,
    PracticeExampleView,
    PracticeFeedbackView,
    PracticeLessonView,
    PracticeQuestionView,
    PracticeSummaryView,
    PracticeView,
)
from toukei.web.pages.start import go_to_run
from toukei.web.templating import url
from toukei.web.visit import NOTHING, Reply, Visit, redirect

_TEMPLATES = {
    PracticeLessonView: "practice/lesson",
    PracticeExampleView: "practice/example",
    PracticeQuestionView: "practice/question",
    PracticeFeedbackView: "practice/feedback",
    PracticeSummaryView: "practice/summary",
}
_COMMANDS = {
    "give_up": PracticeFlow.give_up,
    "hint": PracticeFlow.hint,
    "next": PracticeFlow.next,
    "test_out": PracticeFlow.test_out,
    "admit_guess": PracticeFlow.admit_guess,
    "again": PracticeFlow.again,
    "finish": PracticeFlow.finish,
}


def get(visit: Visit) -> Reply:
    flow = visit.app.run(visit.text("run"))
    return _show(visit, flow, flow.view())


def post(visit: Visit) -> Reply:
    flow, command = visit.app.run(visit.text("run")), visit.text("do")
    if command == "tick":
        flow.tick()
        flow.draw_ahead()
        return NOTHING
    if command == "retry_missed":
        return go_to_run(visit, flow.retry_missed(), visit.back())
    with flow.turn_at(visit.number("step")) as is_current:
        if not is_current:
            visit.notify(visit.tr("This practice has moved on in another window."))
            return _show(visit, flow, flow.view())
        if command == "lesson":
            return redirect(url("lesson", id=flow.open_lesson().id, back=visit.address))
        if command == "answer":
            return _answer(visit, flow)
        if command in _COMMANDS:
            return _show(visit, flow, _COMMANDS[command](flow))
    if command == "bookmark":
        visit.session.toggle_bookmark(flow.state.answer_uid)
    elif command in ("type", "choose"):
        visit.app.change_settings(typed=command == "type")
    return _show(visit, flow, flow.view())


def _answer(visit: Visit, flow: PracticeFlow) -> Reply:
    """A refusal is shown beside the answer, which stays as it was given."""
    if option := visit.number("option"):
        return _show(visit, flow, flow.choose(option))
    refusal = (
        visit.tr("Type a number first.") if visit.texts("typed") else visit.tr("Choose an option first.")
    )
    if typed := visit.text("typed").strip():
        try:
            return _show(visit, flow, flow.type_answer(typed))
        except ToukeiError as error:
            refusal = visit.tr(error.describe())
    return _show(visit, flow, flow.view(), refusal)


def _show(visit: Visit, flow: PracticeFlow, view: PracticeView, refusal: str = "") -> Reply:
    if isinstance(view, PracticeClosedView):
        return redirect(visit.back() or url())
    flow.tick()
    is_same_step = visit.number("step") == flow.state.step
    return visit.page(
        _TEMPLATES[type(view)],
        view=view,
        run=flow.state.uid,
        back=visit.back(),
        chosen=visit.number("option") if is_same_step else None,
        typed=visit.text("typed") if is_same_step else "",
        just_hinted=visit.text("do") == "hint",
        refusal=refusal,
    )
