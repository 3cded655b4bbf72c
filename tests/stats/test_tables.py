from fractions import Fraction

import pytest
from scipy import stats
from stats.kit import lib, numbers

from toukei.stats.distributions.printed_tables import NotInTable, printed_table, table_name
from toukei.stats.numbers.exact import DomainError, exact_text

Z = lib.normal(0, 1)
ALPHA = Fraction("0.05")


def f_point(alpha):
    def point(row, column):
        df2 = int(row)
        return df2 / stats.chi2.ppf(alpha, df2) if column == "∞" else stats.f.isf(alpha, int(column), df2)

    return point


@pytest.mark.parametrize(
    ("name", "alpha", "shape", "places", "oracle"),
    [
        ("normal", None, (40, 10), 4, lambda r, c: stats.norm.sf(float(r) + float(c))),
        ("t", None, (35, 5), 3, lambda r, c: stats.t.isf(float(c), float(r.replace("∞", "inf")))),
        ("chi2", None, (36, 8), 2, lambda r, c: stats.chi2.isf(float(c), int(r))),
        ("f", None, (9, 16), 3, f_point(0.05)),
        ("f", Fraction("0.025"), (9, 16), 3, f_point(0.025)),
    ],
)
def test_every_printed_cell(name, alpha, shape, places, oracle):
    table = printed_table(name, alpha)
    assert (len(table.rows), len(table.columns)) == shape
    assert table.cells == [[f"{oracle(r, c):.{places}f}" for c in table.columns] for r in table.rows]


def test_book_values():
    points = [lib.table_upper(Z, a) for a in numbers("0.1 0.05 0.025 0.01 0.005 0.95")]
    assert list(map(exact_text, points)) == ["1.28", "1.645", "1.96", "2.33", "2.58", "-1.645"]
    points = [lib.table_upper(d, ALPHA) for d in (lib.t(10), lib.chi2(1), lib.f(3, 10))]
    assert list(map(exact_text, points)) == ["1.812", "3.84", "3.708"]
    points = [lib.table_lower(d, ALPHA) for d in (lib.t(10), lib.chi2(10), lib.f(10, 3))]
    assert list(map(exact_text, points)) == ["-1.812", "3.94", "0.270"]
    assert lib.table_upper(lib.normal(50, 100), Fraction("0.1")) == Fraction("62.8")


def test_a_normal_point_is_a_nearest_entry():
    entries = [int(cell[2:]) for row in printed_table("normal").cells for cell in row]
    for area in set(range(1, 5001)) - {500}:
        z = lib.table_upper(Z, Fraction(area, 10_000))
        assert abs(entries[int(100 * z)] - area) == min(abs(entry - area) for entry in entries)


@pytest.mark.parametrize(
    ("x", "above", "below"),
    [
        ("62.35", "0.1075", "0.8925"),  # z = 1.235 is read at 1.24
        ("37.65", "0.8925", "0.1075"),
        ("50", "0.5000", "0.5000"),
        ("95", "0.0000", "1.0000"),
        ("-1000", "1.0000", "0.0000"),
    ],
)
def test_normal_areas(x, above, below):
    d = lib.normal(50, 100)
    assert (exact_text(lib.table_sf(d, Fraction(x))), exact_text(lib.table_cdf(d, Fraction(x)))) == (
        above,
        below,
    )


def test_other_areas_are_read_at_printed_points():
    assert exact_text(lib.table_sf(lib.t(10), Fraction("-2.228"))) == "0.975"
    assert exact_text(lib.table_cdf(lib.chi2(1), Fraction("3.84"))) == "0.95"
    assert exact_text(lib.table_sf(lib.f(3, 10), Fraction("3.708"))) == "0.05"


@pytest.mark.parametrize(
    ("call", "grid"),
    [
        (lambda: lib.table_upper(lib.t(31), ALPHA), "1–30, 40"),
        (lambda: lib.table_upper(lib.t(10), Fraction("0.02")), "0.025"),
        (lambda: lib.table_upper(lib.chi2(21), ALPHA), "1–20, 25"),
        (lambda: lib.table_upper(lib.f(3, 12), ALPHA), "ν₂ = 5, 10"),
        (lambda: lib.table_lower(lib.f(3, 10), ALPHA), "swapped"),
        (lambda: lib.table_upper(Z, Fraction(1, 10**6)), "3.99"),
        (lambda: lib.table_sf(lib.t(10), 2), "printed point"),
        (lambda: lib.table_sf(lib.poisson(1), 2), "only the normal"),
        (lambda: printed_table("f", Fraction("0.95")), "0.05 and 0.025"),
        (lambda: printed_table("z"), "normal, t"),
    ],
)
def test_off_the_grid(call, grid):
    with pytest.raises(NotInTable, match=grid) as caught:
        call()
    assert not isinstance(caught.value, DomainError)


def test_table_names():
    family = [Z, lib.t(3), lib.chi2(3), lib.f(1, 2), lib.poisson(1)]
    assert list(map(table_name, family)) == ["normal", "t", "chi2", "f", None]
