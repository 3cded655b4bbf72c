"""A formula as HTML spans, laid out by ``FORMULA_STYLE``.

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
from toukei.formula.symbols import QQUAD, QUAD
from toukei.formula.shapes import once_for_each_shape

FORMULA_STYLE = """
.tk-math{font-family:"Times New Roman",Times,"Noto Serif",serif;font-size:1.12em;
  font-weight:400;line-height:1.2}
.tk-math .run{white-space:nowrap}
.tk-math .clause{display:inline-block}
.tk-math i{padding-right:.05em}
.tk-math .relation{margin:0 .28em}
.tk-math .binary{margin:0 .2em}
.tk-math .punctuation{margin-right:.25em}
.tk-math .function{margin:0 .12em}
.tk-math .big{font-size:1.25em;margin-right:.08em;line-height:1}
.tk-math .text{font-size:.88em;white-space:pre}
.tk-math sub,.tk-math sup,.tk-math .both{font-size:.72em;line-height:1;position:static}
.tk-math sub{vertical-align:-.28em}
.tk-math sup{vertical-align:.55em}
.tk-math .both{display:inline-flex;flex-direction:column;text-align:left;vertical-align:.62em}
.tk-math .tall+sup{vertical-align:1.4em}
.tk-math .tall+.both{vertical-align:1.4em;gap:1.6em}
.tk-math .tall+sub{vertical-align:-1.1em}
.tk-math :is(sub,sup,.both) :is(.relation,.binary){margin:0 .05em}
.tk-math .frac{display:inline-block;vertical-align:.24em;text-align:center;line-height:0;margin:.1em .12em}
.tk-math .frac>span{display:block;line-height:1.2;padding:0 .12em .06em}
.tk-math .frac>span+span{display:inline-flex;flex-direction:column;width:100%;padding:0}
.tk-math .frac>span+span::before{content:"";border-top:1px solid;margin-bottom:.1em}
.tk-math .frac>span+span>span{padding:0 .12em}
.tk-math .open>span+span::before{border-color:transparent}
.tk-math .root,.tk-math .tall,.tk-math .accent,.tk-math .over{display:inline-block;position:relative}
.tk-math .root{margin:.1em .08em 0;padding-left:.65em}
.tk-math sup.index{font-size:.6em;margin:0 -.7em 0 .4em;vertical-align:.8em}
.tk-math .over{border-top:1px solid;padding:0 .08em}
.tk-math .tall{padding:0 .5em;margin:.08em 0}
.tk-math svg{position:absolute;left:0;top:0;height:100%;width:.45em;overflow:visible;max-width:none}
.tk-math path{fill:none;stroke:currentColor;stroke-width:1.1px;vector-effect:non-scaling-stroke}
.tk-math .root>svg{width:.65em;top:.5px}
.tk-math svg.right{left:auto;right:0;transform:scaleX(-1)}
.tk-math svg.mirrored{transform:scaleX(-1)}
.tk-math svg.unmirrored{transform:none}
.tk-math .accent>svg{left:calc(50% - .12em);top:-.06em;width:.38em;height:.16em}
.tk-math .accent.low>svg{left:calc(50% - .17em);top:.15em}
.tk-math .cases{display:inline-grid;grid-template-columns:auto auto;gap:.2em 1em;vertical-align:middle;
  align-items:baseline;text-align:left}
"""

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
