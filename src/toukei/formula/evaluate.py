"""The exact value of a formula, read as a candidate would read it."""

import math
import re
import zlib
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from toukei.formula.nodes import (
    Accent,
    Atom,
    Brackets,
    Choose,
    Frac,
    Node,
    Nodes,
    Root,
    SubSup,
    ends_operand,
    is_atom,
    is_function_call,
    starts_operand,
    without_scripts,
    without_spaces,
)
from toukei.formula.quote import quote
from toukei.i18n import Message
from toukei.stats.numbers import exact, roots
from toukei.stats.numbers.exact import DomainError, LimitError, Number, check_digit_limit

MAX_COUNT = 1000
"""The largest n of n!, and the largest k of ₙCₖ and ₙPₖ."""

_PI = Fraction("3.14159265358979323846264338327950288419716939937510")
_RELATIVE_ERROR = Fraction(1, 10 ** (exact.WORKING_PRECISION - 8))
_RELIABLE_DIGITS = exact.WORKING_PRECISION - 15


class _NotANumber(Exception):
    """The formula is symbolic, or can be read in two ways."""


def evaluate(nodes: Nodes, symbols: bool = False) -> Number | None:
    """The value, or None if ``nodes`` are not arithmetic. Raises DomainError where it is undefined.

    With ``symbols``, each symbol stands for a fixed arbitrary number.
    """
    evaluator = _Evaluator(symbols)
    try:
        result = check_digit_limit(evaluator.evaluate_sum(nodes))
    except (_NotANumber, LimitError):
        return None
    if exact.magnitude(result) < exact.WORKING_PRECISION - exact.MAX_DIGITS:  # too small to be rounded
        return None
    if evaluator.is_inexact or evaluator.symbols_seen:
        result = _canonical_value(result)
    return result.numerator if result.denominator == 1 else result


def _canonical_value(x: Number) -> Number:
    """One value for all routes to a number: √8/√18 is 2/3, and √2√3 is √6."""
    simple = Fraction(x).limit_denominator(10**12)
    if _is_rounding_error(simple - x, x):
        return simple
    return exact.round_significant(exact.snap_to_rational(x), _RELIABLE_DIGITS) + 0


def _is_rounding_error(x: Number, beside: Number) -> bool:
    return abs(Fraction(x)) <= abs(Fraction(beside)) * _RELATIVE_ERROR


