"""A template's text, compiled once and written out as blocks for each draw."""

import re
from functools import cached_property
from typing import Any

from rich.cells import cell_len

from toukei.bank.errors import TemplateError
from toukei.bank.expr.compiler import ReadableNames
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.figures.lm_summary import ProgramOutput, output_block
from toukei.bank.loading.schema import AnyTextSpec, BilingualText, TextWithWork
from toukei.bank.loading.yaml_reader import location_of, with_location
from toukei.bank.text.constant_text import line_latex
from toukei.bank.text.fixed_phrases import word_separator
from toukei.bank.text.formula_writer import write_formula, write_latex
from toukei.bank.text.length_limit import block_size, check_length, count_printed, line_size
from toukei.bank.text.markup import (
    BlockMarkup,
    FixedWidthMarkup,
    FormulaMarkup,
    InlineMarkup,
    ParagraphMarkup,
    ParsedMarkup,
    TableMarkup,
)
from toukei.bank.text.placeholders import Placeholder
from toukei.i18n import LANGS, Lang, Message
from toukei.question.blocks import (
    Block,
    Blocks,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineFormula,
    Prose,
    Table,
)
from toukei.question.charts import Chart
from toukei.render.plain.inline import line_text

MAX_DEPTH = 8
INLINE_PAIR = re.compile(r"\[\[(?=[^|]*[^\0-\x7f])((?:<<.*?>>|[^\[\]|\n])*)\|((?:<<.*?>>|[^\[\]|\n])*)\]\]")
"""``[[日本語|English]]``, within a text that otherwise serves for both languages."""
_UNSEEN = re.compile(r"<<.*?>>|\\[a-zA-Z]+|[${}]+")


