"""The gradebook of the sets that are ticked."""

from markupsafe import Markup

from toukei.classroom.grading.term.gradebook import make_gradebook
from toukei.classroom.grading.term.gradebook_tables import GradebookTables
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.tutor.term_choice import chosen_names, chosen_term, marked_names
from toukei.web.visit import Reply, Visit, download


def get(visit: Visit) -> Reply:
    names, chosen, tables = marked_names(visit), chosen_names(visit), None
    if chosen:
        tables = GradebookTables(make_gradebook(chosen_term(visit), visit.tr), visit.tr)
    if wanted := visit.text("file"):
        if tables is None or (content := tables.files().get(wanted)) is None:
            raise ToukeiError(Message("There is no such page."))
        return download(wanted, content)
    return visit.page("tutor/gradebook", names=names, chosen=chosen, book=tables and Markup(tables.html()))
