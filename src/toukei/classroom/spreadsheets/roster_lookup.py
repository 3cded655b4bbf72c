"""Finding a student on the roster that a set was made from."""

from collections import defaultdict

from toukei.classroom.sets.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.people import Person, matching_key, spelling_key


class RosterIndex:
    """The versions that were printed for somebody, by that student's name and number."""

    def __init__(self, saved: SavedSet) -> None:
        self.versions = [version for version in saved.versions if version.student]
        self._by_name: dict[str, list[SavedVersion]] = defaultdict(list)
        self._by_number: dict[str, list[SavedVersion]] = defaultdict(list)
        for version in self.versions:
            name, number = map(matching_key, version.owner)
            self._by_name[name].append(version)
            if number:
                self._by_number[number].append(version)
        self.numbers_are_unique = all(len(versions) == 1 for versions in self._by_number.values())

    def has_name(self, name: str) -> bool:
        """Whether anybody has this name."""
        return matching_key(name) in self._by_name

    def find_version(self, who: Person, entered: SavedVersion | None) -> SavedVersion | None:
        """The version printed for a student, if their name, number and entered version leave no doubt."""
        name, number = map(matching_key, who)
        named, numbered = self._by_name.get(name, []), self._by_number.get(number, [])
        alike = [v for v in numbered if spelling_key(v.owner.name) == spelling_key(who.name)]
        if len(alike) == 1:
            found = alike
        elif len(named) > 1:
            found = [v for v in named if (v in numbered if number else v is entered)]
        elif named:
            found = named
        elif number in self._by_name:  # The roster was a bare list of numbers.
            found = self._by_name[number]
        else:  # Another class has the same numbers, so against a name a number needs the version's support.
            found = [v for v in numbered if not name or v is entered]
        return found[0] if len(found) == 1 else None
