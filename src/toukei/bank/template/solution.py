"""A solution written as steps, and the hints that come from it."""

import re
from typing import NamedTuple

from toukei.bank.errors import TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import StepSpec, TextSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.template.compile_context import CompileContext
from toukei.i18n import Message
from toukei.question.blocks import (
    Blocks,
    DisplayFormula,
    Prose,
    Table,
    add_label,
    run_on,
    span_source,
)
from toukei.question.model import Option, Style

MAX_STEPS = 30
_NUMBER = re.compile(r"(?<![\d.])\d+(?:\.\d+)?")
_SLASHED = re.compile(r"(?<![\d.])(\d+) ?/ ?(?=(\d+)(?![\d.]))")
_RESULT = re.compile(r"(?:=|\\approx) *-?([\d.]++)(?!/| *[-+^\\(])")
_COMES_TO_NUMBER = re.compile(r"(=|\\approx) *-?(\d|\\frac\{\d)")


class Checkpoint(NamedTuple):
    """Working that comes before the answer, and the template's `steps` that it prints."""

    blocks: Blocks
    steps: set[str]


class WrittenSolution(NamedTuple):
    """A solution in one language."""

    blocks: Blocks = ()
    hints: tuple[Blocks, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()

    def working_to_compare(self, inputs: frozenset[str] | None) -> Blocks:
        """The last working before the answer, for someone whose answer no known mistake explains.

        With ``inputs``, the names that one of several numbers is worked from, it must lead to that number.
        """
        for blocks, steps in reversed(self.checkpoints):
            if inputs is None or (steps and steps <= inputs):
                return blocks
        return ()


class CompiledStep:
    """One step: what to do and why, its working, and the question that it answers."""

    def __init__(self, spec: str | StepSpec, context: CompileContext) -> None:
        ask, when = (spec.ask, spec.when) if isinstance(spec, StepSpec) else (None, None)
        self.body = context.with_names("answer").text(spec)
        self.ask = context.text(ask) if ask else None
        self.when = context.expression(when) if when else None


class CompiledSolution:
    """A part's solution: one text, or a list of steps whose first is the approach."""

    def __init__(self, spec: TextSpec | list[str | StepSpec], context: CompileContext) -> None:
        self.location = location_of(spec)
        self.text = None if isinstance(spec, list) else context.with_names("answer").text(spec)
        if isinstance(spec, list) and len(spec) > MAX_STEPS:
            raise TemplateError(self.location, Message("past the limit of {limit} steps", limit=MAX_STEPS))
        self._step_names = set(context.steps)
        self.steps = [CompiledStep(step, context) for step in spec] if isinstance(spec, list) else []

    def write(self, scope: Scope, key: "KeyFinder") -> WrittenSolution:
        """The solution and its hints. ``scope`` holds ``answer``.

        The first hint is the approach. Each step that has an ``ask`` then gives that question, and then
        the step itself, unless that is the last step or shows the answer.
        """
        if self.text:
            return WrittenSolution(self.text.blocks(scope))
        steps = [step for step in self.steps if step.when is None or step.when.truth(scope)]
        blocks: Blocks = ()
        hints: list[Blocks] = []
        checkpoints: list[Checkpoint] = []
        for number, step in enumerate(steps, 1):
            body = step.body.blocks(scope)
            ask = step.ask.blocks(scope) if step.ask else ()
            shown = run_on(ask, " " if scope.lang == "en" else "", body)
            blocks += add_label(shown, f"{number}.") if len(steps) > 1 else shown
            hints += [ask] if ask else []
            if "answer" in (names := step.body.names_read(scope.lang)):
                continue
            if number == 1:
                hints.append(body)
            elif number < len(steps) and not key.is_in(body):
                hints += [body] if step.ask else []
                if working := _last_working(body):
                    checkpoints.append(Checkpoint(working, names & self._step_names))
        return WrittenSolution(blocks, tuple(hints), tuple(checkpoints))


class KeyFinder:
    """Tells whether some text shows the right option. What the question itself prints does not count."""

    def __init__(self, key: Option, style: Style, question: Blocks) -> None:
        printed = set(_NUMBER.findall(" ".join(_sources(question)))) if key.values else set()
        self._numbers = [value for value in (v.lstrip("-") for v in key.values) if value not in printed]
        is_worded = style in ("formula", "sentence")
        self._wording = "".join("".join(_sources(key.body)).split()) if is_worded else ""

    def is_in(self, blocks: Blocks) -> bool:
        """Whether the blocks hold the option's wording, or a number that rounds to one of its numbers."""
        if not (self._numbers or self._wording):
            return False
        text = " ".join(_sources(blocks))
        if len(self._wording) > 5 and self._wording in "".join(text.split()):
            return True
        return any(_holds_number(text, number) for number in self._numbers)


def _holds_number(text: str, number: str) -> bool:
    if "/" in number:
        top, bottom = number.split("/")
        return f"\\frac{{{top}}}{{{bottom}}}" in text or (top, bottom) in _SLASHED.findall(text)
    places = len(number.partition(".")[2])
    # A short number such as 4 or 0.5 is everywhere, so it counts only as the result of a line.
    if (number.rstrip("0").rstrip(".") if places else number) in _RESULT.findall(text):
        return True
    value, half = float(number), 0.5 * 10**-places
    return len(number) > 2 and any(
        abs(float(found) - value) <= half and len(found.partition(".")[2]) >= places
        for found in _NUMBER.findall(text)
    )


def _sources(blocks: Blocks) -> list[str]:
    """The words and the LaTeX of the blocks."""
    sources: list[str] = []
    for block in blocks:
        if isinstance(block, Prose):
            sources += map(span_source, block.line)
        elif isinstance(block, DisplayFormula):
            sources.append(block.latex)
        elif isinstance(block, Table):
            sources += [span_source(span) for row in block.rows for cell in row for span in cell]
    return sources


def _last_working(blocks: Blocks) -> Blocks:
    """The step's displayed formulas that come to a number, or else its paragraphs that do."""
    comes_to_number = _COMES_TO_NUMBER.search
    shown = tuple(b for b in blocks if isinstance(b, DisplayFormula) and comes_to_number(b.latex))
    return shown or tuple(
        b for b in blocks if isinstance(b, Prose) and any(map(comes_to_number, _sources((b,))))
    )
