"""The tutor's first page: the sets that have been made."""

from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    names = sorted(path.parent.name for path in visit.app.sets_folder.glob("*/set.json"))
    return visit.page("tutor/home", names=names, folder=visit.app.sets_folder)
