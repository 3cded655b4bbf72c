"""Finding a student on the roster that a set was made from."""

from collections import Counter, defaultdict
from typing import NamedTuple

from toukei.classroom.sets.storage.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.people import Person, matching_key, spelling_key


class RosterEntry(NamedTuple):
    """A student of the roster, and the version that was printed for them."""

    place: int
    who: Person
    version: SavedVersion


class RosterIndex:
    """The students of a set's roster, by name and by number."""

    def __init__(self, saved: SavedSet) -> None:
        versions = {version.name: version for version in saved.versions}
        self.entries = [RosterEntry(i, who, versions[name]) for i, (who, name) in enumerate(saved.students)]
        self._sharing = Counter(entry.version.name for entry in self.entries)
        self._by_name: dict[str, list[RosterEntry]] = defaultdict(list)
        self._by_number: dict[str, list[RosterEntry]] = defaultdict(list)
        for entry in self.entries:
            name, number = map(matching_key, entry.who)
            self._by_name[name].append(entry)
            if number:
                self._by_number[number].append(entry)
        self.numbers_are_unique = all(len(entries) == 1 for entries in self._by_number.values())

    def has_name(self, name: str) -> bool:
        """Whether anybody has this name."""
        return matching_key(name) in self._by_name

    def find(self, who: Person, entered: SavedVersion | None) -> RosterEntry | None:
        """The student that a row is about, if its name, number and entered version leave no doubt."""
        name, number = map(matching_key, who)
        named, numbered = self._by_name.get(name, []), self._by_number.get(number, [])
        alike = [e for e in numbered if spelling_key(e.who.name) == spelling_key(who.name)]
        if len(alike) == 1:
            found = alike
        elif len(named) > 1:
            found = [e for e in named if (e in numbered if number else e.version is entered)]
        elif named:
            found = named
        elif number in self._by_name:  # The roster was a bare list of numbers.
            found = self._by_name[number]
        else:  # Another class has the same numbers, so against a name a number needs the student's own paper.
            found = [e for e in numbered if not name or (e.version is entered and self._has_own_version(e))]
        return found[0] if len(found) == 1 else None

    def _has_own_version(self, entry: RosterEntry) -> bool:
        return self._sharing[entry.version.name] == 1
