"""A formula as plain text."""

from functools import lru_cache

from toukei.formula import parse
from toukei.render.plain import linear


@lru_cache(maxsize=1024)  # A formula is drawn to prove it, then to show it.
def plain_formula(latex: str) -> str:
    r"""One unambiguous line of text. An accent follows its letter (βˆ, x¯), since fonts drop combining ones.

    >>> plain_formula(r"\frac{1}{2n} \sum (x_i - \mu)^2")
    '(1/(2n)) ∑ (xᵢ − μ)²'
    """
    return linear.line(parse(latex))
