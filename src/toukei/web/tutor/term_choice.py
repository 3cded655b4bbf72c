"""The marked sets that a gradebook or a remedial set is made from, which the field ``sets`` names."""

from pathlib import Path

from toukei.classroom.grading import kept_results
from toukei.classroom.grading.term.joined_sets import Term, read_term
from toukei.web.tutor.set_folders import set_folder, set_names
from toukei.web.visit import Visit


def marked_names(visit: Visit) -> list[str]:
    """The sets that have results, in the order that they were made."""
    folders = [visit.app.sets_folder / name for name in set_names(visit)]
    marked = [folder for folder in folders if (folder / kept_results.FOLDER).is_dir()]
    return [folder.name for folder in sorted(marked, key=_made_at)]


def chosen_names(visit: Visit) -> list[str]:
    """The sets that are ticked or, before any choice has been made, all that have results."""
    return visit.texts("sets") or ([] if visit.text("chosen") else marked_names(visit))


def chosen_term(visit: Visit) -> Term:
    """The chosen sets, joined by student."""
    return read_term([set_folder(visit, name) for name in chosen_names(visit)], visit.tr.lang)


def _made_at(folder: Path) -> int:
    """The time of its oldest file. Reprinting and marking change only some of them."""
    return min(path.lstat().st_mtime_ns for path in folder.iterdir())
