r"""Parses, evaluates and verifies formulas in a strict subset of LaTeX. Drawing them is ``render``'s job.

Every function takes the LaTeX, and raises FormulaError if that is outside the subset.

>>> print(*false_claims(r"s = \sqrt{2} \approx 1.5 + 1"))
`\sqrt{2} ≈ 1.5 + 1` is false: `\sqrt{2}` is 1.414213562…, `1.5 + 1` is 2.5
"""

from functools import lru_cache

from toukei.formula.errors import FormulaError
from toukei.formula.evaluate import evaluate
from toukei.formula.parser import parse
from toukei.formula.verify import find_false_claims
from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError, Number

__all__ = ["FormulaError", "false_claims", "parse", "value"]


@lru_cache(maxsize=4096)
def value(latex: str, symbols: bool = False) -> Number | None:
    """The exact value; None if the formula is not arithmetic, has two readings or is undefined.

    With ``symbols`` each symbol has a fixed arbitrary value, so algebraically equal formulas are equal.
    """
    try:
        return evaluate(parse(latex), symbols)
    except DomainError:
        return None


def false_claims(latex: str) -> list[Message]:
    """A message for each equation or inequality between numbers that is not true as printed.

    ≈ allows 1.5 units of a bare number's last decimal or 0.1%, whichever is wider; otherwise 0.5%.
    """
    return find_false_claims(parse(latex))
