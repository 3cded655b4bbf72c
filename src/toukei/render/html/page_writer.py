"""Blocks, options and printed tables as HTML for our own pages, which have the shared styles."""

from collections.abc import Sequence

from toukei.i18n import Translator
from toukei.question.blocks import Blocks, Picture, Table
from toukei.question.charts import Chart, SideBySide
from toukei.render.html.blocks import HtmlWriter, escape
from toukei.render.plain.blocks import plain_text

_PIXELS_PER_MM = 96 / 25.4
_SHORT_OPTION = 9
"""Options of up to so many characters stand side by side."""
_SHORT_CELL = 6
"""A Japanese label of up to so many characters is not broken, however narrow its table."""


class PageWriter(HtmlWriter):
    """It writes no ``style`` attribute, which a strict content security policy would refuse."""

    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    def chart(self, chart: Chart) -> str:
        name = " ".join(filter(None, (self.tr("Chart"), chart.y.label, chart.x.label)))
        return super().chart(chart).replace("<svg", f'<svg aria-label="{escape(name)}"', 1)

    def picture(self, picture: Picture) -> str:
        width, height = (round(length * _PIXELS_PER_MM) for length in picture.size_mm)
        source, size = self.picture_source(picture), f'width="{width}" height="{height}"'
        return f'<figure class="picture"><img src="{source}" alt="{escape(picture.alt)}" {size}/></figure>'

    def cell(self, inside: str, *, header: bool, number: bool) -> str:
        if not (header or number) and len(inside) <= _SHORT_CELL:
            return f'<td class="label">{inside}</td>'
        return super().cell(inside, header=header, number=number)

    def options(
        self,
        bodies: Sequence[Blocks],
        *,
        name: str = "option",
        chosen: int | None = None,
        key: int | None = None,
        form: str = "",
        has_shortcuts: bool = True,
    ) -> str:
        """Options as radio buttons that count from 1. Given the ``key``, they are marked and fixed."""
        items = []
        for number, body in enumerate(bodies, 1):
            verdict = " key" if number == key else " missed" if key and number == chosen else ""
            state = " checked" * (number == chosen) + " disabled" * bool(key)
            shortcut = f' data-key="{number}"' * (has_shortcuts and not key)
            owner = f' form="{escape(form)}"' * bool(form)
            items.append(
                f'<label class="option{verdict}">'
                f'<input type="radio" name="{escape(name)}" value="{number}"{state}{shortcut}{owner}>'
                f'<span class="mark">{number}</span><div>{self.blocks(body)}</div></label>'
            )
        group = f'role="radiogroup" aria-label="{escape(self.tr("The options"))}"'
        return f'<div class="options{_layout(bodies)}" {group}>{"".join(items)}</div>'

    def lookup_table(self, table: Table, title: str) -> str:
        """A statistical table that scrolls under its row and column labels."""
        head = "".join(f'<th scope="col">{self.line(cell)}</th>' for cell in table.rows[0])
        rows = "".join(
            f'<tr><th scope="row">{self.line(label)}</th>'
            + "".join([f"<td>{self.line(cell)}</td>" for cell in cells])
            + "</tr>"
            for label, *cells in table.rows[1:]
        )
        return (
            f'<div class="lookup" tabindex="0" role="region" aria-label="{escape(title)}">'
            f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>"
        )

    def _side_by_side(self, panels: SideBySide) -> str:
        figures = (
            f"<div><div>{self.words(title)}</div>{self.chart(chart)}</div>"
            for title, chart in zip(panels.titles, panels.charts, strict=True)
        )
        return f'<div class="panels">{"".join(figures)}</div>'


def _layout(bodies: Sequence[Blocks]) -> str:
    if any(isinstance(block, Chart | Picture) for body in bodies for block in body):
        return " charts"
    return " short" if all(len(plain_text(body)) <= _SHORT_OPTION for body in bodies) else ""
