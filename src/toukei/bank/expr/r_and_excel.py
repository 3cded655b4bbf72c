"""Advice on an expression that has failed because it is written as in R or Excel."""

import re
from collections.abc import Iterator

from toukei.bank.expr.all_functions import FUNCTIONS
from toukei.bank.expr.r_and_excel_functions import EXCEL_FUNCTIONS, OTHER_EXCEL_NAMES, R_FUNCTIONS
from toukei.bank.expr.syntax import QUOTED, half_width
from toukei.i18n import Message

_MAX_LENGTH = 400
"""A longer expression, or a longer rewriting of one, gets no advice."""
_CALL = re.compile(r"(?<![\w.])([A-Za-z][\w.]*)(\()?")
_NAMED = re.compile(r"([A-Za-z][\w.]*)\s*=(?!=)\s*(.+)")
_BRACKETS = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_CELLS = re.compile(r"\$?\b[A-Z]{1,2}\$?\d+:\$?[A-Z]{1,2}\$?\d+\b")
_TRUTHS = {"true": "true", "t": "true", "1": "true", "false": "false", "f": "false", "0": "false"}

_WITHOUT_EQUIVALENT = {
    r"\bread[._](csv|table|delim|excel|xlsx)": Message(
        "Name a CSV file at the top of the template, as `data: {{rows: a.csv}}`, "
        'and read a column with `column(rows, "x")`.'
    ),
    r"\bset\.seed\b": Message("Leave it out: each question has a seed of its own."),
    r"(?i)\b(quantile|quartile|percentile)[\w.]*\(": Message(
        "`quartiles(xs)` gives the medians of the two halves. "
        "R and Excel interpolate, so their values can differ."
    ),
}
_SPELLINGS = {
    r"\bsample\((\w+):(\w+),\s*(?:size\s*=\s*)?1\)": r"integer(\1, \2)",
    r"(?<![\w\[:.])(\w+):(\d+)\b(?![\]:])": lambda ends: f"range({ends[1]}, {int(ends[2]) + 1})",
    r"(?<![\w\[:.])(\w+):(\w+)\b(?![\]:(])": r"range(\1, \2 + 1)",
    r"\blm\((\w+)\s*~\s*([\w +]+)\)": lambda model: f"ols({model[1]}, {re.sub(' *[+] *', ', ', model[2])})",
    r"\b([A-Za-z]\w*)\$(\w+)": r'column(\1, "\2")',
    r"\b(TRUE|FALSE)\b": lambda word: word[0].lower(),
    r"\s*%in%\s*": " in ",
    r"%/%": "//",
    r"%%": "%",
    r"\s*&&\s*": " and ",
    r"\s*\|\|\s*": " or ",
    r"(?<![\w)])!(?!=)\s*": "not ",
}


def advice_for(source: str) -> Message | None:
    """How to write this in toukei; None if nothing in it is known from R or Excel.

    >>> print(advice_for("2 * qt(0.975, df = n - 1)"))
    Write `2 * lower(t(n - 1), 0.975)`.
    """
    if len(source) > _MAX_LENGTH:
        return None
    typed = half_width(source).strip().removeprefix("=").strip()
    for pattern, advice in _WITHOUT_EQUIVALENT.items():
        if re.search(pattern, typed):
            return advice
    if assignment := re.fullmatch(r"(\w+)\s*<-\s+(.+)", typed):
        return Message(
            "Write `{name}: {value}` under `given` or `steps`.",
            name=assignment[1],
            value=rewrite(assignment[2]),
        )
    code = QUOTED.sub("text", typed)
    if rewrite(code) == code or len(rewritten := rewrite(typed)) > _MAX_LENGTH:
        return None
    if _CELLS.search(typed):
        return Message(
            "Write `{expression}`. There are no cells: `xs` is a list, such as [3, 5, 8].",
            expression=rewritten,
        )
    return Message("Write `{expression}`.", expression=rewritten)


def rewrite(typed: str) -> str:
    """The expression, with all that is known from R or Excel put as toukei has it."""
    for cells, name in zip(dict.fromkeys(_CELLS.findall(typed)), ("xs", "ys", "zs"), strict=False):
        typed = typed.replace(cells, name)
    for pattern, replacement in _SPELLINGS.items():
        typed = re.sub(pattern, replacement, typed)  # type: ignore[call-overload]
    return _rewrite_calls(typed)


