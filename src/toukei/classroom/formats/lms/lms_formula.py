"""LaTeX for the MathJax of Moodle, Canvas and Anki, which never breaks a formula inside a line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rich.cells import cell_len

PHONE_WIDTH = 24
"""So many characters of a formula fit beside an option's button on a phone."""

_TO_RESPELL = re.compile(r"\\text\s*\{((?:[^\\{}]|\\.)*)\}|\\.|[^\x00-\x7f]+")
_IN_TEXT = re.compile(r"\\(.)")
_WORD = re.compile("[\u3000-\u9fff\uff00-\uffef]")
# Moodle takes all that follows a "{", up to the next "}", for LaTeX, even outside the formula.
_BRACES = {r"\{": r"\lbrace ", r"\}": r"\rbrace "}

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\S")
_NESTING = {"{": 1, r"\left": 1, r"\begin": 1, "}": -1, r"\right": -1, r"\end": -1}
_BRACKETS = {"(": 1, "[": 1, r"\lbrace": 1, ")": -1, "]": -1, r"\rbrace": -1}
_BREAKS = (
    r"\quad \qquad \Rightarrow \Leftrightarrow \iff",
    r"= < > \approx \fallingdotseq \le \leq \leqq \ge \geq \geqq \ne \neq \sim \to",
    r"+ - \pm ,",
    r"\times \cdot \div \cap \cup",
)
"""Where a formula may break, the best places first."""
_RANKS = {token: rank for rank, tokens in enumerate(_BREAKS) for token in tokens.split()}
_NO_OPERAND = {*_RANKS, "(", "[", r"\lbrace", "^", "_", ""}

_INVISIBLE = re.compile(r"\\(?:left|right|text|mathrm|operatorname|bar|hat|overline)(?![a-z])|\\\W|[_^]")
_FRACTION_COMMAND = re.compile(r"\\[dt]?frac")
_COMMAND = re.compile(r"\\(?:alpha|beta|chi|lambda|mu|nu|pi|rho|sigma|theta)|(\\[A-Za-z]+|[=<>+-])")
_INNERMOST = re.compile(r"⁄\{([^{}]*)\}\{([^{}]*)\}|(?<![⁄}])\{([^{}]*)\}")
"""A fraction, once its command is a slash, or another group, with no group inside."""


def for_mathjax(latex: str) -> str:
    r"""The formula as MathJax reads it: it takes no commands inside ``\text``, and no bare words outside.

    >>> print(for_mathjax(r"\frac{平方和}{n} \text{5\% 点}"))
    \frac{\text{平方和}}{n} {\text{5}\%\text{ 点}}
    """

    def respell_command(match: re.Match[str]) -> str:
        return "}" + _BRACES.get(match[0], match[0]) + r"\text{"

    def respell(match: re.Match[str]) -> str:
        if match[1] and "\\" in match[1]:
            return "{\\text{" + _IN_TEXT.sub(respell_command, match[1]) + "}}"
        return rf"\text{{{match[0]}}}" if _WORD.match(match[0]) else _BRACES.get(match[0], match[0])

    return _TO_RESPELL.sub(respell, latex)


def formula_width(latex: str) -> int:
    r"""A formula's rough width in digits. An operator counts twice, and a fraction as its longer half.

    >>> formula_width(r"\frac{\sqrt{12 + 345}}{\sigma_{1}}")
    9
    """
    text = _INVISIBLE.sub(" ", _FRACTION_COMMAND.sub("⁄", latex))
    text = _COMMAND.sub(lambda match: "xx" if match[1] else "x", text).replace(" ", "")
    changes = 1
    while changes:
        text, changes = _INNERMOST.subn(lambda match: max(match.groups(""), key=cell_len), text)
    return cell_len(text)


def split_formula(latex: str) -> list[str]:
    """The formula in pieces between which a line may break, each narrow enough for a phone if it can be.

    >>> split_formula("s = 1000.5 + 2000.5 + 3000.5 + 4000.5 = 10002")
    ['s = 1000.5 + 2000.5 ', '{}+ 3000.5 + 4000.5 = 10002']
    """
    if formula_width(latex) <= PHONE_WIDTH:
        return [latex]
    pieces: list[str] = []
    for piece in _cut(latex, 0, len(latex), dict(_break_points(latex))):
        if pieces and formula_width(pieces[-1] + piece) <= PHONE_WIDTH:
            pieces[-1] += piece
        else:
            pieces.append(piece)
    # An empty group stands for the operand that was cut off, so that an operator keeps its spacing.
    rest = (piece if before.endswith(",") else "{}" + piece for before, piece in pairwise(pieces))
    return [pieces[0], *rest]


def _cut(latex: str, start: int, end: int, ranks: dict[int, int]) -> Iterator[str]:
    """A stretch of the formula, cut at its best break points until the pieces are narrow."""
    if not ranks or formula_width(latex[start:end]) <= PHONE_WIDTH:
        yield latex[start:end]
        return
    best = min(ranks.values())
    inside: dict[int, int] = {}
    for place, rank in (*ranks.items(), (end, best)):
        if rank == best:
            yield from _cut(latex, start, place, inside)
            start, inside = place, {}
        else:
            inside[place] = rank


def _break_points(latex: str) -> Iterator[tuple[int, int]]:
    """Each place that no group encloses, with its rank. A place inside brackets is a last resort."""
    depth, brackets, previous = 0, 0, ""
    for match in _TOKEN.finditer(latex):
        token = match[0]
        if not depth and token in _RANKS and previous not in _NO_OPERAND:
            place = match.end() if token == "," else match.start()
            if place < len(latex.rstrip()):
                yield place, _RANKS[token] + len(_BREAKS) * (brackets > 0)
        if not depth and previous != r"\right":
            brackets += _BRACKETS.get(token, 0)
        depth += _NESTING.get(token, 0)
        previous = token
