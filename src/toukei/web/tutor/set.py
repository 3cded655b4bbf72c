"""One set: its files, its students, and printing it again."""

from collections.abc import Callable, Sequence

from toukei.classroom.sets.reprint import reprint
from toukei.classroom.sets.storage import set_file
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.render.plain.inline import one_line
from toukei.web.templating import url
from toukei.web.tutor.download import file_groups
from toukei.web.tutor.draft_file import changing_draft
from toukei.web.tutor.job import run_job
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.tutor.print_choices import OFFERED_FORMATS, chosen_formats, require_formats, set_progress
from toukei.web.tutor.roster_upload import uploaded_students
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import NOTHING, Reply, Visit


def get(visit: Visit) -> Reply:
    folder = set_folder(visit)
    saved = set_file.read_set(folder / set_file.NAME)
    return visit.page(
        "tutor/set",
        name=folder.name,
        folder=folder.absolute(),
        saved=saved,
        students=saved.students,
        groups=file_groups(folder, saved),
        formats=OFFERED_FORMATS,
    )


def post(visit: Visit) -> Reply:
    """Write more formats, or papers for late students."""
    folder, action = set_folder(visit), visit.text("do")
    here = url("tutor.set", set=folder.name)
    formats = require_formats(chosen_formats(visit)) if action == "reprint" else []
    roster = () if formats else uploaded_students(visit) if action == "roster" else (_typed_student(visit),)
    if not formats and not roster:
        return NOTHING

    def work(report: Callable[[str, float], None]) -> str:
        problem_set, _ = reprint(
            folder,
            formats,
            lambda: tutor_bank(visit).bank,
            roster=roster,
            progress=set_progress(visit, report),
        )
        _add_to_next_paper(visit, [seat.person for seat in problem_set.students], roster)
        notify_all(visit, problem_set.notes)
        return here

    return run_job(visit, visit.tr("Writing the files"), work, back=here)


def _add_to_next_paper(visit: Visit, students: Sequence[Person], roster: Sequence[Person]) -> None:
    """If the draft is for this set's class, its roster gains the late students too."""
    if roster:
        with changing_draft(visit) as draft:
            if draft.students and set(draft.students) <= set(students):
                draft.students += [who for who in roster if who in students and who not in draft.students]


def _typed_student(visit: Visit) -> Person:
    student = Person(*(one_line(visit.text(field)).strip() for field in ("name", "number")))
    if fault := student.fault if student.name else Message("there is no name"):
        raise ToukeiError(fault)
    return student
