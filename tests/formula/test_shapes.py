"""Formulas of one shape share a rendering, and still read as each would on its own."""

import random

import pytest

from toukei.formula import FormulaError
from toukei.render.html.formula import html_formula
from toukei.render.plain.formula import plain_formula

SHAPES = [
    r"\frac{N - N}{N / \sqrt{N}} \approx N\%",
    r"x_{N}^{N} + x^{N}_{N} + x^{-N} + x_{n-N} + x_{A,N}^{a+N}",
    r"x^{A/N}_{B/N} \times N",
    r"x^N + \sqrt N + \frac N{N}",
    r"\sqrt[N]{N} + {}_{N}C_{N} + \binom{N}{N}",
    r"e^{-\frac{N}{N}} \text{N 人} N{,}N",
    r"x^{9870000} = N",
]


def outcome(render, latex):
    try:
        return render(latex)
    except FormulaError as error:
        return str(error)


@pytest.mark.parametrize("render", [plain_formula, html_formula])
@pytest.mark.parametrize("shape", SHAPES)
def test_any_numbers_give_what_the_renderer_itself_gives(render, shape):
    rng = random.Random(shape)
    first, *others = shape.split("N")
    for _ in range(100):
        latex = first + "".join(
            rng.choice(["2", "7", "12", "0.5", "3.25", "9870001"]) + rest for rest in others
        )
        assert outcome(render, latex) == outcome(render.__wrapped__.__wrapped__, latex)
