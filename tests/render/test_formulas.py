import math
import random
import re
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
import typst as compiler
from formula.samples import SAMPLES, random_formula, random_tokens
from rich.cells import cell_len

from toukei.formula import FormulaError, false_claims, parse, value
from toukei.render.html.formula import html_formula
from toukei.render.plain.formula import plain_formula
from toukei.render.terminal.stacked_formula import formula_lines
from toukei.render.typst.formula import typst_formula


def formulas(seed, count, make=random_formula):
    rng = random.Random(seed)
    yield from SAMPLES
    for latex in (make(rng) for _ in range(count)):
        try:
            parse(latex)
        except FormulaError:
            continue
        yield latex


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{a}{b}x", "(a/b)x"),
        (r"2\frac{1}{3}", "2(1/3)"),
        (r"\frac{a+b}{c} - \frac{2a}{b^2}", "(a + b)/c − 2a/b²"),
        (r"\frac{\frac{a}{b}}{\frac{c}{d}}", "(a/b)/(c/d)"),
        (r"1 \div \frac{2}{3}", "1 ÷ (2/3)"),
        (r"\frac{P(A \cap B)}{P(B)}", "P(A ∩ B)/P(B)"),
        (r"\frac{1}{n(n-1)}", "1/(n(n − 1))"),
        (r"\frac{s}{\sqrt{n}} \sqrt{n-1}", "(s/√n)√(n − 1)"),
        (r"\sqrt{2}x + \sqrt{2x}", "(√2)x + √(2x)"),
        (r"2\sqrt[3]{8}", "2(³√8)"),
        ("(-3)^2 - -3", "(−3)² − −3"),
        (r"x_i^2 + e^{-1.5} + p^{n-1}", "xᵢ² + e^(−1.5) + pⁿ⁻¹"),
        (r"\chi_{0.05}^2(9)", "χ²_0.05(9)"),
        (r"S_{xy} z", "S_xy z"),
        (r"\hat{\beta}_1 \hat{y} \bar{x}^2", "βˆ₁ŷ(x¯)²"),
        (r"{}_{10}C_3 \times \binom{N}{n}", "₁₀C₃ × C(N, n)"),
        ("P(|Z|>2|A)", "P(|Z| > 2 | A)"),
        (r"H_0:\mu=1{,}000\text{円}", "H₀: μ = 1,000円"),
        (r"2\,_5C_2", "2 ₅C₂"),
        (r"2\log x", "2 log x"),
    ],
)
def test_plain(latex, text):
    assert plain_formula(latex) == text


def test_accents_differ_without_combining_marks():
    forms = [
        plain_formula(f"{accent}{{{x}}}")
        for accent in ("", r"\hat", r"\bar", r"\tilde")
        for x in ("x", "y", r"\beta")
    ]
    assert len(set(forms)) == len(forms)
    assert not any(map(unicodedata.combining, "".join(forms)))


def test_plain_text_read_as_arithmetic_has_the_formulas_value():
    forms = ["@ + @", "@ - @", r"@ \times @", r"\frac{@}{@}", r"\frac{@}{@}(@)", r"\sqrt{@}", r"2\sqrt{@}(@)"]
    forms += ["(@)^2", r"3\frac{@}{@}", r"1 \div \frac{@}{@}", r"\frac{@}{2(@)}"]
    rng = random.Random(3)

    def arithmetic(depth):
        if not depth or rng.random() < 0.3:
            return str(rng.randrange(2, 30))
        return re.sub("@", lambda _: arithmetic(depth - 1), rng.choice(forms))

    compared = 0
    for latex in (arithmetic(3) for _ in range(400)):
        if (expected := value(latex)) is not None:
            text = re.sub(r"(?<=[\d)²])(?=[(√])|(?<=\))(?=\d)", "*", plain_formula(latex))
            text = re.sub(r"√(\d+)", r"√(\1)", text)
            python = text.translate(str.maketrans({"√": "sqrt", "²": "**2", "×": "*", "÷": "/", "−": "-"}))
            assert eval(python, {"sqrt": math.sqrt}) == pytest.approx(float(expected)), latex
            compared += 1
    assert compared > 300


def test_stacked_fraction_under_a_root():
    assert formula_lines(r"s = -\sqrt{\frac{10}{n-1}}", 40) == [
        "          _______",
        "         /  10",
        "s = −   / ╌╌╌╌╌╌╌",
        "      \\/   n − 1",
    ]


def test_stacked_breaks_before_a_relation_and_then_falls_back_to_plain():
    latex = r"r = \frac{1200}{1500 + 100} \approx 0.75"
    assert formula_lines(latex, 18) == ["        1200", "r = ╌╌╌╌╌╌╌╌╌╌╌╌", "     1500 + 100", "  ≈ 0.75"]
    assert formula_lines(latex, 14) == ["r", "  = 1200/(1500", "  + 100)", "  ≈ 0.75"]


def test_stacked_fits_and_keeps_every_digit():
    rng = random.Random(4)
    for latex in formulas(4, 300):
        width = rng.randrange(6, 80)
        rows = formula_lines(latex, width)
        assert max(map(cell_len, rows)) <= width
        assert _digits("".join(rows)) == _digits(latex)


def _digits(text):
    return sorted(unicodedata.digit(character) for character in text if character.isdigit())


def test_what_draws_bars_and_brackets_is_never_wide():
    drawn = "".join(formula_lines(r"\left\{[(\frac12)]\right\} \begin{cases}1\\2\\3\\4\end{cases}", 80))
    assert {unicodedata.east_asian_width(character) for character in drawn} == {"N", "Na"}


def test_typst_compiles_every_construct(tmp_path):
    source = "\n".join(f"$ {typst_formula(latex)} $" for latex in formulas(6, 300))
    assert compiler.compile(source.encode(), root=str(tmp_path), ignore_system_fonts=True).startswith(b"%PDF")


def test_typst_runs_nothing(tmp_path):
    latex = r'\text{" \#panic() \$ "} \# panic() \$ \#panic() \mathrm{panic}() "// /* \text{a}"'
    assert compiler.compile(
        f"$ {typst_formula(latex)} $".encode(), root=str(tmp_path), ignore_system_fonts=True
    )
    assert typst_formula(r'\text{a"b}') == r'"a\"b"'


@pytest.mark.parametrize("make", [random_tokens, random_formula])
def test_whatever_parses_is_drawn_with_every_digit(make):
    for latex in formulas(1, 700, make):
        page = ElementTree.fromstring(f"<p>{html_formula(latex).replace('<wbr>', '')}</p>")
        assert _digits("".join(page.itertext())) == _digits(latex)
        assert _digits(plain_formula(latex)) == _digits(latex)
        assert typst_formula(latex)


def test_the_deepest_formula_allowed_is_drawn():
    latex = "x" + "^{q y" * 20 + "} z" * 20
    assert plain_formula(latex).count("^(") == 20
    assert "".join(formula_lines(latex, 40)).count("q") == 20


def test_threads_get_what_one_thread_gets():
    def results(latex):
        drawings = plain_formula(latex), html_formula(latex), typst_formula(latex), formula_lines(latex, 40)
        return drawings, value(latex), false_claims(latex)

    sources = list(formulas(7, 400))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            threaded = list(pool.map(results, sources))
    finally:
        sys.setswitchinterval(interval)
    # The space makes it another formula to the caches.
    assert threaded == [results(" " + latex) for latex in sources]