class CompiledText(DeferredText):
    """A template's text in both languages. Each is parsed when it is first needed."""

    def __init__(self, spec: AnyTextSpec, names: ReadableNames, *, maths: bool = False) -> None:
        self.location = location_of(spec)
        pieces = _pieces(spec)
        self.languages = [lang for lang in LANGS if any(len(p) > 1 and p[lang] is not None for p in pieces)]
        """The languages that it names; none for a plain string, which serves for both."""
        self.missing = [lang for lang in LANGS if any(len(p) > 1 and p[lang] is None for p in pieces)]
        self._pieces, self._names, self._maths = pieces, names, maths
        self._markups: dict[Lang, list[ParsedMarkup]] = {}
        self._parsed: dict[tuple[int, str], ParsedMarkup] = {}
        self.sources: dict[str, str] = {
            lang: "\n".join(piece.get(lang) or piece.get("ja") or "" for piece in pieces)
            for lang in self.languages or ["ja"]
        }
        self._constant: dict[Lang, Blocks] = {}

    @cached_property
    def placeholders(self) -> list[Placeholder]:
        """The placeholders of both languages. Reading this parses the whole text, and so finds its faults."""
        markups = dict.fromkeys(markup for lang in LANGS for markup in self._markups_in(lang))
        return [placeholder for markup in markups for placeholder in markup.placeholders]

    def names_read(self, lang: Lang) -> set[str]:
        """The names that the placeholders read, in one language."""
        placeholders = (found for markup in self._markups_in(lang) for found in markup.placeholders)
        return {name for found in placeholders for name in found.expr.reads}

    @cached_property
    def size(self) -> int:
        """Roughly how long it prints, whatever the language and the draw."""
        return sum(cell_len(_UNSEEN.sub("0", source)) for source in self.sources.values())

    def blocks(self, scope: Scope) -> Blocks:
        """The whole text."""
        if any(markup.placeholders for markup in self._markups_in(scope.lang)):
            return self._blocks(scope)
        if scope.lang not in self._constant:
            self._constant[scope.lang] = self._blocks(scope)
        return self._constant[scope.lang]

    def line(self, scope: Scope) -> InlineContent:
        """The text as one line, for use within another."""
        spans: list[str | InlineFormula] = []
        for block in self.blocks(scope):
            if not isinstance(block, Prose | DisplayFormula):
                raise TemplateError(
                    self.location,
                    Message("a table or figure is used inside a line"),
                    Message("Give it its own line."),
                )
            spans += block.line if isinstance(block, Prose) else [InlineFormula(block.latex)]
        return tuple(spans)

    def plain(self, scope: Scope) -> str:
        return line_text(self.line(scope))

    def latex(self, scope: Scope) -> tuple[str, bool]:
        parts = self._parts_in(scope.lang)
        whole = parts[0].inline if len(parts) == 1 and isinstance(parts[0], ParagraphMarkup) else parts
        if len(whole) == 1 and isinstance(whole[0], FormulaMarkup):
            return write_latex(whole[0], self._inside(scope))
        spans = self.line(scope)
        if any(isinstance(span, str) and re.search(r"[\\^]", span) for span in spans):
            raise TemplateError(
                self.location,
                Message("LaTeX in this word would print as typed"),
                Message("Put it between $ and $."),
            )
        return line_latex(spans), False

    def _markups_in(self, lang: Lang) -> list[ParsedMarkup]:
        if (markups := self._markups.get(lang)) is None:
            markups = []
            for index, piece in enumerate(self._pieces):
                sources = {written: source for written, source in piece.items() if source is not None}
                written = lang if lang in sources else next(iter(sources))
                if (index, written) not in self._parsed:
                    source = sources[written]
                    text = f"$${source}$$" if self._maths else source
                    self._parsed[index, written] = ParsedMarkup(text, self._names, location_of(source))
                markups.append(self._parsed[index, written])
            self._markups[lang] = markups
        return markups

    def _parts_in(self, lang: Lang) -> list[BlockMarkup]:
        markups = self._markups_in(lang)
        return (
            markups[0].parts if len(markups) == 1 else [part for markup in markups for part in markup.parts]
        )

    def _inside(self, scope: Scope) -> Scope:
        scope.time_limit.check()
        if scope.depth >= MAX_DEPTH:
            raise TemplateError(
                self.location,
                Message("words use each other past the limit of {limit} levels", limit=MAX_DEPTH),
            )
        return scope.deeper()

    def _blocks(self, scope: Scope) -> Blocks:
        inner = self._inside(scope)
        blocks: list[Block] = []
        for part in self._parts_in(scope.lang):
            if isinstance(part, ParagraphMarkup):
                blocks += _paragraph(part, inner)
            elif isinstance(part, FormulaMarkup):
                blocks.append(DisplayFormula(write_formula(part, inner)))
            elif isinstance(part, FixedWidthMarkup):
                blocks.append(FixedWidthText("\n".join(line_text(_line(line, inner)) for line in part.lines)))
            else:
                blocks.append(_table(part, inner))
        return tuple(blocks)


def _pieces(spec: AnyTextSpec) -> list[dict[Lang, str | None]]:
    """The text's pieces in order, each by language. One that serves for both has only "ja"."""
    if isinstance(spec, str):
        check_length(len(spec), location_of(spec))
        if "[[" not in spec or not INLINE_PAIR.search(spec):
            return [{"ja": spec}]
        halves = (with_location(INLINE_PAIR.sub(half, spec), location_of(spec)) for half in (r"\1", r"\2"))
        return [dict(zip(LANGS, halves, strict=True))]
    if not isinstance(spec, BilingualText):
        pieces = [piece for item in spec for piece in _pieces(item)]
    else:
        for source in filter(None, (spec.ja, spec.en)):
            check_length(len(source), location_of(source))
        pieces = [] if spec.ja is None and spec.en is None else [{"ja": spec.ja, "en": spec.en}]
        pieces += _pieces(spec.work) if isinstance(spec, TextWithWork) and spec.work else []
    if not pieces:
        raise TemplateError(
            location_of(spec), Message("a text has neither `ja` nor `en`"), Message("Write the text.")
        )
    return pieces


