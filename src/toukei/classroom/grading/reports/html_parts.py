"""The pieces that the report and the gradebook's page are made of. All text in them stays text."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len

from toukei.classroom.grading.reports.table import Cell, ReportTable
from toukei.i18n import Translator
from toukei.question.charts import Chart
from toukei.render.html.blocks import escape
from toukei.render.html.page_writer import PageWriter
from toukei.render.plain.inline import one_line

_LONG_TEXT = 14
"""A column with longer text than this may wrap. On a phone it goes under the rest of its row."""
_LABEL_KINDS = {"text": "label", "word": "label short", "number": "label number"}


def card(title: str, *parts: str) -> str:
    """A section under a heading; nothing, if all its parts are empty."""
    return f'<section class="card"><h2>{escape(title)}</h2>{"".join(parts)}</section>' if any(parts) else ""


def paragraphs(lines: Iterable[str], class_: str) -> str:
    """A paragraph for each line."""
    return "".join(f'<p class="{class_}">{escape(line)}</p>' for line in lines)


def figures(items: Iterable[tuple[str, object]]) -> str:
    """Headline numbers, each under its label."""
    tiles = (f"<div><dt>{escape(label)}</dt><dd>{escape(str(value))}</dd></div>" for label, value in items)
    return f'<dl class="headline">{"".join(tiles)}</dl>'


def charts(items: Iterable[tuple[str, Chart]], tr: Translator) -> str:
    """Charts side by side, each under its title."""
    return side_by_side(f"<h3>{escape(title)}</h3>{PageWriter(tr).chart(chart)}" for title, chart in items)


def side_by_side(parts: Iterable[str]) -> str:
    """Parts in as many columns as fit."""
    return f'<div class="side-by-side">{"".join(f"<div>{part}</div>" for part in parts)}</div>'


def titled_table(table: ReportTable) -> str:
    """A table under a subheading; nothing, if it has no rows."""
    return f"<h3>{escape(table.title)}</h3>{table_html(table)}" if table.rows else ""


def table_html(table: ReportTable, columns: int | None = None, rows: int | None = None) -> str:
    """A table cut to its first columns and rows. On paper, its header is repeated on every page."""
    if not (lines := table.rows[:rows]):
        return ""
    header = table.header[:columns]
    kinds = [_column_kind([line[index] for line in lines]) for index in range(len(header))]
    kinds[: table.label_columns] = [_LABEL_KINDS[kind] for kind in kinds[: table.label_columns]]
    region = Element("div", {"class": "results", "tabindex": "0", "role": "group"})
    region.set("aria-label", one_line(table.title))
    root = SubElement(region, "table", {"class": "stacked"} if "text" in kinds else {})
    head = SubElement(SubElement(root, "thead"), "tr")
    for text, kind in zip(header, kinds, strict=True):
        SubElement(head, "th", {"class": kind, "scope": "col"}).text = one_line(text)
    body = SubElement(root, "tbody")
    for row, line in enumerate(lines):
        cells = SubElement(body, "tr")
        for column, kind in enumerate(kinds):
            classes = f"{kind} flagged" if (row, column) in table.flagged else kind
            cell = SubElement(cells, "td", {"class": classes, "data-heading": one_line(header[column])})
            cell.text = "" if line[column] is None else one_line(str(line[column]))
    return tostring(region, encoding="unicode", method="html")


def _column_kind(cells: Sequence[Cell]) -> str:
    texts = [cell for cell in cells if isinstance(cell, str)]
    if any(cell_len(text) > _LONG_TEXT for text in texts):
        return "text"
    return "word" if len(texts) == sum(cell is not None for cell in cells) else "number"
