"""Tokens to nodes, by recursive descent."""

from functools import lru_cache

from toukei.formula.errors import FormulaError, explain_unexpected
from toukei.formula.grouping import depth, grouped, upright
from toukei.formula.nodes import (
    EMPTY,
    Accent,
    Atom,
    Cases,
    Choose,
    Fence,
    Frac,
    Node,
    Root,
    Row,
    Scripts,
)
from toukei.formula.symbols import ACCENTS, BINOMIALS, CHARACTERS, COMMANDS, FRACTIONS, IGNORED
from toukei.formula.tokens import MAX_DEPTH, tokens, words
from toukei.i18n import Message

_TOO_DEEP = Message("the formula is nested more than {limit} deep: split it", limit=MAX_DEPTH)
_UNCLOSED = {
    "}": Message(r"a {{ is never closed: add }}, or write \{{ to print it"),
    "]": Message("the [ of {command} is never closed: add ]", command=r"\sqrt[n]{…}"),
    "\\right": Message(r"a \left is never closed: add \right) or \right."),
    "\\end{cases}": Message(r"\begin{{cases}} is never closed: add \end{{cases}}"),
}
_END_CASES = "\\end{cases}"


@lru_cache(maxsize=4096)
def parse(latex: str) -> Row:
    """The formula's nodes. Raises FormulaError, and nothing else, for what is outside the subset."""
    row = _Parser(latex).row(("",))
    if depth(row, MAX_DEPTH) > MAX_DEPTH:
        raise FormulaError(_TOO_DEEP)
    return row


class _Parser:
    def __init__(self, latex: str) -> None:
        # Reversed, so that the next token is the last; "" marks the end.
        self.rest = ["", *(token for token in reversed(tokens(latex)) if token not in IGNORED)]
        self.depth = 0

    def row(self, ends: tuple[str, ...]) -> Row:
        """Nodes up to one of ``ends``, which is left unread."""
        nodes: list[Node] = []
        while (token := self.rest[-1]) not in ends:
            if not token:
                raise FormulaError(_UNCLOSED[ends[-1]])
            if token in ("^", "_"):
                nodes.append(self.scripts(nodes.pop() if nodes else EMPTY))
            else:
                nodes += self.item() or [EMPTY]
        return grouped(nodes)

    def enclosed(self, end: str) -> Row:
        row = self.row((end,))
        self.rest.pop()
        return row

    def scripts(self, base: Node) -> Node:
        found: dict[str, Row] = {}
        while self.rest[-1] in ("^", "_"):
            mark = self.rest.pop()
            if mark in found:
                raise FormulaError(
                    Message("two {mark} on one base: add braces, as in x{mark}{{a{mark}b}}", mark=mark)
                )
            found[mark] = self.argument(mark)
        sub, sup = found.get("_", ()), found.get("^", ())
        if isinstance(base, Scripts):  # {x_1}^2
            if (sub and base.sub) or (sup and base.sup):
                raise FormulaError(Message("a script on a script reads as one: add brackets, as in (x^2)^3"))
            return Scripts(base.base, sub or base.sub, sup or base.sup)
        return Scripts(base, sub, sup) if sub or sup else base

    def argument(self, command: str) -> Row:
        token = self.rest[-1]
        if token in ("", "}", "^", "_"):
            raise FormulaError(Message("{command} lacks an argument: give it one in braces", command=command))
        if _is_number(token) and len(token) > 1:
            raise FormulaError(
                Message(
                    "{command} takes only the first digit of {number}: write {{{number}}}",
                    command=command,
                    number=token,
                )
            )
        return self.item()

    def item(self) -> Row:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise FormulaError(_TOO_DEEP)
        token = self.rest.pop()
        if token == "{":
            row = self.enclosed("}")
        elif token == "\\mathrm":
            row = upright(self.argument(token), "name")
        elif token == "\\operatorname":
            row = upright(self.argument(token), "function")
        else:
            row = (self.node(token),)
        self.depth -= 1
        return row

    def node(self, token: str) -> Node:
        if atom := _symbol(token):
            return atom
        if _is_number(token):
            return Atom("number", token.replace("{,}", ","))
        if token in FRACTIONS:
            return Frac(*self.two_arguments(token))
        if token in BINOMIALS:
            return Choose("", *self.two_arguments(token))
        if token in ACCENTS:
            return _accented(ACCENTS[token], self.argument(token))
        if token == "\\sqrt":
            return self.root()
        if token == "\\left":
            left = self.bracket(token)
            body = self.enclosed("\\right")
            return Fence(left, body, self.bracket("\\right"))
        if token == "\\begin{cases}":
            return self.cases()
        if token.startswith("\\text") and token.endswith("}"):
            text = words(token)
            return COMMANDS["\\%"] if text.strip() in ("%", "％") else Atom("text", text)
        if not token.isascii() and len(token) == 1:
            while not self.rest[-1].isascii() and len(self.rest[-1]) == 1 and not _symbol(self.rest[-1]):
                token += self.rest.pop()
            return Atom("text", token)
        raise FormulaError(explain_unexpected(token))

    def two_arguments(self, command: str) -> tuple[Row, Row]:
        if len(self.rest[-1]) == 2 and self.rest[-1].isdigit():  # \frac12
            self.rest += reversed(self.rest.pop())
        first, second = self.argument(command), self.argument(command)
        if not first or not second:
            raise FormulaError(
                Message("{command} has an empty argument: fill both pairs of braces", command=command)
            )
        return first, second

    def root(self) -> Root:
        index: Row = ()
        if self.rest[-1] == "[":
            self.rest.pop()
            index = self.enclosed("]")
        return Root(self.argument("\\sqrt"), index)

    def bracket(self, command: str) -> str:
        token = self.rest.pop()
        if token == ".":
            return ""
        atom = _symbol(token)
        if not atom or atom.kind not in ("open", "close", "bar"):
            raise FormulaError(
                Message(
                    r"{command} needs a bracket after it: one of ( ) [ ] \{{ \}} | or a dot", command=command
                )
            )
        return atom.text

    def cases(self) -> Cases:
        rows = []
        end = ""
        while end != _END_CASES:
            value = self.row(("&", "\\\\", _END_CASES))
            condition: Row = ()
            if (end := self.rest.pop()) == "&":
                condition = self.row(("\\\\", _END_CASES))
                end = self.rest.pop()
            if value or condition:
                rows.append((value, condition))
        if not rows:
            raise FormulaError(Message(r"\begin{{cases}} is empty: write rows as value & condition \\"))
        return Cases(tuple(rows))


def _symbol(token: str) -> Atom | None:
    return CHARACTERS.get(token) or COMMANDS.get(token)


def _is_number(token: str) -> bool:
    return "0" <= token[:1] <= "9"


def _accented(mark: str, body: Row) -> Node:
    """``\\hat{\\beta_1}`` is the same symbol as ``\\hat{\\beta}_1``."""
    match body:
        case (Scripts(Atom() as base, sub, ()),):
            return Scripts(Accent(mark, (base,)), sub)
    return Accent(mark, body)
