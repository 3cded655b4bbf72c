"""Numbers and tables as the reports print them."""

from collections.abc import Iterable, Sequence

from toukei.question.blocks import Prose, Table


def paragraph(text: str) -> Prose:
    """Plain text as a block."""
    return Prose((text,))


def text_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A table of plain text."""
    return Table(tuple(tuple((cell,) for cell in row) for row in (header, *rows)))


def percent(share: float | None) -> str:
    """A share as a whole percentage, or a dash."""
    return "-" if share is None else f"{int(100 * share + 0.5)}%"


def minutes_and_seconds(seconds: float) -> str:
    """A length of time.

    >>> minutes_and_seconds(5399.6)
    '90:00'
    """
    return "{}:{:02}".format(*divmod(round(seconds), 60))
