"""The exact value of a formula, read as a candidate would read it."""

import math
import re
import zlib
from fractions import Fraction
from itertools import pairwise

from toukei.formula.nodes import (
    Accent,
    Atom,
    Choose,
    Fence,
    Frac,
    Node,
    Root,
    Row,
    Scripts,
    ends_operand,
    is_atom,
    is_call,
    kind,
    nucleus,
    starts_operand,
    unspaced,
)
from toukei.formula.quote import quote
from toukei.i18n import Message
from toukei.stats.numbers import exact, roots
from toukei.stats.numbers.exact import DomainError, LimitError, Number, check_digit_limit

MAX_COUNT = 1000
"""The largest n of n!, and the largest k of ₙCₖ and ₙPₖ."""

_PI = Fraction("3.14159265358979323846264338327950288419716939937510")
_NOISE = Fraction(1, 10 ** (exact.CARRIED_DIGITS - 8))
_SURE_DIGITS = exact.CARRIED_DIGITS - 15


class _NotANumber(Exception):
    """The formula is symbolic, or can be read in two ways."""


def evaluate(row: Row, symbols: bool = False) -> Number | None:
    """The value, or None if ``row`` is not arithmetic. Raises DomainError where it is undefined."""
    reader = _Reader(symbols)
    try:
        result = check_digit_limit(reader.sum(row))
    except (_NotANumber, LimitError):
        return None
    if exact.magnitude(result) < exact.CARRIED_DIGITS - exact.MAX_DIGITS:  # too small to be rounded
        return None
    if reader.carried or reader.symbols_met:
        result = _canonical(result)
    return result.numerator if result.denominator == 1 else result


def _canonical(x: Number) -> Number:
    """One value for all routes to a number: √8/√18 is 2/3, and √2√3 is √6."""
    simple = Fraction(x).limit_denominator(10**12)
    if _is_noise(simple - x, x):
        return simple
    return exact.significant(exact.snap_to_rational(x), _SURE_DIGITS) + 0


def _is_noise(x: Number, beside: Number) -> bool:
    return abs(Fraction(x)) <= abs(Fraction(beside)) * _NOISE