class _Evaluator:
    """The state of one evaluation.

    A ``read_`` method pops what it evaluates from ``unread``, which holds nodes in reverse order.
    """

    def __init__(self, symbols: bool) -> None:
        self.symbols = symbols
        self.symbols_seen = 0
        self.is_inexact = False  # whether an irrational number was cut to the working precision

    def evaluate_sum(self, nodes: Nodes) -> Number:
        unread = list(reversed(without_spaces(nodes)))
        if any(_cannot_multiply(left, right) for right, left in pairwise(unread)):
            raise _NotANumber
        total = self.read_product(unread)
        while unread:
            if not is_atom(unread[-1], "+", "−"):
                raise _NotANumber
            term = self.read_product(unread)
            total = check_digit_limit(exact.add(total, term))
            if self.is_inexact and _is_rounding_error(total, term):
                total = 0
        return total

    def read_product(self, unread: list[Node]) -> Number:
        result = self.read_signed_factors(unread)
        while unread and is_atom(unread[-1], "×", "·", "∗", "/", "÷"):
            if is_atom(unread.pop(), "/", "÷"):
                result = exact.divide(result, self.read_signed_factors(unread, is_divisor=True))
            else:
                result = exact.multiply(result, self.read_signed_factors(unread))
            check_digit_limit(result)
        return result

    def read_signed_factors(self, unread: list[Node], is_divisor: bool = False) -> Number:
        """Signs, then factors side by side. A divisor may have only one: 1/2n has two readings."""
        result: Number = 1
        while unread and is_atom(unread[-1], "+", "−"):
            result *= -1 if is_atom(unread.pop(), "−") else 1
        result = exact.multiply(result, self.read_factor(unread))
        while unread and starts_operand(unread[-1]):
            if is_divisor:
                raise _NotANumber
            result = check_digit_limit(exact.multiply(result, self.read_factor(unread)))
        return result

    def read_factor(self, unread: list[Node]) -> Number:
        if not unread:
            raise _NotANumber
        node = unread.pop()
        if node.kind == "function":
            return self.read_function(node, unread)
        if unread and _may_be_function_call(node, without_scripts(unread[-1])):
            raise _NotANumber
        result = self.evaluate_node(node)
        while unread and is_atom(unread[-1], "!", "%"):
            if is_atom(unread.pop(), "%"):
                result = exact.divide(result, 100)
            elif unread and is_atom(unread[-1], "!"):
                raise _NotANumber
            else:
                result = math.factorial(_as_count(result, MAX_COUNT))
        return result

    def read_function(self, node: Node, unread: list[Node]) -> Number:
        base = None
        if isinstance(node, SubSup) and is_atom(node.base, "log") and not node.sup:
            base, node = self.evaluate_sum(node.sub), node.base
        if not is_atom(node, "log", "ln", "exp") or not unread or unread[-1].kind == "function":
            raise _NotANumber
        bracketed = isinstance(unread[-1], Brackets)
        if not bracketed and isinstance(without_scripts(unread[-1]), Brackets):  # log(x)²
            raise _NotANumber
        x = self.read_factor(unread)
        following = unread[-1] if unread else None
        if not bracketed and following and starts_operand(following) and following.kind != "function":
            raise _NotANumber  # log 2x
        self.is_inexact = True
        return roots.exp(x) if node.text == "exp" else roots.log(x, base)

    def evaluate_node(self, node: Node) -> Number:
        match node:
            case Atom("number", text):
                if len(text) > exact.MAX_DIGITS:
                    raise _NotANumber
                return exact.ratio(*Decimal(text.replace(",", "")).as_integer_ratio())
            case Atom("letter", "π"):
                self.is_inexact = True
                return _PI
            case Atom("letter", "e") if self.symbols:
                self.is_inexact = True
                return roots.exp(1)
            case SubSup(Atom("letter" | "name", "e"), (), sup):
                self.is_inexact = True
                return roots.exp(self.evaluate_sum(sup))
            case SubSup(base, sub, sup) if sup:
                return self.power(
                    self.evaluate_node(SubSup(base, sub) if sub else base), self.evaluate_sum(sup)
                )
            case Frac(top, bottom):
                return check_digit_limit(exact.divide(self.evaluate_sum(top), self.evaluate_sum(bottom)))
            case Root(body, index):
                x, degree = self.evaluate_sum(body), self.evaluate_sum(index) if index else 2
                sign = -1 if x < 0 and degree % 2 == 1 else 1
                return sign * self.power(sign * x, exact.divide(1, degree))
            case Brackets("(", body, ")") | Brackets("[", body, "]") | Brackets("{", body, "}"):
                return self.evaluate_sum(body)
            case Brackets("|", body, "|"):
                seen = self.symbols_seen
                x = self.evaluate_sum(body)
                if self.symbols_seen > seen:  # with one value tried, |a − b| would equal a − b or b − a
                    raise _NotANumber
                return max(x, -x)
            case Choose(letter, n, k):
                count = math.perm if letter == "P" else math.comb
                return check_digit_limit(
                    count(_as_count(self.evaluate_sum(n), 10**9), _as_count(self.evaluate_sum(k), MAX_COUNT))
                )
        if not self.symbols or not _is_symbol(node):
            raise _NotANumber
        self.symbols_seen += 1
        return _stand_in_value(node)

    def power(self, x: Number, y: Number) -> Number:
        if y.denominator == 1:
            return roots.power(x, y)
        result = roots.sqrt(x) if 2 * y == 1 else roots.power(x, y)
        self.is_inexact |= 2 * y != 1 or result * result != x
        return result


def _is_symbol(node: Node) -> bool:
    return isinstance(without_scripts(node), Accent) or node.kind in ("letter", "name", "text")


def _cannot_multiply(left: Node, right: Node) -> bool:
    """Whether two neighbours are no product: two numbers, or words and any operand."""
    if "text" in (left.kind, right.kind):
        return ends_operand(left) and starts_operand(right)
    return isinstance(left, Atom) and left.kind == right.kind == "number"


def _may_be_function_call(node: Node, after: Node) -> bool:
    """Whether a symbol and a bracket may be a function's value: V(X + Y) and h(x), but not p(1 − p)."""
    if not isinstance(after, Brackets) or not _is_symbol(node):
        return False
    if is_atom(without_scripts(node), "π") or (
        isinstance(node, SubSup) and is_atom(node.base, "e") and not node.sub
    ):
        return False
    return is_function_call((node, after)) or not any(is_atom(inner, "+", "−") for inner in after.body)


def _stand_in_value(symbol: Node) -> Fraction:
    """An arbitrary number that depends on the symbol alone.

    Sample sizes are large and all else is below 1, so that √(n − k − 1) and √(1 − r²) are both defined.
    """
    name = quote((symbol,)).replace("ϵ", "ε").replace("ϕ", "φ")
    share = Fraction(zlib.crc32(name.encode()) + 2**30, 2**32 + 2**31)
    letter = re.sub(r"\\[a-z]+\{", "", name)[:1]  # under any accent
    return share * {"N": 10_000, "n": 100, "m": 100, "k": 10}.get(letter, 1)


def _as_count(x: Number, limit: int) -> int:
    if x.denominator != 1 or x > limit:
        raise _NotANumber
    if x < 0:
        raise DomainError(Message("a count cannot be negative"))
    return x.numerator
