"""Blocks as Typst markup. Users' text becomes string literals, so none of it can run."""

from functools import lru_cache
from importlib.resources import files
from itertools import groupby

from rich.cells import cell_len

from toukei.question.blocks import (
    Block,
    Blocks,
    Bold,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineSpan,
    Picture,
    Prose,
    Table,
    span_source,
)
from toukei.question.charts import Chart, SideBySide
from toukei.render.plain.inline import one_line, output_lines
from toukei.render.svg.chart import chart_svg
from toukei.render.svg.figure import WIDTH as SVG_WIDTH
from toukei.render.terminal.table import numeric_columns
from toukei.render.terminal.wrap import can_hang
from toukei.render.typst.formula import quote_string, typst_formula
from toukei.render.typst.sizes import (
    WIDTH,
    estimate_height,
    is_tall_formula,
    panels_are_narrow,
    table_width,
    unbreakable_width,
)

_NARROW_CHARTS = {3: 270, 5: 195}
"""By how many stand in a row, a chart's width in the units of its SVG."""
_LONGEST_WHOLE_TABLE = 36
"""In lines. A longer table may run on to the next page."""
_SAFE_FORMULA_WIDTH = 66
"""A formula with no wider piece fits on any line, with no need to measure it."""

DEFINITIONS = files(__package__).joinpath("definitions.typ").read_text(encoding="utf-8")
"""The Typst functions that the markup calls. A document must define them first."""


def string_literal(text: str) -> str:
    r"""Any text as a Typst string literal, on one line.

    >>> print(string_literal('#read("a") \\'))
    "#read(\"a\") \\"
    """
    return quote_string(one_line(text))


def typst(blocks: Blocks) -> str:
    """The blocks as paragraphs."""
    return "\n\n".join(map(_block_typst, blocks))


def line_typst(line: InlineContent) -> str:
    """Words and inline formulas."""
    runs = groupby(line, lambda span: isinstance(span, str))
    return "".join(
        _span_typst("".join(map(span_source, spans))) if are_words else "".join(map(_span_typst, spans))
        for are_words, spans in runs
    )


def narrow_chart_typst(chart: Chart, in_a_row: int = 3) -> str:
    """A chart that stands three or five to a row, drawn so that its lettering stays legible."""
    return f"#narrow-chart({_chart_literal(chart, _NARROW_CHARTS[in_a_row])})"


@lru_cache(maxsize=64)
def _chart_literal(chart: Chart, width: int = SVG_WIDTH) -> str:
    return string_literal(chart_svg(chart, width))


def _span_typst(span: InlineSpan) -> str:
    if isinstance(span, str):
        return f"#{string_literal(span)};"
    return (
        f"#bold-words({string_literal(span.text)});"
        if isinstance(span, Bold)
        else _inline_formula(span.latex)
    )


@lru_cache(maxsize=4096)
def _inline_formula(latex: str) -> str:
    # Exam papers print a fraction at full size inside a line too.
    if is_tall_formula(latex) or unbreakable_width(latex) > _SAFE_FORMULA_WIDTH:
        return f"#{_full_size_formula(latex)};"
    return f"${typst_formula(latex)}$"


def _full_size_formula(latex: str) -> str:
    formula = f"tall($display({typst_formula(latex)})$)"
    return f"shrunk-to-line({formula})" if unbreakable_width(latex) > _SAFE_FORMULA_WIDTH else formula


def _block_typst(block: Block) -> str:
    if isinstance(block, Prose):
        inside = line_typst(block.line)
        if not can_hang(block.label):
            return f"#{string_literal(block.label + ' ')};{inside}"
        return f"#labelled({string_literal(block.label)})[{inside}]" if block.label else inside
    if isinstance(block, DisplayFormula):
        # Set as a line, since Typst never breaks a displayed formula that is too long.
        return f"#align(center, {_full_size_formula(block.latex)})"
    if isinstance(block, Table):
        return _table_typst(block)
    if isinstance(block, FixedWidthText):
        lines = output_lines(block.text)
        size = min(0.82, 68 / max(1, *map(cell_len, lines)))
        # No-break spaces never collapse.
        kept = "".join(string_literal(line.replace(" ", "\xa0")) + "," for line in lines)
        return f"#output({size:.2f}em, ({kept}))"
    if isinstance(block, Picture):
        return f"#picture({string_literal(_picture_svg(block))}, {block.size_mm[0]:.1f}mm)"
    if isinstance(block.diagram, SideBySide):
        return _side_by_side_typst(block.diagram)
    return f"#chart({_chart_literal(block)})"


def _side_by_side_typst(row: SideBySide) -> str:
    columns, draw = (3, narrow_chart_typst) if panels_are_narrow(row) else (2, _block_typst)
    panels = zip(row.titles, row.charts, strict=True)
    pairs = ", ".join(f"({string_literal(title)}, [{draw(chart)}])" for title, chart in panels)
    return f"#side-by-side({columns}, {pairs})"


def _picture_svg(picture: Picture) -> str:
    """Typst's source can hold text but no bytes, so a picture travels inside an SVG."""
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{picture.data_url}"/></svg>'


def _table_typst(table: Table) -> str:
    numbers = numeric_columns(table)
    if not numbers:
        return ""
    rows = [row + ((),) * (len(numbers) - len(row)) for row in table.rows]
    # A number cannot wrap, so a table with many of them is set smaller.
    size = min(0.95, WIDTH / table_width(table, wrapped=True))
    whole = str(estimate_height((table,)) < _LONGEST_WHOLE_TABLE).lower()
    sides = "".join("right," if number else "left," for number in numbers)
    header, *body = ("".join(f"[{line_typst(cell)}]," for cell in row) for row in rows)
    return (
        f"#text({size:.2f}em, data({whole}, columns: {len(numbers)}, "
        f"align: (x, y) => horizon + if y == 0 {{ center }} else {{ ({sides}).at(x) }}, "
        f"table.header({header}), {''.join(body)}))"
    )
