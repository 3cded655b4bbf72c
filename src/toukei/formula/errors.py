"""The error for LaTeX that is outside the subset, and the advice for a token that is out of place."""

from toukei.errors import BadValue
from toukei.formula.symbols import KNOWN_COMMANDS
from toukei.i18n import Message


class FormulaError(BadValue):
    """The LaTeX is outside the subset. The message says how to correct it."""


_ADVICE_FOR_TOKEN = {
    "%": Message(r"write a percent sign as \%"),
    "#": Message(r"write # as \#"),
    "$": Message(r"write a dollar sign as \$"),
    "~": Message(r"write {command} for 'is distributed as', or \, for a space", command=r"\sim"),
    "&": Message(r"& belongs in \begin{{cases}}, once a row; write an ampersand as \&"),
    "\\\\": Message(r"\\ belongs in \begin{{cases}}; give each line a formula of its own"),
    "\\": Message("a backslash has no command after it: remove it"),
    "}": Message(r"a }} has no {{ before it: remove it, or write \}} to print it"),
    "\\right": Message(r"\right has no \left before it in the same braces: add \left( or \left."),
    "\\end{cases}": Message(r"\end{{cases}} has no \begin{{cases}} before it in the same braces"),
    "\\text": Message(r"write \text{{words}}, with a closing }} and no braces inside"),
}


def explain_unexpected(token: str) -> Message:
    """What to tell the author about a token that means nothing where it stands."""
    import difflib

    if token in _ADVICE_FOR_TOKEN:
        return _ADVICE_FOR_TOKEN[token]
    if token.startswith(("\\begin", "\\end")):
        return Message(r"{command} is not supported: the only environment is \begin{{cases}}", command=token)
    if not token.startswith("\\"):
        return Message(r"{character} cannot stand in a formula: put it in \text{{…}}", character=token)
    similar = difflib.get_close_matches(token, KNOWN_COMMANDS, n=5, cutoff=0.6)
    if not similar:
        return Message(
            r"unknown command {command}: write a name as \mathrm{{…}} and words as \text{{…}}", command=token
        )
    similar.sort(key=lambda name: sorted(name) != sorted(token))  # swapped letters are the likeliest typo
    return Message("unknown command {command}: did you mean {similar}?", command=token, similar=similar[0])
