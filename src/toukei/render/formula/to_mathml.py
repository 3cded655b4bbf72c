"""A formula as MathML Core, which browsers draw without scripts."""

from html import escape

from toukei.render.formula.nodes import (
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
    is_tall,
    kind,
    nucleus,
)
from toukei.render.formula.symbols import QQUAD, QUAD, SPACE, THIN

_EMS = {THIN: "0.167", SPACE: "0.278", QUAD: "1", QQUAD: "2"}
_THIN = '<mspace width="0.167em"></mspace>'
_MARKS = {"hat": "ˆ", "bar": "¯", "tilde": "˜"}


def element(row: Row) -> str:
    """``row`` as one element."""
    children = []
    after_operand = False
    for i, node in enumerate(row):
        if i and _needs_space(row[i - 1], node):
            children.append(_THIN)
        if is_atom(node, "+", "−", "±", "∓") and not after_operand:
            children.append(f'<mo form="prefix" lspace="0" rspace="0">{node.text}</mo>')
        else:
            children.append(_node(node))
        if kind(node) != "space":
            after_operand = ends_operand(node)
    return children[0] if len(children) == 1 else f"<mrow>{''.join(children)}</mrow>"


def _needs_space(before: Node, node: Node) -> bool:
    if kind(before) == "function":
        return not isinstance(nucleus(node), Fence)
    return kind(node) == "function" and kind(before) in ("number", "letter", "compound")


def _node(node: Node) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Frac(top, bottom):
            return f"<mfrac>{element(top)}{element(bottom)}</mfrac>"
        case Root(body, ()):
            return f"<msqrt>{element(body)}</msqrt>"
        case Root(body, index):
            return f"<mroot>{element(body)}{element(index)}</mroot>"
        case Accent("bar", body) if len(body) != 1 or not isinstance(body[0], Atom):
            # Browsers stretch a bar only with some fonts; a border always spans.
            return f'<mrow style="border-top:1px solid;padding-top:1px">{element(body)}</mrow>'
        case Accent(mark, body):
            return f'<mover accent="true">{element(body)}<mo stretchy="false">{_MARKS[mark]}</mo></mover>'
        case Fence(left, body, right):
            return _fenced(left, element(body), right, is_tall(body))
        case Choose("", n, k):
            return _fenced("(", f'<mfrac linethickness="0">{element(n)}{element(k)}</mfrac>', ")", True)
        case Choose(letter, n, k):
            after, before = f"{element(k)}<mrow></mrow>", f"{element(n)}<mrow></mrow>"
            base = _atom(Atom("name", letter))
            return f"<mmultiscripts>{base}{after}<mprescripts></mprescripts>{before}</mmultiscripts>"
        case Cases(rows):
            cells = ("".join(f'<mtd style="text-align:left">{element(c)}</mtd>' for c in row) for row in rows)
            return _fenced("{", f"<mtable>{''.join(f'<mtr>{row}</mtr>' for row in cells)}</mtable>", "", True)
        case Scripts(base, sub, sup):
            limits = is_atom(base, "∑", "∏", "lim")
            tags = ("munder", "mover", "munderover") if limits else ("msub", "msup", "msubsup")
            tag = tags[2 if sub and sup else 1 if sup else 0]
            return (
                f"<{tag}>{_node(base)}{''.join(element(script) for script in (sub, sup) if script)}</{tag}>"
            )
    raise AssertionError(node)


def _atom(atom: Atom) -> str:
    text = escape(atom.text, quote=False)
    match atom.kind:
        case "number":
            return f"<mn>{text}</mn>"
        case "letter":
            return f"<mi>{text}</mi>"
        case "name" | "function" | "ordinary":
            return f'<mi mathvariant="normal">{text}</mi>'
        case "text":  # ordinary spaces at the ends would be trimmed
            return "<mtext>" + text.replace(" ", "\xa0") + "</mtext>"
        case "space":
            return f'<mspace width="{_EMS[text]}em"></mspace>'
        case "big" if text == "lim":
            return '<mo movablelimits="true" lspace="0" rspace="0.167em">lim</mo>'
    if atom.kind in ("open", "close", "bar", "postfix") or text == "/":
        return f'<mo stretchy="false" lspace="0" rspace="0">{text}</mo>'
    return f"<mo>{text}</mo>"


def _fenced(left: str, inside: str, right: str, stretch: bool) -> str:
    attributes = f'stretchy="{str(stretch).lower()}" lspace="0" rspace="0"'
    opening, closing = (f"<mo {attributes}>{bracket}</mo>" if bracket else "" for bracket in (left, right))
    return f"<mrow>{opening}{inside}{closing}</mrow>"
