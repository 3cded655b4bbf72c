"""Which column of a response sheet holds what."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from toukei.classroom.spreadsheets.people import People, headed
from toukei.classroom.spreadsheets.rows import Row, heading
from toukei.folding import fold_text
from toukei.language import tr

_VERSION = re.compile(
    "versions?|ver|form|paper|(?:問題(?:用紙)?の?)?(?:版名?|バージョン|ヴァージョン)|型|セット"
)
_QUESTION = re.compile(r"(?:問題?|設問|第|解答|q|question|no|#)?[._-]?\(?([0-9]{1,6})(?:\.0+)?\)?問?目?[.:]?")
# A form's export is headed by its prompts: "問1 の解答を選んでください", or in a grid "解答 [問1]".
_PROMPT = re.compile(
    r"(?:問題?|設問|q|question) ?([0-9]{1,6})(?![0-9~〜-]).*|.*\[(?:問題?|設問|q)? ?([0-9]{1,6})\]", re.DOTALL
)
_NO_ANSWER = re.compile(
    "得点|点数|配点|スコア|正誤|フィードバック|コメント|score|point|mark|feedback|comment"
)


def header_rank(row: Row) -> int:
    """How surely the row heads the students and their answers: 0 if it does not."""
    people = People(row)
    heads = people.column is not None and any(number == 1 for number, _ in _questions(row))
    return heads * (1 + people.plain)


def header_lacking(rows: Sequence[Row]) -> str:
    """What the likeliest header is missing, in a sheet that has none."""
    for row in rows:
        if People(row).column is not None:
            return tr(f"{row.label}に「問1」の列がありません。", f"In {row.label} no column is question 1.")
        if len(list(_questions(row))) == len(dict(_questions(row))) > 1:
            return tr(f"{row.label}に「氏名」の列がありません。", f"In {row.label} no column is the name.")
    return ""


class Columns:
    """A header, read for a set of ``count`` questions."""

    def __init__(self, header: Row, rows: Sequence[Row], count: int) -> None:
        self.faults: list[str] = []
        self.people = People(header, rows)
        versions = headed(header, _VERSION)
        self.version = versions[0] if versions else None
        for column in versions[1:]:
            self.faults.append(
                f"{header.place(column)}: " + tr("版の列が 2 つあります", "a second column of versions")
            )
        found: dict[int, int] = {}
        for number, column in _questions(header):
            if found.setdefault(number, column) != column:
                cause = tr(f"問{number} の列がすでにあります", f"question {number} has a column already")
                self.faults.append(f"{header.place(column)}: {cause}")
        if missing := ", ".join([str(n) for n in range(1, count + 1) if n not in found][:40]):
            cause = tr(f"問{missing} の列がありません", f"there is no column for question {missing}")
            self.faults.append(f"{header.label}: {cause}")
        self.answers = [found.get(number, 0) for number in range(1, count + 1)]
        self.unasked = {column: number for number, column in found.items() if not 1 <= number <= count}
        """The columns of questions that the set does not have."""


def _questions(row: Row) -> Iterator[tuple[int, int]]:
    """Each question's number and column. Prompts count only in a header that has no plain numbers."""
    cells = [(fold_text(cell).strip("【】"), heading(cell)) for cell in row.cells]
    plain = [_QUESTION.fullmatch(whole) or _QUESTION.fullmatch(short) for whole, short in cells]
    spaced = (unicodedata.normalize("NFKC", cell[:200]).casefold().strip() for cell in row.cells)
    prompts = (None if _NO_ANSWER.search(text) else _PROMPT.fullmatch(text) for text in spaced)
    for column, match in enumerate(plain if any(plain) else prompts):
        if match:
            yield int(match[match.lastindex or 1]), column
