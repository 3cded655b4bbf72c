"""What a header's cells mean, and which columns say who a row is about."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.vocabulary import any_word, is_word
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text

_KINDS = (
    "name",
    "vague_name",
    "family_name",
    "given_name",
    "student_number",
    "seat_number",
    "version",
    "submission_time",
    "email",
    "all_answers",
)
_NUMBERING_OR_REMARK = re.compile(r"^q?[0-9]+[.)](?=[^0-9(])|(?<=.)\(.*\)[:*.?]*$")


class ColumnMeaning(NamedTuple):
    """The list of ``vocabulary.yaml`` that has a column's heading, and whether a sentence surrounds it."""

    kind: str
    is_prompt: bool = False


def bare_heading(cell: str) -> str:
    """A heading, folded, without numbering, a remark in brackets or punctuation.

    >>> bare_heading("1. 氏名（漢字）*")
    '氏名'
    """
    return _NUMBERING_OR_REMARK.sub("", fold_text(cell)).replace("_", "").strip(":*.?【】")


@lru_cache(maxsize=4096)
def column_meaning(cell: str) -> ColumnMeaning:
    """What a heading means. Its kind is empty if it is none that we know."""
    whole = bare_heading(cell)
    opening = any_word("prompt_opening").match(whole)
    word = bare_heading(any_word("prompt_ending").split(whole[opening.end() if opening else 0 :])[0])
    return ColumnMeaning(next((kind for kind in _KINDS if any_word(kind).fullmatch(word)), ""), word != whole)


def find_columns(header: Row, kind: str) -> list[int]:
    """The columns of a kind or, if it is only in prompts, the first that asks for it."""
    found = [
        (i, meaning) for i, cell in enumerate(header.cells) if (meaning := column_meaning(cell)).kind == kind
    ]
    return [i for i, meaning in found if not meaning.is_prompt] or [i for i, _ in found[:1]]


def find_column(header: Row, kind: str) -> int | None:
    """The first column of a kind, if there is one."""
    return next(iter(find_columns(header, kind)), None)


class StudentColumns:
    """The columns that say who a row is about."""

    def __init__(self, header: Row, rows: Sequence[Row] = ()) -> None:
        choices = _name_choices(header)
        filled = (columns for columns in choices if any(row.cell(columns[0]) for row in rows))
        self.names = next(filled, choices[0] if choices else ())
        """One column, or those of the family name and the given name."""
        number = find_column(header, "student_number")
        self.numbers_are_unique = number is not None
        self.number = find_column(header, "seat_number") if number is None else number
        self.main = self.names[0] if self.names else self.number
        """Where to point in a message; None if the header has neither names nor numbers."""
        self.has_plain_heading = any(not column_meaning(header.cells[c[0]]).is_prompt for c in choices)
        """Whether some names are headed by a word. A sentence might be only a title."""

    def read_person(self, row: Row) -> Person:
        """The row's student."""
        return Person(" ".join(filter(None, map(row.cell, self.names))), row.cell(self.number))

    def non_student_label(self, row: Row, who: Person) -> str:
        """The words that make a row an example, the key or a summary; empty if it is a student's."""
        beside = (row.cell(0), who.number)
        for label in dict.fromkeys((who.name, *beside)):
            if is_word(label, "example_row"):
                return label
        labels = (who.name,) if who.name and not is_word(who.name, "head_count") else beside
        return next((label for label in labels if is_word(bare_heading(label), "summary_row")), "")


def _name_choices(header: Row) -> list[tuple[int, ...]]:
    """The columns that could give the name, the likeliest first."""
    meanings = list(map(column_meaning, header.cells))
    vague = [i for i, meaning in enumerate(meanings) if meaning.kind == "vague_name"]
    family, given = find_columns(header, "family_name"), find_columns(header, "given_name")
    if family and not given:  # In 名字 | 名前, the second is the given name.
        given, vague = vague[:1], vague[1:]
    # Microsoft Forms puts the account's name after its email. If the form asks for a name too, that is Name2.
    is_export = find_column(header, "submission_time") is not None
    account = [i for i in vague[:1] if is_export and i and meanings[i - 1].kind == "email"]
    taken = {bare_heading(header.cells[i]) for i in vague}
    second = [i for i, cell in enumerate(header.cells) if taken and bare_heading(cell).rstrip("12") in taken]
    singles = [*find_columns(header, "name"), *(i for i in second if not meanings[i].kind), *vague]

    def doubts(columns: tuple[int, ...]) -> tuple[bool, ...]:
        is_reading = bool(any_word("name_reading").search(fold_text(header.cells[columns[0]])))
        return is_reading, columns[0] in account, meanings[columns[0]].is_prompt

    return sorted([*((i,) for i in singles), *zip(family, given, strict=False)], key=doubts)


def not_a_student_note(row: Row, label: str) -> Message:
    """The note on a row that is left out for its label."""
    return row.locate(Message("`{label}` is not a student, so the row is left out", label=label[:40]))


def repeated_header_note(row: Row) -> Message:
    """The note on a header that came along when two tables were pasted together."""
    return row.locate(Message("the header is repeated here, so the row is left out"))
