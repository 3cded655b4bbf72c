"""Values that a solution cites from the printed tables, checked against those tables."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.blocks import Blocks, DisplayFormula, InlineFormula, Prose
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.printed_tables import (
    CHI2_ROWS,
    F_COLUMNS,
    F_ROWS,
    T_ROWS,
    table_sf,
    table_upper,
)
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF, StudentT
from toukei.stats.numbers.exact import round_to

_VALUE = r" *(?:=|\\approx) *(?P<value>\d+\.\d+) *(?=$|,|\\quad|\\qquad)"
_START = r"(?:^|,|\\quad|\\qquad) *"
_POINT = re.compile(
    _START
    + r"(?P<name>z|t|\\chi\^2|\\chi\^\{2\}|F)_\{(?P<area>0\.\d+)\}(?:\((?P<df>\d+(?:, *\d+)?)\))?"
    + _VALUE
)
_AREA = re.compile(_START + r"P\(Z *(?P<sign>[<>]|\\[lg]eq?) *(?P<z>-?\d+(?:\.\d+)?)\)" + _VALUE)
_NAMES_TABLE = re.compile(r"(分布|数値|数)表|\b(normal|the|t|F|chi-square) table\b")


def miscited_values(blocks: Blocks, question: str) -> Iterator[Message]:
    """A message for each value that the tables do not hold as cited, unless the question gives it."""
    for block in blocks:
        if isinstance(block, Prose):
            cites_table = any(isinstance(span, str) and _NAMES_TABLE.search(span) for span in block.line)
            formulas = [span.latex for span in block.line if isinstance(span, InlineFormula)]
        else:
            cites_table, formulas = False, [block.latex] if isinstance(block, DisplayFormula) else []
        for latex in formulas:
            for cited, value in _not_in_tables(latex, cites_table):
                if value not in question:
                    yield Message("the printed tables do not hold `{cited}`", cited=cited)


@lru_cache(maxsize=4096)
def _not_in_tables(latex: str, cites_table: bool) -> list[tuple[str, str]]:
    found = [match for match in _POINT.finditer(latex) if not _point_is_printed(match)]
    found += [match for match in _AREA.finditer(latex) if not _area_is_printed(match, cites_table)]
    return [(match[0].strip(), match["value"]) for match in found]


def _point_is_printed(match: re.Match[str]) -> bool:
    df = [int(number) for number in (match["df"] or "").split(",") if number]
    try:
        points = (table_upper(d, Fraction(match["area"])) for d in _distributions_meant(match["name"], df))
        return any(_agrees(point, match["value"]) for point in points)
    except BadValue:
        return False


def _distributions_meant(name: str, df: list[int]) -> Iterable[Distribution]:
    """The one that a citation names or, if it leaves out the degrees of freedom, all in that table."""
    if name == "z":
        return [] if df else [STANDARD_NORMAL]
    if name == "F":
        return (FisherF(*pair) for pair in ([df] if df else product(F_COLUMNS, F_ROWS)) if len(pair) == 2)
    return map(StudentT, df[:1] or T_ROWS) if name == "t" else map(ChiSquare, df[:1] or CHI2_ROWS)


def _area_is_printed(match: re.Match[str], cites_table: bool) -> bool:
    """The table has upper areas of positive z only. Any other area must at least follow from one of them."""
    z, is_upper = Fraction(match["z"]), match["sign"] in (">", r"\ge", r"\geq")
    if cites_table and (z < 0 or not is_upper):
        return False
    area = table_sf(STANDARD_NORMAL, z)
    return z != round_to(z, 2) or _agrees(area if is_upper else 1 - area, match["value"])


def _agrees(printed: int | Fraction, cited: str) -> bool:
    return bool(abs(printed - Fraction(cited)) * 2 * 10 ** len(cited.partition(".")[2]) <= 1)
