"""Parsing an expression's text into a syntax tree, within limits."""

import ast
import re
import threading
import warnings
from decimal import Decimal
from functools import lru_cache
from typing import Any

from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers.exact import MAX_DIGITS, Number, ratio, round_to

MAX_LENGTH = 4000
MAX_DEPTH = 60

_TOO_DEEP = Message("it is nested past the limit of {limit} levels", limit=MAX_DEPTH)
_PARSER_LOCK = threading.Lock()
"""Python 3.11's ast.parse can raise SystemError when two threads are in it at once."""
_FILE_NAME = "<toukei expression>"
# Python warns of `1if x else 0` and the like. A filter, since catch_warnings is not safe between threads.
warnings.filterwarnings("ignore", module=_FILE_NAME)

QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
# Not NFKC, which would read 2² as 22.
_TYPED = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    {
        "\u3000": " ",
        "\xa0": " ",
        "\n": " ",
        "−": "-",
        "ー": "-",
        "×": "*",
        "÷": "/",
        "、": ",",
        "≤": "<=",
        "≥": ">=",
    }
    | {"≦": "<=", "≧": ">=", "≠": "!=", "＾": "^", "²": "**2", "³": "**3"}
)
_NUMERAL = re.compile(r"(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,4})?", re.ASCII)


# 1,000 anywhere; 1,200 only where the spacing or its place shows that no list is meant.
_THOUSANDS = r"\b\d+, ?0\d\d\b|\b\d+,\d{3}, \d{1,3},\d{3}\b|^\s*\d+,\d{3}\b[^,]"
_SPREADSHEET_HABITS = {
    "#": Message("`#` has no meaning here"),
    r"[\d.]%\s*(?:[-+*/,)\]]|$)": Message("`%` is the remainder of a division; write 10% as 0.1"),
    _THOUSANDS: Message("write 1,200 as 1200: a comma makes a list"),
    r"^\s*=": Message("leave out the `=` at the start"),
    r"<>|=<|=>": Message("write the comparisons as !=, <= and >="),
}
"""Python would read some of these without a word, as something else."""
_ANY_SPREADSHEET_HABIT = re.compile("|".join(_SPREADSHEET_HABITS))

_SYNTAX_ERRORS = {
    "too many nested": _TOO_DEEP,
    "never closed|unmatched|does not match": Message("the brackets do not pair up"),
    "unterminated": Message("a quotation mark is not closed"),
    "non-printable|null bytes": Message("it holds a control character"),
    "leading zeros": Message("a whole number cannot start with 0"),
    "expected 'else'": Message("`if` needs an `else`, as in `a if c else b`"),
    "positional argument follows": Message("arguments with a name (`name=value`) must come last"),
    "must be parenthesized": Message("put `… for x in xs` between [ and ]"),
}
"""Our words for Python's, by a pattern in its message."""

_UNSUPPORTED = {
    "`{…}`": (ast.Dict, ast.Set, ast.DictComp, ast.SetComp),
    "`lambda`": ast.Lambda,
    "`&`": ast.BitAnd,
    "`|`": ast.BitOr,
    "`~`": ast.Invert,
    "`@`": ast.MatMult,
    "`<<`": ast.LShift,
    "`>>`": ast.RShift,
    "`is`": (ast.Is, ast.IsNot),
    "`:=`": ast.NamedExpr,
    "`*xs`": ast.Starred,
    "`f'…'`": ast.JoinedStr,
    "`a:b`": ast.Slice,
}


class InvalidExpression(BadValue):
    """Text that cannot be parsed as an expression."""

    def __init__(self, message: Message, hint: Message | None = None) -> None:
        super().__init__(message)
        self.hint = hint


def describe_unsupported(node: ast.AST) -> Message:
    """The message for Python syntax that expressions do not have."""
    syntax = next((typed for typed, kinds in _UNSUPPORTED.items() if isinstance(node, kinds)), None)  # type: ignore[arg-type]
    return Message(
        "{syntax} is not part of the expression language", syntax=syntax or f"`{type(node).__name__.lower()}`"
    )


