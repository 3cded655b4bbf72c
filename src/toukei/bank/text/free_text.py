"""A text outside any template, such as a set's instructions: markup with no placeholder or picture."""

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.rng import Rng
from toukei.bank.text.block_writer import write_blocks
from toukei.bank.text.markup import ParsedMarkup
from toukei.question.blocks import Blocks, Prose


def free_text_blocks(text: str) -> Blocks:
    r"""The text with its formulas, bold words, lists and tables.

    A stored set may be older than the markup. If its text has a fault, it is printed as it was typed.

    >>> free_text_blocks(r"Take **all** at $\alpha$")
    (Prose(line=('Take ', Bold(text='all'), ' at ', InlineFormula(latex='\\alpha')), label=''),)
    """
    try:
        return parse_free_text(text, Location())
    except TemplateError:
        return tuple(Prose((line,)) for line in text.splitlines())


def parse_free_text(text: str, location: Location) -> Blocks:
    """The blocks of a text that has just been typed at this place. A fault in it is raised."""
    return write_blocks(ParsedMarkup(text, None, location).parts, Scope({}, Rng(), TimeLimit()))
