"""Regression output in the manner of R's ``summary(lm)``, holding only what it prints."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rich.cells import cell_len

from toukei.bank.text.fixed_phrases import blank_mark
from toukei.errors import BadValue
from toukei.i18n import Lang, Message
from toukei.question.blocks import FixedWidthText
from toukei.stats.distributions import t_chi2_f
from toukei.stats.distributions.distribution import sf
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import DomainError, Number
from toukei.stats.regression.least_squares import LeastSquaresFit

COLUMNS = {"coef": "Estimate", "se": "Std. Error", "t": "t value", "p": "Pr(>|t|)"}
SINGLES = ("sigma", "df", "r2", "adj_r2", "f", "k", "f_p")
_SMALLEST_P = Fraction(2, 10**16)
MASK = "***"
MAX_WIDTH = 74
"""The widest output that an 80-column terminal shows whole."""
_FACTOR_LEVEL = re.compile(r"(factor\([^()]*\))[^:]+")


class ProgramOutput(NamedResult):
    """A result that prints as fixed-width text, once the language of its blanks is known."""

    def _lines(self, lang: Lang) -> list[str]:
        raise NotImplementedError


class LmSummary(ProgramOutput):
    """Printed output: lists `.coef` `.se` `.t` `.p` (intercept first), and `.sigma` `.df` `.r2` `.adj_r2`
    `.f` `.k` `.f_p`. A masked cell cannot be read."""

    def __init__(self, cells: dict[str, Any], names: list[str], formula: str, asked: Sequence[str]) -> None:
        self._cells, self._names, self._formula, self._asked = cells, names, formula, list(asked)
        for name, value in cells.items():
            setattr(self, name, value)

    def _lines(self, lang: Lang) -> list[str]:
        return summary_lines(self, lang)


def summary(
    fit: LeastSquaresFit,
    names: Sequence[str],
    response: str = "",
    ask: Sequence[str] = (),
    hide: Sequence[str] = (),
    terms: Sequence[str] | None = None,
) -> LmSummary:
    """R-like output of a fit; print it as `<<name>>` on a line of its own. Cells in `ask` print as （ア）,
    （イ）…; cells or columns in `hide` are left out. Cells are `coef1` `se1` `t1` `p1` (0 is the first row),
    `sigma` `df` `r2` `adj_r2` `f` `k` `f_p`; `response` adds the `lm(...)` line. Write it and `names` as R
    does: `log(gdp)`, `factor(q)2`, `speciesGentoo`. `terms` lists the formula's right side where it is not
    the names, such as `["mass", "species"]`; the levels of a `factor(q)` become one term by themselves."""
    if len(names) != fit.k:
        raise BadValue(
            Message("the fit has {count} explanatory variables, so give that many names", count=fit.k)
        )
    cells = _round_cells(fit)
    places = {f"{column}{row}": (column, row) for column in COLUMNS for row in range(len(fit.coef))}
    for cell in (*ask, *hide):
        if cell in places:
            cells[places[cell][0]][places[cell][1]] = None
        elif cell in cells:
            cells[cell] = None
        else:
            raise BadValue(
                Message(
                    "there is no cell `{cell}`; use {names}",
                    cell=cell,
                    names=Message.comma_list([*places, *cells]),
                )
            )
    if terms is None:
        terms = list(dict.fromkeys(_FACTOR_LEVEL.sub(r"\1", name) for name in names))
    elif not (terms and response):
        raise BadValue(Message("terms needs a response, and at least one term"))
    formula = _formula(response, terms, fit.has_intercept) if response else ""
    return LmSummary(cells, ["(Intercept)"] * fit.has_intercept + [*names], formula, ask)


def _formula(response: str, terms: Sequence[str], has_intercept: bool) -> str:
    """The call, broken after a plus sign where it is too long, as R breaks it."""
    ending = ")" if has_intercept else " - 1)"
    first, *rest = (*(f"{term} +" for term in terms[:-1]), terms[-1] + ending)
    lines = [f"lm(formula = {response} ~ {first}"]
    for piece in rest:
        if cell_len(f"{lines[-1]} {piece}") > MAX_WIDTH:
            lines.append("   ")
        lines[-1] += f" {piece}"
    return "\n".join(lines)


def row_names(output: LmSummary) -> list[str]:
    """The name of each coefficient."""
    return output._names


def asked_cells(output: LmSummary) -> list[str]:
    """The cells that print as blanks, in the order of their marks."""
    return output._asked


def printed_cells(output: LmSummary) -> dict[str, Any]:
    """What the output shows; a masked cell is None."""
    return output._cells


def _round_cells(fit: LeastSquaresFit) -> dict[str, Any]:
    if not all(fit.se):
        raise DomainError(Message("the fit is perfect"))
    digits = max(2, 3 - exact.magnitude(min(fit.se)))
    coef = [exact.round_to(value, digits) for value in fit.coef]
    se = [exact.round_to(value, digits) for value in fit.se]
    # From the printed columns, so that a candidate who divides them gets the printed t.
    t = [exact.round_to(exact.divide(b, s), 3) for b, s in zip(coef, se, strict=True)]
    p = [_p_value(2 * sf(t_chi2_f.t(fit.df), max(value, -value))) for value in t]
    return {"coef": coef, "se": se, "t": t, "p": p} | {
        "sigma": exact.round_significant(fit.sigma, 4),
        "df": fit.df,
        "r2": exact.round_to(fit.r2, 4),
        "adj_r2": exact.round_to(fit.adj_r2, 4),
        "f": exact.round_significant(fit.f, 4),
        "k": fit.k,
        "f_p": _p_value(fit.f_p),
    }


def _p_value(p: Number) -> Number:
    if p < _SMALLEST_P:
        return _SMALLEST_P
    return exact.round_significant(p, 3) if p < Fraction(1, 10_000) else exact.round_to(p, 4)


def output_block(output: ProgramOutput, lang: Lang) -> FixedWidthText:
    """The output as it is printed."""
    return FixedWidthText("\n".join(output._lines(lang)))


def cell_texts(output: LmSummary, lang: Lang, first_blank: int) -> dict[str, str]:
    """What each cell prints, by its name. The cells of a hidden column are left out."""

    def show(cell: str, value: Number | None) -> str:
        if value is not None:
            return _p_text(value) if cell.startswith(("p", "f_p")) else exact.exact_text(value)
        return blank_mark(first_blank + output._asked.index(cell), lang) if cell in output._asked else MASK

    cells = output._cells
    values = {f"{name}{row}": value for name in COLUMNS for row, value in enumerate(cells[name] or ())}
    return {cell: show(cell, value) for cell, value in (values | {n: cells[n] for n in SINGLES}).items()}


def summary_lines(output: LmSummary, lang: Lang, first_blank: int = 0) -> list[str]:
    """The lines of one model's output."""
    shown = cell_texts(output, lang, first_blank)
    columns = [["", *output._names]] + [
        [title, *(shown[f"{name}{row}"] for row in range(len(output._names)))]
        for name, title in COLUMNS.items()
        if output._cells[name] is not None
    ]
    lines = [output._formula] if output._formula else []
    lines += ["Coefficients:", *align_columns(columns)]
    for needs, line in (
        (("sigma", "df"), "Residual standard error: {sigma} on {df} degrees of freedom"),
        (("r2", "adj_r2"), "Multiple R-squared: {r2},  Adjusted R-squared: {adj_r2}"),
        (("f", "f_p"), "F-statistic: {f} on {k} and {df} DF,  p-value: {f_p}"),
    ):
        if any(shown[name] != MASK for name in needs):
            lines.append(line.format_map(shown))
    return lines


def _p_text(p: Number) -> str:
    if p == _SMALLEST_P:
        return "<2e-16"
    return f"{float(p):.2e}" if p < Fraction(1, 10_000) else exact.decimal_text(p, 4)


def align_columns(columns: list[list[str]]) -> list[str]:
    """Columns as lines of equal width: the first flush left, and the rest flush right."""
    padded = []
    for position, column in enumerate(columns):
        width = max(map(cell_len, column))
        gaps = [" " * (width - cell_len(cell)) for cell in column]
        padded.append([g + c if position else c + g for c, g in zip(column, gaps, strict=True)])
    return ["  ".join(row) for row in zip(*padded, strict=True)]
