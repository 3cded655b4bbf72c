"""Which version each student of a class list gets."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from toukei.classroom.spreadsheets.people import Person


class Seat(NamedTuple):
    """A student, and the name of the version that they get."""

    person: Person
    version: str


def deal_seats(students: Sequence[Person], version_names: Sequence[str]) -> tuple[Seat, ...]:
    """The versions dealt in turn, so that neighbours in the list get different ones."""
    return tuple(map(Seat, students, cycle(version_names)))


def seat_late_students(
    seats: Sequence[Seat], late: Sequence[Person], roster: Sequence[Person], version_names: Sequence[str]
) -> tuple[Seat, ...]:
    """A seat for each late student: the rarest version that their neighbours in the roster do not have."""
    version_of, uses = dict(seats), Counter(seat.version for seat in seats)
    place_of = {student: place for place, student in enumerate(roster)}
    added = []
    for student in late:
        place = place_of.get(student, len(roster))
        beside = [version_of.get(neighbour) for neighbour in roster[max(0, place - 1) : place + 2]]
        *_, version = min((name in beside, uses[name], name) for name in version_names)
        version_of[student] = version
        uses[version] += 1
        added.append(Seat(student, version))
    return tuple(added)
