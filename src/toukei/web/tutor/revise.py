"""Reading a set's questions, and making a new set in which some of them are changed."""

from collections.abc import Callable
from functools import partial

from toukei.classroom.sets.points import read_points_list
from toukei.classroom.sets.publish import publish_set
from toukei.classroom.sets.revise import Revision, revised_formats, revised_set
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.saved_questions import problem_spans, read_set_with_questions
from toukei.web.templating import url
from toukei.web.tutor.draft_file import editor_for, read_draft
from toukei.web.tutor.job import run_job
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.tutor.print_choices import LAYOUTS, chosen_layout, set_progress
from toukei.web.tutor.set_folders import new_set_folder, set_folder
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    folder, bank = set_folder(visit), tutor_bank(visit).bank
    stored = read_set_with_questions(folder / set_file.NAME)
    version = stored.decode_version(visit.text("version"), lambda: bank)
    problems = []
    for span in problem_spans(stored.plain_questions(version)):
        parts = version.questions[span]
        entry = bank.entries.get(parts[0].template)
        title = entry.title(visit.tr.lang) if entry else parts[0].template
        problems.append((span.start + 1, title, parts, stored.summary.points[span]))
    return visit.page(
        "tutor/revise",
        set_name=folder.name,
        saved=stored.summary,
        version=version.name,
        problems=problems,
        layouts=LAYOUTS,
    )


def post(visit: Visit) -> Reply:
    folder, bank = set_folder(visit), tutor_bank(visit).bank
    saved = set_file.read_set(folder / set_file.NAME)
    changes = {n: visit.text(f"change{n}") for n in range(1, saved.count + 1) if visit.texts(f"change{n}")}

    def place(number: int) -> tuple[int, int]:
        """A problem that is sent to another's place goes past that one."""
        wanted, present = visit.number(f"place{number}") or 0, list(changes).index(number) + 1
        return wanted or present, (wanted or present) - present

    revision = Revision(
        redraw=tuple(number for number, change in changes.items() if change == "redraw"),
        swap=tuple((number, "") for number, change in changes.items() if change == "swap"),
        remove=tuple(number for number, change in changes.items() if change == "remove"),
        order=tuple(sorted(changes, key=place)),
        problem_points={number: read_points_list(visit.text(f"points{number}")) for number in changes},
        layout=chosen_layout(visit),
        title=visit.text("title"),
        avoid=editor_for(visit, read_draft(visit)).earlier,
    )
    out = new_set_folder(visit, revision.title or saved.title)

    def work(report: Callable[[str, float], None]) -> str:
        progress = set_progress(visit, report)
        make = partial(revised_set, folder, revision, bank, progress)
        problem_set, _ = publish_set(make, out, revised_formats(saved, revision), progress=progress)
        notify_all(visit, problem_set.notes)
        visit.notify(
            visit.tr("This is a new set. Papers that were printed before belong to {old}.", old=folder.name)
        )
        return url("tutor.set", set=out.name)

    return run_job(visit, visit.tr("Writing the files"), work, back=url("tutor.revise", set=folder.name))
