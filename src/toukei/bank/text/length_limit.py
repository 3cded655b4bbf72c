"""The limit on how much a text may print. Lists and words can multiply, so it is counted as it is written."""

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.text.placeholders import Placeholder
from toukei.i18n import Message
from toukei.question.blocks import (
    Block,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    Prose,
    Table,
    span_source,
)

MAX_LENGTH = 20_000
"""The most characters in a text as typed, and the most that its placeholders print."""
_CHART_SIZE = 1000
"""The characters that a chart counts as."""


def check_length(size: int, location: Location) -> None:
    """Refuse a text of too many characters."""
    if size > MAX_LENGTH:
        raise TemplateError(
            location, Message("the text is past the limit of {limit:,} characters", limit=MAX_LENGTH)
        )


def count_printed(size: int, placeholder: Placeholder, scope: Scope) -> None:
    """Add what a placeholder prints to its text's total, and refuse a total that is too long."""
    scope.characters_printed += size or 1
    if scope.characters_printed > MAX_LENGTH:
        check_length(scope.characters_printed, placeholder.expr.location)


def line_size(line: InlineContent) -> int:
    """The characters that a line counts as."""
    return sum([len(span_source(span)) for span in line]) or 1


def block_size(block: Block) -> int:
    """The characters that a block counts as."""
    if isinstance(block, Prose):
        return line_size(block.line)
    if isinstance(block, Table):
        return sum(line_size(cell) for row in block.rows for cell in row)
    if isinstance(block, DisplayFormula):
        return len(block.latex) or 1
    return len(block.text) or 1 if isinstance(block, FixedWidthText) else _CHART_SIZE
