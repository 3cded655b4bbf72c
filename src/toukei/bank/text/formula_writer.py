"""Writing a formula's LaTeX with its placeholders filled in."""

from typing import Any

from toukei.bank.errors import TemplateError
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.text import number_formats
from toukei.bank.text.length_limit import count_printed
from toukei.bank.text.markup import EqualsSignOrBreak, FormulaMarkup
from toukei.bank.text.placeholders import Placeholder
from toukei.errors import reason_for
from toukei.formula import FormulaError
from toukei.i18n import Message
from toukei.render.plain.formula import plain_formula

_EQUALS = EqualsSignOrBreak.EQUALS
_WORDS = (str, DeferredText)


def write_formula(formula: FormulaMarkup, scope: Scope) -> str:
    """The formula's LaTeX, checked to be within the subset that can be drawn."""
    latex = write_latex(formula, scope)[0]
    try:
        plain_formula(latex)
    except FormulaError as error:
        raise TemplateError(
            formula.location,
            Message(
                "the formula `{latex}` does not render: {reason}", latex=latex[:60], reason=reason_for(error)
            ),
        ) from None
    return latex


def write_latex(formula: FormulaMarkup, scope: Scope) -> tuple[str, bool]:
    """The LaTeX, with ≈ for each = beside a rounded number, and whether any number is rounded."""
    out: list[str] = []
    equals: int | None = None
    side_rounded = any_rounded = False
    for piece in formula.pieces:
        if isinstance(piece, str):
            out.append(piece)
        elif not isinstance(piece, Placeholder):
            is_equals = piece is _EQUALS
            equals = len(out) if is_equals else None
            out.append((r"\approx " if side_rounded else "=") if is_equals else "")
            side_rounded = False
        elif _write_value(piece, piece.expr(scope), scope, out):
            side_rounded = any_rounded = True
            if equals is not None:
                out[equals] = r"\approx "
    return "".join(out), any_rounded


def _write_value(placeholder: Placeholder, value: Any, scope: Scope, out: list[str]) -> bool:
    if isinstance(value, list):
        count_printed(len(value), placeholder, scope)
        rounded = False
        for position, item in enumerate(value):
            if position:
                out.append(placeholder.separator)
            rounded |= _write_value(placeholder, item, scope, out)
        return rounded
    if isinstance(value, _WORDS):
        text, rounded = (value, False) if isinstance(value, str) else value.latex(scope)
        count_printed(len(text), placeholder, scope)
        # The spaces keep `\le` and a letter apart, whichever of them is the placeholder.
        gap = " " if out and out[-1][-1:].isalpha() else ""
        out.append(gap + text + (" " if text[-1:].isalpha() else ""))
        return rounded
    text, rounded = placeholder.format_number(value)
    count_printed(len(text), placeholder, scope)
    text = number_formats.latex(text)
    placeholder.append_number(f"{{{text}}}" if out and out[-1].endswith(("^", "_")) else text, out)
    return rounded
