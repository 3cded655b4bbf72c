"""Checks that the equations and inequalities in a formula are true as printed."""

import operator
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from toukei.formula.evaluate import evaluate
from toukei.formula.nodes import (
    Atom,
    Brackets,
    Node,
    Nodes,
    ends_operand,
    is_atom,
    starts_operand,
    without_scripts,
    without_spaces,
)
from toukei.formula.quote import quote
from toukei.formula.symbols import QQUAD, QUAD
from toukei.i18n import Message
from toukei.stats.numbers import exact
from toukei.stats.numbers.exact import DomainError, Number

_SYNONYMS = {"≒": "≈", "≃": "≈", "≦": "≤", "≧": "≥", "≪": "<", "≫": ">"}
_COMPARISONS = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}


class _EvaluatedSide(NamedTuple):
    """One side of an equation or inequality that comes to a number, or to an interval."""

    nodes: Nodes
    unit: str
    values: tuple[Number, ...]
    """The number, or the two ends of the interval."""
    steps: tuple[Number, ...]
    """One unit of the last decimal of each part that is a bare number, else 0."""
    is_plus_minus: bool = False
    """Whether the parts are a centre and a margin, a ± b, rather than the ends."""


def find_false_claims(nodes: Nodes) -> list[Message]:
    """A message for each claim in ``nodes`` that does not hold."""
    return [message for chain in _split_into_chains(nodes) for message in _find_false_in_chain(chain)]


def _split_into_chains(nodes: Nodes) -> Iterator[Nodes]:
    """The separate statements, each a chain such as a = b < c."""
    chain: list[Node] = []
    nodes = tuple(node for node in nodes if node.kind != "space" or is_atom(node, QUAD, QQUAD))
    for i, node in enumerate(nodes):
        # Words between two operands join two statements: a = 1 and b = 2.
        joins = node.kind == "text" and chain and ends_operand(chain[-1])
        joins = joins and i + 1 < len(nodes) and starts_operand(nodes[i + 1])
        if joins or node.kind in ("punctuation", "space") or is_atom(node, *"⇒⇐⇔∴"):
            yield tuple(chain)
            chain = []
        else:
            chain.append(node)
    yield tuple(chain[:-1] if chain and is_atom(chain[-1], ".") else chain)


def _find_false_in_chain(chain: Nodes) -> Iterator[Message]:
    cuts = [i for i, node in enumerate(chain) if node.kind == "relation" and not is_atom(node, ":")]
    if not cuts:
        return
    previous: _EvaluatedSide | None = None
    previous_start = 0
    relations_between: list[str] = []
    for start, end in zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(chain)], strict=True):
        nodes = chain[start:end]
        relation = _relation_symbol(chain[end]) if end < len(chain) else ""
        try:
            # A lone π is as often a proportion as the constant.
            side = None if nodes == (Atom("letter", "π"),) and relation != "≈" else _evaluate_side(nodes)
        except DomainError as error:
            side = None
            yield Message("`{formula}` has no value: {reason}", formula=quote(nodes), reason=error.message)
        if side:
            if previous and not _may_hold(previous, relations_between, side):
                yield _explain_false(chain[previous_start:end], previous, side)
            previous, previous_start, relations_between = side, start, []
        relations_between.append(relation)


def _relation_symbol(node: Node) -> str:
    text = quote((without_scripts(node),))
    return _SYNONYMS.get(text, text)


def _evaluate_side(whole: Nodes) -> _EvaluatedSide | None:
    nodes = whole
    while len(nodes) > 1 and _is_unit(nodes[-1]):
        nodes = nodes[:-1]
    unit = quote(whole[len(nodes) :])
    signs = [i for i, node in enumerate(nodes) if is_atom(node, "±", "∓")]
    if len(signs) == 1:
        before, after = nodes[: signs[0]], nodes[signs[0] + 1 :]
        parts = [before, after]
        readings = [(*before, Atom("binary", sign), *after) for sign in "−+"]
    else:
        parts = readings = _interval_ends(nodes) or [nodes]
    ends = [end for reading in readings if (end := evaluate(reading)) is not None]
    if len(ends) < len(readings):
        return None
    return _EvaluatedSide(
        whole, unit, tuple(sorted(ends) if signs else ends), tuple(map(_last_digit_unit, parts)), bool(signs)
    )


def _is_unit(node: Node) -> bool:
    if isinstance(node, Brackets):
        return bool(node.body) and all(_is_unit(inner) or is_atom(inner, "%", "/") for inner in node.body)
    core = without_scripts(node)
    upright = isinstance(core, Atom) and core.kind == "name" and core.text.isascii() and core.text != "e"
    return upright or node.kind == "text"


