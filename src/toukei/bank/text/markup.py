"""A text's source, cut into paragraphs, formulas, table rows and fixed-width output.

Each line is a paragraph. ``$…$`` is a formula within it, ``$$…$$`` one on its own line, a line between
bars is a table row, ``- `` starts a list item, and three backticks fence fixed-width text.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.compiler import ReadableNames
from toukei.bank.text.placeholders import PLACEHOLDER, Placeholder
from toukei.i18n import Message

_PLACEHOLDER_MARK = "\0"
# As in Pandoc, a dollar before a digit never closes a formula, so "$5 or $6" stays text.
_MATH = re.compile(r"(?<!\\)\$((?:\\.|[^$\\])+)\$(?!\d)")
_STRAY_DOLLAR = re.compile(r"(?<!\\)\$(?![\d\0])")
_MATH_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|[\0=,;<>(){}\[\]]|[^\\\0=,;<>(){}\[\]]+|\\")
_BREAKS = frozenset(
    {",", ";", "<", ">"}
    | {f"\\{name}" for name in ("approx", "le", "ge", "leq", "geq", "ne", "neq", "sim", "quad", "qquad")}
    | {f"\\{name}" for name in ("Rightarrow", "iff", "to")}
)
_YEN = re.compile("[¥￥](?=[a-zA-Z]{2}|[%,])")
"""What the backslash key of a Japanese keyboard gives."""
_RULE = re.compile(r"(?=.*--)[|:\- ]*+")


class EqualsSignOrBreak(Enum):
    """What separates the sides of a formula: an equals sign, or a break such as a comma or an inequality."""

    EQUALS = "="
    BREAK = ""


class FormulaMarkup(NamedTuple):
    """A formula's LaTeX, cut at its placeholders and separators."""

    pieces: list[str | Placeholder | EqualsSignOrBreak]
    location: Location


InlineMarkup: TypeAlias = list[str | Placeholder | FormulaMarkup]


class ParagraphMarkup(NamedTuple):
    """A line of prose."""

    inline: InlineMarkup
    label: str = ""


class TableMarkup(NamedTuple):
    """A table's rows of cells."""

    rows: list[list[InlineMarkup]]
    location: Location


class FixedWidthMarkup(NamedTuple):
    """Fixed-width lines, typed between three backticks."""

    lines: list[InlineMarkup]


BlockMarkup: TypeAlias = ParagraphMarkup | FormulaMarkup | TableMarkup | FixedWidthMarkup


class ParsedMarkup:
    """A text in one language, parsed into blocks, with its placeholders compiled."""

    def __init__(self, source: str, names: ReadableNames, location: Location) -> None:
        self.placeholders: list[Placeholder] = []
        self.parts: list[BlockMarkup] = []
        self._location = location
        self._row_line = -1
        for match in PLACEHOLDER.finditer(source):
            place = Location(location.file, location.line + source.count("\n", 0, match.start()))
            self.placeholders.append(
                Placeholder(match[1], source[match.end() : match.end() + 4], names, place)
            )
        self._pending = iter(self.placeholders)
        lines = self._lines_with_locations(PLACEHOLDER.sub(_PLACEHOLDER_MARK, source))
        for line in lines:
            self._add(line.strip(), lines)

    def _lines_with_locations(self, source: str) -> Iterator[str]:
        file, first = self._location
        for offset, line in enumerate(source.split("\n")):
            self._location = Location(file, first + offset)
            if "<<" in line:
                raise TemplateError(
                    self._location, Message("a placeholder is not closed"), Message("End it with >>.")
                )
            yield line

    def _add(self, line: str, rest: Iterator[str]) -> None:
        if line.startswith("｜") and line.endswith("｜"):
            line = line.replace("｜", "|")
        if line.startswith("```"):
            self.parts.append(
                FixedWidthMarkup([self._prose(inner) for inner in self._until("```", rest)[:-1]])
            )
        elif line.startswith("$$"):
            if len(line) < 4 or not line.endswith("$$"):
                line = " ".join([line, *self._until("$$", rest)]).strip()
            self.parts.append(self._formula(line[2:-2].strip()))
        elif line.startswith("|") and line.endswith("|") and len(line) > 1:
            if not (self.parts and isinstance(self.parts[-1], TableMarkup) and self._table_goes_on()):
                self.parts.append(TableMarkup([], self._location))
            self._row_line = self._location.line
            if not _RULE.fullmatch(line) and isinstance(table := self.parts[-1], TableMarkup):
                table.rows.append([self._inline(cell.strip()) for cell in _cells(line[1:-1])])
        elif line.startswith("- "):
            self.parts.append(ParagraphMarkup(self._inline(line[2:]), "・"))
        elif line:
            self.parts.append(ParagraphMarkup(self._inline(line)))

    def _table_goes_on(self) -> bool:
        return self._row_line == self._location.line - 1

    def _until(self, end: str, rest: Iterator[str]) -> list[str]:
        start, lines = self._location, []
        for line in rest:
            lines.append(line)
            if line.rstrip().endswith(end):
                return lines
        raise TemplateError(
            start,
            Message("{end} is not closed", end=end),
            Message("End a line with {end}; nothing may follow it.", end=end),
        )

    def _inline(self, line: str) -> InlineMarkup:
        inline: InlineMarkup = []
        for position, piece in enumerate(_MATH.split(line)):
            if position % 2:
                inline.append(self._formula(piece))
            elif _STRAY_DOLLAR.search(piece):
                raise TemplateError(
                    self._location,
                    Message("a formula's $ is not closed"),
                    Message(r"For a dollar sign write \$."),
                )
            else:
                inline += self._prose(piece.replace(r"\$", "$"))
        return inline

    def _prose(self, text: str) -> InlineMarkup:
        pieces = re.split(f"({_PLACEHOLDER_MARK})", text)
        return [next(self._pending) if piece == _PLACEHOLDER_MARK else piece for piece in pieces if piece]

    def _formula(self, source: str) -> FormulaMarkup:
        pieces: list[str | Placeholder | EqualsSignOrBreak] = []
        depth = 0
        for token in _MATH_TOKEN.findall(_YEN.sub(r"\\", source)):
            depth += (token[-1] in "({[") - (token[-1] in ")}]")
            if token == _PLACEHOLDER_MARK:
                pieces.append(next(self._pending))
            elif token == "=" and not depth:
                pieces.append(EqualsSignOrBreak.EQUALS)
            elif token in _BREAKS and not depth:
                pieces += [EqualsSignOrBreak.BREAK, token]
            elif pieces and isinstance(pieces[-1], str):
                pieces[-1] += token
            else:
                pieces.append(token)
        return FormulaMarkup(pieces, self._location)


def _cells(row: str) -> list[str]:
    """The row cut at the bars that are not inside a formula."""
    cells = [""]
    for position, piece in enumerate(_MATH.split(row)):
        first, *others = [f"${piece}$"] if position % 2 else piece.split("|")
        cells[-1] += first
        cells += others
    return cells
