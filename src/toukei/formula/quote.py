"""Nodes written back as short LaTeX, to quote part of a formula to its author or to name a symbol."""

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
)


def quote(nodes: Nodes) -> str:
    r"""Commands for structure and characters for symbols. Fonts and the sizes of brackets are left out.

    >>> from toukei.formula import parse
    >>> print(quote(parse(r"\mathrm{SE}(\hat p)\approx-2\times\left(\dfrac13\right)^2")))
    SE(\hat{p}) ≈ −2 × (\frac{1}{3})^{2}
    """
    text = ""
    after_operand = False
    for node in nodes:
        is_operator = node.kind == "binary" and after_operand and not is_atom(node, "/")
        before = " " if is_operator or node.kind == "relation" else ""
        after = " " if node.kind in ("punctuation", "function", "big") else before
        text += before + _quote_node(node) + after
        if node.kind != "space":
            after_operand = ends_operand(node)
    return " ".join(text.split())


def _quote_node(node: Node) -> str:
    match node:
        case Atom(_, text):
            return text
        case Frac(top, bottom):
            return "\\frac" + _in_braces(top) + _in_braces(bottom)
        case Root(body, index):
            return "\\sqrt" + (f"[{quote(index)}]" if index else "") + _in_braces(body)
        case Accent(mark, body):
            return "\\" + mark + _in_braces(body)
        case SubSup(base, sub, sup):
            text = _quote_node(base) + ("_" + _in_braces(sub) if sub else "")
            return text + ("^" + _in_braces(sup) if sup else "")
        case Brackets(left, body, right):
            return left + quote(body) + right
        case Choose("", n, k):
            return "\\binom" + _in_braces(n) + _in_braces(k)
        case Choose(letter, n, k):
            return "{}_" + _in_braces(n) + letter + "_" + _in_braces(k)
        case Cases(rows):
            lines = r" \\ ".join(f"{quote(value)} & {quote(condition)}" for value, condition in rows)
            return r"\begin{cases} " + lines + r" \end{cases}"
    raise AssertionError(node)


def _in_braces(nodes: Nodes) -> str:
    return "{" + quote(nodes) + "}"
