import re
import unicodedata
from fractions import Fraction
from xml.etree import ElementTree

import msgspec
import pytest
from chart_gallery import exact, gallery
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from toukei.bank.figures import FIGURES
from toukei.question.blocks import Block
from toukei.render.svg.chart import chart_svg
from toukei.render.terminal.chart import chart_lines
from toukei.render.terminal.chart_difference import VISIBLE_DIFFERENCE, chart_difference

GALLERY = gallery()
ROLES = {"", "axis", "grid", "shade", *(f"series{i}" for i in range(5))}
SVG = "{http://www.w3.org/2000/svg}"
histogram, bars, boxplots, scatter = (FIGURES[name] for name in ("histogram", "bars", "boxplots", "scatter"))


def plain(chart, width=76):
    return ["".join(text for text, _ in line) for line in chart_lines(chart, width)]


def assert_fits(chart, width):
    lines = chart_lines(chart, width)
    assert 0 < len(lines) <= 15
    for line in lines:
        assert sum(cell_len(text) for text, _ in line) <= width
        for text, role in line:
            assert role in ROLES
            # Only labels, which have no role, may be wide; nothing may be of ambiguous width.
            allowed = {"N", "Na"} if role else {"N", "Na", "W", "F"}
            assert {unicodedata.east_asian_width(c) for c in text} <= allowed


@pytest.mark.parametrize("name", GALLERY)
def test_every_kind_fits_in_glyphs_of_certain_width(name):
    for width in range(30, 81):
        assert_fits(GALLERY[name], width)


@pytest.mark.parametrize("name", GALLERY)
def test_a_stored_chart_is_the_same_chart(name):
    chart = GALLERY[name]
    stored = msgspec.json.decode(msgspec.json.encode(chart), type=Block)
    assert stored == chart
    assert chart_difference(stored, chart) == 0


@pytest.mark.parametrize("name", GALLERY)
def test_both_drawings_carry_the_labels_and_values(name):
    chart = GALLERY[name]
    wanted = [chart.x.label, chart.y.label, *chart.legend, *(row.name for row in chart.rows)]
    if chart.values:
        wanted += [text for mark in chart.marks + chart.rows for text in getattr(mark, "texts", ())]
    root = ElementTree.fromstring(chart_svg(chart))
    assert root.get("font-family") == "Noto Sans JP, sans-serif"
    _, _, width, height = map(float, root.get("viewBox").split())
    for text in root.iter(f"{SVG}text"):
        assert 0 < float(text.get("x")) < width
        assert 8 < float(text.get("y")) < height
    for drawing in (" ".join(root.itertext()), *("\n".join(plain(chart, width)) for width in (60, 76))):
        assert [text for text in wanted if text not in drawing] == []


def test_labels_stay_text_in_svg():
    label = '<b>&"x"</b>'
    root = ElementTree.fromstring(chart_svg(bars([label], [1], x_label=label, y_label=label)))
    assert [text.text for text in root.iter(f"{SVG}text")].count(label) == 3


def test_svg_puts_a_point_on_the_grid_lines_of_its_ticks():
    root = ElementTree.fromstring(chart_svg(scatter([30], [4], x_range=[0, 100], y_range=[0, 5])))
    paths = [path.get("d") for path in root.iter(f"{SVG}path")]
    x, y = next(re.match(r"M(\S+) ([\d.]+)m", d).groups() for d in paths if "a" in d)
    labels = {text.text: text for text in root.iter(f"{SVG}text")}
    assert float(labels["30"].get("x")) == pytest.approx(float(x), abs=0.1)
    assert float(labels["4"].get("y")) == pytest.approx(float(y) + 5, abs=0.2)


@pytest.mark.parametrize("width", [36, 60, 76])
def test_a_point_is_on_the_row_and_column_of_its_ticks(width):
    lines = plain(scatter([40, 80], [4, 1], ["a", "b"], x_range=[0, 100], y_range=[0, 5]), width)
    for glyph, x, y in (("o", "40", "4"), ("x", "80", "1")):
        row = next(line for line in lines[1:] if glyph in line)
        assert row.startswith(f"{y} +")
        assert lines[-2][row.index(glyph)] == "+"
        assert lines[-1].index(x) + 1 == row.index(glyph)


@pytest.mark.parametrize("name", [name for name, chart in GALLERY.items() if chart.marks])
def test_vertical_ticks_are_evenly_spaced_rows(name):
    for width in (36, 76):
        lines = plain(GALLERY[name], width)
        gutter = max(map(len, GALLERY[name].y.texts))
        rows = [i for i, line in enumerate(lines[:-1]) if line[:gutter].strip() in GALLERY[name].y.texts]
        assert len(rows) >= 3
        assert rows == list(range(rows[0], rows[-1] + 1, rows[1] - rows[0]))


def test_a_column_as_high_as_a_tick_fills_that_row_and_no_more():
    lines = plain(histogram([0, 1], [4], values=False, y_range=[0, 6]))
    top = next(i for i, line in enumerate(lines) if "⣿" in line)
    assert lines[top].startswith("4 +")
    assert set(lines[top - 1]) <= set(" |")


def test_a_box_plot_can_be_read_off_by_counting_columns():
    box, axis, _ = plain(boxplots([[10, 24, 50, 62, 80]], outliers=[[96]], x_range=[0, 100]), 60)
    origin, end = axis.index("+"), axis.rindex("+")
    found = [(glyph, 100 * (i - origin) / (end - origin)) for i, glyph in enumerate(box) if glyph in "|[]o"]
    assert found == [("|", 10), ("[", 24), ("|", 50), ("]", 62), ("|", 80), ("o", 96)]


