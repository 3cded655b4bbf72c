"""Typing a class's answers, or its marks for written work, and correcting them."""

from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.typed_rows import TypedRow
from toukei.web.tutor.marks import keep_and_go, marks_address, open_marker
from toukei.web.visit import Reply, Visit

_SPARE_ROWS = 3
_SPARE_ROWS_WITHOUT_ROSTER = 20


def get(visit: Visit) -> Reply:
    marker = open_marker(visit)
    spare = _SPARE_ROWS if marker.saved.students else _SPARE_ROWS_WITHOUT_ROSTER
    return visit.page(
        "tutor/answers",
        set_name=marker.path.parent.name,
        saved=marker.saved,
        points=marker.saved.points,
        rows=marker.typed_rows() + [TypedRow(Person(""), "", [])] * spare,
    )


def post(visit: Visit) -> Reply:
    marker = open_marker(visit)
    people = map(Person, visit.texts("name"), visit.texts("number"))
    pairs = enumerate(zip(people, visit.texts("version"), strict=False), 1)
    marker.read_typed_rows([TypedRow(who, version, visit.texts(f"row{n}")) for n, (who, version) in pairs])
    return keep_and_go(visit, marker, marks_address(marker))
