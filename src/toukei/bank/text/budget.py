"""How much a text may print. Lists and words can multiply, so it is counted as it is written."""

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.text.placeholders import Placeholder
from toukei.question.blocks import Block, Formula, Line, Output, Prose, Table

MAX_LENGTH = 20_000
"""The most characters in a text as typed, and the most that its placeholders print."""
_CHART_SIZE = 1000
"""The characters that a chart counts as."""


def check_length(size: int, location: Location) -> None:
    if size > MAX_LENGTH:
        raise TemplateError(location, f"the text is past the limit of {MAX_LENGTH:,} characters")


def count(size: int, hole: Placeholder, scope: Scope) -> None:
    """Count what a placeholder prints as it goes, since lists and words can multiply."""
    scope.written += size or 1
    check_length(scope.written, hole.expr.location)


def line_size(line: Line) -> int:
    return sum([len(span if isinstance(span, str) else span.latex) for span in line]) or 1


def block_size(block: Block) -> int:
    if isinstance(block, Prose):
        return line_size(block.line)
    if isinstance(block, Table):
        return sum(line_size(cell) for row in block.rows for cell in row)
    if isinstance(block, Formula):
        return len(block.latex) or 1
    return len(block.text) or 1 if isinstance(block, Output) else _CHART_SIZE
