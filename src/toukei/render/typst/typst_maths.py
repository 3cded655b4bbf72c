"""A formula as Typst maths source. Words are string literals and symbols are escaped, so nothing can run."""

from toukei.formula import parse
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
    is_atom,
    is_tall,
    kind,
)
from toukei.formula.symbols import QQUAD, QUAD, SPACE, THIN

_NAMED = {THIN: "thin", SPACE: "thick", QUAD: "quad", QQUAD: "wide", "·": "dot.op"}


def source(row: Row) -> str:
    """``row`` as what stands between Typst's dollar signs."""
    text = ""
    for i, node in enumerate(row):
        if is_atom(node, "′") and i and (kind(row[i - 1]) == "letter" or text.endswith("'")):
            text += "'"
        else:
            piece = _node(node)
            # Typst prints a space that stands beside a string.
            text += piece if not text or text.endswith('"') or piece.startswith('"') else " " + piece
    return text or '""'


def _node(node: Node) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Frac(top, bottom):
            return f"frac({source(top)}, {source(bottom)})"
        case Root(body, ()):
            return f"sqrt({source(body)})"
        case Root(body, index):
            return f"root({source(index)}, {source(body)})"
        case Accent("bar", body):
            return f"overline({source(body)})"
        case Accent(mark, body):
            return f"{mark}({source(body)})"
        case Fence(left, body, right):
            inside = f"{_bracket(left, 'opening')} {source(body)} {_bracket(right, 'closing')}"
            return f"lr({inside})" if is_tall(body) else f"lr({inside}, size: #1em)"
        case Choose("", n, k):
            return f"binom({source(n)}, {source(k)})"
        case Choose(letter, n, k):
            return f"attach(upright({letter}), bl: {source(n)}, br: {source(k)})"
        case Cases(rows):
            return f"cases({', '.join(f'{source(value)} & quad {source(when)}' for value, when in rows)})"
        case Scripts(base, sub, sup):
            below, above = (
                f", {place}: {source(row)}" if row else "" for place, row in (("b", sub), ("t", sup))
            )
            return f"attach({_node(base)}{below}{above})"
    raise AssertionError(node)


def _atom(atom: Atom) -> str:
    text = atom.text
    if atom.kind == "letter" or (atom.kind == "number" and "," not in text):
        return text
    if atom.kind in ("text", "name", "number") or not text:
        return literal(text)
    if atom.kind == "function" or text == "lim":
        return "lim" if text == "lim" else f"op({literal(text)})"
    if text in _NAMED:
        return _NAMED[text]
    if text in "/|%":
        return f'class("normal", \\{text})'
    return "\\" + text if text.isascii() or atom.kind in ("open", "close") else text


def _bracket(bracket: str, side: str) -> str:
    return f'class("{side}", \\{bracket})' if bracket else '""'


def literal(text: str) -> str:
    """One printable line as a string in Typst's code."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def typst_formula(latex: str) -> str:
    """Typst maths source, without the dollar signs."""
    return source(parse(latex))
