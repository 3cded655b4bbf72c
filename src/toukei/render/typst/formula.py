"""A formula as Typst maths source. Words are string literals and symbols are escaped, so nothing can run."""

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
    is_atom,
    is_tall,
)
from toukei.formula.symbols import QQUAD, QUAD, SPACE, THIN

_SYMBOL_NAMES = {THIN: "thin", SPACE: "thick", QUAD: "quad", QQUAD: "wide", "·": "dot.op"}


def typst_formula(latex: str) -> str:
    """Typst maths source, without the dollar signs."""
    return _nodes_typst(parse(latex))


def _nodes_typst(nodes: Nodes) -> str:
    text = ""
    for i, node in enumerate(nodes):
        if is_atom(node, "′") and i and (nodes[i - 1].kind == "letter" or text.endswith("'")):
            text += "'"
        else:
            piece = _node_typst(node)
            # Typst prints a space that stands beside a string.
            text += piece if not text or text.endswith('"') or piece.startswith('"') else " " + piece
    return text or '""'


@lru_cache(maxsize=4096)
def _node_typst(node: Node) -> str:
    match node:
        case Atom():
            return _atom_typst(node)
        case Frac(top, bottom):
            return f"frac({_nodes_typst(top)}, {_nodes_typst(bottom)})"
        case Root(body, ()):
            return f"sqrt({_nodes_typst(body)})"
        case Root(body, index):
            return f"root({_nodes_typst(index)}, {_nodes_typst(body)})"
        case Accent("bar", body):
            return f"overline({_nodes_typst(body)})"
        case Accent(mark, body):
            return f"{mark}({_nodes_typst(body)})"
        case Brackets(left, body, right):
            inside = (
                f"{_bracket_typst(left, 'opening')} {_nodes_typst(body)} {_bracket_typst(right, 'closing')}"
            )
            return f"lr({inside})" if is_tall(body) else f"lr({inside}, size: #1em)"
        case Choose("", n, k):
            return f"binom({_nodes_typst(n)}, {_nodes_typst(k)})"
        case Choose(letter, n, k):
            return f"attach(upright({letter}), bl: {_nodes_typst(n)}, br: {_nodes_typst(k)})"
        case Cases(rows):
            cases = (f"{_nodes_typst(value)} & quad {_nodes_typst(condition)}" for value, condition in rows)
            return f"cases({', '.join(cases)})"
        case SubSup(base, sub, sup):
            below, above = (
                f", {place}: {_nodes_typst(nodes)}" if nodes else ""
                for place, nodes in (("b", sub), ("t", sup))
            )
            return f"attach({_node_typst(base)}{below}{above})"
    raise AssertionError(node)


def _atom_typst(atom: Atom) -> str:
    text = atom.text
    if atom.kind == "letter" or (atom.kind == "number" and "," not in text):
        return text
    if atom.kind in ("text", "name", "number") or not text:
        return quote_string(text)
    if atom.kind == "function" or text == "lim":
        return "lim" if text == "lim" else f"op({quote_string(text)})"
    if text in _SYMBOL_NAMES:
        return _SYMBOL_NAMES[text]
    if text in "/|%":
        return f'class("normal", \\{text})'
    return "\\" + text if text.isascii() or atom.kind in ("open", "close") else text


def _bracket_typst(bracket: str, side: str) -> str:
    return f'class("{side}", \\{bracket})' if bracket else '""'


def quote_string(text: str) -> str:
    """One printable line as a string in Typst's code."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
