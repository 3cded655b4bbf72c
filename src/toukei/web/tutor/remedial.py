"""Making a set from what was missed in marked sets."""

from collections.abc import Callable

from toukei.classroom.grading.term.remedial import DEFAULT_COUNT, remedial_request
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import SetRequest, fresh_set_seed
from toukei.web.templating import url
from toukei.web.tutor.job import run_job
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.tutor.print_choices import LAYOUTS, chosen_layout, set_progress
from toukei.web.tutor.set_folders import new_set_folder
from toukei.web.tutor.term_choice import chosen_names, chosen_term, marked_names
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    names, chosen = marked_names(visit), chosen_names(visit)
    return visit.page("tutor/remedial", names=names, chosen=chosen, layouts=LAYOUTS, count=DEFAULT_COUNT)


def post(visit: Visit) -> Reply:
    term, bank, seed = chosen_term(visit), tutor_bank(visit).bank, visit.seed()
    base = SetRequest(
        seed=fresh_set_seed() if seed is None else seed,
        versions=visit.number("versions") or None,
        lang=term.sets[-1].saved.lang,
        title=visit.text("title").strip(),
        layout=chosen_layout(visit),
        separate_tables=bool(visit.text("separate_tables")),
    )
    count, for_each = visit.number("count") or DEFAULT_COUNT, visit.text("for") == "each"

    def work(report: Callable[[str, float], None]) -> str:
        request, notes = remedial_request(term, bank, base, count, for_each=for_each)
        folder = new_set_folder(visit, request.title)
        problem_set, _ = publish(bank, request, folder, ["bundle"], progress=set_progress(visit, report))
        notify_all(visit, (*term.notes, *notes, *problem_set.notes))
        return url("tutor.set", set=folder.name)

    back = url("tutor.remedial", sets=chosen_names(visit))
    return run_job(visit, visit.tr("Writing the files"), work, back=back)
