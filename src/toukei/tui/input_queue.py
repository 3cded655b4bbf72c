"""Safe type-ahead: keys and clicks are delivered one at a time."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import monotonic

from textual.app import App
from textual.events import Event
from textual.widget import Widget

_MOST_WAIT_SECONDS = 5


class InputQueue:
    """Holds each key or click back until the one before it has had its whole effect.

    Textual sends a key to the focused widget at once, while the key before it may still be on its way to
    changing the screen or the focus. A fast typist's keys would then go astray, or pass each other.
    """

    def __init__(self, app: App[None], deliver: Callable[[Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: deque[Event] = deque()
        self._task: asyncio.Task[None] | None = None

    @property
    def is_empty(self) -> bool:
        """Whether everything has been handed to the app."""
        return not self._waiting

    def add(self, event: Event) -> None:
        """Deliver an event after those that came before it."""
        self._waiting.append(event)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._deliver_all())

    async def wait_until_idle(self) -> None:
        """Wait until the top screen is mounted and no message is on its way. It never waits for ever."""
        deadline = monotonic() + _MOST_WAIT_SECONDS
        await asyncio.sleep(0)
        while self._app.is_running and self._is_busy() and monotonic() < deadline:
            await asyncio.sleep(0)

    async def _deliver_all(self) -> None:
        while self._waiting:
            await self.wait_until_idle()
            self._app.call_later(self._deliver, self._waiting.popleft())

    def _is_busy(self) -> bool:
        app = self._app
        if app.message_queue_size or not app.screen.is_mounted:
            return True
        widgets = app.screen.walk_children(Widget, with_self=True)
        return any(widget.message_queue_size and widget.is_running for widget in widgets)
