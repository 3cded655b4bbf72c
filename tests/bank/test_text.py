import pytest

from toukei.question.blocks import FixedWidthText, Table
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import line_text


def solution(ask, *lines):
    body = "\n  ".join(lines)
    return ask(
        "words:\n  names: [a, b]\n  bar: $\\bar{x}$\n  pair: {ja: 平均, en: mean}\n"
        "steps:\n  b: -2\n  d: -3\n  third: 1 / 3\n  xs: [1, -2, 0.50]\n  m: '[[1, 2], [3, 4]]'\n"
        f"text: q\nanswer: {{number: 2 / 3, digits: 2}}\nsolution: |\n  {body}\n"
    ).solution


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("$y = 1 + <<b>>x$", "y = 1 − 2x"),
        ("y = 1 + <<b>>x", "y = 1 − 2x"),
        ("$1 - <<b>>$", "1 − (−2)"),
        ("$<<d>>^2$", "(−3)²"),
        ("<<d>>²", "(−3)²"),
        ("$1 + <<d>>^2$", "1 + (−3)²"),
        (r"$4 \times <<b>>$", "4 × (−2)"),
        ("<<-0.001:.2f>>", "0.00"),
        ("$<<xs:sum>>$", "1 − 2 + 0.50"),
        ("$1 + <<-1:coef>>x$", "1 − x"),
        ("$1/3 = <<third>>$", "1/3 ≈ 0.3333"),
        ("$x = <<third:frac>>$", "x = 1/3"),
        (r"$y = 2 \times <<third>> = <<answer>>$", "y ≈ 2 × 0.3333 ≈ 0.67"),
        ("$P(X = 1) = <<1 / 4>>$", "P(X = 1) = 0.25"),
        ("<<0.125:%>> <<third:.1%>> <<1234567:,>> <<1234.5:.3g>>", "12.5% 33.3% 1,234,567 1230"),
        (r"$5 or $6, \$x, a<b, #", "$5 or $6, $x, a<b, #"),
        ('$1 <<">" if b < 0 else "\\le">> 0$', "1 > 0"),
        ("<<pair>> $<<bar>> + 1$", "平均 x¯ + 1"),
    ],
)
def test_placeholders(ask, source, printed):
    assert plain_text(solution(ask, source)) == printed


def cells(table):
    assert isinstance(table, Table)
    return [[line_text(cell) for cell in row] for row in table.rows]


def test_a_list_spreads_across_and_a_row_of_lists_runs_down(ask):
    (table,) = solution(ask, "| $|x|$ | <<names>> |", "|---|---|", "| <<names>> | <<m>> |")
    assert cells(table) == [["|x|", "a", "b"], ["a", "1", "2"], ["b", "3", "4"]]


def test_fences_keep_their_spaces(ask):
    assert solution(ask, "```", "a   <<b>>", "```") == (FixedWidthText("a   −2"),)


def test_yaml_does_not_retype_text(ask):
    question = ask("""
        text: q
        answer:
          sentence:
            - {right: Yes, why: w}
            - {wrong: No, why: w}
            - {wrong: 0.50, why: w}
            - {wrong: 1:2, why: w}
            - {wrong: null, why: w}
    """)
    assert {plain_text(option.body) for option in question.options} == {"Yes", "No", "0.50", "1:2", "null"}


OUTPUT = """
    draw:
      fit: ols([1.26, 3.29, 2.52, 3.04], [0, 1, 2, 3])
    given:
      out: summary(fit, ["x"], "y", ask=["t1"], hide=["p", "f", "f_p"])
    text: <<out>>
    answer: {number: 'out.coef[1] / out.se[1]', digits: 2}
"""


def test_program_output_masks_cells_on_the_page_and_in_given(ask):
    question = ask(OUTPUT)
    page = plain_text(question.text)
    assert "0.4570" in page and "（ア）" in page and "Pr(" not in page and "F-statistic" not in page
    assert question.given["out"]["t"][1] is None
    assert question.key.values == ("1.22",)


def test_a_masked_cell_cannot_be_read(ask):
    with pytest.raises(Exception, match="masked"):
        ask(OUTPUT.replace("out.coef[1] / out.se[1]", "out.t[1]"))
