"""The structure that LaTeX leaves to the eye: which brackets pair up, and which letters belong together."""

from toukei.formula.nodes import (
    EMPTY,
    Atom,
    Brackets,
    Choose,
    Kind,
    Node,
    Nodes,
    SubSup,
    ends_operand,
    without_scripts,
)

_GIVEN = Atom("relation", "∣")


def group_nodes(nodes: list[Node]) -> Nodes:
    """``nodes`` with each pair of brackets, and each ``{}_nC_k``, made into one node."""
    result: list[Node] = []
    opened: list[int] = []  # where the brackets that are still open stand in the result
    has_bars = False
    for node in nodes:
        kind = node.kind
        has_bars |= kind == "bar"
        if kind == "close" and opened:
            start = opened.pop()
            body = result[start + 1 :]
            inside = _pair_bars(body, in_brackets=True) if has_bars else tuple(body)
            result[start:] = [_enclose(result[start], inside, node)]
        elif isinstance(node, SubSup):
            if result and (choose := _as_choose(result[-1], node)):
                result[-1] = choose
            else:
                result.append(node)
        elif node is not EMPTY:
            if kind == "open":
                opened.append(len(result))
            result.append(node)
    return _pair_bars(result, in_brackets=False) if has_bars else tuple(result)


def _pair_bars(nodes: list[Node], *, in_brackets: bool) -> Nodes:
    """Pair the bars of |x|. One that is left over in brackets is the 'given' of P(A|B)."""
    result: list[Node] = []
    opened: list[int] = []
    for node in nodes:
        if node.kind != "bar":
            result.append(node)
        elif (
            opened
            and opened[-1] < len(result) - 1
            and (ends_operand(result[-1]) or result[-1].kind == "space")
        ):
            start = opened.pop()
            result[start:] = [_enclose(result[start], tuple(result[start + 1 :]), node)]
        else:
            if isinstance(node, Atom):
                opened.append(len(result))
            result.append(node)
    if in_brackets and len(opened) == 1:
        result[opened[0]] = _GIVEN
    return tuple(result)


def _enclose(left: Node, body: Nodes, right: Node) -> Node:
    """``body`` between two brackets. The scripts of the closing bracket belong to the whole."""
    if isinstance(right, SubSup):
        return SubSup(_enclose(left, body, right.base), right.sub, right.sup)
    assert isinstance(left, Atom) and isinstance(right, Atom)
    return Brackets(left.text, body, right.text)


def _as_choose(before: Node, node: SubSup) -> Choose | None:
    """The two nodes as one, if they are ``{}_n`` and ``C_k`` or ``P_k``."""
    if isinstance(before, SubSup):
        match before, node:
            case SubSup(Atom(_, ""), n, ()), SubSup(Atom(_, "C" | "P" as letter), k, ()):
                return Choose(letter, n, k)
    return None


def join_letters(nodes: Nodes, kind: Kind) -> Nodes:
    """``nodes`` with each run of letters as one upright word of this kind."""
    result: list[Node] = []
    for node in nodes:
        base = without_scripts(node)
        if isinstance(base, Atom) and base.kind == "letter":
            last = result[-1] if result else None
            start = ""
            if isinstance(last, Atom) and last.kind == kind:
                start = last.text
                result.pop()
            word = Atom(kind, start + base.text)
            node = SubSup(word, node.sub, node.sup) if isinstance(node, SubSup) else word
        result.append(node)
    return tuple(result)
