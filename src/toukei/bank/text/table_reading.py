"""Sentences that tell a learner where a value stands in the printed tables."""

from collections.abc import Callable
from typing import Any

from toukei.bank.text.constant_text import ConstantText
from toukei.errors import BadValue
from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import InlineContent, InlineFormula
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.printed_tables import table_sf, table_upper
from toukei.stats.distributions.t_chi2_f import ChiSquare, FisherF, StudentT
from toukei.stats.numbers.arithmetic import absolute
from toukei.stats.numbers.exact import (
    DomainError,
    Number,
    decimal_text,
    exact_text,
    round_to,
    snap_to_rational,
)

_FORMULA = "\0"
"""Stands for the formula in a sentence while that is translated."""


def read_point(d: Distribution, alpha: Number) -> ConstantText:
    """A sentence that finds the upper `alpha` point in the printed table by its row and column, and ends in a
    formula such as t₀.₀₂₅(9) = 2.262."""
    if alpha * 2 >= 1 and not isinstance(d, ChiSquare):
        raise BadValue(Message("the table has upper areas below 0.5; use symmetry or a reciprocal"))
    area = decimal_text(alpha, max(2, len(exact_text(alpha + 0)) - 2))
    if isinstance(d, FisherF):
        symbol = f"F_{{{area}}}({exact_text(d.df1)}, {exact_text(d.df2)})"
        sentence = Message(
            "In the F table for upper area {area}, column {top} (numerator degrees of freedom) and row "
            "{bottom} (denominator) give {formula}.",
            area=area,
            top=exact_text(d.df1),
            bottom=exact_text(d.df2),
            formula=_FORMULA,
        )
    elif isinstance(d, StudentT | ChiSquare):
        is_t = isinstance(d, StudentT)
        symbol = ("t" if is_t else r"\chi^2") + f"_{{{area}}}({exact_text(d.df)})"
        sentence = Message(
            "In {table}, row {df} (degrees of freedom) and column {area} (upper area) give {formula}.",
            table=Message("the t table") if is_t else Message("the chi-square table"),
            df=exact_text(d.df),
            area=area,
            formula=_FORMULA,
        )
    else:
        d, symbol = STANDARD_NORMAL, f"z_{{{area}}}"
        sentence = _find_normal_point(alpha, area)
    return _with_formula(sentence, f"{symbol} = {exact_text(table_upper(d, alpha))}")


def read_area(z: Number) -> ConstantText:
    """A sentence that finds P(Z > |z|) in the normal table by its row and column, with z rounded to two
    decimals. The table has no negative z, so the solution goes on by symmetry."""
    u = round_to(absolute(snap_to_rational(z)), 2)
    if u >= 4:
        raise DomainError(Message("the normal table ends at 3.99"))
    row, column = _normal_cell(u)
    sentence = Message(
        "In the normal table, row {row} and column {column} give {formula}.",
        row=row,
        column=column,
        formula=_FORMULA,
    )
    return _with_formula(sentence, f"P(Z > {exact_text(u)}) = {exact_text(table_sf(STANDARD_NORMAL, u))}")


def _find_normal_point(alpha: Number, area: str) -> Message:
    if alpha * 20 == 1:
        return Message(
            "In the normal table, the upper area 0.05 lies midway between columns .04 and .05 of row 1.6, so "
            "{formula}.",
            formula=_FORMULA,
        )
    row, column = _normal_cell(table_upper(STANDARD_NORMAL, alpha))
    return Message(
        "In the normal table, the entry nearest the upper area {area} is in row {row}, column {column}, so "
        "{formula}.",
        area=area,
        row=row,
        column=column,
        formula=_FORMULA,
    )


def _normal_cell(u: Number) -> tuple[str, str]:
    digits = decimal_text(u, 2)
    return digits[:-1], f".0{digits[-1]}"


def _with_formula(sentence: Message, latex: str) -> ConstantText:
    def line_in(lang: Lang) -> InlineContent:
        before, _, after = Translator(lang)(sentence).partition(_FORMULA)
        return before, InlineFormula(latex), after

    return ConstantText(line_in)


TABLE_READING: dict[str, Callable[..., Any]] = {"read_point": read_point, "read_area": read_area}
