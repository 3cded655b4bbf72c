"""Writing parsed markup out as blocks, with its placeholders filled in."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from toukei.bank.errors import TemplateError
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.figures.lm_summary import ProgramOutput, output_block
from toukei.bank.text.fixed_phrases import word_separator
from toukei.bank.text.formula_writer import write_formula
from toukei.bank.text.length_limit import block_size, count_printed, line_size
from toukei.bank.text.markup import (
    BlockMarkup,
    BoldMarkup,
    FixedWidthMarkup,
    FormulaMarkup,
    InlineMarkup,
    ParagraphMarkup,
    PictureMarkup,
    TableMarkup,
)
from toukei.bank.text.placeholders import Placeholder
from toukei.i18n import Message, Translator
from toukei.question.blocks import (
    Block,
    Blocks,
    Bold,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineFormula,
    InlineSpan,
    Picture,
    Prose,
    Table,
)
from toukei.question.charts import Chart
from toukei.render.plain.inline import line_text


def write_blocks(parts: Iterable[BlockMarkup], scope: Scope) -> Blocks:
    """The blocks of a text, in the scope's language and with its values."""
    blocks: list[Block] = []
    for part in parts:
        if isinstance(part, ParagraphMarkup):
            blocks += _paragraph(part, scope)
        elif isinstance(part, FormulaMarkup):
            blocks.append(DisplayFormula(write_formula(part, scope)))
        elif isinstance(part, FixedWidthMarkup):
            blocks.append(FixedWidthText("\n".join(line_text(_line(line, scope)) for line in part.lines)))
        elif isinstance(part, PictureMarkup):
            blocks.append(_picture(part, scope))
        else:
            blocks.append(_table(part, scope))
    return tuple(blocks)


def _picture(part: PictureMarkup, scope: Scope) -> Picture:
    alt = line_text(_line(part.alt, scope)).strip() or Translator(scope.lang)("Picture")
    return replace(part.picture, alt=alt)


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
    if len(inline) == 1 and isinstance(inline[0], str):
        return (inline[0],)
    spans: list[InlineSpan] = []
    run: list[str] = []
    for piece in inline:
        if isinstance(piece, str):
            run.append(piece)
        elif isinstance(piece, Placeholder):
            _write(piece, piece.expr(scope), scope, spans, run)
        elif isinstance(piece, BoldMarkup):
            inside = _line(piece.inline, scope)
            _end_run(spans, run, *(Bold(span) if isinstance(span, str) else span for span in inside))
        else:
            _end_run(spans, run, InlineFormula(write_formula(piece, scope)))
    return _end_run(spans, run)


def _cell(placeholder: Placeholder, value: Any, scope: Scope) -> InlineContent:
    spans: list[InlineSpan] = []
    run: list[str] = []
    _write(placeholder, value, scope, spans, run)
    return _end_run(spans, run)


def _end_run(spans: list[InlineSpan], run: list[str], *then: InlineSpan) -> InlineContent:
    if text := "".join(run):
        spans.append(text)
    run.clear()
    spans += then
    return tuple(spans)


def _write(
    placeholder: Placeholder, value: Any, scope: Scope, spans: list[InlineSpan], run: list[str]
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
