"""Whether a second solver agrees with a question's key."""

import importlib
import pkgutil
import re
from fractions import Fraction

import solvers
from toukei import formula
from toukei.question.blocks import Prose
from toukei.question.charts import Chart
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import line_text

TABLE_TOLERANCE = 0.02
"""How far, as a share of the value, working from the printed tables may take a key from the exact result."""


def load(chapter=""):
    for module in pkgutil.iter_modules(solvers.__path__):
        if module.name.startswith(chapter) and not module.name.startswith("test_"):
            importlib.import_module(f"solvers.{module.name}")
    return solvers.SOLVERS


def is_computed(template):
    """Whether the key depends on drawn numbers, rather than on which statements or story were drawn."""
    draws = (template.draw(seed).questions("en")[0].given for seed in range(5))
    has_numbers = any(re.search(r"'-?\d[\d./]*'", repr(given)) for given in draws)
    pools = [getattr(part.answer, "pool", None) for part in template.parts]
    return has_numbers and any(pool is None or any(map(_depends_on_data, pool.claims)) for pool in pools)


def _depends_on_data(claim):
    return claim.holds or any(form.placeholders for form in claim.forms.values())


def disagreement(question, solve):
    """None if the solver finds the key; otherwise what it found."""
    result = solve(
        solvers.Printed(question.given, plain_text(question.shared + question.text), question.part)
    )
    return _MARKERS[question.style](question, result)


def judged(question, solve):
    """How many of a question's statements the solver judges."""
    judge = solve(solvers.Printed(question.given, plain_text(question.shared + question.text), question.part))
    return sum(judge(statement) is not None for statement, _ in _statements_of(question))


def _rounds_to(found, printed, question):
    if "/" in printed:
        return abs(found - Fraction(printed)) <= 1e-9
    decimals = printed.partition(".")[2]
    unit = 10.0 ** -len(decimals)
    if not decimals and all(option.values[0].endswith("0") for option in question.options if option.values):
        unit = 10.0 ** min(len(o.values[0]) - len(o.values[0].rstrip("0")) for o in question.options)
    slack = unit + TABLE_TOLERANCE * abs(found) if question.tables else 1e-9 * max(1, abs(found))
    return abs(found - float(printed)) <= unit / 2 + slack


def _numbers(question, found):
    found = [float(value) for value in found]
    rows = [[float(Fraction(value)) for value in option.values] for option in question.options]
    distances = [sum(abs(a - b) for a, b in zip(found, row, strict=True)) for row in rows]
    close = all(_rounds_to(a, b, question) for a, b in zip(found, question.key.values, strict=True))
    if not close or distances[question.answer - 1] > min(distances):
        return f"the solver finds {found}, and the key is {question.key.values}"


def _interval(question, ends):
    low, high = ends
    return _numbers(
        question, [(low + high) / 2, (high - low) / 2] if "±" in plain_text(question.key.body) else ends
    )


def _blanks(question, found):
    fillings = [
        filling.strip() for filling in re.split(r"(?:^|  )\([a-e]\) ", plain_text(question.key.body))[1:]
    ]
    numbers = []
    for value, filling in zip(found, fillings, strict=True):
        if not (callable(value) or isinstance(value, str)):
            numbers.append(value)
        elif not (value(filling) if callable(value) else value == filling):
            return f"the solver does not fill a blank with {filling!r}: {found}"
    return _numbers(question, numbers)


def _statements_of(question):
    """Each statement with the truth that the key gives it."""
    labelled = [
        block
        for block in question.solution
        if isinstance(block, Prose) and re.fullmatch(r"[①-⑤]|I+\.", block.label)
    ]
    truths = [line_text(block.line).startswith("True") for block in labelled]
    if question.style == "sentence":
        assert truths.count(truths[question.answer - 1]) == 1
        return zip([plain_text(option.body) for option in question.options], truths, strict=True)
    shown = [
        block for block in question.text if isinstance(block, Prose) and block.label in ("I.", "II.", "III.")
    ]
    key = plain_text(question.key.body)
    called_true = [] if "all false" in key else re.findall(r"\bI+\b", key)
    assert truths == [mark in called_true for mark in ("I", "II", "III")]
    return zip([line_text(block.line) for block in shown], truths, strict=True)


def _statements(question, judge):
    for statement, truth in _statements_of(question):
        if (found := judge(statement)) is not None and bool(found) != truth:
            return f"the solver finds {found}: {statement}"


def _options(question, is_right):
    faces = [o.body[0] if isinstance(o.body[0], Chart) else plain_text(o.body) for o in question.options]
    found = [number for number, face in enumerate(faces, 1) if is_right(face)]
    if found != [question.answer]:
        return f"the solver finds options {found}, and the key is {question.answer}"


def _formula(question, found):
    if callable(found):
        return _options(question, found)
    values = [formula.value(option.body[0].line[0].latex) for option in question.options]
    distances = [abs(float(value) - found) if value is not None else float("inf") for value in values]
    allowed = (TABLE_TOLERANCE if question.tables else 1e-9) * abs(found) + 1e-12
    if not distances[question.answer - 1] == min(distances) <= allowed:
        return f"the solver finds {found}, and the key is {plain_text(question.key.body)}"


_MARKERS = {
    "number": lambda question, found: _numbers(question, [found]),
    "interval": _interval,
    "blanks": _blanks,
    "statements": _statements,
    "sentence": _statements,
    "formula": _formula,
    "chart": _options,
}
