"""Splits LaTeX into tokens, and refuses the characters that no formula may hold."""

import re

from toukei.formula.errors import FormulaError
from toukei.formula.symbols import IGNORED
from toukei.i18n import Message

MAX_LENGTH = 4000

_TOKEN = re.compile(
    r"""\\text\s*\{(?:[^\\{}]|\\.)*\}
      | \\(?:begin|end)\s*\{[A-Za-z*]*\}
      | \\[A-Za-z]+ | \\.
      | [0-9]+(?:\{,\}[0-9]+)*(?:\.[0-9]+)?
      | \S""",
    re.VERBOSE,
)
_ESCAPED = re.compile(r"\\([A-Za-z]+|.)|([$%#&])")


def tokenise(latex: str) -> list[str]:
    """Commands, numbers and single characters. ``\\text{…}`` and ``\\begin{…}`` are one token each."""
    if len(latex) > MAX_LENGTH:
        raise FormulaError(
            Message("the formula is longer than {limit} characters: split it", limit=MAX_LENGTH)
        )
    tokens = _TOKEN.findall(latex if latex.isprintable() else _make_printable(latex))
    if "\\begin" in latex or "\\end" in latex:
        tokens = [
            token.replace(" ", "") if token.startswith(("\\begin", "\\end")) else token for token in tokens
        ]
    return tokens if IGNORED.isdisjoint(tokens) else [token for token in tokens if token not in IGNORED]


def _make_printable(latex: str) -> str:
    """Turn line breaks and wide spaces into spaces. Raises FormulaError for a control character."""
    # A line break is a space, unless it is what double quotes make of \ne, \neq, \nu or \notin.
    flat = re.sub(r"\n(?!(?:eq?|u|otin)\b)|[\u3000\xa0]", " ", latex)
    if not flat.isprintable():
        code = next(ord(character) for character in flat if not character.isprintable())
        raise FormulaError(
            Message(
                "the formula holds the control character U+{code}: remove it. Between double quotes YAML "
                r"reads \f, \t, \b and the like as control characters, so use single quotes or none",
                code=f"{code:04X}",
            )
        )
    return flat


def read_text_token(token: str) -> str:
    """The words that a ``\\text{…}`` token prints."""

    def unescape(match: re.Match[str]) -> str:
        if match[2]:
            raise FormulaError(
                Message(r"write {character} as \{character}, inside \text too", character=match[2])
            )
        if match[1] not in tuple("%$#&_{} ,;"):
            raise FormulaError(
                Message(r"{command} cannot stand inside \text: close the \text before it", command=match[0])
            )
        return " " if match[1] in ",;" else match[1]

    return _ESCAPED.sub(unescape, token[token.index("{") + 1 : -1])
