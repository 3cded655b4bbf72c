"""A parsed formula: a row of nodes, as they stand on the page. Braces that only group leave no trace."""

from typing import Literal, TypeAlias, TypeGuard

from msgspec import Struct

Kind: TypeAlias = Literal[
    "number",
    "letter",  # a variable, in italics
    "name",  # an upright variable: \mathrm{SE}
    "text",
    "function",
    "big",  # takes limits: ∑, lim
    "binary",
    "relation",
    "punctuation",
    "postfix",
    "ordinary",
    "space",
    "open",  # this and the next two are brackets without a partner
    "close",
    "bar",
]


class Atom(Struct, frozen=True):
    """A number, a word or one symbol."""

    kind: Kind
    text: str


class Frac(Struct, frozen=True):
    """A fraction."""

    top: "Row"
    bottom: "Row"


class Root(Struct, frozen=True):
    """A root; a square root has no index."""

    body: "Row"
    index: "Row" = ()


class Accent(Struct, frozen=True):
    """A hat, bar or tilde."""

    mark: str
    body: "Row"


class Scripts(Struct, frozen=True):
    """A base with a subscript, a superscript or both."""

    base: "Node"
    sub: "Row" = ()
    sup: "Row" = ()


class Fence(Struct, frozen=True):
    """Brackets and what they hold. The bracket of ``\\left.`` is the empty string."""

    left: str
    body: "Row"
    right: str


class Choose(Struct, frozen=True):
    """ₙCₖ or ₙPₖ; ``\\binom`` has no letter."""

    letter: str
    n: "Row"
    k: "Row"


class Cases(Struct, frozen=True):
    """Values, each with its condition."""

    rows: tuple[tuple["Row", "Row"], ...]


Node: TypeAlias = Atom | Frac | Root | Accent | Scripts | Fence | Choose | Cases
Row: TypeAlias = tuple[Node, ...]

EMPTY = Atom("ordinary", "")
"""``{}``, which scripts can hang on."""


def is_atom(node: Node | None, *texts: str) -> TypeGuard[Atom]:
    """Whether ``node`` is one of these symbols, and not text that reads the same."""
    return isinstance(node, Atom) and node.text in texts and node.kind != "text"


def nucleus(node: Node) -> Node:
    """``node`` without its scripts."""
    return node.base if isinstance(node, Scripts) else node


def kind(node: Node) -> str:
    """The kind of an atom, with or without scripts; ``compound`` for all else."""
    core = nucleus(node)
    return core.kind if isinstance(core, Atom) else "compound"


def ends_operand(node: Node) -> bool:
    """Whether a minus sign after ``node`` would subtract."""
    return kind(node) not in ("binary", "relation", "punctuation", "open", "function", "big", "space")


def starts_operand(node: Node) -> bool:
    """Whether ``node`` would multiply what stands before it."""
    return kind(node) not in ("binary", "relation", "punctuation", "close", "postfix", "space", "bar")


def unspaced(row: Row) -> Row:
    """``row`` without its spacing commands."""
    return tuple(node for node in row if kind(node) != "space")


def is_call(row: Row) -> bool:
    """Whether ``row`` is a function and its bracket, such as V(X), and not a product, such as n(n − 1)."""
    if len(row) != 2 or not isinstance(row[1], Fence):
        return False
    return kind(row[0]) in ("function", "name") or is_atom(nucleus(row[0]), *"PEVFfgtΦφϕΓχ")


def is_tall(row: Row) -> bool:
    """Whether brackets around ``row`` have to grow."""
    return any(
        isinstance(core, Frac | Cases)
        or is_atom(core, "∑", "∏", "∫")
        or (isinstance(core, Choose) and not core.letter)
        or (isinstance(core, Fence | Root | Accent) and is_tall(core.body))
        for core in map(nucleus, row)
    )
