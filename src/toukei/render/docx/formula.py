"""A formula as Office Math (OMML), which Word's equation editor can change."""

from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from toukei.formula.nodes import (
    EMPTY,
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
from toukei.render.docx.elements import element, text_element
from toukei.render.plain.inline import one_line

_NOTHING = "\u200b"
"""Fills a place that must not be empty: Word shows a dotted box there, and LibreOffice an error."""
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303"}
_UPRIGHT_KINDS = ("name", "text", "function", "big", "space", "open", "close", "bar")
_RESERVED = frozenset('%#&_$?@".')
"""LibreOffice reads these as commands, unless they are marked as ordinary text."""
_SIGNS = ("+", "−", "±", "∓")


@lru_cache(maxsize=4096)
def equation(nodes: Nodes) -> Element:
    """One equation. It is cached, so the caller must not change it."""
    return _holder("m:oMath", nodes)


def _holder(tag: str, nodes: Nodes) -> Element:
    """An element that holds a series of nodes, such as a numerator."""
    return element(tag, *_series(nodes or (EMPTY,)))


def _series(nodes: Nodes) -> Iterator[Element]:
    position, after_operand = 0, False
    while position < len(nodes):
        node, end = nodes[position], position + 1
        is_operator = node.kind in ("binary", "relation")
        if is_operator and not after_operand and not is_atom(node, *_SIGNS):
            yield _atom(EMPTY)
        if node.kind in ("big", "function"):
            end = _end_of_argument(nodes, end)
            yield _operator_with_argument(node, nodes[position + 1 : end])
        else:
            yield from _node(node)
        if is_operator and end == len(nodes):
            yield _atom(EMPTY)
        position, after_operand = end, not is_operator


def _end_of_argument(nodes: Nodes, start: int) -> int:
    """Where the product that a sum or a function applies to ends."""
    end = start
    while end < len(nodes) and (
        starts_operand(nodes[end])
        or nodes[end].kind == "postfix"
        or (end == start and nodes[end].kind == "space")
    ):
        end += 1
    return end


def _operator_with_argument(operator: Node, argument: Nodes) -> Element:
    """A sum, an integral, a limit or a function, with what it applies to."""
    base = without_scripts(operator)
    sub, sup = (operator.sub, operator.sup) if isinstance(operator, SubSup) else ((), ())
    if is_atom(base, "∑", "∏", "∫", "∬"):
        properties = element(
            "m:naryPr",
            element("m:chr", val=base.text),
            element("m:limLoc", val="undOvr" if base.text in "∑∏" else "subSup"),
            None if sub else element("m:subHide", val=1),
            None if sup else element("m:supHide", val=1),
        )
        lower = _holder("m:sub", sub) if sub else element("m:sub")
        upper = _holder("m:sup", sup) if sup else element("m:sup")
        return element("m:nary", properties, lower, upper, _holder("m:e", argument))
    if is_atom(base, "lim") and sub and not sup:
        name = [element("m:limLow", element("m:e", _atom(base)), _holder("m:lim", sub))]
    else:
        name = _node(operator)
    return element("m:func", element("m:fName", *name), _holder("m:e", argument))


def _node(node: Node) -> list[Element]:
    match node:
        case Atom():
            return [_atom(node)]
        case Frac(top, bottom):
            return [element("m:f", _holder("m:num", top), _holder("m:den", bottom))]
        case Root(body, ()):
            hidden = element("m:radPr", element("m:degHide", val=1))
            return [element("m:rad", hidden, element("m:deg"), _holder("m:e", body))]
        case Root(body, index):
            return [element("m:rad", _holder("m:deg", index), _holder("m:e", body))]
        case Accent("bar", body):
            return [element("m:bar", element("m:barPr", element("m:pos", val="top")), _holder("m:e", body))]
        case Accent(mark, body):
            properties = element("m:accPr", element("m:chr", val=_ACCENTS[mark]))
            return [element("m:acc", properties, _holder("m:e", body))]
        case Brackets(left, body, right):
            return [_brackets(left, _holder("m:e", body), right)]
        case Choose("", n, k):
            no_bar = element("m:fPr", element("m:type", val="noBar"))
            stack = element("m:f", no_bar, _holder("m:num", n), _holder("m:den", k))
            return [_brackets("(", element("m:e", stack), ")")]
        case Choose(letter, n, k):
            return _node(SubSup(EMPTY, n)) + _node(SubSup(Atom("name", letter), k))
        case Cases(rows):
            return [_brackets("{", element("m:e", _left_aligned_matrix(rows)), "")]
        case SubSup(base, sub, sup):
            # An operator cannot stand alone, so with scripts it is set as text.
            is_operator = isinstance(base, Atom) and not ends_operand(base)
            inside = _node(Atom("name", base.text) if isinstance(base, Atom) and is_operator else base)
            return [
                element(
                    "m:sSubSup" if sub and sup else "m:sSub" if sub else "m:sSup",
                    element("m:e", *inside),
                    _holder("m:sub", sub) if sub else None,
                    _holder("m:sup", sup) if sup or not sub else None,
                )
            ]
    raise AssertionError(node)


@lru_cache(maxsize=4096)
def _atom(atom: Atom) -> Element:
    text = one_line(atom.text) or _NOTHING
    is_text = atom.kind in _UPRIGHT_KINDS or text in _RESERVED or text == _NOTHING
    return element("m:r", element("m:rPr", element("m:nor")) if is_text else None, text_element("m:t", text))


def _brackets(left: str, inside: Element, right: str) -> Element:
    return element(
        "m:d", element("m:dPr", element("m:begChr", val=left), element("m:endChr", val=right)), inside
    )


def _left_aligned_matrix(rows: tuple[tuple[Nodes, Nodes], ...]) -> Element:
    columns = element("m:mcPr", element("m:count", val=2), element("m:mcJc", val="left"))
    return element(
        "m:m",
        element("m:mPr", element("m:mcs", element("m:mc", columns))),
        *(element("m:mr", *(_holder("m:e", cell) for cell in row)) for row in rows),
    )
