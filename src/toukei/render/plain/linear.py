"""A formula as one unambiguous line of text."""

import unicodedata
from functools import lru_cache

from toukei.formula.nodes import (
    Accent,
    Atom,
    Cases,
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
from toukei.formula.symbols import QQUAD, QUAD
from toukei.render.terminal.wrap import space_circled

RAISED = dict(
    zip(
        "0123456789+−=()′abcdefghijklmnoprstuvwxyzT⊤",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾′ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ",
        strict=True,
    )
)
LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))

# Fonts drop combining marks, so an accent takes a cell of its own, after its letter.
_MARKS = {"hat": "ˆ", "bar": "¯", "tilde": "˜"}
_LOOK_ALIKES = str.maketrans("∣∼∗ϵϕ", "|~*εφ")  # which every terminal font has


@lru_cache(maxsize=1024)  # a script is drawn up to three times, so nested ones would take 3ⁿ
def line(row: Row) -> str:
    """``row`` as text."""
    return "".join(gap + text for gap, text in pieces(row)).strip()


def pieces(row: Row) -> list[tuple[str, str]]:
    """For each node, the space before it and its text."""
    shown = [i for i, node in enumerate(row) if kind(node) != "space"]
    nodes = [row[i] for i in shown]
    out = [("", "")] * len(row)
    text = ""
    for at, (i, node) in enumerate(zip(shown, nodes, strict=True)):
        before, after = nodes[at - 1] if at else None, nodes[at + 1] if at + 1 < len(nodes) else None
        previous, text = text, _in_context(before, node, after)
        gap = ""
        if before is not None:
            spaces = row[shown[at - 1] + 1 : i]
            if any(is_atom(space, QUAD, QQUAD) for space in spaces):
                gap = "  "
            elif not previous.endswith(" ") and not text.startswith(" "):
                gap = " " if (spaces and kind(node) != "postfix") or _apart(nodes, at, previous) else ""
        out[i] = (gap, text)
    return out


def _is_sign(row: list[Node], at: int) -> bool:
    """Whether the operator at ``at``, in a row without spaces, has nothing to its left to act on."""
    return at == 0 or not ends_operand(row[at - 1])


def _apart(nodes: list[Node], at: int, previous: str) -> bool:
    before, node = nodes[at - 1], nodes[at]
    left, right = kind(before), kind(node)
    if right == "punctuation" or is_atom(before, "/", "、", "，", "。") or is_atom(node, "/"):
        return False
    if is_atom(node, ":"):
        return left == "number"
    if left in ("relation", "punctuation", "big") or right == "relation" or is_atom(node, "⋯"):
        return True
    if left == "binary":
        return not _is_sign(nodes, at - 1)
    if right == "binary":
        return left != "open"
    if not starts_operand(node) or left == "open":
        return False
    if isinstance(before, Choose) or isinstance(node, Choose) or right in ("function", "big"):
        return True
    if isinstance(nucleus(node), Fence):
        return isinstance(before, Scripts) and bool(before.sup) and _shifted(before.sup, RAISED) is None
    runs_on = isinstance(before, Scripts) and ("_" in previous or "^" in previous)
    words = any(kind(n) == "name" and len(_text(nucleus(n))) > 1 for n in (before, node))
    return runs_on or words or left == "function" or (right == "number" and left in ("number", "letter"))


def _in_context(before: Node | None, node: Node, after: Node | None) -> str:
    """The node's text, in parentheses where a neighbour would otherwise seem part of it."""
    text = _text(node)
    followed = after is not None and (starts_operand(after) or kind(after) == "postfix")
    if isinstance(node, Frac):
        preceded = before is not None and (ends_operand(before) or kind(before) == "function")
        if followed or preceded or is_atom(before, "/", "÷") or is_atom(after, "/", "÷"):
            return f"({text})"
    if isinstance(node, Root):
        # A raised index would read as the power of what stands before it.
        preceded = bool(node.index) and before is not None and ends_operand(before)
        if preceded or ((followed or is_atom(after, "/")) and not text.endswith(")")):
            return f"({text})"
    return text