def _interval_ends(nodes: Nodes) -> list[Nodes]:
    """The two ends, if ``nodes`` are an interval such as [a, b]; otherwise nothing."""
    match nodes:
        case (Brackets("[" | "(", body, "]" | ")"),):
            commas = [i for i, node in enumerate(body) if is_atom(node, ",")]
            if len(commas) == 1:
                return [body[: commas[0]], body[commas[0] + 1 :]]
    return []


def _last_digit_unit(nodes: Nodes) -> Number:
    nodes = without_spaces(nodes)
    match nodes[1:] if nodes and is_atom(nodes[0], "+", "−") else nodes:
        case (Atom("number", text),):
            return Fraction(1, 10 ** len(text.partition(".")[2]))
        case (Atom("number") as number, Atom("postfix", "%")):
            return exact.divide(_last_digit_unit((number,)), 100)
    return 0


def _implied_relation(relations_between: list[str]) -> str | None:
    """The relation that a chain implies between its first and last sides, if any."""
    relations = set(relations_between) - {"="}
    if relations <= {"≈"}:
        return "≈" if relations else "="
    if relations == {"≠"}:
        return "≠" if relations_between.count("≠") == 1 else None
    for strict, loose in ("<≤", ">≥"):
        if relations <= {strict, loose, "≈"}:
            return strict if strict in relations else loose
    return None


def _may_hold(left: _EvaluatedSide, relations_between: list[str], right: _EvaluatedSide) -> bool:
    """False only when the values refute the claim."""
    relation = _implied_relation(relations_between)
    if relation is None or (left.unit and right.unit and left.unit != right.unit):
        return True
    if len(left.values) == len(right.values) == 1:
        near = "≈" in relations_between and _is_close(
            left.values[0], right.values[0], _rounding_step(*left.steps, *right.steps)
        )
        return near or (relation != "≈" and bool(_COMPARISONS[relation](left.values[0], right.values[0])))
    if relation not in ("=", "≈"):
        return True
    if len(left.values) != len(right.values):  # 1 ± 2 = 3, −1
        step = _rounding_step(min(left.steps), min(right.steps))
        return any(
            a == b or (relation == "≈" and _is_close(a, b, step)) for a in left.values for b in right.values
        )
    if relation == "=":
        return left.values == right.values
    # Compare in the form of the side that was rounded.
    form = right if any(right.steps) else left
    steps = (
        map(_rounding_step, left.steps, right.steps)
        if left.is_plus_minus == right.is_plus_minus
        else form.steps
    )
    return all(map(_is_close, _as_pair(left, form.is_plus_minus), _as_pair(right, form.is_plus_minus), steps))


def _rounding_step(left: Number, right: Number) -> Number:
    """The step that ≈ is judged by, from the two sides' steps.

    Of two bare numbers the right is the rounded one: 2 ≈ 1.96 holds, by half a unit, but not 2 ≈ 3.4.
    """
    return max(exact.divide(left, 3), right) if right else left


def _as_pair(side: _EvaluatedSide, is_plus_minus: bool) -> tuple[Number, ...]:
    """An interval as its centre and margin, or else as its two ends."""
    low, high = side.values
    return (exact.divide(low + high, 2), exact.divide(high - low, 2)) if is_plus_minus else side.values


def _is_close(a: Number, b: Number, step: Number) -> bool:
    """Whether a ≈ b: within 1.5 steps or 0.1%; or within 0.5% if neither is a bare number."""
    size = max(a, -a, b, -b)
    return 1000 * max(a - b, b - a) <= (max(1500 * step, size) if step else 5 * size)


def _explain_false(claim: Nodes, *sides: _EvaluatedSide) -> Message:
    """Quote the claim, and give the value of each side that is not a bare number."""
    values = [
        Message("`{formula}` is {value}", formula=quote(side.nodes), value=_format_values(side))
        for side in sides
        if not all(side.steps) or side.is_plus_minus
    ]
    if not values:
        return Message("`{claim}` is false", claim=quote(claim))
    return Message("`{claim}` is false: {values}", claim=quote(claim), values=Message.comma_list(values))


def _format_values(side: _EvaluatedSide) -> str:
    texts = []
    for end in side.values:
        short = exact.round_significant(end, 10) + 0
        texts.append(exact.exact_text(short).replace("-", "−") + ("" if short == end else "…"))
    return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
