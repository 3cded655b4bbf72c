"""Telling who is who across several lists of one class."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from toukei.classroom.spreadsheets.people import Person, matching_key, spelling_key


class StudentRegister:
    """Everyone met so far. People are joined only when nothing speaks against it."""

    def __init__(self) -> None:
        self.people: list[Person] = []
        self._by_number: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._lists_with: list[set[int]] = []
        self._list_count = 0

    def enrol(self, people: Sequence[Person]) -> list[int]:
        """The place in ``self.people`` of each person of one list. No two of them get the same place."""
        self._list_count += 1
        namesakes = Counter(_keys(who)[0] for who in people)
        places = []
        for who in people:
            found = self._candidates(who, has_namesake=namesakes[_keys(who)[0]] > 1)
            if len(found) != 1:
                found = [len(self.people)]
                self.people.append(who)
                self._lists_with.append(set())
            self._record(found[0], who)
            places.append(found[0])
        return places

    def possible_duplicates(self) -> Iterator[tuple[Person, Person]]:
        """Pairs who share a number or a name and are never in one list, and so may be one student."""
        spellings: dict[str, list[int]] = defaultdict(list)
        for name, places in self._by_name.items():
            spellings[spelling_key(name)] += places
        groups = (*self._by_number.values(), *spellings.values())
        for first, second in sorted({pair for places in groups for pair in pairwise(sorted(set(places)))}):
            if not self._lists_with[first] & self._lists_with[second]:
                yield self.people[first], self.people[second]

    def _candidates(self, who: Person, *, has_namesake: bool) -> list[int]:
        name, number = _keys(who)

        def free(places: list[int]) -> list[int]:
            return [place for place in places if self._list_count not in self._lists_with[place]]

        # Classes share seat numbers, so the names must agree too.
        numbered = [
            place
            for place in free(self._by_number.get(number, []))
            if not name or spelling_key(_keys(self.people[place])[0]) in ("", spelling_key(name))
        ]
        if numbered or has_namesake:
            return numbered
        named = free(self._by_name.get(name, []))
        without_number = [place for place in named if not _keys(self.people[place])[1]]
        return without_number if number or without_number else named

    def _record(self, place: int, who: Person) -> None:
        known = self.people[place]
        if _keys(who)[0] and not _keys(known)[0]:
            known = Person(who.name, known.number or known.name)
        self.people[place] = Person(known.name, known.number or who.number)
        self._lists_with[place].add(self._list_count)
        for key, index in zip(_keys(who), (self._by_name, self._by_number), strict=True):
            if key and place not in index[key]:
                index[key].append(place)


def _keys(who: Person) -> tuple[str, str]:
    """The name and the number for comparing. A list of bare numbers has them in place of names."""
    name, number = map(matching_key, who)
    if name == number or (not number and re.fullmatch(r"[a-z-]{0,3}[0-9][0-9a-z-]*", name)):
        return "", name
    return name, number
