"""Finding a student on the roster that a set was made from."""

from collections import defaultdict

from toukei.classroom.people import Person
from toukei.classroom.rows import folded
from toukei.classroom.set_file import SavedSet, SavedVersion
from toukei.render.spreadsheet import as_text


class Register:
    """The versions that were printed for somebody."""

    def __init__(self, saved: SavedSet) -> None:
        self.roster = [version for version in saved.versions if version.student]
        self._names: dict[str, list[SavedVersion]] = defaultdict(list)
        self._numbers: dict[str, list[SavedVersion]] = defaultdict(list)
        for version in self.roster:
            name, number = version.owner
            self._names[_name(name)].append(version)
            if number:
                self._numbers[_number(number)].append(version)

    def paper_of(self, who: Person, typed: SavedVersion | None) -> SavedVersion | None:
        """Their own version: by name, with the number or the version between namesakes; or else by number."""
        numbered = self._numbers.get(_number(who.number), []) if who.number else []
        # A roster can be a bare list of numbers.
        found = self._names.get(_name(who.name)) or numbered or self._names.get(_name(who.number), [])
        if len(found) > 1:
            found = [v for v in found if any(v is n for n in numbered)] or [v for v in found if v is typed]
        return found[0] if len(found) == 1 else None

    @staticmethod
    def same_name(a: str, b: str) -> bool:
        """Whether they differ only in how they were typed."""
        return _name(a) == _name(b)


def _name(text: str) -> str:
    return folded(as_text(text))  # The blank sheet writes =1 as '=1.


def _number(text: str) -> str:
    return folded(text).lstrip("0")  # A spreadsheet drops them.
