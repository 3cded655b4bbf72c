"""Finding a student on the roster that a set was made from."""

from collections import defaultdict

from toukei.classroom.sets.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.people import Person, compared


class Register:
    """The versions that were printed for somebody."""

    def __init__(self, saved: SavedSet) -> None:
        self.roster = [version for version in saved.versions if version.student]
        self._names: dict[str, list[SavedVersion]] = defaultdict(list)
        self._numbers: dict[str, list[SavedVersion]] = defaultdict(list)
        for version in self.roster:
            name, number = map(compared, version.owner)
            self._names[name].append(version)
            if number:
                self._numbers[number].append(version)

    def has(self, name: str) -> bool:
        """Whether anybody has this name."""
        return compared(name) in self._names

    def paper_of(self, who: Person, typed: SavedVersion | None) -> SavedVersion | None:
        """Their own version, if the row leaves no doubt who they are."""
        name, number = map(compared, who)
        named, numbered = self._names.get(name, []), self._numbers.get(number, [])
        if len(named) > 1:
            found = [v for v in named if (v in numbered if number else v is typed)]
        elif named:
            found = named
        elif number in self._names:  # The roster was a bare list of numbers.
            found = self._names[number]
        else:  # Another class has the same numbers, so against a name a number needs the version's support.
            found = [v for v in numbered if not name or v is typed]
        return found[0] if len(found) == 1 else None
