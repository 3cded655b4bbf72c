"""A formula as one unambiguous line of text."""

import unicodedata
from functools import lru_cache

from toukei.formula import parse
from toukei.formula.nodes import (
    Accent,
    Atom,
    Brackets,
    Cases,
    Choose,
    Frac,
    Node,
    Nodes,
    Root,
    SubSup,
    ends_operand,
    is_atom,
    starts_operand,
    without_scripts,
)
from toukei.formula.shapes import once_for_each_shape
from toukei.formula.symbols import QQUAD, QUAD
from toukei.render.plain.parentheses import (
    is_ambiguous_between,
    is_simple_product,
    is_single_factor,
    is_single_symbol,
)
from toukei.render.terminal.wrap import add_space_after_circled

_SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()′abcdefghijklmnoprstuvwxyzT⊤",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾′ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ",
        strict=True,
    )
)
_SUBSCRIPTS = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))

# Fonts drop combining marks, so an accent takes a cell of its own, after its letter.
_ACCENTS = {"hat": "ˆ", "bar": "¯", "tilde": "˜"}
_LOOK_ALIKES = str.maketrans("∣∼∗ϵϕ", "|~*εφ")  # which every terminal font has


@once_for_each_shape
def plain_formula(latex: str) -> str:
    r"""The formula as text. An accent follows its letter (βˆ, x¯), since fonts drop combining ones.

    >>> plain_formula(r"\frac{1}{2n} \sum (x_i - \mu)^2")
    '(1/(2n)) ∑ (xᵢ − μ)²'
    """
    return nodes_text(parse(latex))


def nodes_text(nodes: Nodes) -> str:
    """A parsed formula, or a part of one, as text."""
    if len(nodes) == 1 and isinstance(only := nodes[0], Atom) and only.kind == "number":
        return only.text
    return "".join(map("".join, gaps_and_texts(nodes))).strip()


def gaps_and_texts(nodes: Nodes) -> list[tuple[str, str]]:
    """For each node, the space before it and its text. Both are empty for a spacing command."""
    result = []
    before: Node | None = None  # the last node that is not a space
    two_before: Node | None = None
    text_before = typed_gap = ""
    for i, node in enumerate(nodes):
        kind = node.kind
        if kind == "space":
            typed_gap = "  " if is_atom(node, QUAD, QQUAD) else typed_gap or " "
            result.append(("", ""))
            continue
        text = node.text if isinstance(node, Atom) and kind == "number" else _node_text(node)
        if isinstance(node, (Frac, Root)):
            after = next((later for later in nodes[i + 1 :] if later.kind != "space"), None)
            if is_ambiguous_between(before, node, after, text):
                text = f"({text})"
        if before is None:
            gap = ""
        elif typed_gap == "  ":
            gap = typed_gap
        elif (typed_gap and kind != "postfix") or _needs_space(two_before, before, node, text_before):
            gap = "" if " " in (text_before[-1:], text[:1]) else " "
        else:
            gap = ""
        result.append((gap, text))
        two_before, before, text_before, typed_gap = before, node, text, ""
    return result


def _needs_space(two_before: Node | None, before: Node, node: Node, text_before: str) -> bool:
    """Whether a space goes between ``before`` and ``node`` where the author typed none."""
    left, right = before.kind, node.kind
    left_symbol = before.text if isinstance(before, Atom) and left != "text" else ""
    right_symbol = node.text if isinstance(node, Atom) and right != "text" else ""
    if right == "punctuation" or left_symbol in {"/", "、", "，", "。"} or right_symbol == "/":
        return False
    if right_symbol == ":":
        return left == "number"
    if left in {"relation", "punctuation", "big"} or right == "relation" or right_symbol == "⋯":
        return True
    if left == "binary":  # a sign has no operand on its left, and no space after it
        return two_before is not None and ends_operand(two_before)
    if right == "binary":
        return left != "open"
    if not starts_operand(node) or left == "open":
        return False
    if isinstance(before, Choose) or isinstance(node, Choose) or right in {"function", "big"}:
        return True
    if isinstance(without_scripts(node), Brackets):
        return isinstance(before, SubSup) and _small_text(before.sup, _SUPERSCRIPTS) is None
    if left == "function" or (right == "number" and left in {"number", "letter"}):
        return True
    script_runs_on = isinstance(before, SubSup) and ("_" in text_before or "^" in text_before)
    return script_runs_on or _is_word(before) or _is_word(node)


