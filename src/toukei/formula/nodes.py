"""The syntax tree of a formula.

Nodes stand side by side as they do on the page: ``1 + 2`` is three atoms, not a sum. Braces that only group
leave no node. Every node is immutable, so a parsed formula can be cached and shared between threads.
"""

from typing import ClassVar, Literal, TypeAlias, TypeGuard

from msgspec import Struct

Kind: TypeAlias = Literal[
    "number",
    "letter",  # a variable, in italics
    "name",  # an upright variable: \mathrm{SE}
    "text",
    "function",
    "big",  # an operator that takes limits: ∑, lim
    "binary",
    "relation",
    "punctuation",
    "postfix",
    "ordinary",
    "space",
    "open",  # this and the next two are brackets without a partner
    "close",
    "bar",
    "compound",  # not an atom
]


class Atom(Struct, frozen=True):
    """A number, a word or one symbol."""

    kind: Kind
    text: str


class _CompoundNode(Struct, frozen=True, cache_hash=True):
    """A node that holds other nodes."""

    kind: ClassVar[Kind] = "compound"


class Frac(_CompoundNode, frozen=True):
    """A fraction."""

    top: "Nodes"
    bottom: "Nodes"


class Root(_CompoundNode, frozen=True):
    """A root; a square root has no index."""

    body: "Nodes"
    index: "Nodes" = ()


class Accent(_CompoundNode, frozen=True):
    """A hat, bar or tilde, and what stands under it."""

    mark: str
    body: "Nodes"


class Brackets(_CompoundNode, frozen=True):
    """A pair of brackets and what they hold. The bracket of ``\\left.`` is the empty string."""

    left: str
    body: "Nodes"
    right: str


class Choose(_CompoundNode, frozen=True):
    """A count of combinations or permutations: ₙCₖ, ₙPₖ or, with no letter, ``\\binom``."""

    letter: str
    n: "Nodes"
    k: "Nodes"


class Cases(_CompoundNode, frozen=True):
    """A definition by cases: rows of a value and its condition."""

    rows: tuple[tuple["Nodes", "Nodes"], ...]


class SubSup(Struct, frozen=True, cache_hash=True):
    """A base with scripts: a subscript, a superscript or both."""

    base: "Node"
    sub: "Nodes" = ()
    sup: "Nodes" = ()

    @property
    def kind(self) -> Kind:
        """The kind of its base: x² is a letter, as x is."""
        return self.base.kind


Node: TypeAlias = Atom | Frac | Root | Accent | Brackets | Choose | Cases | SubSup
Nodes: TypeAlias = tuple[Node, ...]
"""A whole formula, or a part such as a numerator, from left to right."""

EMPTY = Atom("ordinary", "")
"""``{}``, which scripts can hang on."""


def is_atom(node: Node | None, *texts: str) -> TypeGuard[Atom]:
    """Whether ``node`` is one of these symbols, and not text that reads the same."""
    return isinstance(node, Atom) and node.text in texts and node.kind != "text"


def children(node: Node) -> Nodes:
    """All the nodes directly inside ``node``."""
    match node:
        case SubSup(base, sub, sup):
            return (base, *sub, *sup)
        case Frac(first, second) | Root(first, second) | Choose(_, first, second):
            return first + second
        case Brackets(_, body, _) | Accent(_, body):
            return body
        case Cases(rows):
            return tuple(child for value, condition in rows for child in value + condition)
    return ()


def without_scripts(node: Node) -> Node:
    """``node`` without its subscript and superscript."""
    return node.base if isinstance(node, SubSup) else node


def without_spaces(nodes: Nodes) -> Nodes:
    """``nodes`` without their spacing commands."""
    return tuple([node for node in nodes if node.kind != "space"])


def ends_operand(node: Node) -> bool:
    """Whether a minus sign after ``node`` would subtract."""
    return node.kind not in {"binary", "relation", "punctuation", "open", "function", "big", "space"}


def starts_operand(node: Node) -> bool:
    """Whether ``node`` would multiply what stands before it."""
    return node.kind not in {"binary", "relation", "punctuation", "close", "postfix", "space", "bar"}


def is_function_call(nodes: Nodes) -> bool:
    """Whether ``nodes`` are a call, such as V(X), and not a product, such as n(n − 1)."""
    if len(nodes) != 2 or not isinstance(nodes[1], Brackets):
        return False
    return nodes[0].kind in ("function", "name") or is_atom(without_scripts(nodes[0]), *"PEVFfgtΦφϕΓχ")


def is_tall(nodes: Nodes) -> bool:
    """Whether brackets around ``nodes`` have to grow."""
    return any(
        isinstance(base, Frac | Cases)
        or is_atom(base, "∑", "∏", "∫")
        or (isinstance(base, Choose) and not base.letter)
        or (isinstance(base, Brackets | Root | Accent) and is_tall(base.body))
        for base in map(without_scripts, nodes)
    )