@pytest.mark.parametrize("tallest", [5, 12, 40, 100, 900])
@pytest.mark.parametrize("width", [36, 76])
def test_four_and_five_never_look_equal(tallest, width):
    for draw in (
        lambda counts: histogram(range(4), counts, values=False),
        lambda counts: bars(["a", "b", "c"], counts, values=False),
    ):
        assert plain(draw([4, 5, tallest]), width) != plain(draw([5, 4, tallest]), width)


@pytest.mark.parametrize("name", ["groups", "series", "lorenzes", "densities", "bands"])
def test_each_series_has_a_glyph_of_its_own_that_the_legend_shows(name):
    head, *body = chart_lines(GALLERY[name], 76)
    keys = {role: text[0] for text, role in head if role}
    assert len(set(keys.values())) == len(GALLERY[name].legend)
    for series, key in keys.items():
        assert any(key in text for line in body for text, role in line if role == series)


def test_a_thin_tail_is_shaded_to_its_end():
    chart = FIGURES["density"]([0, 1, 2, 4], exact(0, 1, 0.01, 0), shade=[3, 4])
    *_, axis, labels = plain(chart)
    assert axis[labels.index("3.0") + 1 :].strip("/") == ""
    assert "/" not in axis[: labels.index("3.0")]


def test_what_is_visible():
    def box(third):
        return boxplots([[10, 30, 50, third, 90]], x_range=[0, 100])

    def columns(*counts):
        return histogram(range(6), counts, values=False, y_range=[0, 20])

    def cloud(shift, sign=1):
        return scatter(range(40), [sign * (i - 20) + shift for i in range(40)], y_range=[-30, 30])

    assert plain(box(70))[0].index("]") + 2 == plain(box(73))[0].index("]")
    assert chart_difference(box(70), box(73)) == chart_difference(box(73), box(70)) >= VISIBLE_DIFFERENCE
    assert plain(box(70)) != plain(box(71))
    assert chart_difference(box(70), box(71)) < VISIBLE_DIFFERENCE
    for count in range(8, 20):
        assert (
            chart_difference(columns(1, 3, count, 6, 2), columns(1, 3, count + 1, 6, 2)) >= VISIBLE_DIFFERENCE
        )
    assert plain(cloud(0)) != plain(cloud(Fraction(1, 2)))
    assert (
        chart_difference(cloud(0), cloud(Fraction(1, 2)))
        < VISIBLE_DIFFERENCE
        <= chart_difference(cloud(0), cloud(0, -1))
    )
    assert chart_difference(bars(["a"], [100]), bars(["b"], [100])) >= VISIBLE_DIFFERENCE


NUMBERS = st.builds(Fraction, st.integers(-99999, 99999), st.sampled_from([1, 1, 3, 10, 1000]))
LABELS = st.text("ab 身長（", max_size=60)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(NUMBERS, min_size=5, max_size=12), LABELS, st.booleans(), st.sampled_from([36, 47, 60, 76]))
def test_awkward_data_and_long_labels_still_fit(numbers, label, values, width):
    count, sizes = len(numbers), [abs(n) + 1 for n in numbers]
    names = [f"{label[:57]}{i}" for i in range(count)]
    edges = [sum(sizes[:i]) for i in range(count + 1)]
    both = {"x_label": label, "y_label": label}
    for chart in (
        histogram(edges, sizes, values, **both),
        bars(names, numbers, values, **both),
        boxplots([sorted(numbers[:5])] * (6 if values else 12), None, None, values, **both),
        scatter(numbers, sizes, [names[i % 5] for i in range(count)], **both),
        FIGURES["stacked_bars"](names[:5], [sizes[:5]] * 5, names[:5], False, values, **both),
        FIGURES["pie"](names[:8], sizes[:8], values, **both),
        FIGURES["series"](names, numbers, [sizes] * 4, names[:5], None, values, **both),
        FIGURES["cumulative"](edges, sizes, False, values, **both),
        FIGURES["spikes"](edges[1:], sizes, values, **both),
    ):
        assert_fits(chart, width)
        assert ElementTree.fromstring(chart_svg(chart)).tag == f"{SVG}svg"
    drawn = plain(bars(names, numbers), width)
    assert all(row.texts[0] in line for row, line in zip(bars(names, numbers).rows, drawn, strict=False))


def test_a_narrow_box_keeps_both_its_ends():
    assert "-[|]-" in plain(boxplots([[100, 498, 500, 502, 800]], x_range=[0, 1000]), 60)[0]


def test_a_lorenz_value_leaves_the_curve_whole_where_there_is_room():
    shares = [20, 40, 60, 80, 100], [4, 17, 31, 52, 100]
    bare, labelled = ("".join(plain(FIGURES["lorenz"](*shares, values=values))) for values in (False, True))
    assert "4⢀⣀⠤" in labelled and "⢀⣀⠤" in bare


def test_a_lorenz_value_near_the_axis_stands_above_its_point():
    chart = FIGURES["lorenz"]([0, 25, 75, 100], [0, 3, 37, 100], values=True)
    root = ElementTree.fromstring(chart_svg(chart))
    texts = [(text.text, float(text.get("y"))) for text in root.iter(f"{SVG}text")]
    zero, twenty, value = (min(y for text, y in texts if text == label) for label in ("0", "20", "3"))
    point = zero + (twenty - zero) * 3 / 20
    assert value < point - 6
