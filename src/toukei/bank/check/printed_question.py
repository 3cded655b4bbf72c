"""Faults that can be seen in one question as it is printed."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import cell_len

from toukei.bank.check.table_citations import miscited_values
from toukei.formula import false_claims
from toukei.i18n import Message
from toukei.question.blocks import (
    Block,
    Blocks,
    DisplayFormula,
    FixedWidthText,
    InlineFormula,
    InlineSpan,
    Picture,
    Prose,
    Table,
    span_source,
)
from toukei.question.model import Question

MAX_OUTPUT_WIDTH = 74

JAPANESE = re.compile("[\u3001-\u30fa\u4e00-\u9fff\uff01-\uff5e]+")
_LATEX = re.compile(r"\\(?:frac|sqrt|hat|bar|sum|times|sigma|mu)\b")
_PROBABILITY = re.compile(r"確率は|what is the probability", re.IGNORECASE)

_false_claims = lru_cache(maxsize=4096)(false_claims)


def formulas(blocks: Blocks) -> Iterator[str]:
    """The LaTeX of every formula."""
    for block in blocks:
        if isinstance(block, DisplayFormula):
            yield block.latex
        else:
            yield from (span.latex for span in _spans(block) if isinstance(span, InlineFormula))


def words(blocks: Blocks) -> str:
    """The words of the paragraphs and tables, with a new line wherever they break off."""
    spans = (span for block in blocks for span in _spans(block))
    return "\n".join([span_source(span) for span in spans if not isinstance(span, InlineFormula)])


def _spans(block: Block) -> Sequence[InlineSpan]:
    if isinstance(block, Table):
        return [span for row in block.rows for cell in row for span in cell]
    return block.line if isinstance(block, Prose) else ()


def untrue_lines(blocks: Blocks) -> Iterator[Message]:
    """A message for each equation or inequality in the blocks that is not true as printed."""
    for latex in formulas(blocks):
        for claim in _false_claims(latex):
            yield Message("a line is not true as printed: {claim}", claim=claim)


def faults(
    question: Question, text: str, options: Sequence[str], has_steps: bool
) -> Iterator[tuple[str, Message, Message]]:
    """Each fault's kind, message and hint; ``text`` and ``options`` are the question as plain text."""
    explanations = question.solution + sum((option.feedback for option in question.options), ())
    for message in miscited_values(explanations, text) if has_steps else ():
        yield "table", message, Message("Cite it with read_point or read_area, and go on by symmetry.")
    for message in untrue_lines(explanations):
        hint = Message(r"Print more digits (:.5g), write \approx where a step rounds, or mend the line.")
        yield "solution", message, hint
    pictures = (tuple(b for b in option.body if isinstance(b, Picture)) for option in question.options)
    if len(set(zip(options, pictures, strict=True))) < len(options):
        yield (
            "equal",
            Message("two options read the same"),
            Message("Make them differ in more than their LaTeX."),
        )
    blocks = question.shared + question.text + (explanations if has_steps else question.solution)
    lines = (line for block in blocks if isinstance(block, FixedWidthText) for line in block.text.split("\n"))
    if any(cell_len(line) > MAX_OUTPUT_WIDTH for line in lines):
        message = Message("fixed-width text is wider than {limit} cells", limit=MAX_OUTPUT_WIDTH)
        yield "width", message, Message("Shorten its lines.")
    if _LATEX.search(words(blocks + sum((option.body for option in question.options), ()))):
        yield "latex", Message("LaTeX outside a formula prints as typed"), Message("Put it between $ and $.")
    if question.style == "number" and not question.unit and _PROBABILITY.search(text.rpartition("\n")[2]):
        possible = [
            re.fullmatch(r"0(\.\d+)?|1(\.0+)?|\d+/\d+", option.values[0]) for option in question.options
        ]
        if possible[question.answer - 1] and not all(possible):
            yield (
                "impossible",
                Message("an option is not a possible probability"),
                Message("Give the answer `range: [0, 1]`."),
            )
