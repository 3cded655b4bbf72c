from html import escape

import pytest
from formula.samples import SAMPLES
from markdown_it import MarkdownIt

from toukei.question.blocks import DisplayFormula, FixedWidthText, InlineFormula, Prose, Table
from toukei.render.markdown import markdown

html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render

TEXTS = ["a<b", "<b>x</b>", "# 1", "$5 and $6", "*a* _b_", "a|b", r"a\|b", "X~N(0,1) ~~a~~", r"\frac{1}{2}"]
TEXTS += ["1. one", "2) two", "- a", "+ a", "---", "-", "> q", "[a](b)", "`c`", "&amp;", "-1.5"]


@pytest.mark.parametrize("words", TEXTS)
def test_text_stays_text(words):
    assert html(markdown((Prose((words,)),))) == f"<p>{escape(words)}</p>\n"
    assert f">{escape(words)}</td>" in html(markdown((Table(((("h",),), ((words,),))),)))


def test_a_dollar_sign_in_text_opens_no_formula():
    assert markdown((Prose(("$5",)),)) == r"\$5"


def test_formulas():
    blocks = (
        Prose(("決定係数", InlineFormula("R^2"), "は", InlineFormula(r"5\%"), "."), "①"),
        DisplayFormula(r"\frac{1}{2} < 1"),
    )
    assert markdown(blocks) == "① 決定係数 $R^2$ は $`5\\%`$.\n\n$$\\frac{1}{2} \\lt  1$$"


@pytest.mark.parametrize("latex", SAMPLES)
def test_markdown_leaves_a_formula_alone(latex):
    source = markdown((Prose((InlineFormula(latex), " and ", InlineFormula(latex))),))
    read = html(source).replace("<code>", "`").replace("</code>", "`")
    assert read == f"<p>{escape(source).replace('&#x27;', chr(39))}</p>\n"


def test_a_table_keeps_its_columns():
    rows = ((("事象",), (InlineFormula("P(A|B)"),)), (("A",), ("0.5",)))
    assert markdown((Table(rows),)) == "| 事象 | $P(A\\vert B)$ |\n| :-- | --: |\n| A | 0.5 |"


def test_output_cannot_close_its_fence():
    assert (
        html(markdown((FixedWidthText("```\n# a"),)))
        == '<pre><code class="language-text">```\n# a\n</code></pre>\n'
    )
