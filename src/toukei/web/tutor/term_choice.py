"""The marked sets that a gradebook or a remedial set is made from, which the field ``sets`` names."""

from toukei.classroom.grading.kept_results import first_marked
from toukei.classroom.grading.term.joined_sets import Term, read_term
from toukei.web.tutor.set_folders import set_folder, set_names
from toukei.web.visit import Visit


def marked_names(visit: Visit) -> list[str]:
    """The sets that have results, in the order that they were first marked."""
    times = {name: first_marked(visit.app.sets_folder / name) for name in set_names(visit)}
    return [name for _, name in sorted((time, name) for name, time in times.items() if time is not None)]


def chosen_names(visit: Visit) -> list[str]:
    """The sets that are ticked or, before any choice has been made, all that have results."""
    return visit.texts("sets") or ([] if visit.text("chosen") else marked_names(visit))


def chosen_term(visit: Visit) -> Term:
    """The chosen sets, joined by student."""
    return read_term([set_folder(visit, name) for name in chosen_names(visit)], visit.tr.lang)
