"""What an expression is evaluated in: the values so far, a way of working, and limits."""

import sys
import time
from collections.abc import Callable
from time import monotonic
from typing import Any, Literal, TypeAlias

from toukei.bank.rng import Rng
from toukei.i18n import Lang
from toukei.stats.numbers.exact import LimitError

MAX_ITEMS = 10_000
"""The most values in a list, counting those of the lists inside it."""
MAX_SECONDS = 1.0
"""Processor time for one question, redraws included; the bank's slowest takes a hundredth of it."""

LookupMethod: TypeAlias = Literal["written", "lenient", "exact", "tables", "unrounded"]
"""How percentage points and tail areas are found: as the template says; so, but exactly where it leaves the
tables' grid; exactly; or from the tables wherever they reach. "unrounded" is "exact" with `round` leaving
decimals alone, for working a supplied constant afresh, or a z that no table has to be opened for."""


_thread_time: Callable[[], float] = getattr(time, "thread_time", monotonic)
"""Time that other threads' work does not add to. A browser's Python lacks it, and has only one thread."""


class TimeLimit:
    """Stops a template that would never finish."""

    def __init__(self) -> None:
        self._restart()

    def _restart(self) -> None:
        self._modules = len(sys.modules)
        self._start = _thread_time()
        self._look_at = monotonic() + MAX_SECONDS

    def nearly_spent(self) -> bool:
        """Whether it is time to give up redrawing, while the reason can still be told."""
        late = monotonic() > self._look_at - MAX_SECONDS / 5 and len(sys.modules) == self._modules
        return late and _thread_time() - self._start > MAX_SECONDS * 0.8

    def tick(self) -> None:
        """Raise LimitError once the time is spent."""
        if monotonic() < self._look_at:
            return
        if len(sys.modules) != self._modules:
            self._restart()  # a late import is not the template's doing
        elif _thread_time() - self._start > MAX_SECONDS:
            raise LimitError(f"the work is past the limit of {MAX_SECONDS:g} second a question")


class Scope:
    """Named values, and how to work with them."""

    __slots__ = ("can_redraw", "clock", "depth", "lang", "method", "rng", "tables", "values", "written")

    def __init__(
        self, values: dict[str, Any], rng: Rng, clock: TimeLimit, method: LookupMethod = "written"
    ) -> None:
        self.values = values
        self.rng = rng
        self.clock = clock
        self.method = method
        self.lang: Lang = "ja"
        self.tables: set[str] = set()
        """The printed tables that have been needed."""
        self.can_redraw = True
        """False once the values are final: in a text, or at the prompt."""
        self.depth = 0
        """How many texts are being written inside one another."""
        self.written = 0
        """How many characters the placeholders of the innermost text have printed."""

    def deeper(self) -> "Scope":
        """The scope of a text inside this one."""
        scope = Scope(self.values, self.rng, self.clock, self.method)
        scope.lang, scope.depth, scope.can_redraw = self.lang, self.depth + 1, False
        return scope

    def child(self, values: dict[str, Any], method: LookupMethod | None = None) -> "Scope":
        """A scope with more values, which leaves this one as it is."""
        scope = Scope(self.values | values, self.rng, self.clock, method or self.method)
        scope.lang, scope.depth, scope.can_redraw = self.lang, self.depth, self.can_redraw
        if method is None:
            scope.tables = self.tables
        return scope


Evaluate: TypeAlias = Callable[[Scope], Any]


class Wording:
    """A value that is put into words only once the language is known."""

    def plain(self, scope: Scope) -> str:
        """It as one line of plain text."""
        raise NotImplementedError

    def latex(self, scope: Scope) -> tuple[str, bool]:
        """It inside a formula, and whether a number in it is rounded."""
        raise NotImplementedError


def bounded(items: list[Any]) -> list[Any]:
    """``items``, unless they are more than a list may hold."""
    count, pending = 0, [(items, 1)]
    while pending:
        inner, depth = pending.pop()
        count += len(inner)
        if count > MAX_ITEMS or depth > 6:
            raise LimitError(f"a list is past the limit of {MAX_ITEMS:,} values or 6 levels")
        if list in map(type, inner):
            pending += [(item, depth + 1) for item in inner if type(item) is list]
    return items
