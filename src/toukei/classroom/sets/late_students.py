"""Finding which students of a roster have no version in a set yet."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from toukei.classroom.spreadsheets.people import Person, matching_key, spelling_key
from toukei.i18n import Message


def find_late_students(
    owners: Sequence[Person], roster: Sequence[Person]
) -> tuple[list[Person], list[Message]]:
    """The roster's students who own no version, in its order, and notes on what the tutor should confirm.

    Names are matched before numbers, because a name put into the middle of a list can renumber the rest.
    """
    matcher = _Matcher([owner for owner in owners if owner.name], roster)
    numbers_in_roster = {_number(student) for student in roster}

    def could_be_renumbered(owner: Person, student: Person) -> bool:
        """False for a namesake: their number differs, and the owner's has gone to nobody else."""
        return not owner.number or not student.number or _number(owner) in numbers_in_roster

    matcher.match(_name_and_number, _name_and_number)
    matcher.match(_spelling_and_number, _spelling_and_number)
    matcher.match(_name, _name, could_be_renumbered)
    matcher.match(_name, _number)  # The first roster was a bare list of numbers,
    matcher.match(_number, _name)  # or this one is.
    notes = []
    late, numbers_in_set = [], {_number(owner): owner for owner in owners if owner.number}
    for student in matcher.students:
        if owner := numbers_in_set.get(_number(student)):
            notes.append(
                Message(
                    "The number {number} is already on the paper of {owner}, so that of {name} has none",
                    number=student.number,
                    owner=owner.name,
                    name=student.name,
                )
            )
        late.append(Person(student.name) if owner else student)
    return late, notes


class _Matcher:
    """The owners of versions and the students of a roster who have not yet been paired."""

    def __init__(self, owners: Sequence[Person], students: Sequence[Person]) -> None:
        self.owners, self.students = list(owners), list(students)

    def match(
        self,
        owner_key: Callable[[Person], Hashable],
        student_key: Callable[[Person], Hashable],
        allowed: Callable[[Person, Person], bool] = lambda owner, student: True,
    ) -> None:
        """Pair off those whose keys are equal and not empty."""
        waiting: defaultdict[Hashable, list[Person]] = defaultdict(list)
        for owner in self.owners:
            waiting[owner_key(owner)].append(owner)
        unpaired = []
        for student in self.students:
            candidates = waiting[key] if (key := student_key(student)) else []
            if found := next((owner for owner in candidates if allowed(owner, student)), None):
                candidates.remove(found)
            else:
                unpaired.append(student)
        self.owners, self.students = [owner for owners in waiting.values() for owner in owners], unpaired


def _name(person: Person) -> str:
    return matching_key(person.name)


def _number(person: Person) -> str:
    return matching_key(person.number)


def _name_and_number(person: Person) -> tuple[str, str]:
    return _name(person), _number(person)


def _spelling_and_number(person: Person) -> tuple[str, str] | None:
    return (spelling_key(person.name), _number(person)) if person.number else None
