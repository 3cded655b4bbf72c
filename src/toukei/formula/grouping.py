"""The structure that LaTeX leaves to the eye: which brackets pair up, and which letters belong together."""

from toukei.formula.nodes import (
    EMPTY,
    Accent,
    Atom,
    Cases,
    Choose,
    Fence,
    Frac,
    Kind,
    Node,
    Root,
    Row,
    Scripts,
    ends_operand,
    kind,
    nucleus,
)

_GIVEN = Atom("relation", "∣")


def grouped(nodes: list[Node]) -> Row:
    """``nodes`` with bracket pairs as Fences and ``{}_nC_k`` as Choose."""
    row: list[Node] = []
    opened: list[int] = []
    for node in nodes:
        core = nucleus(node)
        if not isinstance(core, Atom):
            row.append(node)
        elif core.kind == "close" and opened:
            start = opened.pop()
            row[start:] = [_fenced(row[start], _with_bars(row[start + 1 :], inside=True), node)]
        elif row and (choose := _choose(row[-1], node)):
            row[-1] = choose
        elif node != EMPTY:
            if node is core and core.kind == "open":
                opened.append(len(row))
            row.append(node)
    return _with_bars(row, inside=False)


def _with_bars(nodes: list[Node], inside: bool) -> Row:
    """Pair the bars of |x|. One left over ``inside`` brackets is the 'given' of P(A|B)."""
    row: list[Node] = []
    opened: list[int] = []
    for node in nodes:
        if kind(node) != "bar":
            row.append(node)
        elif opened and opened[-1] < len(row) - 1 and (ends_operand(row[-1]) or kind(row[-1]) == "space"):
            start = opened.pop()
            row[start:] = [_fenced(row[start], tuple(row[start + 1 :]), node)]
        else:
            if isinstance(node, Atom):
                opened.append(len(row))
            row.append(node)
    if inside and len(opened) == 1:
        row[opened[0]] = _GIVEN
    return tuple(row)


def _fenced(left: Node, body: Row, right: Node) -> Node:
    """The scripts of the closing bracket belong to the whole."""
    if isinstance(right, Scripts):
        return Scripts(_fenced(left, body, right.base), right.sub, right.sup)
    assert isinstance(left, Atom) and isinstance(right, Atom)
    return Fence(left.text, body, right.text)


def _choose(before: Node, node: Node) -> Choose | None:
    match before, node:
        case Scripts(Atom(_, ""), n, ()), Scripts(Atom(_, "C" | "P" as letter), k, ()):
            return Choose(letter, n, k)
    return None


def upright(row: Row, as_kind: Kind) -> Row:
    """``row`` with each run of letters as one upright word."""
    out: list[Node] = []
    for node in row:
        core = nucleus(node)
        if isinstance(core, Atom) and core.kind == "letter":
            last = out[-1] if out else None
            start = ""
            if isinstance(last, Atom) and last.kind == as_kind:
                start = last.text
                out.pop()
            word = Atom(as_kind, start + core.text)
            node = Scripts(word, node.sub, node.sup) if isinstance(node, Scripts) else word
        out.append(node)
    return tuple(out)


def depth(row: Row, limit: int) -> int:
    """How deeply ``row`` nests, counted no further than one past ``limit``."""
    rows = [row]
    for level in range(limit + 1):
        rows = [inner for outer in rows for node in outer for inner in _rows(node)]
        if not rows:
            return level
    return limit + 1


def _rows(node: Node) -> tuple[Row, ...]:
    match node:
        case Frac(a, b) | Root(a, b) | Choose(_, a, b):
            return a, b
        case Accent(_, body) | Fence(_, body, _):
            return (body,)
        case Scripts(base, sub, sup):
            return (base,), sub, sup
        case Cases(rows):
            return tuple(cell for cells in rows for cell in cells)
    return ()
