"""Blocks as HTML that needs no script, font or network, and in which users' text stays text."""

from functools import lru_cache
from html import escape as _escape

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
)
from toukei.question.charts import Chart, SideBySide
from toukei.render.html.formula import html_formula
from toukei.render.html.styles import block_styles
from toukei.render.plain.formula import plain_formula
from toukei.render.plain.inline import one_line, output_lines
from toukei.render.terminal.table import numeric_columns

_MAX_UNBROKEN_LENGTH = 20
"""A formula of up to so many characters stays on one line."""


@lru_cache(maxsize=2048)  # The same words stand between the numbers of every version.
def escape(text: str) -> str:
    """Words on one line, safe as an element's text or an attribute's value, in HTML and in XML.

    >>> escape('a<b & "c"')
    'a&lt;b &amp; &quot;c&quot;'
    """
    return _escape(one_line(text))


class HtmlWriter:
    """Writes blocks as HTML, for an element of class ``toukei`` on a page that has ``block_styles``.

    A subclass overrides single methods to suit a site that takes other HTML, such as Moodle.
    """

    def blocks(self, blocks: Blocks) -> str:
        """The blocks, one after another."""
        return "".join(map(self._block, blocks))

    def line(self, line: InlineContent) -> str:
        """Words and inline formulas."""
        return "".join(map(self._span, line))

    def words(self, text: str) -> str:
        """Text, escaped."""
        return escape(text)

    def math(self, latex: str) -> str:
        """A formula inside a line."""
        return _math_span(latex)

    def formula(self, latex: str) -> str:
        """A formula on a line of its own."""
        return f'<p class="formula">{self.math(latex)}</p>'

    def labelled(self, label: str, inside: str) -> str:
        """A paragraph beside its label; both are HTML."""
        return f'<p class="labelled"><span>{label}</span> <span>{inside}</span></p>'

    def fixed_width(self, block: FixedWidthText) -> str:
        """Lines that keep their columns, such as a program's output."""
        return "<pre>" + "<br/>".join(map(self.words, output_lines(block.text))) + "</pre>"

    def table(self, rows: str) -> str:
        """A table around its rows."""
        return f'<div class="scroll"><table>{rows}</table></div>'

    def cell(self, inside: str, *, header: bool, number: bool) -> str:
        """One cell of a table."""
        if header:
            return f"<th>{inside}</th>"
        return f'<td class="number">{inside}</td>' if number else f"<td>{inside}</td>"

    def chart(self, chart: Chart) -> str:
        """A figure."""
        return f"<figure>{safe_chart_svg(chart)}</figure>"

    def picture(self, picture: Picture) -> str:
        """A picture, on white so that a transparent one can be read on a dark page."""
        style = f"width:{picture.size_mm[0]:.1f}mm;max-width:100%;height:auto;background:#fff"
        source = self.picture_source(picture)
        image = f'<img src="{source}" alt="{escape(picture.alt)}" style="{style}"/>'
        return f'<div style="text-align:center;margin:0.7em 0">{image}</div>'

    def picture_source(self, picture: Picture) -> str:
        """The address of a picture, escaped."""
        return picture.data_url

    def _span(self, span: InlineSpan) -> str:
        if isinstance(span, str):
            return self.words(span)
        return (
            f"<strong>{self.words(span.text)}</strong>" if isinstance(span, Bold) else self.math(span.latex)
        )

    def _block(self, block: Block) -> str:
        if isinstance(block, Prose):
            inside = self.line(block.line)
            return self.labelled(self.words(block.label), inside) if block.label else f"<p>{inside}</p>"
        if isinstance(block, DisplayFormula):
            return self.formula(block.latex)
        if isinstance(block, FixedWidthText):
            return self.fixed_width(block)
        if isinstance(block, Table):
            numbers = numeric_columns(block)
            rows = (
                (
                    self.cell(self.line(cell), header=not i, number=n)
                    for cell, n in zip(row, numbers, strict=False)
                )
                for i, row in enumerate(block.rows)
            )
            return self.table("".join([f"<tr>{''.join(cells)}</tr>" for cells in rows]))
        if isinstance(block, Picture):
            return self.picture(block)
        if isinstance(block.diagram, SideBySide):
            return self._side_by_side(block.diagram)
        return self.chart(block)

    def _side_by_side(self, panels: SideBySide) -> str:
        """Inline blocks, which wrap on a narrow screen and need no style sheet."""
        style = "display:inline-block;vertical-align:top;width:19em;min-width:48%;max-width:100%"
        figures = (
            f'<div style="{style}"><div>{self.words(title)}</div>{self.chart(chart)}</div>'
            for title, chart in zip(panels.titles, panels.charts, strict=True)
        )
        return f'<div style="text-align:center;margin:0.7em 0">{" ".join(figures)}</div>'


@lru_cache(maxsize=1024)  # Most formulas, such as $n$, recur in every version.
def _math_span(latex: str) -> str:
    spoken = plain_formula(latex)
    classes = "tk-math whole" if len(spoken) <= _MAX_UNBROKEN_LENGTH else "tk-math"
    return f'<span class="{classes}" role="math" aria-label="{escape(spoken)}">{html_formula(latex)}</span>'


@lru_cache(maxsize=32)  # A solution's figure often recurs too.
def safe_chart_svg(chart: Chart) -> str:
    """A chart as SVG, without the control characters that XML refuses."""
    from toukei.render.svg.chart import chart_svg  # late: many sets have no chart

    return one_line(chart_svg(chart))


def html(blocks: Blocks) -> str:
    """The blocks as a fragment that carries its own style, such as for a notebook."""
    return f'<div class="toukei"><style>{block_styles()}</style>{HtmlWriter().blocks(blocks)}</div>'
