"""The language, the colours and how numbers are answered."""

from toukei.i18n import LANGS
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    return visit.page("settings")


def post(visit: Visit) -> Reply:
    changes: dict[str, object] = {}
    if (lang := visit.text("lang")) in LANGS:
        changes["lang"] = lang
    if (theme := visit.text("theme")) in ("auto", "light", "dark"):
        changes["web_theme"] = theme
    if typed := visit.text("typed"):
        changes["typed"] = typed == "yes"
    visit.app.change_settings(**changes)
    return redirect(visit.back() or url())
