"""The candidate's commonest mistakes."""

from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    return visit.page("habits", habits=visit.session.habits())
