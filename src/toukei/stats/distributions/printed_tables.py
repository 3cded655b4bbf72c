"""The four exam-style printed tables, and what a candidate reads from them."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from toukei.stats.distributions.continuous import STANDARD_NORMAL, Normal
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF, StudentT
from toukei.stats.named_result import NamedResult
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
from toukei.stats.numbers.number_lists import check_open_probability


def _areas(text: str) -> tuple[Number, ...]:
    return tuple(fixed_decimal(int(area[2:]), len(area) - 2) for area in text.split())


T_ROWS = (*range(1, 31), 40, 60, 120, 240)
T_AREAS = _areas("0.10 0.05 0.025 0.01 0.005")
CHI2_ROWS = (*range(1, 21), 25, 30, 35, *range(40, 101, 10), *range(120, 201, 20), 240)
CHI2_AREAS = _areas("0.99 0.975 0.95 0.90 0.10 0.05 0.025 0.01")
F_ROWS = (5, 10, 15, 20, 25, 30, 40, 60, 120)
F_COLUMNS = (*range(1, 11), 15, 20, 40, 60, 120)
F_AREAS = _areas("0.05 0.025")

_NORMAL_ENTRIES = 400  # u = 0.00 … 3.99
_INFINITY = "∞"
_NAMES: dict[type, str] = {Normal: "normal", StudentT: "t", ChiSquare: "chi2", FisherF: "f"}
_GRIDS = {
    "normal": "the normal table has u = 0.00 to 3.99",
    "t": "the t table has 1–30, 40, 60, 120 and 240 degrees of freedom, and upper areas 0.10, 0.05, 0.025, "
    "0.01 and 0.005",
    "chi2": "the χ² table has 1–20, 25, 30, 35, 40, 50 … 100, 120 … 200 and 240 degrees of freedom, and "
    "upper areas 0.99, 0.975, 0.95, 0.90, 0.10, 0.05, 0.025 and 0.01",
    "f": "the F tables have ν₁ = 1–10, 15, 20, 40, 60, 120 and ν₂ = 5, 10, 15, 20, 25, 30, 40, 60, 120, and "
    "upper areas 0.05 and 0.025 (a lower point needs ν₁ and ν₂ swapped)",
    None: "only the normal, t, χ² and F distributions have printed tables",
}


class NotInTable(ValueError):
    """The printed tables do not have the value. The message names the grid."""


def table_name(d: Distribution) -> str | None:
    """Which printed table serves a distribution: "normal", "t", "chi2", "f" or None."""
    return _NAMES.get(type(d))


def table_upper(d: Distribution, alpha: Number) -> Number:
    """The upper alpha point as read from the printed table. The standard normal's has two decimals (1.28,
    1.96, 2.33, 2.58), except 1.645 for 0.05."""
    check_open_probability("the tail area", alpha)
    if isinstance(d, Normal):
        z = _normal_point(alpha)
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
    raise NotInTable(f"off the printed table: {_GRIDS[table_name(d)]}")


def table_lower(d: Distribution, alpha: Number) -> Number:
    """The lower alpha point as read from the printed table: by symmetry for the normal and t, and for F as
    the reciprocal, to three decimals, of the upper point with the degrees of freedom swapped."""
    return table_upper(d, 1 - alpha)


def table_sf(d: Distribution, x: Number) -> Number:
    """P(X > x) as read from the printed table: for a normal, z is rounded to two decimals and the area has
    four (0 beyond the table). The other tables give an area only at one of their printed points."""
    if isinstance(d, Normal):
        hundredths = units(snap_to_rational(d.standardised(x)), 2)
        entry = _normal_entry(min(abs(hundredths), _NORMAL_ENTRIES))
        return fixed_decimal(entry if hundredths >= 0 else 10_000 - entry, 4)
    areas = CHI2_AREAS if isinstance(d, ChiSquare) else F_AREAS if isinstance(d, FisherF) else T_AREAS
    for alpha in (*areas, *map(_complement, areas)):
        with suppress(NotInTable):
            if x and table_upper(d, alpha) == x:  # χ²(1) prints 0.00 under three areas
                return alpha
    raise NotInTable(f"an area can be read only at a printed point: {_GRIDS[table_name(d)]}")


def table_cdf(d: Distribution, x: Number) -> Number:
    """P(X ≤ x) as read from the printed table: 1 less the area of `table_sf`."""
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
                [fixed_decimal(_normal_entry(u + i), 4) for i in range(10)]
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
    raise NotInTable(f"there is no printed table {name!r}: the tables are normal, t, chi2 and f")


def _labels(values: Sequence[Number]) -> list[str]:
    return [exact_text(x) for x in values]


def _complement(area: Number) -> Number:
    return round_to(1 - area, decimals(area) or 0)


@lru_cache(maxsize=_NORMAL_ENTRIES + 1)
def _normal_entry(hundredths: int) -> int:
    """The upper area in ten-thousandths; it is already 0 at the end of the table."""
    return units(STANDARD_NORMAL.sf(Fraction(hundredths, 100)), 4)


def _normal_point(alpha: Number) -> Number:
    tail = min(alpha, 1 - alpha)
    if tail * 20_000 < 1:  # it would print as 0.0000
        raise NotInTable(f"off the printed table: {_GRIDS['normal']}, and areas to four decimals")
    # 0.05 lies midway between the entries for 1.64 and 1.65, so books give a third decimal.
    return round_to(STANDARD_NORMAL.upper(alpha), 3 if tail * 20 == 1 else 2)
