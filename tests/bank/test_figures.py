import inspect
import typing
from collections.abc import Sequence
from fractions import Fraction
from types import SimpleNamespace

import pytest
from chart_gallery import exact
from hypothesis import given, settings
from hypothesis import strategies as st

from toukei.bank.figures import FIGURES
from toukei.bank.figures.axes import round_ticks
from toukei.question.charts import Chart
from toukei.render.terminal.chart import chart_lines
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.exact import Number

f = SimpleNamespace(**FIGURES)
KINDS = [Number, int, bool, str, Sequence[Number], Sequence[str], Sequence[Sequence[Number]]]
KINDS += [Sequence[int], Sequence[Sequence[str]], Distribution, Chart]
WITHOUT_AXES = ("tree", "venn", "side_by_side")


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_can_be_checked_and_documented_from_its_signature(name):
    hints = typing.get_type_hints(FIGURES[name])
    parameters = inspect.signature(FIGURES[name]).parameters
    assert name in WITHOUT_AXES or {"x_label", "y_label"} <= set(parameters)
    assert all(hints[p] in KINDS + [kind | None for kind in KINDS] for p in parameters)
    assert inspect.getdoc(FIGURES[name]).endswith(".")


@settings(derandomize=True, deadline=None)
@given(st.lists(st.fractions(-1000, 1000, max_denominator=99), min_size=1), st.booleans(), st.booleans())
def test_ticks_are_few_and_even_and_cover_the_data(data, margin, whole):
    data = [Fraction(n) for n in data]
    ticks = round_ticks("y", data, None, margin=margin, whole=whole)
    assert 2 <= len(ticks) <= 7
    assert ticks[0] <= min(data) <= max(data) <= ticks[-1]
    assert ticks == [ticks[0] + (ticks[1] - ticks[0]) * i for i in range(len(ticks))]


def test_ticks_are_exact_decimals_and_whole_for_counts():
    assert f.density([0, 1], exact(0.1, 0.3)).y.texts == (
        "0.00",
        "0.05",
        "0.10",
        "0.15",
        "0.20",
        "0.25",
        "0.30",
    )
    assert f.histogram([0, 1], [1]).y.texts == ("0", "1", "2")


def test_options_given_the_same_ranges_share_their_axes():
    ranges = {"x_range": [0, 47], "y_range": [-3, 8]}
    a, b = f.scatter([1, 2], [1, 2], **ranges), f.scatter([0, 47], [8, -3], line=[0, 1], **ranges)
    assert (a.x, a.y) == (b.x, b.y)
    a, b = (f.histogram([0, 1, 2], counts, y_range=[0, 2]) for counts in ([1, 2], exact(0.5, 1)))
    assert a.y == b.y


def test_unequal_classes_show_counts_by_area():
    (columns,) = f.histogram([0, 10, 30, 80], [6, 6, 10]).marks
    assert (columns.heights, columns.texts) == ((6, 3, 2), ("6", "6", "10"))


def test_cumulative_adds_up_at_upper_edges():
    (curve,) = f.cumulative([10, 20, 30], [1, 3], relative=True).marks
    assert (curve.xs, curve.ys, curve.texts) == ((10, 20, 30), (0, 0.25, 1), ("", "0.25", "1.00"))


def test_shares_are_percentages_rounded_half_up():
    (band,) = f.stacked_bars(["a"], [[1, 15]], ["p", "q"], percent=True).rows
    assert (band.ends, band.texts) == ((6.25, 100), ("6.3%", "93.8%"))
    assert [bar.texts for bar in f.pie(["a", "b"], [3, 1]).rows] == [("75%",), ("25%",)]


def test_a_line_is_cut_at_the_axes():
    line = f.scatter([1], [1], line=[12, -2], x_range=[0, 10], y_range=[0, 10]).marks[0]
    assert (line.xs, line.ys) == ((1, 6), (10, 0))


def test_curves_with_one_name_are_one_series():
    chart = f.scatter([1], [1], curve_xs=[0, 2], curves=[[0, 1], [2, 3], [4, 5]], curve_names=["a", "a", "b"])
    assert [chart.legend[mark.series] for mark in chart.marks] == ["a", "a", "b", ""]


