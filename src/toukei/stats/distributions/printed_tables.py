"""The exam's four printed tables (normal, t, χ² and F), and the values that a candidate reads from them."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.distributions.continuous import STANDARD_NORMAL, Normal
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF, StudentT
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.checks import (
    check_tail_area,
)
from toukei.stats.numbers.exact import (
    Number,
    decimals,
    divide,
    exact_text,
    fixed_decimal,
    round_to,
    snap_to_rational,
    units,
)


def _parse_areas(text: str) -> tuple[Number, ...]:
    return tuple(fixed_decimal(int(area[2:]), len(area) - 2) for area in text.split())


T_ROWS = (*range(1, 31), 40, 60, 120, 240)
T_AREAS = _parse_areas("0.10 0.05 0.025 0.01 0.005")
CHI2_ROWS = (*range(1, 21), 25, 30, 35, *range(40, 101, 10), *range(120, 201, 20), 240)
CHI2_AREAS = _parse_areas("0.99 0.975 0.95 0.90 0.10 0.05 0.025 0.01")
F_ROWS = (5, 10, 15, 20, 25, 30, 40, 60, 120)
F_COLUMNS = (*range(1, 11), 15, 20, 40, 60, 120)
F_AREAS = _parse_areas("0.05 0.025")

_NORMAL_ENTRIES = 400  # u = 0.00 … 3.99
_INFINITY = "∞"
_TABLE_NAMES: dict[type, str] = {Normal: "normal", StudentT: "t", ChiSquare: "chi2", FisherF: "f"}
_TABLE_CONTENTS = {
    "normal": Message("the normal table has u = 0.00 to 3.99, and areas to four decimals"),
    "t": Message(
        "the t table has 1–30, 40, 60, 120 and 240 degrees of freedom, and upper areas 0.10, 0.05, 0.025, "
        "0.01 and 0.005"
    ),
    "chi2": Message(
        "the χ² table has 1–20, 25, 30, 35, 40, 50 … 100, 120 … 200 and 240 degrees of freedom, and "
        "upper areas 0.99, 0.975, 0.95, 0.90, 0.10, 0.05, 0.025 and 0.01"
    ),
    "f": Message(
        "the F tables have ν₁ = 1–10, 15, 20, 40, 60, 120 and ν₂ = 5, 10, 15, 20, 25, 30, 40, 60, 120, and "
        "upper areas 0.05 and 0.025 (a lower point needs ν₁ and ν₂ swapped)"
    ),
    None: Message("only the normal, t, χ² and F distributions have printed tables"),
}


class NotInTable(BadValue):
    """The printed tables do not hold the value. The message says what they do hold."""


def table_name(d: Distribution) -> str | None:
    """The name of a distribution's printed table: "normal", "t", "chi2", "f", or None if it has none."""
    return _TABLE_NAMES.get(type(d))


def table_upper(d: Distribution, alpha: Number) -> Number:
    """The upper alpha point as read from the printed table. The standard normal's has two decimals (1.28,
    1.96, 2.33, 2.58), except 1.645 for 0.05."""
    check_tail_area(alpha)
    if isinstance(d, Normal):
        z = _normal_table_upper(alpha)
        return z if (d.mean, d.variance) == (0, 1) else d.mean + d.sd * z
    if isinstance(d, StudentT) and d.df in T_ROWS and min(alpha, 1 - alpha) in T_AREAS:
        return round_to(d.upper(alpha), 3)
    if isinstance(d, ChiSquare) and d.df in CHI2_ROWS and alpha in CHI2_AREAS:
        return round_to(d.upper(alpha), 2)
    if isinstance(d, FisherF):
        if alpha in F_AREAS and d.df1 in F_COLUMNS and d.df2 in F_ROWS:
            return round_to(d.upper(alpha), 3)
        if 1 - alpha in F_AREAS:
            return round_to(divide(1, table_upper(FisherF(d.df2, d.df1), 1 - alpha)), 3)
    raise _off_the_table(table_name(d))


def table_lower(d: Distribution, alpha: Number) -> Number:
    """The lower alpha point as read from the printed table: by symmetry for the normal and t, and for F as
    the reciprocal, to three decimals, of the upper point with the degrees of freedom swapped."""
    return table_upper(d, 1 - alpha)


