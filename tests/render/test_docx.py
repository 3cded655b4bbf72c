"""Formulas, charts and tables as Word's XML."""

import re
from itertools import count
from xml.etree.ElementTree import fromstring

import pytest
from chart_gallery import gallery

from toukei.formula import parse
from toukei.question.blocks import Table
from toukei.render.docx.drawings import chart_drawing
from toukei.render.docx.formula import equation
from toukei.render.docx.formula_width import formula_width, split_to_fit
from toukei.render.docx.outlines import read_outlines
from toukei.render.docx.tables import fit_columns
from toukei.render.docx.text_charts import text_chart_svg
from toukei.render.svg.chart import chart_svg


def outline(element):
    """An equation's structure: `tag(children)`, with runs as their text and a blank as `_`."""
    tag = element.tag.removeprefix("m:")
    if tag == "r":
        return element[-1].text.replace("\u200b", "_")
    if tag.endswith("Pr"):
        return "[" + " ".join(e.get("m:val") for e in element.iter() if e.get("m:val")) + "]"
    return f"{tag}({''.join(map(outline, element))})"


@pytest.mark.parametrize(
    ("latex", "structure"),
    [
        (r"\frac{a+1}{2}", "f(num(a+1)den(2))"),
        (r"\sqrt{n}", "rad([1]deg()e(n))"),
        (r"\sqrt[3]{8}", "rad(deg(3)e(8))"),
        (r"\bar{x}^2", "sSup(e(bar([top]e(x)))sup(2))"),
        (r"\hat\beta_1", "sSub(e(acc([\u0302]e(β)))sub(1))"),
        (r"\chi^2_a", "sSubSup(e(χ)sub(a)sup(2))"),
        (r"[0,1)", "d([[ )]e(0,1))"),
        (r"\binom{n}{k}", "d([( )]e(f([noBar]num(n)den(k))))"),
        (r"{}_5\mathrm{C}_2", "sSub(e(_)sub(5))sSub(e(C)sub(2))"),
        (r"\sum_{i=1}^n 2x+1", "nary([∑ undOvr]sub(i=1)sup(n)e(2x))+1"),
        (r"\int x", "nary([∫ subSup 1 1]sub()sup()e(x))"),
        (r"\lim_{n} a", "func(fName(limLow(e(lim)lim(n)))e(a))"),
        (r"\log x = 1", "func(fName(log)e(x))=1"),
        (r"\begin{cases} 1 & a \\ 0 & b \end{cases}", "d([{]e(m([2 left]mr(e(1)e(a))mr(e(0)e(b)))))"),
        (r"= -1", "_=−1"),
        (r"x^*", "sSup(e(x)sup(_∗_))"),
    ],
)
def test_each_kind_of_node_is_a_native_equation(latex, structure):
    assert outline(equation(parse(latex))) == f"oMath({structure})"


def test_a_long_formula_is_cut_before_relations_and_loses_nothing():
    nodes = parse(" = ".join(["12345 + 67890"] * 6))
    pieces = split_to_fit(nodes, 200)
    assert sum(pieces, ()) == nodes
    assert max(map(formula_width, pieces)) <= 200
    assert {piece[0].text for piece in pieces[1:]} == {"="}
    assert split_to_fit(parse(r"\frac{123456789}{2}"), 5) == [parse(r"\frac{123456789}{2}")]


@pytest.mark.parametrize(
    ("arc", "corners"),
    [("0 1", [1j]), ("0 0", [1j]), ("1 1", [2 + 1j, 1 + 2j, 1j]), ("1 0", [-1j, -1, 1j])],
)
def test_an_arc_goes_the_way_that_its_flags_say(arc, corners):
    [(_, *curves)] = read_outlines(f"M1 0A1 1 0 {arc} 0 1")
    assert [curve[-1] for curve in curves] == pytest.approx(corners)


@pytest.mark.parametrize("name", gallery())
def test_a_chart_keeps_every_label_and_line_inside_its_frame(name):
    svg = chart_svg(gallery()[name])
    drawing = chart_drawing(svg, 240, count(1))
    labels = [text.text for box in drawing.iter("wps:txbx") for text in box.iter("w:t")]
    assert labels == list(fromstring(svg).itertext())
    assert len(list(drawing.iter("a:custGeom"))) == len(re.findall('<path d="M', svg))
    frame = next(drawing.iter("wp:extent")).attrib
    for corner, size, *_ in drawing.iter("a:xfrm"):
        for start, length in (("x", "cx"), ("y", "cy")):
            assert 0 <= int(corner.get(start)) <= int(frame[length]) - int(size.get(length)) + 1


def test_a_wide_table_of_numbers_is_set_smaller_and_a_narrow_one_is_not():
    def fitted(columns):
        return fit_columns(Table(((("12345.6",),) * columns,) * 2), [True] * columns, 480, 10)

    (wide, small), (narrow, full) = fitted(14), fitted(3)
    assert sum(wide) == pytest.approx(480) and small < 10
    assert sum(narrow) < 240 and full == 10


def test_a_chart_stored_as_text_has_its_dots_over_its_ticks():
    svg = fromstring(text_chart_svg(["度数|  ⣿", "    +--+-", "    -1 10"]))
    axes, dots = (read_outlines(path.get("d")) for path in svg.findall("{*}path"))
    tick = max(start.real for (start,), (end,) in axes if start.real == end.real)
    places = [point.real for outline in dots for (point,) in outline]
    assert len(dots) == 8 and sum(places) / len(places) == pytest.approx(tick)
    assert list(svg.itertext()) == ["度数", "-1", "10"]
