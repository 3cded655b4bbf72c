"""The exam date, the minutes a day and the plan, which follows the two fields as they are typed."""

from toukei.errors import ToukeiError
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    return visit.page("plan", view=visit.session.plan(), is_saved=True)


def post(visit: Visit) -> Reply:
    session, day, minutes = visit.session, visit.text("date"), visit.text("minutes")
    try:
        preview = session.plan(day, minutes)
    except ToukeiError as error:
        return visit.fragments("plan_days", view=None, refusal=visit.tr(error.describe()))
    if visit.text("live"):
        return visit.fragments("plan_days", view=preview, is_saved=False)
    session.save_plan(day, minutes)
    visit.notify(visit.tr("The plan is saved."))
    return redirect(url("plan"))
