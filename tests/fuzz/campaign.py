"""The loop that mutates cases and runs them."""

import random
import traceback
from collections import Counter
from pathlib import Path
from typing import Protocol

from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator

Case = dict[str, bytes]
"""Files by name."""

ACCEPTED = "accepted"
_MAX_KEPT = 300


class FuzzTarget(Protocol):
    seeds: list[Case]
    """Cases that are accepted."""

    def mutate(self, case: Case, rng: random.Random) -> Case: ...

    def run(self, case: Case) -> None: ...


class Campaign:
    """Mutates a target's seeds. A mutant that was accepted is mutated further, so changes pile up."""

    def __init__(self, target: FuzzTarget, seed: int) -> None:
        self.target, self.rng = target, random.Random(seed)
        self.outcomes: Counter[str] = Counter()
        self._kept: list[Case] = []

    def next_case(self) -> Case:
        parents = self._kept if self._kept and self.rng.random() < 0.5 else self.target.seeds
        return self.target.mutate(self.rng.choice(parents), self.rng)

    def run(self, case: Case) -> None:
        """Run a case and count its outcome. A fault is raised."""
        outcome = outcome_of(self.target, case)
        self.outcomes[outcome] += 1
        if outcome == ACCEPTED and sum(map(len, case.values())) < 300_000:
            self._kept = [*self._kept[-_MAX_KEPT:], case]


def outcome_of(target: FuzzTarget, case: Case) -> str:
    """``ACCEPTED``, or the wording of the refusal without its values."""
    try:
        target.run(case)
    except ToukeiError as error:
        Translator("ja")(error.describe()), str(error)
        return _wording(error.message)
    return ACCEPTED


def _wording(message: Message) -> str:
    inner = [*message.values.values(), *message.values.get("parts", ())]
    return message.text + "".join(_wording(part) for part in inner if isinstance(part, Message))[:100]


def fault_name(error: BaseException) -> str:
    """The exception and the last line of toukei that it passed, which tell one kind of fault from another."""
    frames = traceback.extract_tb(error.__traceback__)
    last = next((frame for frame in reversed(frames) if "toukei" in Path(frame.filename).parts), frames[-1])
    return f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"


def write_case(case: Case, folder: Path) -> None:
    for name, content in case.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def read_case(folder: Path) -> Case:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
