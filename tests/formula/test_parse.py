import random
import re

import pytest
from formula.samples import random_formula, random_tokens

from toukei.errors import reason_for
from toukei.formula import FormulaError, false_claims, parse, value
from toukei.formula.parser import MAX_DEPTH
from toukei.formula.quote import quote
from toukei.i18n import Translator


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
def test_an_error_says_how_to_correct_the_formula_in_both_languages(latex, advice):
    with pytest.raises(FormulaError, match=re.escape(advice)) as caught:
        parse(latex)
    assert re.search("[ぁ-ん]", Translator("ja")(reason_for(caught.value)))


def test_any_string_is_evaluated_or_refused_with_formula_error():
    rng = random.Random(1)
    parsed = 0
    for latex in [make(rng) for make in (random_tokens, random_formula) for _ in range(700)]:
        try:
            quote(parse(latex))
        except FormulaError:
            continue
        parsed += 1
        value(latex)
        value(latex, symbols=True)
        false_claims(latex)
    assert 700 < parsed < 1300


def test_brackets_nest_up_to_the_limit():
    assert value("(" * MAX_DEPTH + "2" + ")" * MAX_DEPTH) == 2
    with pytest.raises(FormulaError, match="nested"):
        parse("(" * (MAX_DEPTH + 1) + "2" + ")" * (MAX_DEPTH + 1))


@pytest.mark.parametrize(
    "latex",
    [
        r"1 - \frac{-2}{3} \times \sqrt[3]{8} \approx 5\%",
        r"{}_5C_2 + \binom{4}{2} = (1 + 2)^{2} / 3!",
        r"\hat{\beta}_1 \in [-1, |x|]",
        r"\begin{cases} 1 & x < 0 \\ 2 & x \ge 0 \end{cases}",
    ],
)
def test_a_quotation_is_the_same_formula(latex):
    assert parse(quote(parse(latex)).replace("%", r"\%")) == parse(latex)
