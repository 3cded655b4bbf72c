"""Faults that can be seen in one question as it is printed."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import cell_len

from toukei.formula import false_claims
from toukei.question.blocks import Blocks, Formula, Math, Output, Prose, Table
from toukei.question.model import Question

MAX_OUTPUT_WIDTH = 74

JAPANESE = re.compile("[\u3001-\u30fa\u4e00-\u9fff\uff01-\uff5e]+")
_LATEX = re.compile(r"\\(?:frac|sqrt|hat|bar|sum|times|sigma|mu)\b")
_PROBABILITY = re.compile(r"確率は|what is the probability", re.IGNORECASE)

_false_claims = lru_cache(maxsize=4096)(false_claims)


def formulas(blocks: Blocks) -> Iterator[str]:
    """The LaTeX of every formula."""
    for block in blocks:
        if isinstance(block, Formula):
            yield block.latex
        elif isinstance(block, Prose | Table):
            lines = [block.line] if isinstance(block, Prose) else [cell for row in block.rows for cell in row]
            yield from (span.latex for line in lines for span in line if isinstance(span, Math))


def untrue(blocks: Blocks) -> Iterator[str]:
    """The arithmetic in them that is not true as printed."""
    for latex in formulas(blocks):
        yield from _false_claims(latex)


def faults(question: Question, text: str, options: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each fault's kind, cause and mend; ``text`` and ``options`` are the question as plain text."""
    for claim in untrue(question.solution + sum((option.feedback for option in question.options), ())):
        hint = r"Print more digits (:.5g), write \approx where a step rounds, or mend the line."
        yield "solution", f"a line is not true as printed: {claim}", hint
    if len(set(options)) < len(options):
        yield "equal", "two options read the same", "Make them differ in more than their LaTeX."
    for block in question.shared + question.text + question.solution:
        if isinstance(block, Output) and max(map(cell_len, block.text.split("\n"))) > MAX_OUTPUT_WIDTH:
            yield "width", f"fixed-width text is wider than {MAX_OUTPUT_WIDTH} cells", "Shorten its lines."
        if isinstance(block, Prose) and any(isinstance(s, str) and _LATEX.search(s) for s in block.line):
            yield "latex", "LaTeX outside a formula prints as typed", "Put it between $ and $."
    if question.style == "number" and not question.unit and _PROBABILITY.search(text.rpartition("\n")[2]):
        possible = [
            re.fullmatch(r"0(\.\d+)?|1(\.0+)?|\d+/\d+", option.values[0]) for option in question.options
        ]
        if possible[question.answer - 1] and not all(possible):
            yield "impossible", "an option is not a possible probability", "Give the answer `range: [0, 1]`."
