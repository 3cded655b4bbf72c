"""A CSV file that templates draw rows from, and the credit that is printed with them."""

import os
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from toukei import csv_rows
from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.data_rows import DataRow
from toukei.bank.expr.scope import MAX_ITEMS
from toukei.bank.expr.syntax import parse_numeral
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.schema import DataNotesSpec
from toukei.bank.text.constant_text import ConstantText
from toukei.errors import BadValue, ToukeiError, reason_for
from toukei.i18n import Lang, Message
from toukei.table_rows import Row

MAX_BYTES = 2_000_000
MAX_CELLS = 1_000_000
_HEADER_WITHIN = 20
_MISSING = frozenset({"", "-", "ー", "―", "—", "–", "...", "na", "n/a", "nan", "#n/a"})
_TOTALS = frozenset({"合計", "総計", "計", "total", "grandtotal", "平均", "平均値", "mean", "average"})
_FOOTNOTE = re.compile(r"[(\[【]?(出典|出所|資料|備考|注|※|\*|```|sources?\b|notes?\b)", re.IGNORECASE)
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
_GROUPED_BY_POINTS = re.compile(r"-?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_DECIMALS_OR_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")
_MINUS_SIGNS = str.maketrans("−▲△", "---")


class DataFile(NamedTuple):
    """The rows of a file, and by language its credit, if it has one."""

    rows: list[DataRow]
    credit: dict[Lang, str]


def find_data_file(name: str, template: Path, folders: Sequence[Path]) -> DataFile:
    """The rows and credit of the file that a template names."""
    path = data_file_path(name, template, folders)
    return _read(path, tuple(f.stat().st_mtime_ns for f in (path, Path(f"{path}.yaml")) if f.exists()))


def data_file_path(name: str, template: Path, folders: Sequence[Path]) -> Path:
    """The file of this name beside the template, or else in a ``data`` folder there or in a bank."""
    location, relative = yaml_reader.location_of(name), PurePosixPath(name.replace("\\", "/"))
    if (
        relative.anchor
        or ":" in name
        or ".." in relative.parts
        or relative.suffix.lower() not in (".csv", ".tsv")
    ):
        raise TemplateError(location, Message("a data file is a .csv or .tsv file inside the bank's folder"))
    for folder in (template.parent, *(parent / "data" for parent in (template.parent, *reversed(folders)))):
        if os.path.isfile(path := folder / relative):  # noqa: PTH113  Path.is_file raises for a long name.
            return path
    hint = Message("Put it beside the template, or in the bank's `data` folder.")
    raise TemplateError(location, Message("there is no data file `{name}`", name=name), hint)


@lru_cache(maxsize=32)
def _read(path: Path, changed: tuple[int, ...]) -> DataFile:
    """``changed`` is only there so that a saved file is read again."""
    text = yaml_reader.read_text(path, MAX_BYTES)
    try:
        rows = _parse(text)
    except (ToukeiError, BadValue) as error:
        raise TemplateError(
            Location(str(path)), Message("the file {problem}", problem=reason_for(error))
        ) from None
    notes = Path(f"{path}.yaml")
    if not (credit := notes.exists() and yaml_reader.load(notes, DataNotesSpec).credit):
        return DataFile(rows, {})
    ja, en = (credit, credit) if isinstance(credit, str) else (credit.ja or credit.en, credit.en or credit.ja)
    return DataFile(rows, {"ja": str(ja or ""), "en": str(en or "")})


