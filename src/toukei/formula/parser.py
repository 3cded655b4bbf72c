"""The recursive-descent parser from LaTeX to nodes."""

from functools import lru_cache

from toukei.formula.errors import FormulaError, explain_unexpected
from toukei.formula.grouping import group_nodes, join_letters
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
    children,
)
from toukei.formula.symbols import ACCENTS, BINOMIALS, CHARACTERS, COMMANDS, FRACTIONS
from toukei.formula.tokeniser import read_text_token, tokenise
from toukei.i18n import Message

MAX_DEPTH = 24

_SYMBOLS = COMMANDS | CHARACTERS
_TOO_DEEP = Message("the formula is nested more than {limit} deep: split it", limit=MAX_DEPTH)
_UNCLOSED = {
    "}": Message(r"a {{ is never closed: add }}, or write \{{ to print it"),
    "]": Message("the [ of {command} is never closed: add ]", command=r"\sqrt[n]{…}"),
    "\\right": Message(r"a \left is never closed: add \right) or \right."),
    "\\end{cases}": Message(r"\begin{{cases}} is never closed: add \end{{cases}}"),
}
_END_CASES = "\\end{cases}"


@lru_cache(maxsize=4096)
def parse(latex: str) -> Nodes:
    """The formula's nodes. Raises FormulaError, and nothing else, for what is outside the subset."""
    tokens = tokenise(latex)
    nodes = _Parser(tokens).read_nodes(("",))
    # Brackets nest without recursion in the parser, so the tree is measured too. Each level takes a token.
    if len(tokens) > MAX_DEPTH and _is_too_deep(nodes):
        raise FormulaError(_TOO_DEEP)
    return nodes