def _paragraph(part: ParagraphMarkup, scope: Scope) -> Blocks:
    if (
        len(part.inline) > 1
        or part.label
        or not part.inline
        or not isinstance(placeholder := part.inline[0], Placeholder)
    ):
        line = _line(part.inline, scope)
    elif (blocks := _as_blocks(value := placeholder.expr(scope), scope)) is not None:
        count_printed(sum(map(block_size, blocks)), placeholder, scope)
        return blocks
    else:
        line = _cell(placeholder, value, scope)
    return (Prose(line, part.label),) if line else ()


def _as_blocks(value: Any, scope: Scope) -> Blocks | None:
    """None for a value that is printed within a line."""
    if isinstance(value, DeferredText):
        return value.blocks(scope)
    if isinstance(value, ProgramOutput):
        return (output_block(value, scope.lang),)
    return (value,) if isinstance(value, Chart | FixedWidthText) else None


def _line(inline: InlineMarkup, scope: Scope) -> InlineContent:
    spans: list[str | InlineFormula] = []
    run: list[str] = []
    for piece in inline:
        if isinstance(piece, str):
            run.append(piece)
        elif isinstance(piece, Placeholder):
            _write(piece, piece.expr(scope), scope, spans, run)
        else:
            _end_run(spans, run, InlineFormula(write_formula(piece, scope)))
    return _end_run(spans, run)


def _cell(placeholder: Placeholder, value: Any, scope: Scope) -> InlineContent:
    spans: list[str | InlineFormula] = []
    run: list[str] = []
    _write(placeholder, value, scope, spans, run)
    return _end_run(spans, run)


def _end_run(spans: list[str | InlineFormula], run: list[str], *then: InlineFormula) -> InlineContent:
    if text := "".join(run):
        spans.append(text)
    run.clear()
    spans += then
    return tuple(spans)


def _write(
    placeholder: Placeholder, value: Any, scope: Scope, spans: list[str | InlineFormula], run: list[str]
) -> None:
    if isinstance(value, str):
        count_printed(len(value), placeholder, scope)
        run.append(value)
    elif isinstance(value, DeferredText):
        line = value.line(scope)
        count_printed(line_size(line), placeholder, scope)
        for span in line:
            if isinstance(span, str):
                run.append(span)
            else:
                _end_run(spans, run, span)
    elif isinstance(value, list):
        count_printed(len(value), placeholder, scope)
        for position, item in enumerate(value):
            if position:
                is_word = isinstance(item, DeferredText)
                run.append(
                    word_separator(placeholder.separator, scope.lang) if is_word else placeholder.separator
                )
            _write(placeholder, item, scope, spans, run)
    else:
        placeholder.append_number(placeholder.format_number(value)[0].replace("-", "−"), run)
        count_printed(len(run[-1]), placeholder, scope)


def _table(table: TableMarkup, scope: Scope) -> Table:
    """A list spreads across its row; a row of nothing but lists runs down instead."""
    rows: list[tuple[InlineContent, ...]] = []
    for row in table.rows:
        placeholders = [
            cell[0] if len(cell) == 1 and isinstance(cell[0], Placeholder) else None for cell in row
        ]
        values = [
            placeholder.expr(scope) if placeholder else _line(cell, scope)
            for placeholder, cell in zip(placeholders, row, strict=True)
        ]
        runs_down = all(isinstance(v, list) for v in values) and (
            len(values) > 1 or list in map(type, values[0])
        )
        if runs_down and len(set(map(len, values))) > 1:
            raise TemplateError(
                table.location, Message("the lists that run down this table differ in length")
            )
        for across in zip(*values, strict=True) if runs_down else [values]:
            cells: list[InlineContent] = []
            for placeholder, value in zip(placeholders, across, strict=True):
                spread = value if isinstance(value, list) else [value]
                cells += [_cell(placeholder, item, scope) if placeholder else item for item in spread]
            rows.append(tuple(cells))
    if len(set(map(len, rows))) != 1:
        lengths = Message.comma_list(len(row) for row in rows[:12])
        raise TemplateError(
            table.location,
            Message("the table's rows have {lengths} cells", lengths=lengths),
            Message("Give every row as many cells."),
        )
    return Table(tuple(rows))