def _text(node: Node) -> str:
    match node:
        case Atom("text", text):
            return space_circled(text)
        case Atom(_, text):
            return text.translate(_LOOK_ALIKES)
        case Frac(top, bottom):
            return f"{_bracketed(top, _is_product(top))}/{_bracketed(bottom, _is_factor(bottom))}"
        case Root(body, index):
            degree = (_shifted(index, RAISED) or f"[{line(index)}]") if index else ""
            return f"{degree}√{_bracketed(body, _is_symbol(body))}"
        case Accent(mark, body):
            text = _bracketed(body, _is_symbol(body))
            composed = unicodedata.normalize("NFC", text + "\u0302")
            return composed if mark == "hat" and len(composed) == 1 else text + _MARKS[mark]
        case Fence(left, body, right):
            return left + line(body) + right
        case Choose(letter, n, k):
            pool, taken = _shifted(n, LOWERED), _shifted(k, LOWERED)
            letter = letter or "C"
            return f"{pool}{letter}{taken}" if pool and taken else f"{letter}({line(n)}, {line(k)})"
        case Cases(rows):
            return "{" + "; ".join(f"{line(value)}  {line(when)}".strip() for value, when in rows) + "}"
        case Scripts(base, sub, sup):
            # x¯² would pass for x⁻².
            barred = isinstance(base, Accent) and base.mark == "bar" and bool(sup) and not sub
            enclose = barred or isinstance(base, Frac | Root | Choose)
            return _bracketed((base,), not enclose) + _scripts(node)
    raise AssertionError(node)


def _scripts(node: Scripts) -> str:
    """The scripts alone. Those that have Unicode forms come first, so that ^ and _ cannot swallow them."""
    low, high = _shifted(node.sub, LOWERED), _shifted(node.sup, RAISED)
    text = (low or "") + (high or "")
    if low is None:
        word = all(kind(n) in ("letter", "name", "number", "text") for n in node.sub)
        text += "_" + _bracketed(node.sub, word or _is_symbol(node.sub))
    if high is None:
        text += "^" + _bracketed(node.sup, len(node.sup) == 1 and kind(node.sup[0]) in ("binary", "ordinary"))
    return text


def _shifted(row: Row, forms: dict[str, str]) -> str | None:
    """``row`` in raised or lowered characters, if they all exist."""
    text = line(row)
    if not any(kind(node) == "text" for node in row):
        text = text.replace(" + ", "+").replace(" − ", "−").replace(" = ", "=")
    return "".join(forms[c] for c in text) if all(c in forms for c in text) else None


def _bracketed(row: Row, bare: bool) -> str:
    return line(row) if bare else f"({line(row)})"


def _is_symbol(row: Row) -> bool:
    """One number, letter or bracket, with no power."""
    match unspaced(row):
        case (Scripts(base, _, ()),):
            return _is_symbol((base,))
        case (Atom("text", text),):
            return text.isalpha()
        case (Fence(left, _, right),):
            return bool(left and right)
        case (Atom() | Accent(),):
            return True
    return False


def _is_factor(row: Row) -> bool:
    """What can follow a slash without parentheses."""
    match row := unspaced(row):
        case (Root() | Choose(),):
            return True
        case (Scripts(base, _, _),) | (base, Atom("postfix", "!")):
            return _is_symbol((base,))
    return _is_symbol(row) or is_call(row)


def _is_product(row: Row) -> bool:
    """What can come before a slash without parentheses."""
    row = unspaced(row)
    if len(row) > 1 and is_atom(row[0], "−"):
        row = row[1:]
    if row and isinstance(row[-1], Root) and _is_symbol(row[-1].body):
        return False  # √a/b could be read as √(a/b)
    return is_call(row) or all(_is_factor((node,)) and kind(node) not in _LOOSE for node in row)


_LOOSE = ("binary", "relation", "punctuation", "big", "function")
