r"""Formulas: a strict subset of LaTeX, parsed once and drawn for each target.

Every function takes the LaTeX, and raises FormulaError if that is outside the subset.

>>> plain(r"\frac{1}{2n} \sum (x_i - \mu)^2")
'(1/(2n)) ∑ (xᵢ − μ)²'
>>> false_claims(r"s = \sqrt{2} \approx 1.5 + 1")
['√2 ≈ 1.5 + 1 is false: √2 is 1.414213562…, and 1.5 + 1 is 2.5']
"""

from functools import lru_cache

from toukei.render.formula import linear, to_typst
from toukei.render.formula.claims import false_in
from toukei.render.formula.evaluate import evaluate
from toukei.render.formula.parser import parse
from toukei.render.formula.shapes import by_shape
from toukei.render.formula.stack import stack
from toukei.render.formula.tokens import FormulaError
from toukei.stats.exact import DomainError, Number

__all__ = ["FormulaError", "false_claims", "parse", "plain", "stacked", "typst", "value"]

plain = lru_cache(maxsize=1024)(by_shape(linear.line))  # A formula is drawn to prove it, then to show it.
"""One unambiguous line of text. An accent follows its letter (βˆ, x¯), since fonts drop combining ones."""

typst = by_shape(to_typst.source)
"""Typst maths source, without the dollar signs."""


def stacked(latex: str, width: int) -> list[str]:
    """Rows of at most ``width`` cells with fractions stacked, broken before a relation where too wide."""
    return stack(parse(latex), width)


@lru_cache(maxsize=4096)
def value(latex: str, symbols: bool = False) -> Number | None:
    """The exact value; None if the formula is not arithmetic, has two readings or is undefined.

    With ``symbols`` each symbol has a fixed arbitrary value, so algebraically equal formulas are equal.
    """
    try:
        return evaluate(parse(latex), symbols)
    except DomainError:
        return None


def false_claims(latex: str) -> list[str]:
    """A message for each equation or inequality between numbers that is not true as printed.

    ≈ allows 1.5 units of a bare number's last decimal or 0.1%, whichever is wider; otherwise 0.5%.
    """
    return false_in(parse(latex))
