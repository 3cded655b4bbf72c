"""The limit on the time that one question may take to draw."""

import sys
import time
from collections.abc import Callable
from time import monotonic

from toukei.i18n import Message
from toukei.stats.numbers.exact import LimitError

MAX_SECONDS = 1.0
"""Processor time for one question, redraws included; the bank's slowest takes a hundredth of it."""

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

    def check(self) -> None:
        """Raise LimitError once the time is spent."""
        if monotonic() < self._look_at:
            return
        if len(sys.modules) != self._modules:
            self._restart()  # a late import is not the template's doing
        elif _thread_time() - self._start > MAX_SECONDS:
            raise LimitError(
                Message("the work is past the limit of {limit:g} second a question", limit=MAX_SECONDS)
            )
