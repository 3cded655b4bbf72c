"""Reading the roster that a form has sent."""

from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.roster import read_roster
from toukei.i18n import Message
from toukei.web.visit import Visit


def uploaded_students(visit: Visit) -> tuple[Person, ...]:
    """The students in the field ``file``, if one was chosen. The next page says how they were read."""
    with visit.uploads("file") as paths:
        if not paths:
            return ()
        roster = read_roster(paths[0], visit.text("tab").strip() or None)
    visit.notify(visit.tr(Message.join([*roster.notes, roster.summary], "\n")))
    return roster.students
