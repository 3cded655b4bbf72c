"""The statistical tables as a PDF of their own, which is set once and then placed in every paper."""

from collections.abc import Sequence

from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.render.plain.inline import line_text
from toukei.render.statistical_tables import CaptionedTable
from toukei.render.typst.blocks import line_typst, string_literal

_ROWS_BETWEEN_RULES = 5


def set_tables(tables: Sequence[CaptionedTable], typesetter: Typesetter, *, compact: bool = False) -> None:
    """Typeset the tables into the file that ``placed-tables`` reads."""
    pages = "\n".join(_table_page(table, compact) for table in tables)
    (typesetter.root / "tables.pdf").write_bytes(typesetter.pdf(pages))


def _table_page(captioned: CaptionedTable, compact: bool) -> str:
    header, *body = captioned.table.rows
    rows = [[line_text(cell) for cell in row] for row in body]
    size = 7.5 if compact else 8.5
    # In ems. A digit takes half of one, and the corner's label about three.
    _, *columns = zip(map(line_text, header), *rows, strict=True)
    widths = [3.3, *(0.5 * max(map(len, column)) + 0.5 for column in columns)]
    cells = (
        f"({''.join(string_literal(text) + ',' for text in column)})"
        for start in range(0, len(rows), _ROWS_BETWEEN_RULES)
        for column in zip(*rows[start : start + _ROWS_BETWEEN_RULES], strict=True)
    )
    return (
        f"#table-page({string_literal(captioned.title)}, {string_literal(captioned.note)}, {size}pt, "
        f"({', '.join(map(str, widths))}), ({', '.join(f'[{line_typst(cell)}]' for cell in header)}), "
        f"{', '.join(cells)})"
    )