class _Parser:
    """The state of one parse: the tokens still to be read, and how deeply they are nested."""

    def __init__(self, tokens: list[str]) -> None:
        # Reversed, so that the next token is the last; "" marks the end.
        self.unread = ["", *reversed(tokens)]
        self.depth = 0

    def read_nodes(self, ends: tuple[str, ...]) -> Nodes:
        """Nodes up to one of ``ends``, which is left unread."""
        nodes: list[Node] = []
        unread = self.unread
        while (token := unread[-1]) not in ends:
            if (atom := _atom_for(token)) and self.depth < MAX_DEPTH:  # most tokens; read_item is slower
                nodes.append(atom)
                unread.pop()
            elif not token:
                raise FormulaError(_UNCLOSED[ends[-1]])
            elif token in ("^", "_"):
                has_base = bool(nodes) and nodes[-1].kind != "space"  # \,_nC_k is {}_nC_k after a space
                nodes.append(self.read_scripts(nodes.pop() if has_base else EMPTY))
            else:
                nodes += self.read_item() or [EMPTY]
        return group_nodes(nodes)

    def read_through(self, end: str) -> Nodes:
        """Nodes up to ``end``, which is read too."""
        nodes = self.read_nodes((end,))
        self.unread.pop()
        return nodes

    def read_scripts(self, base: Node) -> Node:
        found: dict[str, Nodes] = {}
        while self.unread[-1] in ("^", "_"):
            mark = self.unread.pop()
            if mark in found:
                raise FormulaError(
                    Message("two {mark} on one base: add braces, as in x{mark}{{a{mark}b}}", mark=mark)
                )
            found[mark] = self.read_argument(mark)
        sub, sup = found.get("_", ()), found.get("^", ())
        if isinstance(base, SubSup):  # {x_1}^2
            if (sub and base.sub) or (sup and base.sup):
                raise FormulaError(Message("a script on a script reads as one: add brackets, as in (x^2)^3"))
            return SubSup(base.base, sub or base.sub, sup or base.sup)
        return SubSup(base, sub, sup) if sub or sup else base

    def read_argument(self, command: str) -> Nodes:
        token = self.unread[-1]
        if token in ("", "}", "^", "_"):
            raise FormulaError(Message("{command} lacks an argument: give it one in braces", command=command))
        if len(token) > 1 and _is_number(token):
            raise FormulaError(
                Message(
                    "{command} takes only the first digit of {number}: write {{{number}}}",
                    command=command,
                    number=token,
                )
            )
        return self.read_item()

    def read_item(self) -> Nodes:
        """A group in braces, or one symbol, or one command with its arguments."""
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise FormulaError(_TOO_DEEP)
        token = self.unread.pop()
        if token == "{":
            nodes = self.read_through("}")
        elif token == "\\mathrm":
            nodes = join_letters(self.read_argument(token), "name")
        elif token == "\\operatorname":
            nodes = join_letters(self.read_argument(token), "function")
        else:
            nodes = (self.read_node(token),)
        self.depth -= 1
        return nodes

    def read_node(self, token: str) -> Node:
        if atom := _atom_for(token):
            return atom
        if token in FRACTIONS:
            return Frac(*self.read_two_arguments(token))
        if token in BINOMIALS:
            return Choose("", *self.read_two_arguments(token))
        if token in ACCENTS:
            return _put_accent(ACCENTS[token], self.read_argument(token))
        if token == "\\sqrt":
            return self.read_root()
        if token == "\\left":
            left = self.read_bracket(token)
            body = self.read_through("\\right")
            return Brackets(left, body, self.read_bracket("\\right"))
        if token == "\\begin{cases}":
            return self.read_cases()
        if token.startswith("\\text") and token.endswith("}"):
            text = read_text_token(token)
            return COMMANDS["\\%"] if text.strip() in ("%", "％") else Atom("text", text)
        if not token.isascii() and len(token) == 1:  # Japanese needs no \text
            while (
                not self.unread[-1].isascii()
                and len(self.unread[-1]) == 1
                and self.unread[-1] not in _SYMBOLS
            ):
                token += self.unread.pop()
            return Atom("text", token)
        raise FormulaError(explain_unexpected(token))

    def read_two_arguments(self, command: str) -> tuple[Nodes, Nodes]:
        if len(self.unread[-1]) == 2 and self.unread[-1].isdigit():  # \frac12
            self.unread += reversed(self.unread.pop())
        first, second = self.read_argument(command), self.read_argument(command)
        if not first or not second:
            raise FormulaError(
                Message("{command} has an empty argument: fill both pairs of braces", command=command)
            )
        return first, second

    def read_root(self) -> Root:
        index: Nodes = ()
        if self.unread[-1] == "[":
            self.unread.pop()
            index = self.read_through("]")
        return Root(self.read_argument("\\sqrt"), index)

    def read_bracket(self, command: str) -> str:
        token = self.unread.pop()
        if token == ".":
            return ""
        atom = _SYMBOLS.get(token)
        if not atom or atom.kind not in ("open", "close", "bar"):
            raise FormulaError(
                Message(
                    r"{command} needs a bracket after it: one of ( ) [ ] \{{ \}} | or a dot", command=command
                )
            )
        return atom.text

    def read_cases(self) -> Cases:
        rows = []
        end = ""
        while end != _END_CASES:
            value = self.read_nodes(("&", "\\\\", _END_CASES))
            condition: Nodes = ()
            if (end := self.unread.pop()) == "&":
                condition = self.read_nodes(("\\\\", _END_CASES))
                end = self.unread.pop()
            if value or condition:
                rows.append((value, condition))
        if not rows:
            raise FormulaError(Message(r"\begin{{cases}} is empty: write rows as value & condition \\"))
        return Cases(tuple(rows))


@lru_cache(maxsize=4096)
def _atom_for(token: str) -> Atom | None:
    """The atom for a number or a symbol; None for any other token."""
    return Atom("number", token.replace("{,}", ",")) if _is_number(token) else _SYMBOLS.get(token)


def _is_number(token: str) -> bool:
    return "0" <= token[:1] <= "9"


def _put_accent(mark: str, body: Nodes) -> Node:
    """``\\hat{\\beta_1}`` is the same symbol as ``\\hat{\\beta}_1``."""
    match body:
        case (SubSup(Atom() as base, sub, ()),):
            return SubSup(Accent(mark, (base,)), sub)
    return Accent(mark, body)


def _is_too_deep(nodes: Nodes) -> bool:
    level = list(nodes)
    for _ in range(MAX_DEPTH + 1):
        compounds = [node for node in level if not isinstance(node, Atom)]
        if not compounds:
            return False
        level = [child for node in compounds for child in children(node)]
    return True