def _is_word(node: Node) -> bool:
    return node.kind == "name" and len(_node_text(without_scripts(node))) > 1


@lru_cache(maxsize=4096)  # a script is drawn up to three times, so nested ones would take 3ⁿ steps
def _node_text(node: Node) -> str:
    match node:
        case Frac(top, bottom):
            numerator = _parenthesise(top, unless=is_simple_product(top))
            return f"{numerator}/{_parenthesise(bottom, unless=is_single_factor(bottom))}"
        case Brackets(left, body, right):
            return left + nodes_text(body) + right
        case SubSup(base, sub, sup):
            # x¯² would pass for x⁻².
            barred = isinstance(base, Accent) and base.mark == "bar" and bool(sup) and not sub
            enclose = barred or isinstance(base, (Frac, Root, Choose))
            return _parenthesise((base,), unless=not enclose) + _scripts_text(sub, sup)
        case Root(body, index):
            degree = (_small_text(index, _SUPERSCRIPTS) or f"[{nodes_text(index)}]") if index else ""
            return f"{degree}√{_parenthesise(body, unless=is_single_symbol(body))}"
        case Atom(kind, text):
            return add_space_after_circled(text) if kind == "text" else text.translate(_LOOK_ALIKES)
        case Accent(mark, body):
            text = _parenthesise(body, unless=is_single_symbol(body))
            composed = unicodedata.normalize("NFC", text + "\u0302")
            return composed if mark == "hat" and len(composed) == 1 else text + _ACCENTS[mark]
        case Choose(letter, n, k):
            small_n, small_k = _small_text(n, _SUBSCRIPTS), _small_text(k, _SUBSCRIPTS)
            letter = letter or "C"
            if small_n and small_k:
                return f"{small_n}{letter}{small_k}"
            return f"{letter}({nodes_text(n)}, {nodes_text(k)})"
        case Cases(rows):
            cases = (f"{nodes_text(value)}  {nodes_text(condition)}".strip() for value, condition in rows)
            return "{" + "; ".join(cases) + "}"
    raise AssertionError(node)


@lru_cache(maxsize=1024)  # the same few scripts stand on many bases
def _scripts_text(sub: Nodes, sup: Nodes) -> str:
    """The scripts alone. Those that have Unicode forms come first, so that ^ and _ cannot swallow them."""
    low, high = _small_text(sub, _SUBSCRIPTS), _small_text(sup, _SUPERSCRIPTS)
    text = (low or "") + (high or "")
    if low is None:
        is_word = all(node.kind in ("letter", "name", "number", "text") for node in sub)
        text += "_" + _parenthesise(sub, unless=is_word or is_single_symbol(sub))
    if high is None:
        text += "^" + _parenthesise(sup, unless=len(sup) == 1 and sup[0].kind in ("binary", "ordinary"))
    return text


def _small_text(nodes: Nodes, forms: dict[str, str]) -> str | None:
    """``nodes`` in superscript or subscript characters; None unless they all exist."""
    text = nodes_text(nodes)
    if " " in text and not any(node.kind == "text" for node in nodes):
        text = text.replace(" + ", "+").replace(" − ", "−").replace(" = ", "=")
    return "".join([forms[character] for character in text]) if forms.keys() >= set(text) else None


def _parenthesise(nodes: Nodes, *, unless: bool) -> str:
    """The text of ``nodes``, in parentheses unless it is clear without them."""
    return nodes_text(nodes) if unless else f"({nodes_text(nodes)})"
