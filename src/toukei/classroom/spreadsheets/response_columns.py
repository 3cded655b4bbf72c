"""Which column of a response sheet holds what."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from toukei.classroom.spreadsheets.student_columns import (
    StudentColumns,
    bare_heading,
    column_meaning,
    find_column,
    find_columns,
)
from toukei.classroom.spreadsheets.vocabulary import any_word
from toukei.i18n import Message
from toukei.table_rows import Row
from toukei.text_folding import fold_text


def header_rank(row: Row) -> int:
    """How surely the row heads the students and their answers: 0 if it does not."""
    students = StudentColumns(row)
    has_answers = 1 in _question_numbers(row).values() or find_column(row, "all_answers") is not None
    is_header = students.main is not None and has_answers
    return is_header * (1 + students.has_plain_heading)


def describe_missing_heading(rows: Sequence[Row]) -> Message | str:
    """What the likeliest header lacks, in a sheet that has none."""
    for row in rows:
        if StudentColumns(row).main is not None:
            return Message("In row {row} no column is question 1.", row=row.number)
        if len(numbers := _question_numbers(row)) == len(set(numbers.values())) > 1:
            return Message("In row {row} no column is the name.", row=row.number)
    return ""


class ResponseColumns:
    """The columns of a response sheet for a set of ``count`` questions."""

    def __init__(self, header: Row, rows: Sequence[Row], count: int) -> None:
        self.header, self.students = header, StudentColumns(header, rows)
        self.version, self.email = find_column(header, "version"), find_column(header, "email")
        self.submission_time = find_column(header, "submission_time")
        self.faults = [
            header.locate(Message("a second column of versions"), column)
            for column in find_columns(header, "version")[1:]
        ]
        found: dict[int, int] = {}
        for column, number in _question_numbers(header).items():
            if found.setdefault(number, column) != column:
                self.faults.append(
                    header.locate(Message("question {n} has a column already", n=number), column)
                )
        self.all_answers = find_column(header, "all_answers")
        """A column for all of a student's answers in one cell."""
        self._count = count
        numbers = range(1, count + 1) if found or self.all_answers is None else ()
        if missing := ", ".join([str(n) for n in numbers if n not in found][:40]):
            self.faults.append(header.locate(Message("there is no column for question {n}", n=missing)))
        self.answers = [found.get(number, 0) for number in numbers]
        """A column for each question; empty if there is only ``all_answers``."""
        self.extra_questions = {
            column: number for number, column in found.items() if not 1 <= number <= count
        }
        """The columns of questions that the set does not have, with their numbers."""

    @property
    def layout(self) -> object:
        """Equal for two headers that put everything in the same columns, however they spell it."""
        who = self.students.names, self.students.number
        return who, self.version, self.submission_time, self.answers, self.all_answers

    def read_later_header(self, row: Row) -> "ResponseColumns | None":
        """The columns that a row further down gives, if it is a header too."""
        if row.cells == self.header.cells:
            return self
        if not column_meaning(row.cell(self.students.main)).kind:
            return None
        other = ResponseColumns(row, (), self._count)
        return None if other.faults or (other.version is None and self.version is not None) else other


def _question_numbers(row: Row) -> dict[int, int]:
    """The question that each column answers. Prompts count only in a header that has no short headings."""
    for read in (_number_in_heading, _number_in_prompt):
        if found := {i: number for i, cell in enumerate(row.cells) if (number := read(cell)) is not None}:
            return found
    return {}


@lru_cache(maxsize=4096)
def _number_in_heading(cell: str) -> int | None:
    """The number in 1, (1), Q1, 第1問 or 問1（5点）."""
    match = _patterns()[0].fullmatch(fold_text(cell)) or _patterns()[0].fullmatch(bare_heading(cell))
    return int(match[1]) if match else None


def _number_in_prompt(cell: str) -> int | None:
    """The number in a form's 問1 の解答を選んでください or, from a grid, 解答 [問1]."""
    text = unicodedata.normalize("NFKC", cell[:200]).casefold().strip()  # Spaces are kept: 問1 2群の比較.
    match = _patterns()[1].fullmatch(text)
    if not match or any_word("not_an_answer").search(text) or column_meaning(cell).kind:
        return None
    return int(match[1] or match[2])


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    short, prompt = any_word("question_prefix").pattern, any_word("question_prompt_prefix").pattern
    number = "([0-9]{1,6})"
    return (
        re.compile(rf"{short}?[._-]?\(?{number}(?:\.0+)?\)?問?目?[.:]?"),
        re.compile(rf"(?s)(?:[0-9]+[.)] ?)?{prompt} ?{number}(?![0-9~〜-]).*|.*\[{prompt}? ?{number}\]"),
    )
