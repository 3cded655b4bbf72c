"""The ways into practice. Each gives the view of its first question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import fresh_seed
from toukei.question.model import Question
from toukei.tui.practice import Practice
from toukei.tui.view import View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

ROUND = 10
"""The questions in a run of one's own choosing."""


def today(app: "Toukei") -> View:
    """What helps most today."""
    return Practice(app, "today", app.coach.today(fresh_seed(), app.lang)).start()


def placement(app: "Toukei") -> View:
    """The short first round."""
    return Practice(app, "placement", app.coach.placement(fresh_seed(), app.lang)).start()


def chosen(
    app: "Toukei", entries: Sequence[TemplateEntry], count: int | None = None, seed: int | None = None
) -> View:
    """Questions from these templates."""
    run = app.coach.chosen(entries, count or ROUND, fresh_seed() if seed is None else seed, app.lang)
    return Practice(app, "practice", run).start()


def same(app: "Toukei", question: Question) -> View:
    """A missed question as it was shown."""
    return Practice(app, "retry_same", app.coach.retry(question)).start()


def fresh(app: "Toukei", question: Question) -> View:
    """A question's template with new numbers."""
    return Practice(app, "again", app.coach.retry_fresh(question, fresh_seed(), app.lang)).start()


def drill(app: "Toukei", mistake: str) -> View:
    """Questions that offer a mistake."""
    return Practice(app, "drill", app.coach.drill(mistake, fresh_seed(), app.lang)).start()
