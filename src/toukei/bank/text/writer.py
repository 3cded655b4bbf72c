"""Compiled markup and a draw's values, written out as blocks."""

import re
from typing import Any

from rich.cells import cell_len

from toukei.bank.expr.compiler import Names
from toukei.bank.expr.scope import Scope, Wording
from toukei.bank.faults import TemplateError, Where
from toukei.bank.schema import Pair, TextSpec
from toukei.bank.source import where_of
from toukei.bank.summary import Summary, output_block
from toukei.bank.text import numerals
from toukei.bank.text.holes import Hole
from toukei.bank.text.markup import Fenced, Grid, Inline, Mark, Markup, Maths, Paragraph
from toukei.question.blocks import Block, Blocks, Formula, Line, Math, Output, Prose, Table
from toukei.question.charts import Chart
from toukei.question.model import LANGS, Lang
from toukei.render.formula import FormulaError, plain
from toukei.render.plain import line_text

MAX_DEPTH = 8
MAX_LENGTH = 20_000
"""The most characters in a text as typed, and the most that its placeholders print."""
_CHART_SIZE = 1000
"""The characters that a chart counts as."""

_UNSEEN = re.compile(r"<<.*?>>|\\[a-zA-Z]+|[${}]+")


class Text(Wording):
    """A template's text in both languages."""

    def __init__(self, spec: TextSpec, names: Names, *, maths: bool = False) -> None:
        self.where = where_of(spec)
        given = {"ja": spec.ja, "en": spec.en} if isinstance(spec, Pair) else {"ja": spec}
        self.sources: dict[str, str] = {lang: source for lang, source in given.items() if source is not None}
        if not self.sources:
            raise TemplateError(self.where, "a text has neither `ja` nor `en`", "Write the text.")
        for source in self.sources.values():
            _limit(len(source), where_of(source))
        self.missing = [lang for lang, source in given.items() if source is None]
        self.languages = list(self.sources) if len(given) > 1 else []
        """The languages that it names; none for a plain string, which serves for both."""
        markups = {
            lang: Markup(f"$${source}$$" if maths else source, names, where_of(source))
            for lang, source in self.sources.items()
        }
        self.markups = {lang: markups.get(lang) or next(iter(markups.values())) for lang in LANGS}
        self.holes = [hole for markup in markups.values() for hole in markup.holes]
        self.size = sum(cell_len(_UNSEEN.sub("0", source)) for source in self.sources.values())
        """Roughly how long it prints, whatever the language and the draw."""
        self._constant: dict[Lang, Blocks] = {}

    def blocks(self, scope: Scope) -> Blocks:
        """The whole text."""
        if self.holes:
            return self._blocks(scope)
        if scope.lang not in self._constant:
            self._constant[scope.lang] = self._blocks(scope)
        return self._constant[scope.lang]

    def line(self, scope: Scope) -> Line:
        """The text inside a line."""
        spans: list[str | Math] = []
        for block in self.blocks(scope):
            if not isinstance(block, Prose | Formula):
                raise TemplateError(
                    self.where, "a table or figure is used inside a line", "Give it its own line."
                )
            spans += block.line if isinstance(block, Prose) else [Math(block.latex)]
        return tuple(spans)

    def plain(self, scope: Scope) -> str:
        return line_text(self.line(scope))

    def latex(self, scope: Scope) -> tuple[str, bool]:
        """The text inside a formula, and whether a number in it is rounded."""
        parts = self.markups[scope.lang].parts
        whole = parts[0].inline if len(parts) == 1 and isinstance(parts[0], Paragraph) else parts
        if len(whole) == 1 and isinstance(whole[0], Maths):
            return _latex(whole[0], self._inside(scope))
        spans = self.line(scope)
        if any(isinstance(span, str) and re.search(r"[\\^]", span) for span in spans):
            raise TemplateError(
                self.where, "LaTeX in this word would print as typed", "Put it between $ and $."
            )
        return "".join(s.latex if isinstance(s, Math) else rf"\text{{{_escaped(s)}}}" for s in spans), False

    def _inside(self, scope: Scope) -> Scope:
        scope.clock.tick()
        if scope.depth >= MAX_DEPTH:
            raise TemplateError(self.where, f"words use each other past the limit of {MAX_DEPTH} levels")
        return scope.deeper()

    def _blocks(self, scope: Scope) -> Blocks:
        inner = self._inside(scope)
        blocks: list[Block] = []
        for part in self.markups[scope.lang].parts:
            if isinstance(part, Paragraph):
                blocks += _paragraph(part, inner)
            elif isinstance(part, Maths):
                blocks.append(Formula(_formula(part, inner)))
            elif isinstance(part, Fenced):
                blocks.append(Output("\n".join(line_text(_line(line, inner)) for line in part.lines)))
            else:
                blocks.append(_table(part, inner))
        return tuple(blocks)


def _escaped(text: str) -> str:
    return text.translate({ord(char): "\\" + char for char in "%$#&_{}"})


def _limit(size: int, where: Where) -> None:
    if size > MAX_LENGTH:
        raise TemplateError(where, f"the text is past the limit of {MAX_LENGTH:,} characters")


def _count(size: int, hole: Hole, scope: Scope) -> None:
    """Count what a placeholder prints as it goes, since lists and words can multiply."""
    scope.written += size or 1
    _limit(scope.written, hole.expr.where)


def _line_size(line: Line) -> int:
    return sum([len(span if isinstance(span, str) else span.latex) for span in line]) or 1


def _block_size(block: Block) -> int:
    if isinstance(block, Prose):
        return _line_size(block.line)
    if isinstance(block, Table):
        return sum(_line_size(cell) for row in block.rows for cell in row)
    if isinstance(block, Formula):
        return len(block.latex) or 1
    return len(block.text) or 1 if isinstance(block, Output) else _CHART_SIZE


