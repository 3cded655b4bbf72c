"""The printed tables, over the question."""

from toukei.render.statistical_tables import TABLE_TABS, captioned_table
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    """They open at the first, never at the one that the question needs: choosing is the skill."""
    tab = min(visit.number("tab") or 0, len(TABLE_TABS) - 1)
    table = captioned_table(TABLE_TABS[tab], visit.tr.lang)
    return visit.fragments("tables", titles=[each.title for each in TABLE_TABS], tab=tab, table=table)
