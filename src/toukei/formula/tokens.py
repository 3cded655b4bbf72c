"""LaTeX as tokens, and the faults that can be seen in one token."""

import re

from toukei.formula.symbols import KNOWN

MAX_LENGTH = 4000
MAX_DEPTH = 24


class FormulaError(ValueError):
    """The formula is outside the subset. The message says how to mend it."""


_TOKEN = re.compile(
    r"""\\text\s*\{(?:[^\\{}]|\\.)*\}
      | \\(?:begin|end)\s*\{[A-Za-z*]*\}
      | \\[A-Za-z]+ | \\.
      | [0-9]+(?:\{,\}[0-9]+)*(?:\.[0-9]+)?
      | \S""",
    re.VERBOSE,
)
_ESCAPED = re.compile(r"\\([A-Za-z]+|.)|([$%#&])")

_MISPLACED = {
    "%": r"write a percent sign as \%",
    "#": r"write # as \#",
    "$": r"write a dollar sign as \$",
    "~": r"write \sim for 'is distributed as', or \, for a space",
    "&": r"& belongs in \begin{cases}, once a row; write an ampersand as \&",
    "\\\\": r"\\ belongs in \begin{cases}; give each line a formula of its own",
    "\\": "a backslash has no command after it: remove it",
    "}": "a } has no { before it: remove it, or write \\} to print it",
    "\\right": r"\right has no \left before it in the same braces: add \left( or \left.",
    "\\end{cases}": r"\end{cases} has no \begin{cases} before it in the same braces",
    "\\text": r"write \text{words}, with a closing } and no braces inside",
}


def tokens(latex: str) -> list[str]:
    """Commands, numbers and single characters. ``\\text{…}`` and ``\\begin{…}`` are one token each."""
    if len(latex) > MAX_LENGTH:
        raise FormulaError(f"the formula is longer than {MAX_LENGTH} characters: split it")
    # A line break is a space, unless it is what double quotes make of \ne, \neq, \nu or \notin.
    flat = re.sub(r"\n(?!(?:eq?|u|otin)\b)|[\u3000\xa0]", " ", latex)
    if not flat.isprintable():
        code = next(ord(character) for character in flat if not character.isprintable())
        raise FormulaError(
            f"the formula holds the control character U+{code:04X}: remove it. Between double quotes YAML "
            r"reads \f, \t, \b and the like as control characters, so use single quotes or none"
        )
    return [
        token.replace(" ", "") if token.startswith(("\\begin", "\\end")) else token
        for token in _TOKEN.findall(flat)
    ]


def words(token: str) -> str:
    """What a ``\\text{…}`` token prints."""

    def unescaped(match: re.Match[str]) -> str:
        if match[2]:
            raise FormulaError(f"write {match[2]} as \\{match[2]}, inside \\text too")
        if match[1] not in tuple("%$#&_{} ,;"):
            raise FormulaError(f"{match[0]} cannot stand inside \\text: close the \\text before it")
        return " " if match[1] in ",;" else match[1]

    return _ESCAPED.sub(unescaped, token[token.index("{") + 1 : -1])


def unexpected(token: str) -> FormulaError:
    """The error for a token that means nothing where it stands."""
    import difflib

    if token in _MISPLACED:
        return FormulaError(_MISPLACED[token])
    if token.startswith(("\\begin", "\\end")):
        return FormulaError(rf"{token} is not supported: the only environment is \begin{{cases}}")
    if not token.startswith("\\"):
        return FormulaError(rf"{token} cannot stand in a formula: put it in \text{{…}}")
    near = difflib.get_close_matches(token, KNOWN, n=5, cutoff=0.6)
    near.sort(key=lambda name: sorted(name) != sorted(token))  # swapped letters are the likeliest slip
    hint = f"did you mean {near[0]}?" if near else r"write a name as \mathrm{…} and words as \text{…}"
    return FormulaError(f"unknown command {token}: {hint}")
