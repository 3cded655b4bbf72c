"""The answers in one row: an option in each cell, all the options in one cell, or marks given by hand."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.classroom.spreadsheets.response_columns import ResponseColumns
from toukei.classroom.spreadsheets.vocabulary import any_word, is_word
from toukei.i18n import Message
from toukei.table_rows import EXACT_DIGITS, Row
from toukei.text_folding import fold_text

BLANK = 0
_DOUBT = "?"
_SOLID_DIGITS = str.maketrans("❶❷❸❹❺➀➁➂➃➄➊➋➌➍➎", "12345" * 3)
_SEPARATORS = re.compile(r"[\s,、;]")
# A comma before one or two digits is a decimal comma.
_MARK = r"[0-9]*\.?[0-9]+(?:e[+-][0-9]{1,2})?|[0-9]+,[0-9]{1,2}"
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]+)?e\+?[0-9]+")


class RowAnswers(NamedTuple):
    """What a row holds for each question, and the faults in its cells."""

    values: list[float | None]
    """An option's number or, for written work, the points given. None is a blank, or a faulty cell."""
    faults: list[Message]

    @property
    def is_blank(self) -> bool:
        """Whether nothing could be read as an answer."""
        return all(value is None for value in self.values)


def read_answers(row: Row, columns: ResponseColumns, saved: SavedSet) -> RowAnswers:
    """The answers in a row."""
    cells = [row.cell(column) for column in columns.answers]
    if saved.layout == "written":
        if not cells:
            fault = Message("written work needs a column of marks for each question")
            return RowAnswers([None] * saved.count, [row.locate(fault, columns.all_answers)])
        read = list(map(_read_mark, cells, range(1, saved.count + 1), saved.points))
    elif not any(cells) and columns.all_answers is not None:
        return _read_run(row, columns.all_answers, saved.count)
    elif saved.count > 1 and not any(cells[1:]) and _is_run(cells[0]):
        return _read_run(row, columns.answers[0], saved.count)
    else:
        read = [_read_option(cell, number) for number, cell in enumerate(cells, 1)]
    faults = [row.locate(r, c) for r, c in zip(read, columns.answers, strict=True) if isinstance(r, Message)]
    return RowAnswers([None if isinstance(each, Message) else each for each in read], faults)


@lru_cache(maxsize=256)
def read_choice(cell: str) -> int | None:
    """The option's number, ``BLANK``, or None for anything else.

    >>> [read_choice(cell) for cell in ("③", "選択肢 3", "-", "6")]
    [3, 3, 0, None]
    """
    text = fold_text(cell.translate(_SOLID_DIGITS))
    match = re.fullmatch(
        rf"'?{any_word('option_prefix').pattern}?\(?([1-5])(?:\.0+)?(?:e\+0+)?\)?[.;番]?", text
    )
    return int(match[1]) if match else BLANK if not text or is_word(text, "blank") else None


def not_an_option(cell: str, number: int, options: int = 5) -> Message:
    """The fault of an answer that its question does not offer."""
    return Message(
        "`{cell}` is not an option of question {n}; give 1 to {last}, or leave it blank",
        cell=cell[:20],
        n=number,
        last=options,
    )


def _read_option(cell: str, number: int) -> int | Message | None:
    if (choice := read_choice(cell)) is not None:
        return choice or None
    if fold_text(cell) == _DOUBT:
        return Message(
            "question {n} is in doubt (`?`). Look at the paper, and give the option or `-` for a blank.",
            n=number,
        )
    return not_an_option(cell, number)


def _read_mark(cell: str, number: int, most: float) -> float | Message | None:
    text = fold_text(cell).removeprefix("'")
    if not text or is_word(text, "blank"):
        return None
    if is_word(text, "full_marks"):
        return most
    if is_word(text, "no_marks"):
        return 0.0
    match = re.fullmatch(f"({_MARK}){any_word('points_suffix').pattern}?", text)
    if match and (mark := float(match[1].replace(",", "."))) <= most:
        return mark
    return Message(
        "`{cell}` is not a mark for question {n}; give 0 to {most:g}, or leave it blank",
        cell=cell[:20],
        n=number,
        most=most,
    )


def _is_run(cell: str) -> bool:
    """Whether a cell is meant to hold several answers."""
    text = fold_text(cell.translate(_SOLID_DIGITS))
    return read_choice(cell) is None and len(text) > 1 and bool(re.search("[0-9]|^#name", text))


def _read_run(row: Row, column: int, count: int) -> RowAnswers:
    """Answers typed one after another in a cell, such as ``52341 2-415``."""
    cell = row.cell(column)
    text = unicodedata.normalize("NFKC", cell[: 8 * count + 40].translate(_SOLID_DIGITS)).casefold()
    if not cell or is_word(cell, "blank"):
        return RowAnswers([None] * count, [])
    symbols = _SEPARATORS.sub("", text).removeprefix("'").removesuffix(".0")
    if fault := _run_fault(cell, text, symbols, count):
        return RowAnswers([None] * count, [row.locate(fault, column)])
    read = [None if is_word(s, "blank_in_run") else _read_option(s, n) for n, s in enumerate(symbols, 1)]
    faults = [row.locate(each, column) for each in read if isinstance(each, Message)]
    return RowAnswers([None if isinstance(each, Message) else each for each in read], faults)


def _run_fault(cell: str, text: str, symbols: str, count: int) -> Message | None:
    # A spreadsheet keeps 15 digits of a number and writes zeros for the rest, which would pass for blanks.
    number = text.replace(",", "").removeprefix("-").removesuffix(".0")
    if (
        _SCIENTIFIC.fullmatch(text)
        or text.startswith(("#", "="))
        or (number.isdecimal() and "0" in number[EXACT_DIGITS:])
    ):
        return Message(
            "a spreadsheet has changed these answers to `{cell}`, so some may be lost. Format the column as "
            "text and type them again, with a space after every fifth.",
            cell=cell[:40],
        )
    if len(symbols) != count:
        return Message(
            "`{cell}` holds {found} answers, and the set has {count} questions. Type `-` for a blank; a "
            "spreadsheet drops a 0 at the start.",
            cell=cell[:60],
            found=len(symbols),
            count=count,
        )
    return None