def test_shading_is_cut_between_points_and_follows_jumps():
    area = f.density([0, 0, 2, 2, 4], [0, 4, 2, 1, 1], shade=[1, 3]).marks[0]
    assert (area.xs, area.ys) == ((1, 2, 2, 3), (3, 2, 1, 1))


def test_a_moving_average_starts_late():
    chart = f.series(list("abcde"), [1, 2, 3, 4, 5], [[2, 3, 4]], starts=[1])
    assert (chart.marks[1].xs, chart.legend) == ((1, 2, 3), ("A", "B"))


def test_lorenz_starts_at_the_origin_and_correlogram_at_its_first_lag():
    diagonal, curve = f.lorenz([50, 100], [20, 100]).marks
    assert (diagonal.ys, curve.xs, curve.ys) == ((0, 100), (0, 50, 100), (0, 20, 100))
    _, lower, upper, spikes = f.correlogram(exact(0.5, -0.25), Fraction(1, 5), first_lag=1).marks
    assert (lower.ys[0], upper.ys[0], spikes.xs) == (-0.2, 0.2, (1, 2))


def test_stem_and_leaf_keeps_empty_stems():
    display = f.stem_and_leaf(exact(10.2, 7.5, 7.05, 9.96), Fraction(1, 10), "葉", "幹")
    assert display.text.splitlines() == ["幹 | 葉", " 7 | 1 5", " 8 |", " 9 |", "10 | 0 2"]


@pytest.mark.parametrize("value", [0, 7, Fraction(1, 3)])
def test_constant_data_draws(value):
    same = [value] * 5
    for chart in (
        f.histogram(range(6), same),
        f.bars(list("abcde"), same),
        f.stacked_bars(["a"], [same], list("abcde")),
        f.cumulative(range(6), same),
        f.boxplots([same]),
        f.scatter(same, same, line=[value, 0]),
        f.series(list("abcde"), same),
        f.residual_plot(same, same),
        f.density(range(5), same),
        f.spikes([value], [value]),
    ):
        assert chart.x.low < chart.x.high
        assert chart.y.low < chart.y.high
        assert len(chart_lines(chart, 60)) >= 3


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: f.histogram([0, 1], [1, 2]), "edges has 2 values where 3"),
        (lambda: f.histogram([0], []), "counts is empty"),
        (lambda: f.histogram([0, 0], [1]), "ascending"),
        (lambda: f.histogram([0, 1], [-1]), "negative"),
        (lambda: f.histogram([0, 1], [9], y_range=[0, 5]), "outside y_range"),
        (lambda: f.scatter([1], [1], x_range=[2, 3]), "outside x_range"),
        (lambda: f.scatter([1], [1], x_range=[3]), r"\[low, high\]"),
        (lambda: f.scatter([1, 2], [1]), "ys has 1"),
        (lambda: f.scatter(range(1001), range(1001)), "at most 1000"),
        (lambda: f.scatter(range(6), range(6), list("abcdef")), "at most 5"),
        (lambda: f.scatter([1], [1], line=[9, 0], y_range=[0, 2]), "line lies outside"),
        (lambda: f.scatter([1], [1], curves=[[1, 2]]), "curve_xs is empty"),
        (lambda: f.scatter([10**400], [1]), "larger unit"),
        (lambda: f.scatter([1, 1 + Fraction(1, 10**30)], [1, 2]), "too close"),
        (lambda: f.bars(["a\x1b[2J"], [1]), "control character"),
        (lambda: f.bars(["a"], [1], x_label="a" * 61), "at most 60"),
        (lambda: f.bars(["a"], [10**11]), "larger unit"),
        (lambda: f.pie(["a"], [0]), "more than 0"),
        (lambda: f.stacked_bars(["a"], [[1]], ["p", "q"]), "each of rows"),
        (lambda: f.boxplots([[1, 3, 2, 4, 5]]), "ascending"),
        (lambda: f.boxplots([[1, 2, 3, 4, 5]], outliers=[[4]]), "beyond the whiskers"),
        (lambda: f.series(["a", "b"], [1, 2], [[1, 2]], starts=[1]), "within times"),
        (lambda: f.correlogram([2]), "between -1 and 1"),
        (lambda: f.lorenz([1, 2], [1, 2]), "end at 1"),
        (lambda: f.density([0, 1], [1, 1], shade=[2, 3]), "outside xs"),
        (lambda: f.stem_and_leaf([1, 999]), "stems"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
