"""Starting a practice run of any kind."""

from toukei.study import PracticeFlow
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect

_MOST_QUESTIONS = 10_000


def post(visit: Visit) -> Reply:
    return go_to_run(visit, _start(visit), visit.back())


def go_to_run(visit: Visit, flow: PracticeFlow, back: str = "") -> Reply:
    """Open a run. ``back`` is where it leads when it is over, if not home."""
    return redirect(url("practice", run=visit.app.keep_run(flow).state.uid, back=back))


def _start(visit: Visit) -> PracticeFlow:
    session, seed = visit.session, visit.seed()
    match visit.text("mode"):
        case "resume":
            return session.resume_practice()
        case "placement":
            return session.start_placement(seed)
        case "today":
            return session.start_today(seed)
        case "quick":
            return session.start_quick(seed)
        case "learn":
            return session.start_learning(visit.text("topic"), seed)
        case "template":
            return session.start_template(visit.text("template"), seed)
        case "drill":
            return session.start_drill(visit.text("mistake"), seed=seed)
    if code := visit.text("code"):
        return session.start_question(code)
    count = visit.number("count", _MOST_QUESTIONS)
    return session.start_practice(visit.texts("topic"), visit.texts("template"), count, seed)