def _paragraph(part: Paragraph, scope: Scope) -> Blocks:
    if len(part.inline) > 1 or part.label or not part.inline or not isinstance(hole := part.inline[0], Hole):
        line = _line(part.inline, scope)
    elif (blocks := _as_blocks(value := hole.expr(scope), scope)) is not None:
        _count(sum(map(_block_size, blocks)), hole, scope)
        return blocks
    else:
        line = _cell(hole, value, scope)
    return (Prose(line, part.label),) if line else ()


def _as_blocks(value: Any, scope: Scope) -> Blocks | None:
    """None for a value that is printed within a line."""
    if isinstance(value, Text):
        return value.blocks(scope)
    if isinstance(value, Summary):
        return (output_block(value, scope.lang),)
    return (value,) if isinstance(value, Chart | Output) else None


def _line(inline: Inline, scope: Scope) -> Line:
    spans: list[str | Math] = []
    run: list[str] = []
    for piece in inline:
        if isinstance(piece, str):
            run.append(piece)
        elif isinstance(piece, Hole):
            _write(piece, piece.expr(scope), scope, spans, run)
        else:
            _end_run(spans, run, Math(_formula(piece, scope)))
    return _end_run(spans, run)


def _cell(hole: Hole, value: Any, scope: Scope) -> Line:
    spans: list[str | Math] = []
    run: list[str] = []
    _write(hole, value, scope, spans, run)
    return _end_run(spans, run)


def _end_run(spans: list[str | Math], run: list[str], *then: Math) -> Line:
    if text := "".join(run):
        spans.append(text)
    run.clear()
    spans += then
    return tuple(spans)


def _write(hole: Hole, value: Any, scope: Scope, spans: list[str | Math], run: list[str]) -> None:
    if isinstance(value, str):
        _count(len(value), hole, scope)
        run.append(value)
    elif isinstance(value, Text):
        line = value.line(scope)
        _count(_line_size(line), hole, scope)
        for span in line:
            if isinstance(span, str):
                run.append(span)
            else:
                _end_run(spans, run, span)
    elif isinstance(value, list):
        _count(len(value), hole, scope)
        for position, item in enumerate(value):
            if position:
                run.append("、" if scope.lang == "ja" and isinstance(item, Text) else hole.separator)
            _write(hole, item, scope, spans, run)
    else:
        hole.place(hole.numeral(value)[0].replace("-", "−"), run)
        _count(len(run[-1]), hole, scope)


def _formula(maths: Maths, scope: Scope) -> str:
    latex = _latex(maths, scope)[0]
    try:
        plain(latex)
    except FormulaError as error:
        raise TemplateError(maths.where, f"the formula `{latex[:60]}` does not render: {error}") from None
    return latex


def _latex(maths: Maths, scope: Scope) -> tuple[str, bool]:
    """The formula, with ≈ for each = that has a rounded number on either side."""
    out: list[str] = []
    equals: int | None = None
    side_rounded = any_rounded = False
    for piece in maths.pieces:
        if isinstance(piece, str):
            out.append(piece)
        elif isinstance(piece, Mark):
            equals = len(out) if piece is Mark.EQUALS else None
            out.append(r"\approx " if side_rounded and piece is Mark.EQUALS else piece.value)
            side_rounded = False
        elif _write_latex(piece, piece.expr(scope), scope, out):
            side_rounded = any_rounded = True
            if equals is not None:
                out[equals] = r"\approx "
    return "".join(out), any_rounded


def _write_latex(hole: Hole, value: Any, scope: Scope, out: list[str]) -> bool:
    if isinstance(value, list):
        _count(len(value), hole, scope)
        rounded = False
        for position, item in enumerate(value):
            if position:
                out.append(hole.separator)
            rounded |= _write_latex(hole, item, scope, out)
        return rounded
    if isinstance(value, str | Text):
        text, rounded = (value, False) if isinstance(value, str) else value.latex(scope)
        _count(len(text), hole, scope)
        # The spaces keep `\le` and a letter apart, whichever of them is the placeholder.
        gap = " " if out and out[-1][-1:].isalpha() else ""
        out.append(gap + text + (" " if text[-1:].isalpha() else ""))
        return rounded
    text, rounded = hole.numeral(value)
    _count(len(text), hole, scope)
    text = numerals.latex(text)
    hole.place(f"{{{text}}}" if out and out[-1].endswith(("^", "_")) else text, out)
    return rounded


def _table(grid: Grid, scope: Scope) -> Table:
    """A list spreads across its row; a row of nothing but lists runs down instead."""
    rows: list[tuple[Line, ...]] = []
    for row in grid.rows:
        holes = [cell[0] if len(cell) == 1 and isinstance(cell[0], Hole) else None for cell in row]
        values = [
            hole.expr(scope) if hole else _line(cell, scope) for hole, cell in zip(holes, row, strict=True)
        ]
        runs_down = all(isinstance(v, list) for v in values) and (
            len(values) > 1 or list in map(type, values[0])
        )
        if runs_down and len(set(map(len, values))) > 1:
            raise TemplateError(grid.where, "the lists that run down this table differ in length")
        for across in zip(*values, strict=True) if runs_down else [values]:
            cells: list[Line] = []
            for hole, value in zip(holes, across, strict=True):
                spread = value if isinstance(value, list) else [value]
                cells += [_cell(hole, item, scope) if hole else item for item in spread]
            rows.append(tuple(cells))
    if len(set(map(len, rows))) != 1:
        lengths = ", ".join(str(len(row)) for row in rows[:12])
        raise TemplateError(
            grid.where, f"the table's rows have {lengths} cells", "Give every row as many cells."
        )
    return Table(tuple(rows))
