"""Estimates a formula's width, and cuts one that is wider than a line, which LibreOffice would not wrap."""

from functools import lru_cache

from rich.cells import cell_len

from toukei.formula.nodes import Atom, Cases, Frac, Node, Nodes, SubSup, children

_SIZE = 12
"""In points. LibreOffice can set equations as large as this, whatever the size of the text around them."""


def formula_width(nodes: Nodes) -> float:
    """The estimated width in points."""
    return _SIZE * _series_width(nodes)


def split_to_fit(nodes: Nodes, room: float) -> list[Nodes]:
    """The formula cut before relations, or else signs, into pieces that fit ``room`` points if they can."""
    pieces = []
    while formula_width(nodes) > room:
        places = [i for i in range(1, len(nodes)) if nodes[i].kind in ("relation", "binary", "space")]
        fitting = [i for i in places if formula_width(nodes[:i]) <= room]
        relations = [i for i in fitting if nodes[i].kind != "binary"]
        if not (choices := relations or fitting or places[:1]):
            break
        pieces.append(nodes[: choices[-1]])
        nodes = nodes[choices[-1] :]
    return [*pieces, nodes]


def _series_width(nodes: Nodes) -> float:
    """As a multiple of the type's size."""
    return sum(map(_node_width, nodes))


@lru_cache(maxsize=4096)
def _node_width(node: Node) -> float:
    match node:
        case Atom("relation" | "binary" | "big", _):
            return 1.1
        case Atom(_, text):
            return 0.56 * cell_len(text)
        case Frac(top, bottom):
            return max(_series_width(top), _series_width(bottom)) + 0.4
        case SubSup(base, sub, sup):
            return _node_width(base) + 0.7 * max(_series_width(sub), _series_width(sup))
        case Cases(rows):
            return sum(max(map(_series_width, column)) + 1 for column in zip(*rows, strict=True))
    return _series_width(children(node)) + 0.9
