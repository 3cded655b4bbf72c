"""A program in a pseudo-terminal, by default of 80×24, timed from outside. This needs Linux or macOS."""

import os
import pty
import select
import termios

from measuring import start_timed

_QUIET = 0.25
_PATIENCE = 60
_BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("①")
Bare().run()
"""
BARE_APP = ["-c", _BARE]


class Terminal:
    """Started on entry, and stopped on leaving."""

    def __init__(self, command: list[str], env: dict[str, str], size: tuple[int, int] = (80, 24)) -> None:
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, size[::-1])
        self._since = self._last = 0.0
        self._process, self._clock = start_timed(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    def until(self, text: str) -> float:
        """Seconds from the start, or the last key, until this is written. Then it waits for quiet."""
        seen = b""
        while text.encode() not in seen:
            if not select.select([self._ours], [], [], _PATIENCE)[0]:
                raise TimeoutError(f"{text} never showed")
            seen += os.read(self._ours, 65536)
        self._last = self._clock()
        elapsed = self._last - self._since
        while select.select([self._ours], [], [], _QUIET)[0]:
            os.read(self._ours, 65536)
            self._last = self._clock()
        return elapsed

    def press(self, key: str) -> float:
        """Seconds until the last byte of the repaint that a key causes."""
        self._since = self._clock()
        os.write(self._ours, key.encode())
        self.until("\x1b[")
        return self._last - self._since
