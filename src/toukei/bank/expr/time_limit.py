"""The limit on the time that one question may take to draw."""

import gc
import sys
import time
from collections.abc import Callable
from time import monotonic

from toukei.i18n import Message
from toukei.stats.numbers.exact import LimitError

MAX_SECONDS = 1.0
"""Processor time for one question, redraws included; the bank's slowest takes a fiftieth of it."""

_thread_time: Callable[[], float] = getattr(time, "thread_time", monotonic)
"""Time that other threads' work does not add to. A browser's Python lacks it, and has only one thread."""


class TimeLimit:
    """Stops a template that would never finish."""

    def __init__(self) -> None:
        self._collections: int | None = _count_collections()
        """None once a collection has been excused."""
        self._restart()

    def _restart(self) -> None:
        self._modules = len(sys.modules)
        self._start = _thread_time()
        self._look_at = monotonic() + MAX_SECONDS

    def nearly_spent(self) -> bool:
        """Whether it is time to give up redrawing, while the reason can still be told."""
        late = monotonic() > self._look_at - MAX_SECONDS / 5 and not self._restart_if_held_up()
        return late and _thread_time() - self._start > MAX_SECONDS * 0.8

    def check(self) -> None:
        """Raise LimitError once the time is spent."""
        if monotonic() < self._look_at:
            return
        if not self._restart_if_held_up() and _thread_time() - self._start > MAX_SECONDS:
            raise LimitError(
                Message("the work is past the limit of {limit:g} second a question", limit=MAX_SECONDS)
            )

    def _restart_if_held_up(self) -> bool:
        """A late import is not the template's doing. Nor is garbage collection, which can take a second in
        a large job. It is excused only once, since an endless template causes it too.
        """
        if self._collections not in (None, _count_collections()):
            self._collections = None
        elif len(sys.modules) == self._modules:
            return False
        self._restart()
        return True


def _count_collections() -> int:
    return sum(int(generation["collections"]) for generation in gc.get_stats())
