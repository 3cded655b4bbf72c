"""Formulas that between them use every construct, and random ones for property tests."""

import random

from toukei.formula.symbols import CHARACTERS, COMMANDS, KNOWN_COMMANDS

SAMPLES = [
    r"\hat{\beta}_1 = \frac{S_{xy}}{S_{xx}} = \dfrac{-12.5}{4} \approx -3.13",
    r"\bar{x} \pm t_{0.025}(n-1)\frac{s}{\sqrt{n}}, \quad \chi^2_{0.05}(9) = 16.92",
    r"\hat{y}_0 \pm 2.017 \times 0.2369\sqrt{1 + \frac{1}{45} + \frac{(11.5 - 9.274)^2}{91.33}}",
    r"{}_{10}C_{3} (0.5)^{3}(1-p)^{n-k} + \binom{n}{k} + {}_n\mathrm{P}_k",
    r"P(A|B) = P(A \mid B) = \frac{P(A\cap B)}{P(\overline{A \cup B})} \ne \emptyset",
    r"\sum_{i=1}^{n}(x_i-\bar x)^2 \le \prod_{i=1}^n \tilde{x}_i \cdots \ldots",
    r"e^{-1.5}\frac{\lambda^k}{k!} \div \left(\frac{1}{2}\right)^{10} \cdot \left|\frac{a}{b}\right|",
    r"f(x)=\begin{cases}2x & (0\le x\le 1)\\0&その他\end{cases}",
    r"|-3| + 2|x| + \sqrt[3]{8}\times 5\% + \sqrt[4]{\frac{a}{b}} + \$5 + \#\{x \in A\} + 1{,}000",
    r"\lim_{n\to\infty}\int_0^1 f'(x)\,dx = \left[\frac{x^2}{2}\right]_0^1 \iff F''(x) > 0",
    r"H_0: \mu = 5 \Rightarrow \mathrm{SE}(\hat y) \operatorname{Cov}(X,Y) \sim N(0, \sigma^2/n)",
    r"\frac{\text{残差平方和}}{自由度} = 3\text{個} \text{ if } 2\log x + \ln(2)",
    r"\max(a, b) \mp \Pr(Z < -1)",
    r"\left.\frac{a}{b}\right|_{x=0} + \left\{\frac12\right\} + (0, 1]",
    r'\text{a<b "\#read" \$ \& |*} + R^{*2}',
]

_PIECES = [
    *KNOWN_COMMANDS,
    *CHARACTERS,
    *"{{{}}}^^__&%$#~\\ \n\t\x00\x1b平①²",
    "12",
    "0.5",
    "\\\\",
    "\\text{a}",
]
_PIECES += ["\\begin{cases}", "\\end{cases}", "\\left(", "\\right)"]
_ATOMS = [*COMMANDS, *CHARACTERS, "\\text{語 a}", "平均", "{}", "①", "\\mathrm{SE}"]
_FORMS = [
    *["@ + @", "@ = @", "@ @", "@ @", "(@)", "|@|", "(@)^{@}", "x_{@}", "{@}^{@}", "@, @", r"@ \pm @"],
    *[r"\frac{@}{@}", r"\sqrt{@}", r"\sqrt[3]{@}", r"\hat{@}", r"\bar{@}", r"\binom{@}{@}", "{}_{@}C_{@}"],
    *[r"\left[@\right.", r"\begin{cases}@ & @ \\ @\end{cases}", r"@ \approx @", r"\log @"],
]


def random_tokens(rng: random.Random) -> str:
    """Tokens in any order; mostly not a formula."""
    return "".join(rng.choice(_PIECES) + rng.choice(["", " "]) for _ in range(rng.randrange(8)))


def random_formula(rng: random.Random, depth: int = 3) -> str:
    """Constructs nested at random; nearly always a formula."""
    if depth == 0 or rng.random() < 0.15:
        return rng.choice([rng.choice(_ATOMS) + " ", str(rng.randrange(120)), f"{rng.random():.2f}", "x"])
    first, *rest = rng.choice(_FORMS).split("@")
    return first + "".join(random_formula(rng, depth - 1) + text for text in rest)
