"""Trees, Venn diagrams, hatched areas and charts side by side, in each output."""

import re
from fractions import Fraction
from types import SimpleNamespace
from xml.etree import ElementTree

import msgspec
import pytest
import typst as typst_compiler
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from toukei.bank.figures import FIGURES
from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.question.blocks import Block
from toukei.render.html.blocks import HtmlWriter
from toukei.render.svg.chart import chart_svg
from toukei.render.svg.figure import WIDTH, SvgFigure, text_width
from toukei.render.terminal.chart import chart_lines
from toukei.render.terminal.chart_difference import VISIBLE_DIFFERENCE, chart_difference
from toukei.render.typst.blocks import DEFINITIONS, typst
from toukei.stats.distributions.continuous import normal

f = SimpleNamespace(**FIGURES)
TREE = f.tree(
    ["病気", "健康"],
    ["0.1", "0.9"],
    ["陽性", "陰性"],
    [["0.8", "0.2"], ["0.3", "?"]],
    products=True,
    highlight=[2],
)
VENN = f.venn(["英語", "数学", "国語"], [str(n) for n in range(11, 19)], [3], "全体")
ERRORS = f.two_densities(
    normal(), normal(2), ["帰無", "対立"], [Fraction(3, 2)], ["right", "left"], ["α", "β"]
)
BARS = f.bars(["a", "b"], [1, 2])
ROW = f.side_by_side(TREE, VENN, ERRORS, BARS, titles=["図1", "<b>#図2", "図3", "図4"])

widths = st.integers(30, 120)


def labels(most):
    return st.text("aW1.確率", min_size=1, max_size=most).filter(lambda text: cell_len(text) <= most)


def rows(chart, width=76):
    return ["".join(text for text, _ in line) for line in chart_lines(chart, width)]


def svg_texts(chart):
    """Each text of the figure, which must lie inside it."""
    root = ElementTree.fromstring(chart_svg(chart))
    elements = [element for element in root if element.tag.endswith("text")]
    for element in elements:
        size = text_width(element.text, float(element.get("font-size")))
        left = (
            float(element.get("x")) - size * {"start": 0, "middle": 0.5, "end": 1}[element.get("text-anchor")]
        )
        assert (
            left >= 0 and left + size <= WIDTH + 1 and 0 < float(element.get("y")) < int(root.get("height"))
        )
    return [element.text for element in elements]


def test_a_tree_in_the_terminal():
    assert rows(TREE) == [
        "-+- 0.1 -- 病気 -+- 0.8 -- 陽性  0.08",
        " |               +- 0.2 -- 陰性  0.02",
        " |",
        " += 0.9 == 健康 -+= 0.3 == 陽性  0.27 <<",
        "                 +- ? ---- 陰性  ?",
    ]
    assert rows(TREE, 30)[3:] == ["+= 健康 (0.9)", "   += 陽性 (0.3): 0.27 <<", "   +- 陰性 (?): ?"]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(labels(24), labels(12), labels(24), st.booleans(), widths)
def test_a_tree_fits_and_loses_nothing(name, probability, leaf, three_stages, width):
    names, pair = [name, name], [probability, probability]
    third = (names, [pair] * 4) if three_stages else (None, None)
    count = 8 if three_stages else 4
    chart = f.tree(names, pair, names, [pair] * 2, *third, leaves=[leaf] * count, highlight=[0])
    lines = rows(chart, width)
    assert max(map(cell_len, lines)) <= width
    for drawn in (re.sub("[| ]", "", "".join(lines)), "".join(svg_texts(chart))):
        assert drawn.count(leaf) >= count and drawn.count(probability) >= 2 * count - 2


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.sampled_from([2, 3]), labels(24), labels(11), widths)
def test_a_venn_diagram_fits_and_prints_every_region(sets, name, text, width):
    texts = [letter + text for letter in "pqrstuvx"[: 2**sets]]
    chart = f.venn([name] * sets, texts, [0, 2**sets - 1], name)
    lines = rows(chart, width)
    assert {cell_len(line) for line in lines if line[0] in "+|"} == {min(width, 60)}
    assert all(text in "\n".join(lines) and text in svg_texts(chart) for text in texts)


@pytest.mark.parametrize("sets", [2, 3])
def test_the_shading_surrounds_the_text_of_its_own_region_only(sets):
    names, texts = list("ABC"[:sets]), [str(n) for n in range(2**sets)]
    for place in range(2**sets):
        chart = f.venn(names, texts, [place])
        assert re.findall(r"/ (\d)", "\n".join(rows(chart))) == [str(place)]
        assert chart_difference(chart, f.venn(names, texts)) >= VISIBLE_DIFFERENCE


def test_each_error_is_hatched_on_its_own_side_of_the_cutoff():
    legend, label, *plot, _ = rows(ERRORS)
    cutoff = label.index("1.5") + 1
    assert "// α" in legend and "\\\\ β" in legend
    assert {line[cutoff] for line in plot} == {"|"}
    left, right = "".join(line[:cutoff] for line in plot), "".join(line[cutoff:] for line in plot)
    assert "\\" in left and "/" not in left and "/" in right and "\\" not in right
    assert {"α", "β", "1.5", "帰無", "対立"} <= set(svg_texts(ERRORS))


@pytest.mark.parametrize(("series", "slope"), [(0, -1), (1, 1)])
def test_hatching_stays_inside_its_outline(series, slope):
    figure = SvgFigure()
    figure.hatch([(0, 0), (100, 0), (0, 50)], series)
    strokes = [list(map(float, s)) for s in re.findall(r"M(\S+) (\S+)L(\S+) ([\d.]+)", figure.elements[0])]
    assert len(strokes) > 15
    for x0, y0, x1, y1 in strokes:
        assert y1 - y0 == pytest.approx(slope * (x1 - x0), abs=0.21)
        assert all(x >= 0 and y >= 0 and x + 2 * y <= 100.2 for x, y in ((x0, y0), (x1, y1)))


@pytest.mark.parametrize(("width", "across"), [(40, 1), (68, 1), (76, 2), (110, 2), (150, 4)])
def test_charts_stack_where_they_do_not_fit(width, across):
    lines = rows(f.side_by_side(VENN, ERRORS, BARS, BARS, titles=["図1", "図2", "図3", "図4"]), width)
    assert lines[0].count("図") == across and "".join(lines).count("図") == 4
    assert max(map(cell_len, lines)) <= width


def test_every_document_has_each_chart_of_a_row_under_its_title():
    lms = LmsWriter()
    for page, tag in ((HtmlWriter().blocks((ROW,)), "<svg"), (lms.blocks((ROW,)), "<img")):
        assert re.findall(f"図\\d|{tag}", page) == [part for n in "1234" for part in (f"図{n}", tag)]
        assert "<b>" not in page
    assert len(lms.images) == 4
    source = typst((ROW,))
    assert source.count("<svg") == 4
    assert typst_compiler.compile((DEFINITIONS + source).encode()).startswith(b"%PDF")


def test_a_diagram_is_stored_whole_and_other_charts_store_no_trace_of_it():
    assert msgspec.json.decode(msgspec.json.encode(ROW), type=Block) == ROW
    assert b"diagram" not in msgspec.json.encode(BARS)