def table_sf(d: Distribution, x: Number) -> Number:
    """P(X > x) as read from the printed table: for a normal, z is rounded to two decimals and the area has
    four (0 beyond the table). The other tables give an area only at one of their printed points."""
    if isinstance(d, Normal):
        hundredths = units(snap_to_rational(d.z_score(x)), 2)
        entry = _normal_table_entry(min(abs(hundredths), _NORMAL_ENTRIES))
        return fixed_decimal(entry if hundredths >= 0 else 10_000 - entry, 4)
    areas = CHI2_AREAS if isinstance(d, ChiSquare) else F_AREAS if isinstance(d, FisherF) else T_AREAS
    for alpha in (*areas, *map(_complement, areas)):
        with suppress(NotInTable):
            if x and table_upper(d, alpha) == x:  # χ²(1) prints 0.00 under three areas
                return alpha
    contents = _TABLE_CONTENTS[table_name(d)]
    raise NotInTable(Message("an area can be read only at a printed point: {contents}", contents=contents))


def table_cdf(d: Distribution, x: Number) -> Number:
    """P(X ≤ x) as read from the printed table: 1 minus the area of `table_sf`."""
    return _complement(table_sf(d, x))


class PrintedTable(NamedResult):
    """A table for display. Attributes: rows and columns (their labels), and cells (rows of text)."""

    def __init__(
        self, rows: Sequence[str], columns: Sequence[str], cells: Sequence[Sequence[Number]]
    ) -> None:
        self.rows = list(rows)
        self.columns = list(columns)
        self.cells = [[exact_text(cell) for cell in row] for row in cells]


def printed_table(name: str, alpha: Number | None = None) -> PrintedTable:
    """The table "normal", "t", "chi2" or "f". F's rows are ν₂, and its alpha is 0.05 (default) or 0.025."""
    if name == "normal":
        return PrintedTable(
            [exact_text(fixed_decimal(tenths, 1)) for tenths in range(_NORMAL_ENTRIES // 10)],
            [f".0{digit}" for digit in range(10)],
            [
                [fixed_decimal(_normal_table_entry(u + i), 4) for i in range(10)]
                for u in range(0, _NORMAL_ENTRIES, 10)
            ],
        )
    if name == "t":
        cells = [[table_upper(StudentT(df), a) for a in T_AREAS] for df in T_ROWS]
        cells.append([round_to(STANDARD_NORMAL.upper(a), 3) for a in T_AREAS])
        return PrintedTable([*_labels(T_ROWS), _INFINITY], _labels(T_AREAS), cells)
    if name == "chi2":
        cells = [[table_upper(ChiSquare(df), a) for a in CHI2_AREAS] for df in CHI2_ROWS]
        return PrintedTable(_labels(CHI2_ROWS), _labels(CHI2_AREAS), cells)
    if name == "f":
        area = F_AREAS[0] if alpha is None else alpha
        cells = [[table_upper(FisherF(df1, df2), area) for df1 in F_COLUMNS] for df2 in F_ROWS]
        for row, df2 in zip(cells, F_ROWS, strict=True):
            row.append(round_to(divide(df2, ChiSquare(df2).lower(area)), 3))  # F(∞, ν) is ν / χ²(ν)
        return PrintedTable(_labels(F_ROWS), [*_labels(F_COLUMNS), _INFINITY], cells)
    raise NotInTable(
        Message("there is no printed table `{name}`: the tables are normal, t, chi2 and f", name=name)
    )


def _off_the_table(name: str | None) -> NotInTable:
    return NotInTable(Message("off the printed table: {contents}", contents=_TABLE_CONTENTS[name]))


def _labels(values: Sequence[Number]) -> list[str]:
    return [exact_text(x) for x in values]


def _complement(area: Number) -> Number:
    """1 − area, printed with as many decimals as the area."""
    return round_to(1 - area, decimals(area) or 0)


@lru_cache(maxsize=_NORMAL_ENTRIES + 1)
def _normal_table_entry(hundredths: int) -> int:
    """The upper area at u = hundredths / 100, in ten-thousandths. It is 0 at the end of the table."""
    return units(STANDARD_NORMAL.sf(Fraction(hundredths, 100)), 4)


def _normal_table_upper(alpha: Number) -> Number:
    tail = min(alpha, 1 - alpha)
    if tail * 20_000 < 1:  # it would print as 0.0000
        raise _off_the_table("normal")
    # 0.05 lies midway between the entries for 1.64 and 1.65, so books give a third decimal.
    return round_to(STANDARD_NORMAL.upper(alpha), 3 if tail * 20 == 1 else 2)
