"""A lesson's movable figure at another of its values."""

from toukei.web.visit import NOTHING, Reply, Visit


def get(visit: Visit) -> Reply:
    slider = visit.session.move_slider(visit.text("id"), visit.number("position") or 0)
    return visit.fragments("lesson_slider", slider=slider) if slider else NOTHING
