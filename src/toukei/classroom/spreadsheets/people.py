"""A student's name and number, and how to tell whether two rows are about one student."""

import re
from functools import cache
from typing import NamedTuple

from toukei.classroom.spreadsheets.vocabulary import words
from toukei.i18n import Message
from toukei.text_folding import fold_text

MAX_NAME = 100


class Person(NamedTuple):
    """A student's name, and their number if the table has one."""

    name: str
    number: str = ""

    @property
    def label(self) -> str:
        """How a message names them.

        >>> Person("林", "008").label, Person("林").label, Person("", "008").label
        ('林 (008)', '林', '008')
        """
        name, number = self.name[:MAX_NAME], self.number[:MAX_NAME]
        return f"{name} ({number})" if name and number and name != number else name or number

    @property
    def fault(self) -> Message | None:
        """Why the name or number cannot be printed, if it cannot."""
        if max(map(len, self)) <= MAX_NAME:
            return None
        return Message("the name is past the limit of {limit} characters", limit=MAX_NAME)

    @property
    def has_rounded_number(self) -> bool:
        """Whether a spreadsheet has saved a long number as 2.02601E+11, which many students then share."""
        return bool(re.fullmatch(r"[0-9](\.[0-9]+)?E\+[0-9]+", self.number, re.IGNORECASE))


def matching_key(text: str) -> str:
    """A name or a number for comparing. A spreadsheet drops leading zeros, and ours writes =1 as '=1.

    >>> [matching_key(text) for text in ("００７", "7.0", "'=1", "Ai Ito")]
    ['7', '7', '=1', 'aiito']
    """
    text = fold_text(text).removeprefix("'")
    return (digits[1].lstrip("0") or "0") if (digits := re.fullmatch(r"([0-9]+)(?:\.0+)?", text)) else text


def spelling_key(name: str) -> str:
    """A name for comparing, in which 髙橋 is 高橋. Those may be two people, unless they share a number."""
    return matching_key(name).translate(_plain_characters())


@cache
def _plain_characters() -> dict[int, str]:
    selectors = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)], "")  # They pick a glyph.
    return selectors | {ord(other): forms[0] for forms in words("character_variants") for other in forms[1:]}


class SeenStudents:
    """The students of a table so far. Namesakes are two people only if each has a number of their own."""

    def __init__(self, *, numbers_are_unique: bool) -> None:
        self._numbers_are_unique = numbers_are_unique
        self._by_number: dict[tuple[str, str], int] = {}
        self._by_name: dict[str, dict[str, int]] = {}

    def first_row(self, who: Person, row: int) -> int:
        """Record the student of a row, and give the number of the first row that was about them."""
        name, number = map(matching_key, who)
        namesakes = self._by_name.setdefault(name, {})
        if number:
            key = number, "" if self._numbers_are_unique else spelling_key(who.name)
            first = self._by_number.setdefault(key, namesakes.get("", row))
        else:
            first = next(iter(namesakes.values()), row)
        namesakes.setdefault(number, first)
        return first


def shared_number_fault(who: Person, other: Person, other_row: int) -> Message | None:
    """The fault of two rows that were taken for one student's, if their names disagree."""
    if not who.name or not other.name or spelling_key(who.name) == spelling_key(other.name):
        return None
    return Message(
        "{student} has the number or the paper of {other} in row {row}. Mend one, or delete a row.",
        student=who.label,
        other=other.label,
        row=other_row,
    )
