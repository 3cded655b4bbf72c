"""The tutor's first page: the sets that have been made."""

from toukei.web.tutor.set_folders import list_sets
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    return visit.page("tutor/home", sets=list_sets(visit), folder=visit.app.sets_folder.absolute())
