"""A text's source, cut into paragraphs, formulas, table rows and fixed-width output.

Each line is a paragraph. ``$…$`` is a formula within it, ``$$…$$`` one on its own line, a line between
bars is a table row, ``- `` starts a list item, and three backticks fence fixed-width text.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.compiler import Names
from toukei.bank.text.placeholders import PLACEHOLDER, Placeholder
from toukei.i18n import Message

_HOLE = "\0"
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


class Mark(Enum):
    """What separates the sides of a formula: an equals sign, or a break such as a comma or an inequality."""

    EQUALS = "="
    BREAK = ""


class Maths(NamedTuple):
    """A formula's LaTeX, cut at its placeholders and separators."""

    pieces: list[str | Placeholder | Mark]
    location: Location


Inline: TypeAlias = list[str | Placeholder | Maths]


class Paragraph(NamedTuple):
    """A line of prose."""

    inline: Inline
    label: str = ""


class Grid(NamedTuple):
    """A table's rows of cells."""

    rows: list[list[Inline]]
    location: Location


class Fenced(NamedTuple):
    """Fixed-width lines, typed between three backticks."""

    lines: list[Inline]


Part: TypeAlias = Paragraph | Maths | Grid | Fenced


class Markup:
    """A text in one language, parsed into blocks, with its placeholders compiled."""

    def __init__(self, source: str, names: Names, location: Location) -> None:
        self.holes: list[Placeholder] = []
        self.parts: list[Part] = []
        self._where = location
        self._row_line = -1
        for match in PLACEHOLDER.finditer(source):
            place = Location(location.file, location.line + source.count("\n", 0, match.start()))
            self.holes.append(Placeholder(match[1], source[match.end() : match.end() + 4], names, place))
        self._pending = iter(self.holes)
        lines = self._numbered(PLACEHOLDER.sub(_HOLE, source))
        for line in lines:
            self._add(line.strip(), lines)

    def _numbered(self, source: str) -> Iterator[str]:
        file, first = self._where
        for offset, line in enumerate(source.split("\n")):
            self._where = Location(file, first + offset)
            if "<<" in line:
                raise TemplateError(
                    self._where, Message("a placeholder is not closed"), Message("End it with >>.")
                )
            yield line

    def _add(self, line: str, rest: Iterator[str]) -> None:
        if line.startswith("｜") and line.endswith("｜"):
            line = line.replace("｜", "|")
        if line.startswith("```"):
            self.parts.append(Fenced([self._prose(inner) for inner in self._until("```", rest)[:-1]]))
        elif line.startswith("$$"):
            if len(line) < 4 or not line.endswith("$$"):
                line = " ".join([line, *self._until("$$", rest)]).strip()
            self.parts.append(self._maths(line[2:-2].strip()))
        elif line.startswith("|") and line.endswith("|") and len(line) > 1:
            if not (self.parts and isinstance(self.parts[-1], Grid) and self._table_goes_on()):
                self.parts.append(Grid([], self._where))
            self._row_line = self._where.line
            if not _RULE.fullmatch(line) and isinstance(grid := self.parts[-1], Grid):
                grid.rows.append([self._inline(cell.strip()) for cell in _cells(line[1:-1])])
        elif line.startswith("- "):
            self.parts.append(Paragraph(self._inline(line[2:]), "・"))
        elif line:
            self.parts.append(Paragraph(self._inline(line)))

    def _table_goes_on(self) -> bool:
        return self._row_line == self._where.line - 1

    def _until(self, end: str, rest: Iterator[str]) -> list[str]:
        start, lines = self._where, []
        for line in rest:
            lines.append(line)
            if line.rstrip().endswith(end):
                return lines
        raise TemplateError(
            start,
            Message("{end} is not closed", end=end),
            Message("End a line with {end}; nothing may follow it.", end=end),
        )

    def _inline(self, line: str) -> Inline:
        inline: Inline = []
        for position, piece in enumerate(_MATH.split(line)):
            if position % 2:
                inline.append(self._maths(piece))
            elif _STRAY_DOLLAR.search(piece):
                raise TemplateError(
                    self._where,
                    Message("a formula's $ is not closed"),
                    Message(r"For a dollar sign write \$."),
                )
            else:
                inline += self._prose(piece.replace(r"\$", "$"))
        return inline

    def _prose(self, text: str) -> Inline:
        pieces = re.split(f"({_HOLE})", text)
        return [next(self._pending) if piece == _HOLE else piece for piece in pieces if piece]

    def _maths(self, source: str) -> Maths:
        pieces: list[str | Placeholder | Mark] = []
        depth = 0
        for token in _MATH_TOKEN.findall(_YEN.sub(r"\\", source)):
            depth += (token[-1] in "({[") - (token[-1] in ")}]")
            if token == _HOLE:
                pieces.append(next(self._pending))
            elif token == "=" and not depth:
                pieces.append(Mark.EQUALS)
            elif token in _BREAKS and not depth:
                pieces += [Mark.BREAK, token]
            elif pieces and isinstance(pieces[-1], str):
                pieces[-1] += token
            else:
                pieces.append(token)
        return Maths(pieces, self._where)


def _cells(row: str) -> list[str]:
    """The row cut at the bars that are not inside a formula."""
    cells = [""]
    for position, piece in enumerate(_MATH.split(row)):
        first, *others = [f"${piece}$"] if position % 2 else piece.split("|")
        cells[-1] += first
        cells += others
    return cells
