"""A text's source, cut into paragraphs, formulas, table rows and fixed-width output.

Each line is a paragraph. ``$…$`` is a formula within it, ``$$…$$`` one on its own line, a line between
bars is a table row, ``- `` starts a list item, and three backticks fence fixed-width text. ``**…**`` is
bold, and ``![words](a.png)`` a picture.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.compiler import ReadableNames
from toukei.bank.loading.picture_file import find_picture
from toukei.bank.text.placeholders import PLACEHOLDER, Placeholder
from toukei.i18n import Message
from toukei.question.blocks import Picture

MAX_PICTURES = 10
_PLACEHOLDER_MARK, _FORMULA_MARK = "\0", "\1"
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
# Stars after a Latin letter or a number open nothing, since x**2 and 0.52** are meant as they are typed.
_BOLD = re.compile(r"(?<![*＊A-Za-z0-9)\0])[*＊]{2}(?!\s)((?:[*＊]?[^*＊])++)(?<!\s)[*＊]{2}(?![*＊])")
PICTURE = re.compile(r"!\[([^\[\]]*)\]\(((?:[^()]|\([^()]*\)){1,200}?\.[A-Za-z]{3,4})(?: \"[^\"]*\")?\)")
_AT_PLACEHOLDERS = re.compile(f"({_PLACEHOLDER_MARK})")
_RULE = re.compile(r"(?=.*--)[|:\- ]*+")


class EqualsSignOrBreak(Enum):
    """What separates the sides of a formula: an equals sign, or a break such as a comma or an inequality."""

    EQUALS = "="
    BREAK = ""


class FormulaMarkup(NamedTuple):
    """A formula's LaTeX, cut at its placeholders and separators."""

    pieces: list[str | Placeholder | EqualsSignOrBreak]
    location: Location


class BoldMarkup(NamedTuple):
    """What stands between two pairs of stars."""

    inline: "InlineMarkup"


InlineMarkup: TypeAlias = list[str | Placeholder | FormulaMarkup | BoldMarkup]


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


class PictureMarkup(NamedTuple):
    """A picture, and the words that stand for it."""

    picture: Picture
    alt: InlineMarkup


BlockMarkup: TypeAlias = ParagraphMarkup | FormulaMarkup | TableMarkup | FixedWidthMarkup | PictureMarkup


class ParsedMarkup:
    """A text in one language, parsed into blocks, with its placeholders compiled.

    Without ``names`` it stands outside any template: ``<<`` is then only text, and it can show no picture.
    """

    def __init__(self, source: str, names: ReadableNames | None, location: Location) -> None:
        self.placeholders: list[Placeholder] = []
        self.parts: list[BlockMarkup] = []
        self._location = location
        self._row_line = -1
        self._is_in_template = names is not None
        source = source.replace(_PLACEHOLDER_MARK, "").replace(_FORMULA_MARK, "")
        if names is not None:
            for match in PLACEHOLDER.finditer(source):
                place = Location(location.file, location.line + source.count("\n", 0, match.start()))
                self.placeholders.append(
                    Placeholder(match[1], source[match.end() : match.end() + 4], names, place)
                )
            source = PLACEHOLDER.sub(_PLACEHOLDER_MARK, source)
        self._pending = iter(self.placeholders)
        lines = self._lines_with_locations(source)
        for line in lines:
            self._add(line.strip(), lines)

    def _lines_with_locations(self, source: str) -> Iterator[str]:
        file, first = self._location
        for offset, line in enumerate(source.split("\n")):
            self._location = Location(file, first + offset)
            if "<<" in line and self._is_in_template:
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
            if "![" in line and PICTURE.search(line):
                raise TemplateError(
                    self._location, Message("a table cannot hold a picture"), Message("Give it its own line.")
                )
            self._row_line = self._location.line
            if not _RULE.fullmatch(line) and isinstance(table := self.parts[-1], TableMarkup):
                table.rows.append([self._inline(cell.strip()) for cell in _cells(line[1:-1])])
        elif line.startswith("- "):
            self._add_paragraph(line[2:], "・")
        elif line:
            self._add_paragraph(line, "")

    def _add_paragraph(self, line: str, label: str) -> None:
        """A picture within the line ends the paragraph, and the rest follows it as another."""
        while "![" in line and (picture := PICTURE.search(line)):
            if before := line[: picture.start()].strip():
                self.parts.append(ParagraphMarkup(self._inline(before), label))
            self.parts.append(self._picture(picture[1], picture[2].strip()))
            line, label = line[picture.end() :].strip(), ""
        if line:
            self.parts.append(ParagraphMarkup(self._inline(line), label))

    def _picture(self, alt: str, name: str) -> PictureMarkup:
        if not self._is_in_template:
            raise TemplateError(
                self._location, Message("only a template, a lesson or a note can show a picture")
            )
        if _PLACEHOLDER_MARK in name:
            raise TemplateError(
                self._location,
                Message("a picture's file name cannot hold a placeholder"),
                Message(
                    "Make the whole ![…](a.png) a word of each story, and put that word on its own line."
                ),
            )
        if sum(isinstance(part, PictureMarkup) for part in self.parts) == MAX_PICTURES:
            raise TemplateError(
                self._location, Message("the text is past the limit of {limit} pictures", limit=MAX_PICTURES)
            )
        return PictureMarkup(find_picture(name, self._location), self._inline(alt))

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
        for position, piece in enumerate(_split_at_bold(line)):
            words = self._words_and_formulas(piece)
            inline += [BoldMarkup(words)] if position % 2 else words
        return inline

    def _words_and_formulas(self, line: str) -> InlineMarkup:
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
        pieces = _AT_PLACEHOLDERS.split(text)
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


def has_bold(line: str) -> bool:
    """Whether a line has words between two pairs of stars."""
    return len(_split_at_bold(line)) > 1


def _split_at_bold(line: str) -> list[str]:
    """Ordinary and bold pieces in turn. Stars inside a formula are the formula's."""
    if "**" not in line and "＊＊" not in line:
        return [line]
    formulas = (match[0] for match in _MATH.finditer(line))
    pieces = _BOLD.split(_MATH.sub(_FORMULA_MARK, line))
    return [re.sub(_FORMULA_MARK, lambda _: next(formulas), piece) for piece in pieces]


def _cells(row: str) -> list[str]:
    """The row cut at the bars that are not inside a formula."""
    cells = [""]
    for position, piece in enumerate(_MATH.split(row)):
        first, *others = [f"${piece}$"] if position % 2 else piece.split("|")
        cells[-1] += first
        cells += others
    return cells
