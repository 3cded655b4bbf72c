"""The printed tables, over the question."""

from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.stats.distributions.printed_tables import F_AREAS
from toukei.web.visit import Reply, Visit

_TABS = (
    ("N(0,1)", "normal", 0),
    ("t", "t", 0),
    ("χ²", "chi2", 0),
    *((f"F {float(area)}", "f", index) for index, area in enumerate(F_AREAS)),
)
"""Each tab's title, the name of its tables, and which of them it shows."""


def get(visit: Visit) -> Reply:
    """They open at the first, never at the one that the question needs: choosing is the skill."""
    tab = min(visit.number("tab") or 0, len(_TABS) - 1)
    _, name, index = _TABS[tab]
    table = statistical_tables([name], visit.tr.lang)[index]
    return visit.fragments("tables", titles=[title for title, _, _ in _TABS], tab=tab, table=table)
