"""A formula as HTML spans, laid out by ``styles/formula.css``.

MathML stretches roots and brackets only where a maths font is installed, and never wraps on a phone. Here
they are small drawings, and a formula may break before a relation or an operator.
"""

from functools import lru_cache
from html import escape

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
    is_tall,
    without_scripts,
)
from toukei.formula.shapes import once_for_each_shape
from toukei.formula.symbols import QQUAD, QUAD

_OUTLINES = {
    "√": "M0 6.3L2 5.6L5 10L10 0",
    "hat": "M0 10L5 0L10 10",
    "bar": "M-1 7H11",
    "tilde": "M0 9C3 -5 7 15 10 1",
    **dict.fromkeys("()", "M9 0Q-3 5 9 10"),
    **dict.fromkeys("[]", "M9 0H3V10H9"),
    **dict.fromkeys("{}", "M9 0Q5 0 5 1V4Q5 5 1 5Q5 5 5 6V9Q5 10 9 10"),
    **dict.fromkeys("⌊⌋", "M3 0V10H9"),
    **dict.fromkeys("⌈⌉", "M9 0H3V10"),
    "|": "M5 0V10",
}
_SHORT_LETTERS = frozenset("acegmnopqrsuvwxyzαγεϵηικμνπρστυφχω")


@once_for_each_shape
def html_formula(latex: str) -> str:
    """The formula as a series of spans, between which a line may break: at a wide space before any other."""
    clauses: list[Nodes] = [()]
    for node in parse(latex):
        clauses[-1] += (node,)
        if isinstance(node, Atom) and node.kind == "space" and node.text in (QUAD, QQUAD):
            clauses.append(())
    if len(clauses) == 1:
        return _runs_html(clauses[0])
    return "".join([f'<span class="clause">{_runs_html(clause)}</span>' for clause in clauses if clause])


def _runs_html(nodes: Nodes) -> str:
    runs = "".join(
        f'</span><wbr><span class="run">{piece}' if may_break else piece
        for piece, may_break in _pieces(nodes)
    )
    return f'<span class="run">{runs}</span>'


def _pieces(nodes: Nodes) -> list[tuple[str, bool]]:
    """Each node's HTML, and whether a line may break before it."""
    pieces = []
    after_operand = False
    for node in nodes:
        if isinstance(node, Atom) and node.kind == "binary" and (not after_operand or node.text == "/"):
            pieces.append((escape(node.text), False))  # A sign or a slash has no space around it.
        else:
            pieces.append((_node_html(node), bool(pieces) and node.kind in ("relation", "binary", "space")))
        if node.kind != "space":
            after_operand = ends_operand(node)
    return pieces


def _nodes_html(nodes: Nodes) -> str:
    return "".join([piece for piece, _ in _pieces(nodes)])


@lru_cache(maxsize=4096)
def _node_html(node: Node) -> str:
    match node:
        case Atom("letter", text):
            return f"<i>{text}</i>"
        case Atom("relation" | "binary" | "punctuation" | "function" | "text" as role, text):
            return f'<span class="{role}">{escape(text)}</span>'
        case Atom("big", text):
            return f'<span class="{"function" if text == "lim" else "big"}">{text}</span>'
        case Atom(_, text):
            return escape(text)
        case Frac(top, bottom):
            return _fraction_html("frac", top, bottom)
        case Root(body, index):
            root = (
                f'<span class="root">{_outline_svg("√")}<span class="over">{_nodes_html(body)}</span></span>'
            )
            return f'<sup class="index">{_nodes_html(index)}</sup>{root}' if index else root
        case Accent("bar", body) if len(body) != 1 or body[0].kind != "letter":
            return f'<span class="over">{_nodes_html(body)}</span>'
        case Accent(mark, body):
            low = (
                len(body) == 1
                and isinstance(base := without_scripts(body[0]), Atom)
                and base.text in _SHORT_LETTERS
            )
            return f'<span class="accent{" low" * low}">{_outline_svg(mark)}{_nodes_html(body)}</span>'
        case Brackets(left, body, right):
            return (
                _add_tall_brackets(left, _nodes_html(body), right)
                if is_tall(body)
                else f"{left}{_nodes_html(body)}{right}"
            )
        case Choose("", n, k):
            return _add_tall_brackets("(", _fraction_html("frac open", n, k), ")")
        case Choose(letter, n, k):
            return f"<sub>{_nodes_html(n)}</sub>{letter}<sub>{_nodes_html(k)}</sub>"
        case Cases(rows):
            cells = "".join(f"<span>{_nodes_html(cell)}</span>" for row in rows for cell in row)
            return _add_tall_brackets("{", f'<span class="cases">{cells}</span>', "")
        case SubSup(base, sub, sup) if sub and sup:
            scripts = f"<span>{_nodes_html(sup)}</span><span>{_nodes_html(sub)}</span>"
            return f'{_node_html(base)}<span class="both">{scripts}</span>'
        case SubSup(base, sub, sup):
            return _node_html(base) + (
                f"<sub>{_nodes_html(sub)}</sub>" if sub else f"<sup>{_nodes_html(sup)}</sup>"
            )
    raise AssertionError(node)


def _fraction_html(classes: str, top: Nodes, bottom: Nodes) -> str:
    parts = f"<span>{_nodes_html(top)}</span><span><span>{_nodes_html(bottom)}</span></span>"
    return f'<span class="{classes}">{parts}</span>'


def _add_tall_brackets(left: str, inside: str, right: str) -> str:
    # A bracket that faces outwards, as in ]0, 1], is the mirror image of the usual one on its side.
    opening = left and _outline_svg(left, ' class="mirrored"' * (left in ")]}⌋⌉"))
    closing = right and _outline_svg(
        right, ' class="right unmirrored"' if right in "([{⌊⌈" else ' class="right"'
    )
    return f'<span class="tall">{opening}{inside}{closing}</span>'


def _outline_svg(symbol: str, attributes: str = "") -> str:
    path = f'<path d="{_OUTLINES[symbol]}"/>'
    return f'<svg{attributes} viewBox="0 0 10 10" preserveAspectRatio="none">{path}</svg>'
