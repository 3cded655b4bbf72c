"""From what an author typed to a syntax tree, within limits."""

import ast
import re
import threading
import warnings
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from toukei.stats.numbers.exact import MAX_DIGITS, Number, fixed_decimal

MAX_LENGTH = 4000
MAX_DEPTH = 60

_TOO_DEEP = f"it is nested past the limit of {MAX_DEPTH} levels"
_PARSER_LOCK = threading.Lock()
"""Python 3.11's ast.parse can raise SystemError when two threads are in it at once."""
_FILE_NAME = "<toukei expression>"
# Python warns of `1if x else 0` and the like. A filter, since catch_warnings is not safe between threads.
warnings.filterwarnings("ignore", module=_FILE_NAME)

_STRING = re.compile(r"""("[^"]*"|'[^']*')""")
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
    | {"≦": "<=", "≧": ">=", "≠": "!=", "^": "**", "＾": "**", "²": "**2", "³": "**3"}
)
_NUMERAL = re.compile(r"(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,4})?", re.ASCII)


# 1,000 anywhere; 1,200 only where the spacing or its place shows that no list is meant.
_THOUSANDS = r"\b\d+, ?0\d\d\b|\b\d+,\d{3}, \d{1,3},\d{3}\b|^\s*\d+,\d{3}\b[^,]"
_MISREAD = {
    "#": "`#` has no meaning here",
    r"[\d.]%\s*(?:[-+*/,)\]]|$)": "`%` is the remainder of a division; write 10% as 0.1",
    _THOUSANDS: "write 1,200 as 1200: a comma makes a list",
    r"^\s*=": "leave out the `=` at the start",
    r"<>|=<|=>": "write the comparisons as !=, <= and >=",
}
"""Habits from spreadsheets. Python would read some of them without a word, as something else."""


class Misread(SyntaxError):
    """A fault whose message needs no general advice after it."""


def source_of(spec: Any) -> str:
    """An expression's text, put together again where YAML has read it as a list."""
    if isinstance(spec, dict):
        raise Misread("YAML has read part of this list as `key: value`; put it in 'single quotes'")
    if isinstance(spec, list):
        parts = (f'"{part}"' if getattr(part, "quoted", False) else source_of(part) for part in spec)
        return f"[{', '.join(parts)}]"
    return str(spec)


@lru_cache(maxsize=1024)  # A placeholder recurs in both languages, and often within one.
def tree_of(source: str) -> ast.expr:
    """The parsed expression, in which numerals are exact and strings keep their backslashes."""
    if len(source) > MAX_LENGTH:
        raise Misread(f"it is past the limit of {MAX_LENGTH:,} characters")
    pieces = _STRING.split(source)
    pieces[::2] = [piece.translate(_TYPED) for piece in pieces[::2]]
    pieces[1::2] = [piece.replace("\\", "\\\\") for piece in pieces[1::2]]
    code = '""'.join(pieces[::2])
    for pattern, message in _MISREAD.items():
        if re.search(pattern, code):
            raise Misread(message)
    typed = "".join(pieces).strip()
    try:
        with _PARSER_LOCK:
            tree = ast.parse(typed, _FILE_NAME, "eval").body
    except ValueError:
        raise Misread("it holds a control character") from None
    except (RecursionError, MemoryError):
        raise Misread(_TOO_DEEP) from None
    except SyntaxError as error:
        raise (Misread(_TOO_DEEP) if "too many nested" in error.msg else error) from None
    _make_exact(tree, typed.encode(), 0)
    return tree


def numeral(text: str) -> Number | None:
    """A decimal numeral's exact value, which keeps its decimals; None for any other text."""
    if not _NUMERAL.fullmatch(text.removeprefix("-")):
        return None
    decimal = Decimal(text)
    places = -int(decimal.as_tuple().exponent)
    if abs(places) > MAX_DIGITS or decimal.adjusted() > MAX_DIGITS:
        raise Misread(f"a number is past the limit of {MAX_DIGITS:,} digits")
    return fixed_decimal(int(Fraction(decimal) * 10**places), places) if places > 0 else int(decimal)


def _make_exact(node: ast.AST, typed: bytes, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Misread(_TOO_DEEP)
    if isinstance(node, ast.Constant) and not isinstance(node.value, str | bool):
        text = typed[node.col_offset : node.end_col_offset].decode()
        if (value := numeral(text.replace("_", ""))) is None:
            raise Misread(f"`{text}` is not a decimal number within the limit of {MAX_DIGITS:,} digits")
        node.value = value  # type: ignore[assignment]
    for child in ast.iter_child_nodes(node):
        _make_exact(child, typed, depth + 1)
