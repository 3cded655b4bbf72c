"""What an expression is evaluated in: the values so far, the method of working, and the language."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.rng import Rng
from toukei.i18n import Lang, Message
from toukei.question.blocks import Blocks, InlineContent
from toukei.stats.numbers.exact import LimitError

MAX_ITEMS = 10_000
"""The most values in a list, counting those of the lists inside it."""

LookupMethod: TypeAlias = Literal["written", "lenient", "exact", "tables", "unrounded"]
"""How percentage points and tail areas are found: as the template says; so, but exactly where it leaves the
tables' grid; exactly; or from the tables wherever they reach. "unrounded" is "exact" with `round` leaving
decimals alone, for working a supplied constant afresh, or a z that no table has to be opened for."""


class Scope:
    """The named values that expressions can read, and the settings that they are evaluated with."""

    __slots__ = (
        "can_redraw",
        "characters_printed",
        "depth",
        "lang",
        "method",
        "rng",
        "tables",
        "time_limit",
        "values",
    )

    def __init__(
        self, values: dict[str, Any], rng: Rng, time_limit: TimeLimit, method: LookupMethod = "written"
    ) -> None:
        self.values = values
        self.rng = rng
        self.time_limit = time_limit
        self.method = method
        self.lang: Lang = "ja"
        self.tables: set[str] = set()
        """The printed tables that have been needed."""
        self.can_redraw = True
        """False once the values are final: in a text, or in `toukei calc`."""
        self.depth = 0
        """How many texts are being written inside one another."""
        self.characters_printed = 0
        """How many characters the placeholders of the innermost text have printed."""

    def deeper(self) -> "Scope":
        """The scope of a text inside this one."""
        scope = Scope(self.values, self.rng, self.time_limit, self.method)
        scope.lang, scope.depth, scope.can_redraw = self.lang, self.depth + 1, False
        return scope

    def child(self, values: dict[str, Any], method: LookupMethod | None = None) -> "Scope":
        """A scope with more values, which leaves this one as it is."""
        scope = Scope(self.values | values, self.rng, self.time_limit, method or self.method)
        scope.lang, scope.depth, scope.can_redraw = self.lang, self.depth, self.can_redraw
        if method is None:
            scope.tables = self.tables
        return scope


Evaluator: TypeAlias = Callable[[Scope], Any]


class DeferredText:
    """A text as a value in expressions. It is written out later, once the language is known."""

    def blocks(self, scope: Scope) -> Blocks:
        """The whole text."""
        raise NotImplementedError

    def line(self, scope: Scope) -> InlineContent:
        """The text as one line, for use within another."""
        raise NotImplementedError

    def plain(self, scope: Scope) -> str:
        """The text as one plain line."""
        raise NotImplementedError

    def latex(self, scope: Scope) -> tuple[str, bool]:
        """The text as LaTeX for use inside a formula, and whether a number in it is rounded."""
        raise NotImplementedError


def check_list_size(items: list[Any]) -> list[Any]:
    """``items``, unless they are more than a list may hold."""
    if len(items) <= MAX_ITEMS and list not in map(type, items):
        return items
    count, pending = 0, [(items, 1)]
    while pending:
        inner, depth = pending.pop()
        count += len(inner)
        if count > MAX_ITEMS or depth > 6:
            raise LimitError(
                Message("a list is past the limit of {limit:,} values or 6 levels", limit=MAX_ITEMS)
            )
        if list in map(type, inner):
            pending += [(item, depth + 1) for item in inner if type(item) is list]
    return items
