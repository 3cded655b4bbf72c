"""Where a formula on one line needs parentheses that it does not need when fractions are stacked."""

from toukei.formula.nodes import (
    Accent,
    Atom,
    Brackets,
    Choose,
    Frac,
    Node,
    Nodes,
    Root,
    SubSup,
    ends_operand,
    is_atom,
    is_function_call,
    starts_operand,
    without_spaces,
)

_OPERATOR_KINDS = frozenset(["binary", "relation", "punctuation", "big", "function"])


def is_ambiguous_between(before: Node | None, node: Frac | Root, after: Node | None, text: str) -> bool:
    """Whether a neighbour would seem to be part of a fraction or a root that is written as ``text``."""
    followed = after is not None and (starts_operand(after) or after.kind == "postfix")
    if isinstance(node, Frac):
        preceded = before is not None and (ends_operand(before) or before.kind == "function")
        return followed or preceded or is_atom(before, "/", "÷") or is_atom(after, "/", "÷")
    # A raised index would read as the power of what stands before it.
    preceded = bool(node.index) and before is not None and ends_operand(before)
    return preceded or ((followed or is_atom(after, "/")) and not text.endswith(")"))


def is_single_symbol(nodes: Nodes) -> bool:
    """Whether ``nodes`` are one number, letter or pair of brackets, with no power."""
    nodes = without_spaces(nodes)
    return len(nodes) == 1 and _is_symbol(nodes[0])


def is_single_factor(nodes: Nodes) -> bool:
    """Whether ``nodes`` can follow a slash without parentheses."""
    nodes = without_spaces(nodes)
    if len(nodes) == 1:
        return _is_factor(nodes[0])
    if len(nodes) == 2 and is_atom(nodes[1], "!"):
        return _is_symbol(nodes[0])
    return is_function_call(nodes)


def is_simple_product(nodes: Nodes) -> bool:
    """Whether ``nodes`` can come before a slash without parentheses."""
    nodes = without_spaces(nodes)
    if len(nodes) > 1 and is_atom(nodes[0], "−"):
        nodes = nodes[1:]
    if nodes and isinstance(nodes[-1], Root) and is_single_symbol(nodes[-1].body):
        return False  # √a/b could be read as √(a/b)
    for node in nodes:
        if node.kind in _OPERATOR_KINDS or not _is_factor(node):
            return is_function_call(nodes)
    return True


def _is_symbol(node: Node) -> bool:
    if isinstance(node, Atom):
        return node.kind != "text" or node.text.isalpha()
    if isinstance(node, SubSup):
        return not node.sup and _is_symbol(node.base)
    if isinstance(node, Brackets):
        return bool(node.left and node.right)
    return isinstance(node, Accent)


def _is_factor(node: Node) -> bool:
    if isinstance(node, SubSup):
        return _is_symbol(node.base)
    return isinstance(node, (Root, Choose)) or _is_symbol(node)
