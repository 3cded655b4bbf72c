"""Writing a formula's LaTeX with its placeholders filled in."""

from typing import Any

from toukei.bank.errors import TemplateError
from toukei.bank.expr.scope import Scope, Wording
from toukei.bank.text import numerals
from toukei.bank.text.budget import count
from toukei.bank.text.markup import Mark, Maths
from toukei.bank.text.placeholders import Placeholder
from toukei.errors import reason_for
from toukei.formula import FormulaError
from toukei.i18n import Message
from toukei.render.plain.formula import plain_formula


def write_formula(maths: Maths, scope: Scope) -> str:
    """The formula's LaTeX, checked to be within the subset that can be drawn."""
    latex = write_latex(maths, scope)[0]
    try:
        plain_formula(latex)
    except FormulaError as error:
        raise TemplateError(
            maths.location,
            Message(
                "the formula `{latex}` does not render: {reason}", latex=latex[:60], reason=reason_for(error)
            ),
        ) from None
    return latex


def write_latex(maths: Maths, scope: Scope) -> tuple[str, bool]:
    """The LaTeX, with ≈ for each = beside a rounded number, and whether any number is rounded."""
    out: list[str] = []
    equals: int | None = None
    side_rounded = any_rounded = False
    for piece in maths.pieces:
        if isinstance(piece, str):
            out.append(piece)
        elif isinstance(piece, Mark):
            equals = len(out) if piece is Mark.EQUALS else None
            out.append(r"\approx " if side_rounded and piece is Mark.EQUALS else piece.value)
            side_rounded = False
        elif _write_value(piece, piece.expr(scope), scope, out):
            side_rounded = any_rounded = True
            if equals is not None:
                out[equals] = r"\approx "
    return "".join(out), any_rounded


def _write_value(hole: Placeholder, value: Any, scope: Scope, out: list[str]) -> bool:
    if isinstance(value, list):
        count(len(value), hole, scope)
        rounded = False
        for position, item in enumerate(value):
            if position:
                out.append(hole.separator)
            rounded |= _write_value(hole, item, scope, out)
        return rounded
    if isinstance(value, str | Wording):
        text, rounded = (value, False) if isinstance(value, str) else value.latex(scope)
        count(len(text), hole, scope)
        # The spaces keep `\le` and a letter apart, whichever of them is the placeholder.
        gap = " " if out and out[-1][-1:].isalpha() else ""
        out.append(gap + text + (" " if text[-1:].isalpha() else ""))
        return rounded
    text, rounded = hole.numeral(value)
    count(len(text), hole, scope)
    text = numerals.latex(text)
    hole.place(f"{{{text}}}" if out and out[-1].endswith(("^", "_")) else text, out)
    return rounded
