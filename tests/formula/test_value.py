import math
from fractions import Fraction

import pytest

from toukei.formula import false_claims, value
from toukei.i18n import Translator


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        ("0.1 + 0.2", "0.3"),
        (r"1 - (1 - 0.900) \times \frac{15}{12}", "0.875"),
        ("-3^2", "-9"),
        ("(-3)^2", "9"),
        (r"2(3+4)\frac12", "7"),
        (r"12 \div 2 \times 3", "18"),
        ("2^{-2}", "1/4"),
        (r"\sqrt{2}\sqrt{2}", "2"),
        (r"\sqrt{2}^2 - 2", "0"),
        (r"\frac{\sqrt8}{\sqrt{18}}", "2/3"),
        (r"\sqrt[3]{-27}", "-3"),
        (r"200 \times 5\%", "10"),
        (r"\binom{5}{2} + {}_5C_2\,{}_{4}\mathrm{P}_{2}", "130"),
        (r"\frac{5!}{2!\,3!}", "10"),
        ("2|1-4| + ||-1|-3|", "8"),
        (r"\log_{10} 1000 + \ln e^{2} + \exp(0)", "6"),
        (r"2\,_5C_2", "20"),
        ("1{,}000", "1000"),
        ("0.97^{30}", Fraction("0.97") ** 30),
    ],
)
def test_exact_values(latex, expected):
    assert value(latex) == (Fraction(expected) if isinstance(expected, str) else expected)


def test_irrational_values():
    expected = math.exp(-0.5) / math.sqrt(2 * math.pi)
    assert float(value(r"\frac{1}{\sqrt{2\pi}} e^{-1/2}")) == pytest.approx(expected, rel=1e-14)
    assert value(r"\sqrt2\sqrt3") == value(r"\sqrt6")


@pytest.mark.parametrize(
    "latex",
    [
        "x",
        "e",
        "",
        "1 +",
        "1 = 1",
        "1, 2",
        "2 3",
        "1/2(3)",
        "1/0",
        r"\sqrt{-1}",
        "9^{9^{9}}",
        "99999!",
        "2.5!",
        r"3\,^2",
    ],
)
def test_no_value(latex):
    assert value(latex) is None


@pytest.mark.parametrize(
    ("a", "b", "equal"),
    [
        (r"\frac{s}{\sqrt{n}}", r"\sqrt{\frac{s^2}{n}}", True),
        (r"1 - (1-R^2)\frac{n-1}{n-k-1}", r"\frac{(n-1)R^2 - k}{n-k-1}", True),
        ("np(1-p)", "np - np^2", True),
        (r"\hat{\beta_1}", r"\hat\beta_{1}", True),
        (r"\frac{x}{3x}", r"\frac13", True),
        (r"\frac{r\sqrt{n-2}}{\sqrt{1-r^2}}", r"r\sqrt{\frac{n-2}{1-r^2}}", True),
        (r"\mathrm{SE}_{\text{A}}", r"\text{SE}_A", True),
        (r"\epsilon", r"\varepsilon", True),
        (r"\sqrt{\bar{n} - 1}^2", r"\bar{n} - 1", True),
        (r"\hat{p}", "p", False),
        ("S_{xy}", "S_{xx}", False),
        (r"\frac{s}{n}", r"\frac{s}{n-1}", False),
    ],
)
def test_symbols_tell_equal_formulas_from_unequal(a, b, equal):
    values = value(a, symbols=True), value(b, symbols=True)
    assert None not in values
    assert (values[0] == values[1]) is equal


@pytest.mark.parametrize(
    "latex",
    [
        r"\sum x_i",
        r"\int x dx",
        "a < b",
        "a, b",
        "P(A)",
        "E[X+Y]",
        "V(X-Y)",
        "t_{0.05}(n-1)",
        "|a-b|",
        r"a \pm b",
    ],
)
def test_symbols_give_no_value_where_it_would_be_unsound(latex):
    assert value(latex, symbols=True) is None


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (r"\frac{1}{4} = 0.25", r"\frac{1}{3} = 0.333"),
        (r"\sqrt{8} = 2\sqrt{2}", r"\sqrt{2} = 1.41421356237"),
        (r"\frac{1}{3} \approx 0.332", r"\frac{1}{3} \approx 0.331"),
        (r"\frac{10000}{3} \approx 3330.1", r"\frac{10000}{3} \approx 3329.9"),
        (r"\frac{1}{3} \approx \frac{100}{301}", r"\frac{1}{3} \approx \frac{100}{302}"),
        (r"2 \approx 1.96", r"2 \approx 3.4"),
        (r"\frac{1}{3} \approx 33.3\%", r"\frac{1}{3} \approx 33.1\%"),
        (r"0.25 = 25\%", r"25 = 25\%"),
        (r"2 \times 3 = 6\,\text{cm}^2", r"2 \times 3 = 7\,\text{cm}^2"),
        (r"2 \times 3 = 6 (万円)", r"2 \times 3 = 7 (万円)"),
        ("1 + 1 = x = 2.", "1 + 1 = x = 3."),
        ("t = 2.5 > t_{0.025}(9) = 2.262", "t = 2.1 > t_{0.025}(9) = 2.262"),
        ("3 < x > 2", "3 < x < 2"),
        (r"2 \le 2", "2 < 2"),
        (r"1 \ne x \ne 1", r"1 = x \ne 1"),
        (r"a = 1, b = 2 \quad c = 3 \Rightarrow d = 4", r"a = 1, b = 2 \quad c = 3 = 4"),
        (r"1 + 1 = 2 \text{ and } y = 5", r"1 + 1 = 3 \text{ and } y = 5"),
        (r"10 \pm 1.96 \times 2 = [6.08, 13.92]", r"10 \pm 1.96 \times 2 = [6.1, 13.9]"),
        (r"10 \pm 1.96 \times 2 \approx [6.1, 13.9]", r"10 \pm 1.96 \times 2 \approx [6.1, 14.1]"),
        (r"900 \pm \frac{1}{3} \approx 900 \pm 0.33", r"900 \pm \frac{1}{3} \approx 900 \pm 0.36"),
        (r"r = \pm\sqrt{0.81} = \pm 0.9", r"r = \pm\sqrt{0.81} = \pm 0.8"),
        (r"\pi = 0.3", r"\pi \approx 3.3"),
        ("3:1 = 6:2", r"x = \frac{1}{0}"),
    ],
)
def test_claims(true, false):
    assert false_claims(true) == []
    assert len(false_claims(false)) == 1


def test_a_message_quotes_the_claim_and_the_value():
    assert [str(message) for message in false_claims(r"R^2 = 1 - \frac{1}{3} = 0.67")] == [
        r"`1 − \frac{1}{3} = 0.67` is false: `1 − \frac{1}{3}` is 0.6666666667…"
    ]


def test_a_message_has_japanese():
    (message,) = false_claims("1 + 1 = 3")
    assert Translator("ja")(message) == "`1 + 1 = 3` は成り立ちません（`1 + 1` の値は 2 です）"
