"""Blocks as Typst markup. Users' text becomes string literals, so none of it can run."""

import re
from math import ceil

from rich.cells import cell_len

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
from toukei.question.charts import Chart, SideBySide
from toukei.question.diagrams import ProbabilityTree, VennDiagram
from toukei.render.html.blocks import safe_chart_svg
from toukei.render.plain.formula import plain_formula
from toukei.render.plain.inline import line_text, one_line, output_lines
from toukei.render.terminal.table import numeric_columns
from toukei.render.terminal.wrap import extra_ambiguous_width
from toukei.render.typst.formula import quote_string, typst_formula

WIDTH = 88
"""How many half-width characters fit on a line of a question."""

_LINE_MM = 5.5
_TALL_COMMAND = re.compile(r"frac|binom|cases")

DEFINITIONS = """
// A paragraph, unlike a grid, keeps the label on the baseline of a tall formula.
#let labelled(label, body) = par(hanging-indent: 1.7em, box(width: 1.7em, label) + body)
// Typst lets a formula reach into the leading, which would make a fraction touch the next line.
#let tall(formula) = text(top-edge: "bounds", bottom-edge: "bounds", formula)
#let data(..cells) = align(center, table(stroke: 0.4pt, inset: (x: 0.55em, y: 0.45em), ..cells))
#let output(size, lines) = align(center, block(stroke: 0.4pt, inset: 0.7em, align(left, {
  // The second face is as wide as two of the first, so that columns line up in Japanese too.
  show regex("[\\u{3000}-\\u{9fff}\\u{ff01}-\\u{ff60}]+"): set text(tracking: 0.204em)
  set text(font: ("DejaVu Sans Mono", "Noto Sans JP"), size: size, cjk-latin-spacing: none)
  set par(leading: 0.5em, justify: false)
  lines.join(linebreak())
})))
#let chart(svg) = align(center, layout(room => image(bytes(svg), width: calc.min(room.width, 88mm))))
// The Japanese faces have one weight, so bold is the sans face with an outline.
#let bold-words(words) = text(font: "Noto Sans JP", stroke: 0.03em, words)
#let picture(svg, size) = align(center, layout(room => image(bytes(svg), width: calc.min(room.width, size))))
#let side-by-side(..panels) = for row in panels.pos().chunks(2) {
  block(breakable: false, width: 100%, align(center, grid(
    columns: (49%,) * row.len(), column-gutter: 2%, row-gutter: 0.6em, align: center,
    ..row.map(panel => panel.at(0)), ..row.map(panel => chart(panel.at(1))),
  )))
}
"""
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
    return "".join(map(_span_typst, line))


def estimate_width(blocks: Blocks) -> int:
    """The estimated width in half-width characters. Anything but one paragraph or formula takes ``WIDTH``."""
    if len(blocks) != 1 or not isinstance(block := blocks[0], Prose | DisplayFormula):
        return WIDTH
    return cell_len(line_text(block.line) if isinstance(block, Prose) else plain_formula(block.latex))


def estimate_height(blocks: Blocks) -> float:
    """The estimated height in lines of text, erring on the high side."""
    lines = 0.0
    for block in blocks:
        if isinstance(block, Prose | DisplayFormula):
            parts = block.line if isinstance(block, Prose) else ()
            tall = isinstance(block, DisplayFormula) or any(
                isinstance(p, InlineFormula) and _TALL_COMMAND.search(p.latex) for p in parts
            )
            lines += ceil(estimate_width((block,)) / (WIDTH - 6)) * (1.8 if tall else 1) + 0.2
        elif isinstance(block, Table):
            lines += (
                sum(1.1 * ceil(sum(cell_len(line_text(c)) + 2 for c in row) / WIDTH) for row in block.rows)
                + 1
            )
        elif isinstance(block, FixedWidthText):
            lines += 0.8 * len(output_lines(block.text)) + 1.5
        elif isinstance(block, Picture):
            lines += block.size_mm[1] / _LINE_MM + 1
        else:
            lines += _chart_height(block)
    return lines


def _chart_height(chart: Chart) -> float:
    match chart.diagram:
        case SideBySide(charts):
            return sum(max(map(_chart_height, charts[i : i + 2])) + 2 for i in range(0, len(charts), 2))
        case ProbabilityTree() as tree:
            return 1.3 * max(map(len, tree.stages())) + 3
        case VennDiagram(names):
            return 5 * len(names) + 1
    return max(12, 2 * len(chart.rows) + 4)


def _span_typst(span: InlineSpan) -> str:
    if isinstance(span, str):
        return f"#{string_literal(span)};"
    return (
        f"#bold-words({string_literal(span.text)});"
        if isinstance(span, Bold)
        else _inline_formula(span.latex)
    )


def _inline_formula(latex: str) -> str:
    source = typst_formula(latex)
    # Exam papers print a fraction at full size inside a line too.
    return f"#tall($display({source})$);" if _TALL_COMMAND.search(latex) else f"${source}$"


def _block_typst(block: Block) -> str:
    if isinstance(block, Prose):
        inside = line_typst(block.line)
        if (
            cell_len(block.label) + extra_ambiguous_width(block.label) > 3
        ):  # Too wide to hang; print has ① full-width.
            return f"#{string_literal(block.label + ' ')};{inside}"
        return f"#labelled({string_literal(block.label)})[{inside}]" if block.label else inside
    if isinstance(block, DisplayFormula):
        # Set as a line, since Typst never breaks a displayed formula that is too long.
        return f"#align(center, tall($display({typst_formula(block.latex)})$))"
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
        panels = zip(block.diagram.titles, block.diagram.charts, strict=True)
        pairs = (f"({string_literal(title)}, {string_literal(safe_chart_svg(c))})" for title, c in panels)
        return f"#side-by-side({', '.join(pairs)})"
    return f"#chart({string_literal(safe_chart_svg(block))})"


def _picture_svg(picture: Picture) -> str:
    """Typst's source can hold text but no bytes, so a picture travels inside an SVG."""
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{picture.data_url}"/></svg>'


def _table_typst(table: Table) -> str:
    numbers = numeric_columns(table)
    if not numbers:
        return ""
    rows = [row + ((),) * (len(numbers) - len(row)) for row in table.rows]
    # A number cannot wrap, so a table with many of them is set smaller. Words wrap down to six characters.
    needed = sum(min(12, max(cell_len(line_text(row[i])) for row in rows)) + 2.4 for i in range(len(numbers)))
    size = min(0.95, WIDTH / needed)
    sides = "".join("right," if number else "left," for number in numbers)
    header, *body = ("".join(f"[{line_typst(cell)}]," for cell in row) for row in rows)
    return (
        f"#text({size:.2f}em, data(columns: {len(numbers)}, "
        f"align: (x, y) => horizon + if y == 0 {{ center }} else {{ ({sides}).at(x) }}, "
        f"table.header({header}), {''.join(body)}))"
    )
