"""A lesson, a primer or a formula sheet."""

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    if not visit.session.has_page(name := visit.text("id")):
        raise ToukeiError(Message("There is no such page."))
    lesson = visit.session.lesson(name)
    for flow in visit.app.runs.values():
        flow.catch_up()
        flow.note_lesson_opened(lesson.id)
    return visit.page("lesson", lesson=lesson, back=visit.back())
