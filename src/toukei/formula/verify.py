"""Whether a formula's equations and inequalities are true as printed."""

import operator
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from toukei.formula.evaluate import evaluate
from toukei.formula.nodes import (
    Atom,
    Fence,
    Node,
    Row,
    ends_operand,
    is_atom,
    kind,
    nucleus,
    starts_operand,
    unspaced,
)
from toukei.formula.quote import quote
from toukei.formula.symbols import QQUAD, QUAD
from toukei.i18n import Message
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import DomainError, Number

_SYNONYMS = {"≒": "≈", "≃": "≈", "≦": "≤", "≧": "≥", "≪": "<", "≫": ">"}
_EXACT = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}


class _Side(NamedTuple):
    """A side that has a value, or two."""

    row: Row
    unit: str
    ends: tuple[Number, ...]
    steps: tuple[Number, ...]
    """One unit of the last decimal of each part that is a bare number, else 0."""
    centred: bool = False
    """Whether the parts are a centre and a margin, a ± b, rather than the ends."""


def false_in(row: Row) -> list[Message]:
    """A message for each claim in ``row`` that does not hold."""
    return [message for chain in _chains(row) for message in _false_in_chain(chain)]


def _chains(row: Row) -> Iterator[Row]:
    chain: list[Node] = []
    nodes = [node for node in row if kind(node) != "space" or is_atom(node, QUAD, QQUAD)]
    for i, node in enumerate(nodes):
        # Words between two operands join two statements: a = 1 and b = 2.
        joins = kind(node) == "text" and chain and ends_operand(chain[-1])
        joins = joins and i + 1 < len(nodes) and starts_operand(nodes[i + 1])
        if joins or kind(node) in ("punctuation", "space") or is_atom(node, *"⇒⇐⇔∴"):
            yield tuple(chain)
            chain = []
        else:
            chain.append(node)
    yield tuple(chain[:-1] if chain and is_atom(chain[-1], ".") else chain)


def _false_in_chain(chain: Row) -> Iterator[Message]:
    cuts = [i for i, node in enumerate(chain) if kind(node) == "relation" and not is_atom(node, ":")]
    if not cuts:
        return
    previous: _Side | None = None
    previous_start = 0
    between: list[str] = []
    for start, end in zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(chain)], strict=True):
        row = chain[start:end]
        relation = _relation(chain[end]) if end < len(chain) else ""
        try:
            # A lone π is as often a proportion as the constant.
            side = None if row == (Atom("letter", "π"),) and relation != "≈" else _side(row)
        except DomainError as error:
            side = None
            yield Message("`{formula}` has no value: {reason}", formula=quote(row), reason=error.message)
        if side:
            if previous and not _holds(previous, between, side):
                yield _explain_false(chain[previous_start:end], previous, side)
            previous, previous_start, between = side, start, []
        between.append(relation)


def _relation(node: Node) -> str:
    text = quote((nucleus(node),))
    return _SYNONYMS.get(text, text)


def _side(whole: Row) -> _Side | None:
    row = whole
    while len(row) > 1 and _is_unit(row[-1]):
        row = row[:-1]
    unit = quote(whole[len(row) :])
    signs = [i for i, node in enumerate(row) if is_atom(node, "±", "∓")]
    if len(signs) == 1:
        before, after = row[: signs[0]], row[signs[0] + 1 :]
        parts = [before, after]
        readings = [(*before, Atom("binary", sign), *after) for sign in "−+"]
    else:
        parts = readings = _interval(row) or [row]
    ends = [end for reading in readings if (end := evaluate(reading)) is not None]
    if len(ends) < len(readings):
        return None
    return _Side(whole, unit, tuple(sorted(ends) if signs else ends), tuple(map(_step, parts)), bool(signs))


def _is_unit(node: Node) -> bool:
    if isinstance(node, Fence):
        return bool(node.body) and all(_is_unit(inner) or is_atom(inner, "%", "/") for inner in node.body)
    core = nucleus(node)
    upright = isinstance(core, Atom) and core.kind == "name" and core.text.isascii() and core.text != "e"
    return upright or kind(node) == "text"


def _interval(row: Row) -> list[Row]:
    match row:
        case (Fence("[" | "(", body, "]" | ")"),):
            commas = [i for i, node in enumerate(body) if is_atom(node, ",")]
            if len(commas) == 1:
                return [body[: commas[0]], body[commas[0] + 1 :]]
    return []


def _step(row: Row) -> Number:
    row = unspaced(row)
    match row[1:] if row and is_atom(row[0], "+", "−") else row:
        case (Atom("number", text),):
            return Fraction(1, 10 ** len(text.partition(".")[2]))
        case (Atom("number") as number, Atom("postfix", "%")):
            return exact.divide(_step((number,)), 100)
    return 0


def _conclusion(between: list[str]) -> str | None:
    """What a chain of relations says of its two ends, if anything."""
    relations = set(between) - {"="}
    if relations <= {"≈"}:
        return "≈" if relations else "="
    if relations == {"≠"}:
        return "≠" if between.count("≠") == 1 else None
    for strict, loose in ("<≤", ">≥"):
        if relations <= {strict, loose, "≈"}:
            return strict if strict in relations else loose
    return None


def _holds(left: _Side, between: list[str], right: _Side) -> bool:
    """False only when the claim is refuted."""
    relation = _conclusion(between)
    if relation is None or (left.unit and right.unit and left.unit != right.unit):
        return True
    if len(left.ends) == len(right.ends) == 1:
        near = "≈" in between and _near(left.ends[0], right.ends[0], _coarser(*left.steps, *right.steps))
        return near or (relation != "≈" and bool(_EXACT[relation](left.ends[0], right.ends[0])))
    if relation not in ("=", "≈"):
        return True
    if len(left.ends) != len(right.ends):  # 1 ± 2 = 3, −1
        step = _coarser(min(left.steps), min(right.steps))
        return any(a == b or (relation == "≈" and _near(a, b, step)) for a in left.ends for b in right.ends)
    if relation == "=":
        return left.ends == right.ends
    # Compare in the form of the side that was rounded.
    form = right if any(right.steps) else left
    steps = map(_coarser, left.steps, right.steps) if left.centred == right.centred else form.steps
    return all(map(_near, _parts(left, form.centred), _parts(right, form.centred), steps))


def _coarser(left: Number, right: Number) -> Number:
    """Of two bare numbers the right is the rounded one: 2 ≈ 1.96 holds, by half a unit, but not 2 ≈ 3.4."""
    return max(exact.divide(left, 3), right) if right else left


def _parts(side: _Side, centred: bool) -> tuple[Number, ...]:
    low, high = side.ends
    return (exact.divide(low + high, 2), exact.divide(high - low, 2)) if centred else side.ends


def _near(a: Number, b: Number, step: Number) -> bool:
    size = max(a, -a, b, -b)
    return 1000 * max(a - b, b - a) <= (max(1500 * step, size) if step else 5 * size)


def _explain_false(claim: Row, *sides: _Side) -> Message:
    """Quote the claim, and give the value of each side that is not a bare number."""
    values = [
        Message("`{formula}` is {value}", formula=quote(side.row), value=_values(side))
        for side in sides
        if not all(side.steps) or side.centred
    ]
    if not values:
        return Message("`{claim}` is false", claim=quote(claim))
    return Message("`{claim}` is false: {values}", claim=quote(claim), values=Message.comma_list(values))


def _values(side: _Side) -> str:
    texts = []
    for end in side.ends:
        short = exact.significant(end, 10) + 0
        texts.append(exact.exact_text(short).replace("-", "−") + ("" if short == end else "…"))
    return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
