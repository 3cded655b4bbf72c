"""A line of words and formulas as text that is safe to print."""

import re

from toukei.question.blocks import Bold, InlineContent, InlineFormula, Picture
from toukei.render.plain.formula import plain_formula
from toukei.render.terminal.wrap import Segment

_UNPRINTABLE = re.compile(
    r"""(?:\x1b\[|\x9b) [0-?]* [ -/]* [@-~]             # colours and cursor movement
      | \x1b[\]PX^_] [^\x07\x1b\n]* (?:\x07|\x1b\\)     # titles, links and the clipboard
      | [\x00-\x08\x0b-\x1f\x7f-\x9f]
      | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]  # changes of writing direction
      | [\ud800-\udfff\ufffe\uffff]""",
    re.VERBOSE,
)
_ROLES = {str: "", Bold: "bold", InlineFormula: "math"}
_BLANK = re.compile("[\t\u2028\u2029]")


def strip_control_characters(text: str) -> str:
    r"""``text`` without control characters and terminal escapes. Newlines stay; a tab becomes a space.

    >>> strip_control_characters("\x1b[31mred\x07")
    'red'
    """
    return text if text.isprintable() else _BLANK.sub(" ", _UNPRINTABLE.sub("", text))


def one_line(text: str) -> str:
    """``strip_control_characters(text)`` with spaces for its newlines."""
    return text if text.isprintable() else strip_control_characters(text).replace("\n", " ")


def line_text(line: InlineContent) -> str:
    """The words and formulas of ``line`` as one line of text."""
    text = ""
    for part in line:
        if isinstance(part, str):
            text += part if part.isprintable() else one_line(part)
        else:
            text += plain_formula(part.latex) if isinstance(part, InlineFormula) else one_line(part.text)
    return text


def line_segments(line: InlineContent) -> list[Segment]:
    """``line_text(line)`` in segments, where a formula has the role "math" and bold words "bold"."""
    return [(line_text((part,)), _ROLES[type(part)]) for part in line]


def picture_text(picture: Picture) -> str:
    """What stands for a picture where only text can be shown."""
    return f"[{one_line(picture.alt)}]"


def output_lines(text: str) -> list[str]:
    """The lines of fixed-width text."""
    return strip_control_characters(text.expandtabs()).rstrip("\n").split("\n")