def _rewrite_calls(text: str) -> str:
    """From right to left, so that a call's arguments are rewritten before it is."""
    for call in reversed(list(_CALL.finditer(text))):
        name, start, end = call[1], call.start(), call.end()
        forms = list(_forms_of(name))
        if not forms or len(text) > _MAX_LENGTH:
            continue
        arguments: list[str] = []
        if call[2]:
            arguments, end = _split_arguments(text, end)
        elif "." not in name:
            continue  # A value may have a function's name.
        fitting = ((form, values) for parameters, form in forms if (values := _bind(parameters, arguments)))
        if found := next(fitting, None):
            rewritten = _fill(*found)
        elif name in FUNCTIONS or len(arguments) > 1 or re.search(r"\d", "".join(arguments)):
            continue
        else:  # Only the name is there, so the parameters stand for themselves.
            rewritten = re.sub("[{}]", "", forms[-1][1])
        text = text[:start] + _bracket_if_needed(rewritten, text[:start], text[end:]) + text[end:]
    return text


def _forms_of(name: str) -> Iterator[tuple[list[str], str]]:
    """The parameters and the rewriting of each form of a function. Excel's may be in any case."""
    in_excel = "" if name in FUNCTIONS else OTHER_EXCEL_NAMES.get(name.upper(), name.upper())
    for functions, wanted in ((R_FUNCTIONS, name), (EXCEL_FUNCTIONS, in_excel)):
        for call, form in functions.items():
            if call.startswith(f"{wanted}("):
                yield call[len(wanted) + 1 : -1].split(", "), form


def _split_arguments(text: str, start: int) -> tuple[list[str], int]:
    """The arguments that begin at ``start``, and the place after their closing bracket."""
    arguments, depth = [], 0
    for place in range(start, len(text)):
        depth += (text[place] in "([") - (text[place] in ")]")
        if depth < 0 or (depth == 0 and text[place] in ",;"):
            arguments.append(text[start:place].strip())
            start = place + 1
        if depth < 0:
            break
    return arguments, start


def _bind(parameters: list[str], arguments: list[str]) -> dict[str, str] | None:
    """Each parameter's argument; None if the arguments do not fit."""
    if not arguments or {"", "…", "..."} & set(arguments):
        return None
    if parameters[0].startswith("*"):
        is_list = len(arguments) == 1 and not arguments[0][0].isdigit()
        return {parameters[0][1:]: arguments[0] if is_list else f"[{', '.join(arguments)}]"}
    named = {match[1]: match[2] for argument in arguments if (match := _NAMED.fullmatch(argument))}
    names = [parameter.partition("=")[0] for parameter in parameters]
    in_order = [argument for argument in arguments if not _NAMED.fullmatch(argument)]
    values = named | dict(zip([name for name in names if name not in named], in_order, strict=False))
    if len(values) < len(arguments) or not values.keys() <= set(names):
        return None
    for name, parameter in zip(names, parameters, strict=True):
        default, _, required = parameter[len(name) + 1 :].partition("=")
        value = values.setdefault(name, default)
        # A switch such as lower.tail has to be given as true or false, or its form is unknown.
        wanted = required or (default if default in ("true", "false") else value)
        if not value or wanted not in (value, _TRUTHS.get(value.lower())):
            return None
    return values


def _fill(form: str, values: dict[str, str]) -> str:
    def argument(slot: re.Match[str]) -> str:
        value = values[slot[1]]
        if slot[1] == "test":
            value = re.sub(r"(?<![<>=!])=(?!=)", "==", value).replace("<>", "!=")
        return _bracket_if_needed(value, form[: slot.start()], form[slot.end() :])

    return re.sub(r"\{(\w+)\}", argument, form).replace("normal(0, 1^2)", "normal()")


def _bracket_if_needed(part: str, before: str, after: str) -> str:
    """``part``, in brackets if an operator beside it could take a piece of it."""
    outermost, count = part, 1
    while count:
        outermost, count = _BRACKETS.subn("", outermost)
    is_alone = before.rstrip()[-1:] in "([," and after.lstrip()[:1] in ")],"
    return part if is_alone or re.fullmatch(r"[\w.]*", outermost) else f"({part})"