def _parse(text: str) -> list[DataRow]:
    def widest_row(delimiter: str) -> int:
        """The width that most of the first rows reach, which a title or a decimal comma does not change."""
        widths = sorted(len(row.cells) for row in csv_rows.preview_rows(text, delimiter, _HEADER_WITHIN))
        return widths[len(widths) // 4] if widths else 0

    delimiter = max(reversed(csv_rows.DELIMITERS), key=lambda sign: (widest_row(sign), sign == ","))
    rows = csv_rows.read_rows(text, delimiter)
    header, body = _find_table(rows)
    names = {
        i: unicodedata.normalize("NFKC", header.cell(i)) for i in range(len(header.cells)) if header.cell(i)
    }
    if len(names) * len(body) > MAX_CELLS:  # Short rows are filled up, so their missing cells count too.
        raise ToukeiError(Message("is past the limit of {limit:,} cells", limit=MAX_CELLS))
    if len(set(names.values())) < len(names):
        raise ToukeiError(Message("has two columns of the same name"))
    for row in body:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise ToukeiError(Message("has more cells in row {row} than in its header", row=row.number))
    _refuse_totals(body)
    columns = {name: _read_column(body, index, delimiter) for index, name in names.items()}
    for name in [name[:-3] for name in columns if name.endswith("_ja") and f"{name[:-3]}_en" in columns]:
        columns.setdefault(name, list(map(_bilingual, columns[f"{name}_ja"], columns[f"{name}_en"])))
    return [DataRow(dict(zip(columns, cells, strict=True))) for cells in zip(*columns.values(), strict=True)]


def _find_table(rows: list[Row]) -> tuple[Row, list[Row]]:
    """The header and the rows of data, without titles above, footnotes below or rows of dashes."""

    def is_header(row: Row) -> bool:
        """A title fills one cell. So does the header of one column beside row names, as R writes it."""
        return len(_filled_cells(row)) > 1 or (len(row.cells) == 2 and not row.cell(0))

    start = next((i for i, row in enumerate(rows[:_HEADER_WITHIN]) if is_header(row)), 0)
    if start + 2 < len(rows) and _is_title_with_remark(*rows[start : start + 3]):
        start += 1
    body = [row for row in rows[start + 1 :] if not _MISSING.issuperset(_filled_cells(row))]
    while body and is_header(rows[start]) and _is_footnote(body[-1]):
        body.pop()
    if not 1 <= len(body) <= MAX_ITEMS:
        raise ToukeiError(Message("needs a header and 1 to {limit:,} rows", limit=MAX_ITEMS))
    return rows[start], body


def _filled_cells(row: Row) -> list[str]:
    return [unicodedata.normalize("NFKC", cell).strip() for cell in row.cells if cell.strip()]


def _is_title_with_remark(row: Row, header: Row, first: Row) -> bool:
    """Two cells, such as a title and its unit, above a wider table whose header holds no number."""
    headings = _filled_cells(header)
    is_narrower = len(_filled_cells(row)) == 2 < min(len(headings), len(_filled_cells(first)))
    return is_narrower and bool(row.cell(0)) and all(parse_numeral(cell) is None for cell in headings)


def _is_footnote(row: Row) -> bool:
    return len(cells := _filled_cells(row)) == 1 and bool(_FOOTNOTE.match(cells[0]))


def _refuse_totals(body: Sequence[Row]) -> None:
    """A first row whose label comes again is one of several categories, as in official tables."""
    labels = ["".join(_filled_cells(row)[0].lower().split()) for row in body]
    ends = [-1] if labels[0] in labels[1:] else [-1, 0]
    for end in ends if len(body) > 1 else ():
        if labels[end] in _TOTALS:
            problem = Message(
                "has a total or a mean, which would be drawn like any other row. Delete row {row}.",
                row=body[end].number,
            )
            raise ToukeiError(problem)


def _read_column(rows: Sequence[Row], index: int, delimiter: str) -> list[Any]:
    """Numbers if every cell is one or is missing, and otherwise text. A missing cell is None."""
    cells = [row.cell(index) for row in rows]
    numerals = [
        unicodedata.normalize("NFKC", cell).translate(_MINUS_SIGNS).removeprefix("+") for cell in cells
    ]
    if delimiter == ";":  # Such a file mostly comes from a locale that writes a decimal comma.
        numerals = _with_decimal_points(numerals)
    values = {n: parse_numeral(re.sub("[, ]", "", n) if _GROUPED.fullmatch(n) else n) for n in set(numerals)}
    numbers = [values[numeral] for numeral in numerals]
    strays = [i for i, number in enumerate(numbers) if number is None and numerals[i].lower() not in _MISSING]
    if not strays:
        return numbers
    if len(strays) * 2 < sum(number is not None for number in numbers):
        problem = Message(
            "`{text}` is not a number, as the rest of its column is", text=cells[strays[0]][:40]
        )
        raise ToukeiError(Message("has a fault in {place}", place=rows[strays[0]].locate(problem, index)))
    return [cell or None for cell in cells]


def _with_decimal_points(numerals: list[str]) -> list[str]:
    """A column that may write 1200.5 as ``1.200,5``. Its other numbers tell what 1.200 and 1,200 mean."""
    grouped = [numeral for numeral in numerals if _GROUPED_BY_POINTS.fullmatch(numeral)]
    with_commas = [numeral for numeral in numerals if "," in numeral]
    has_decimal_point = sum("." in numeral for numeral in numerals) > len(grouped)
    has_two_commas = any(numeral.count(",") > 1 for numeral in with_commas)
    if (has_decimal_point or has_two_commas) and all(map(_GROUPED.fullmatch, with_commas)):
        return numerals
    separated = grouped + with_commas
    if separated and all(map(_DECIMALS_OR_THOUSANDS.fullmatch, separated)):
        problem = Message(
            "has `{text}`, whose separator could mark decimals or thousands. "
            "Save it with commas between the cells, and a point only for decimals.",
            text=separated[0][:40],
        )
        raise ToukeiError(problem)
    ungrouped = (n.replace(".", "") if _GROUPED_BY_POINTS.fullmatch(n) else n for n in numerals)
    return [numeral.replace(",", ".") for numeral in ungrouped]


def _bilingual(ja: object, en: object) -> ConstantText:
    return ConstantText(lambda lang: (str((ja if lang == "ja" else en) or ""),))