class _Reader:
    """Each method takes nodes off the end of a reversed row."""

    def __init__(self, symbols: bool) -> None:
        self.symbols = symbols
        self.symbols_met = 0
        self.carried = False

    def sum(self, row: Row) -> Number:
        rest = list(reversed(unspaced(row)))
        if any(_is_no_product(left, right) for right, left in pairwise(rest)):
            raise _NotANumber
        total = self.product(rest)
        while rest:
            if not is_atom(rest[-1], "+", "−"):
                raise _NotANumber
            term = self.product(rest)
            total = check_digit_limit(total + term)
            if self.carried and _is_noise(total, term):
                total = 0
        return total

    def product(self, rest: list[Node]) -> Number:
        result = self.signed(rest)
        while rest and is_atom(rest[-1], "×", "·", "∗", "/", "÷"):
            if is_atom(rest.pop(), "/", "÷"):
                result = exact.divide(result, self.signed(rest, alone=True))
            else:
                result *= self.signed(rest)
            check_digit_limit(result)
        return result

    def signed(self, rest: list[Node], alone: bool = False) -> Number:
        """Signs, then factors side by side. A divisor must be ``alone``: 1/2n has two readings."""
        result: Number = 1
        while rest and is_atom(rest[-1], "+", "−"):
            result *= -1 if is_atom(rest.pop(), "−") else 1
        result *= self.factor(rest)
        while rest and starts_operand(rest[-1]):
            if alone:
                raise _NotANumber
            result = check_digit_limit(result * self.factor(rest))
        return result

    def factor(self, rest: list[Node]) -> Number:
        if not rest:
            raise _NotANumber
        node = rest.pop()
        if kind(node) == "function":
            return self.function(node, rest)
        if rest and _is_applied(node, nucleus(rest[-1])):
            raise _NotANumber
        result = self.node(node)
        while rest and is_atom(rest[-1], "!", "%"):
            if is_atom(rest.pop(), "%"):
                result = exact.divide(result, 100)
            elif rest and is_atom(rest[-1], "!"):
                raise _NotANumber
            else:
                result = math.factorial(_count(result, MAX_COUNT))
        return result

    def function(self, node: Node, rest: list[Node]) -> Number:
        base = None
        if isinstance(node, Scripts) and is_atom(node.base, "log") and not node.sup:
            base, node = self.sum(node.sub), node.base
        if not is_atom(node, "log", "ln", "exp") or not rest or kind(rest[-1]) == "function":
            raise _NotANumber
        bracketed = isinstance(rest[-1], Fence)
        if not bracketed and isinstance(nucleus(rest[-1]), Fence):  # log(x)²
            raise _NotANumber
        x = self.factor(rest)
        if not bracketed and rest and starts_operand(rest[-1]) and kind(rest[-1]) != "function":  # log 2x
            raise _NotANumber
        self.carried = True
        return roots.exp(x) if node.text == "exp" else roots.log(x, base)

    def node(self, node: Node) -> Number:
        match node:
            case Atom("number", text):
                if len(text) > exact.MAX_DIGITS:
                    raise _NotANumber
                return Fraction(text.replace(",", ""))
            case Atom("letter", "π"):
                self.carried = True
                return _PI
            case Atom("letter", "e") if self.symbols:
                self.carried = True
                return roots.exp(1)
            case Scripts(Atom("letter" | "name", "e"), (), sup):
                self.carried = True
                return roots.exp(self.sum(sup))
            case Scripts(base, sub, sup) if sup:
                return self.power(self.node(Scripts(base, sub) if sub else base), self.sum(sup))
            case Frac(top, bottom):
                return check_digit_limit(exact.divide(self.sum(top), self.sum(bottom)))
            case Root(body, index):
                x, degree = self.sum(body), self.sum(index) if index else 2
                sign = -1 if x < 0 and degree % 2 == 1 else 1
                return sign * self.power(sign * x, exact.divide(1, degree))
            case Fence("(", body, ")") | Fence("[", body, "]") | Fence("{", body, "}"):
                return self.sum(body)
            case Fence("|", body, "|"):
                met = self.symbols_met
                x = self.sum(body)
                if self.symbols_met > met:  # with one value tried, |a − b| would equal a − b or b − a
                    raise _NotANumber
                return max(x, -x)
            case Choose(letter, n, k):
                count = math.perm if letter == "P" else math.comb
                return check_digit_limit(count(_count(self.sum(n), 10**9), _count(self.sum(k), MAX_COUNT)))
        if not self.symbols or not _is_symbol(node):
            raise _NotANumber
        self.symbols_met += 1
        return _arbitrary(node)

    def power(self, x: Number, y: Number) -> Number:
        if y.denominator == 1:
            return roots.power(x, y)
        result = roots.sqrt(x) if 2 * y == 1 else roots.power(x, y)
        self.carried |= 2 * y != 1 or result * result != x
        return result


def _is_symbol(node: Node) -> bool:
    return isinstance(nucleus(node), Accent) or kind(node) in ("letter", "name", "text")


def _is_no_product(left: Node, right: Node) -> bool:
    """Neighbours that do not multiply: two numbers, or words and anything."""
    if "text" in (kind(left), kind(right)):
        return ends_operand(left) and starts_operand(right)
    return isinstance(left, Atom) and left.kind == kind(right) == "number"


def _is_applied(node: Node, after: Node) -> bool:
    """Whether a symbol and a bracket may be a function's value: V(X + Y) and h(x), but not p(1 − p)."""
    if not isinstance(after, Fence) or not _is_symbol(node):
        return False
    if is_atom(nucleus(node), "π") or (
        isinstance(node, Scripts) and is_atom(node.base, "e") and not node.sub
    ):
        return False
    return is_call((node, after)) or not any(is_atom(inner, "+", "−") for inner in after.body)


def _arbitrary(symbol: Node) -> Fraction:
    """Sizes are large and all else is below 1, so that √(n − k − 1) and √(1 − r²) are both defined."""
    name = quote((symbol,)).replace("ϵ", "ε").replace("ϕ", "φ")
    share = Fraction(zlib.crc32(name.encode()) + 2**30, 2**32 + 2**31)
    letter = re.sub(r"\\[a-z]+\{", "", name)[:1]  # under any accent
    return share * {"N": 10_000, "n": 100, "m": 100, "k": 10}.get(letter, 1)


def _count(x: Number, limit: int) -> int:
    if x.denominator != 1 or x > limit:
        raise _NotANumber
    if x < 0:
        raise DomainError(Message("a count cannot be negative"))
    return x.numerator
