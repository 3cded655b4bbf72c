import random
import re

import pytest
from render.formula_samples import soup, tree

from toukei import formula
from toukei.formula import FormulaError, parse
from toukei.render.html import html_formula
from toukei.render.plain.formula import plain_formula
from toukei.render.terminal.stacked_formula import formula_lines
from toukei.render.typst.typst_maths import typst_formula


@pytest.mark.parametrize(
    ("latex", "advice"),
    [
        (r"\farc{1}{2}", r"did you mean \frac?"),
        (r"\sigam", r"did you mean \sigma?"),
        (r"\input{secret}", "unknown command"),
        (r"\frac{1}{2", "never closed"),
        ("x}", "no {"),
        (r"\frac{1}", "lacks an argument"),
        (r"\frac{1}{}", "empty argument"),
        ("\frac{1}{2}", "U+000C"),
        ("a \times b", "single quotes"),
        ("a \ne b", "U+000A"),
        ("x^10", "write {10}"),
        ("t_0.05", "write {0.05}"),
        ("x^2^3", "two ^"),
        ("5%", r"\%"),
        (r"\text{5%}", r"\%"),
        ("X~N(0,1)", r"\sim"),
        (r"\left( x", r"add \right"),
        (r"x \right)", r"no \left"),
        (r"\left x \right)", "needs a bracket"),
        (r"\text{\alpha}", r"close the \text"),
        (r"\begin{matrix}", "only environment"),
        (r"\begin{cases} 1 & x", r"add \end{cases}"),
        ("{" * 500 + "}" * 500, "nested"),
        ("(" * 1500 + ")" * 1500, "nested"),
        (r"\sqrt" * 500 + "2", "nested"),
        ("1" * 5000, "longer"),
    ],
)
def test_a_fault_says_how_to_mend_it(latex, advice):
    with pytest.raises(FormulaError, match=re.escape(advice)):
        plain_formula(latex)


def test_any_string_is_drawn_or_refused_with_formula_error():
    rng = random.Random(1)
    drawn = 0
    for latex in [make(rng) for make in (soup, tree) for _ in range(700)]:
        try:
            parse(latex)
        except FormulaError:
            continue
        drawn += 1
        for draw in (
            plain_formula,
            lambda latex: html_formula.spans(parse(latex)),
            typst_formula,
            formula.value,
            formula.false_claims,
        ):
            draw(latex)
        formula.value(latex, symbols=True)
    assert 700 < drawn < 1300


def test_the_deepest_formula_allowed_is_drawn():
    latex = "x" + "^{q y" * 20 + "} z" * 20
    assert plain_formula(latex).count("^(") == 20
    assert "".join(formula_lines(latex, 40)).count("q") == 20