def half_width(code: str) -> str:
    """Code with its full-width characters and its mathematical signs as ASCII."""
    return code.replace("\n", " ") if code.isascii() else code.translate(_TYPED)


def expression_text(spec: Any) -> str:
    """An expression's text, put together again where YAML has read it as a list."""
    if isinstance(spec, dict):
        raise InvalidExpression(
            Message("YAML has read part of this list as `key: value`; put it in 'single quotes'")
        )
    if isinstance(spec, list):
        parts = (f'"{part}"' if getattr(part, "quoted", False) else expression_text(part) for part in spec)
        return f"[{', '.join(parts)}]"
    return str(spec)


@lru_cache(maxsize=4096)  # A placeholder recurs in both languages, and in other templates.
def parse_expression(source: str) -> ast.expr:
    """The parsed expression, in which numerals are exact and strings keep their backslashes."""
    if len(source) > MAX_LENGTH:
        raise InvalidExpression(Message("it is past the limit of {limit:,} characters", limit=MAX_LENGTH))
    pieces = QUOTED.split(source)
    pieces[::2] = [half_width(piece).replace("^", "**") for piece in pieces[::2]]
    pieces[1::2] = [piece.replace("\\", "\\\\") for piece in pieces[1::2]]
    code = '""'.join(pieces[::2])
    if _ANY_SPREADSHEET_HABIT.search(code):
        raise InvalidExpression(
            next(say for habit, say in _SPREADSHEET_HABITS.items() if re.search(habit, code))
        )
    typed = "".join(pieces).strip()
    try:
        with _PARSER_LOCK:
            tree = ast.parse(typed, _FILE_NAME, "eval").body
    except ValueError:
        raise InvalidExpression(Message("it holds a control character")) from None
    except (RecursionError, MemoryError):
        raise InvalidExpression(_TOO_DEEP) from None
    except SyntaxError as error:
        raise _explain_syntax_error(error) from None
    _make_exact(tree, typed.encode(), 0)
    return tree


def parse_numeral(text: str) -> Number | None:
    """A decimal numeral's exact value, which keeps its decimals; None for any other text."""
    if not _NUMERAL.fullmatch(text.removeprefix("-")):
        return None
    decimal = Decimal(text)
    places = -int(decimal.as_tuple().exponent)
    if abs(places) > MAX_DIGITS or decimal.adjusted() > MAX_DIGITS:
        raise InvalidExpression(Message("a number is past the limit of {limit:,} digits", limit=MAX_DIGITS))
    return round_to(ratio(*decimal.as_integer_ratio()), places) if places > 0 else int(decimal)


def _explain_syntax_error(error: SyntaxError) -> InvalidExpression:
    for pattern, message in _SYNTAX_ERRORS.items():
        if re.search(pattern, error.msg):
            return InvalidExpression(message)
    hint = Message("Write * for every product and == to compare: 2 * (x - 1) / sqrt(n).")
    if found := re.search("invalid character '(.)'", error.msg):
        return InvalidExpression(
            Message("`{character}` cannot be used in an expression", character=found[1]), hint
        )
    return InvalidExpression(Message("invalid syntax"), hint)


def _make_exact(node: ast.AST, typed: bytes, depth: int) -> None:
    """Replace each numeral of the tree with its exact value, read from the typed text."""
    if depth > MAX_DEPTH:
        raise InvalidExpression(_TOO_DEEP)
    if isinstance(node, ast.Constant) and not isinstance(node.value, str | bool):
        text = typed[node.col_offset : node.end_col_offset].decode()
        if (value := parse_numeral(text.replace("_", ""))) is None:
            raise InvalidExpression(
                Message(
                    "`{text}` is not a decimal number within the limit of {limit:,} digits",
                    text=text,
                    limit=MAX_DIGITS,
                )
            )
        node.value = value  # type: ignore[assignment]
    elif not isinstance(node, ast.Name):
        for child in ast.iter_child_nodes(node):
            _make_exact(child, typed, depth + 1)
