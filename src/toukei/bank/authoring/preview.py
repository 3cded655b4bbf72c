"""The live preview of a template file, for ``toukei show --watch``."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from toukei.bank.bank import Bank
from toukei.i18n import Lang
from toukei.question.model import Question

POLL_SECONDS = 0.25


class Preview:
    """Draws questions from a template file as it is now, and notices when the file is saved."""

    def __init__(self, bank: Bank, path: Path, seed: int, pins: Mapping[str, Any]) -> None:
        self.bank, self.path, self.seed, self.pins = bank, path, seed, pins
        self._parts = 1
        self._saved = self._stamp()

    def changed(self) -> bool:
        """Whether it has been saved since this was last asked."""
        before, self._saved = self._saved, self._stamp()
        return before != self._saved

    def step(self, by: int) -> None:
        """Go to a later or an earlier seed."""
        self.seed = max(0, self.seed + by * self._parts)

    def questions(self, lang: Lang) -> tuple[Question, ...]:
        """The questions, or a ToukeiError that says what to mend."""
        parts = self.bank.questions(self.bank.entry_at(self.path), self.seed, lang, self.pins)
        self._parts = len(parts)
        return parts

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:  # Some editors save by removing the file and writing another.
            return None
        return status.st_mtime_ns, status.st_size
