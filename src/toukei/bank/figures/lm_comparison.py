"""The output of several regressions, shown together."""

from collections.abc import Sequence
from itertools import accumulate

from rich.cells import cell_len

from toukei.bank.figures.argument_checks import names_for, require_length, require_length_within
from toukei.bank.figures.lm_summary import (
    MASK,
    MAX_WIDTH,
    LmSummary,
    ProgramOutput,
    align_columns,
    asked_cells,
    cell_texts,
    row_names,
    summary_lines,
)
from toukei.errors import BadValue
from toukei.i18n import Lang, Message
from toukei.stats.numbers.exact import LimitError

MAX_MODELS = 4
MAX_BLANKS = 8
_FOOT_ROWS = {
    "sigma": "Residual std. error",
    "df": "Residual df",
    "r2": "R-squared",
    "adj_r2": "Adjusted R-squared",
    "f": "F-statistic",
}


class LmComparison(ProgramOutput):
    """Several outputs printed together. Read the values from each one's own `summary`."""

    def __init__(self, outputs: Sequence[LmSummary], titles: Sequence[str], as_table: bool) -> None:
        self._outputs, self._titles, self._as_table = outputs, titles, as_table

    def _lines(self, lang: Lang) -> list[str]:
        # The blanks run on from one model to the next, so that no two share a mark.
        first_blanks = accumulate((len(asked_cells(output)) for output in self._outputs[:-1]), initial=0)
        models = list(zip(self._titles, self._outputs, first_blanks, strict=True))
        if self._as_table:
            return _table_lines(models, lang)
        lines = []
        for title, output, first_blank in models:
            lines += ["", title, "-" * cell_len(title), *summary_lines(output, lang, first_blank)]
        return lines[1:]


def compare(*outputs: LmSummary, titles: Sequence[str] | None = None, table: bool = False) -> LmComparison:
    """Two to four results of `summary`, one after the other under their `titles` (A, B, … unless given); call
    it in a placeholder on a line of its own. `table` gives each model a column instead: each estimate over
    its (standard error), then `sigma` `df` `r2` `adj_r2` `f`, with no t, p or formula. Blanks run on from one
    model to the next."""
    require_length_within("outputs", outputs, MAX_MODELS, 2)
    if titles is not None:
        require_length("titles", titles, len(outputs))
    asked = [cell for output in outputs for cell in asked_cells(output)]
    require_length_within("ask", asked, MAX_BLANKS, 0)
    for cell in asked:
        if table and cell not in _FOOT_ROWS and not cell.startswith(("coef", "se")):
            raise BadValue(Message("`{cell}` is asked for, but the table does not print it", cell=cell))
    return LmComparison(outputs, names_for(len(outputs), titles), table)


def _table_lines(models: Sequence[tuple[str, LmSummary, int]], lang: Lang) -> list[str]:
    names = list(dict.fromkeys(name for _, output, _ in models for name in row_names(output)))
    texts = [cell_texts(output, lang, first_blank) for _, output, first_blank in models]
    foot = [cell for cell in _FOOT_ROWS if any(shown[cell] != MASK for shown in texts)]
    columns = [["", *(text for name in names for text in (name, "")), *(_FOOT_ROWS[cell] for cell in foot)]]
    for (title, output, _), shown in zip(models, texts, strict=True):
        column = [title]
        for name in names:
            row = row_names(output).index(name) if name in row_names(output) else None
            error = shown.get(f"se{row}", "")
            estimate = "" if row is None else shown.get(f"coef{row}", MASK)
            column += [estimate + " ", f"({error})" if error[:1].isdigit() else error and error + " "]
        columns.append(column + [shown[cell] + " " for cell in foot])
    header, *rows = align_columns(columns)
    if cell_len(header) > MAX_WIDTH:
        raise LimitError(
            Message(
                "the table is wider than {limit} characters; shorten the titles, or leave out `table`",
                limit=MAX_WIDTH,
            )
        )
    rule, body = "-" * cell_len(header), 2 * len(names)
    lines = [header, rule, *rows[:body], rule, *rows[body:]]
    note = ["Standard errors in parentheses"] if any("se0" in shown for shown in texts) else []
    return [line.rstrip() for line in lines if line.strip()] + note
