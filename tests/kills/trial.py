"""One front end's kills: what it is doing at each, and at what moment it dies."""

import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from threading import Event, Timer
from typing import NamedTuple, Protocol

from kills.holdings import Findings, Holdings, check, inspect
from toukei.bank.bank import Bank
from toukei.bank.mock_paper import QUESTIONS
from toukei.i18n import Translator
from toukei.study import Record, StudySession

RELEASED_RECORD = Path(__file__).parents[1] / "released" / "files" / "record.sqlite"
RUN_LENGTH = 50
_SERIES = ("migration", "answers", "mock", "merge", "mock", "answers")
"""Each series starts from the released record, and each job from what the kill before it left."""
_OVERSHOOT = 1.2
"""A kill comes within this many times a step's usual length, so that some come just after it."""


class FrontEnd(Protocol):
    """Each step returns once the candidate has been shown that it is done."""

    share_before_work: float
    """How much of ``open_home`` is over before the record is touched."""

    def put_record(self, file: Path) -> None: ...
    def copy_record(self, folder: Path) -> Path: ...
    def open_home(self) -> None: ...
    def start_practice(self, seed: int) -> None: ...
    def resume_practice(self, is_at_feedback: bool) -> None: ...
    def answer(self, option: int) -> None: ...
    def go_on(self) -> None: ...
    def open_mock(self, seed: int | None) -> None: ...
    def mark_and_turn(self, option: int, place: int) -> None: ...
    def hand_in(self) -> None: ...
    def open_merge(self) -> None: ...
    def merge(self, file: Path) -> None: ...
    def kill(self) -> None: ...
    def clear_up(self) -> None: ...


class Step(NamedTuple):
    """Something that a candidate does, and what the record holds once it is done."""

    name: str
    do: Callable[[], None]
    result: Holdings


class Trial:
    """``outcomes`` counts the kills by job, and by how far the interrupted step had got."""

    def __init__(self, front_end: FrontEnd, seed: int, folder: Path) -> None:
        self._front_end, self._rng, self._folder = front_end, Random(seed), folder
        self._other_copy = _make_other_copy(folder / "other.sqlite")
        self._other = inspect(Path(shutil.copy(self._other_copy, folder / "other-read.sqlite")))
        self._released = self._found = inspect(Path(shutil.copy(RELEASED_RECORD, folder / "old.sqlite")))
        self._seconds: dict[str, float] = {}
        self.outcomes: Counter[tuple[str, str]] = Counter()

    def run(self, count: int) -> None:
        """A first series runs every step to its end, to time it. Its kills are checked but not counted."""
        for job in _SERIES:
            self._interrupt(job, is_rehearsal=True)
        for number in range(count):
            job = _SERIES[number % len(_SERIES)]
            self.outcomes[job, self._interrupt(job)] += 1

    def _interrupt(self, job: str, is_rehearsal: bool = False) -> str:
        if job == "migration":
            self._front_end.put_record(RELEASED_RECORD)
            self._found = self._released
        before, steps = self._found, list(getattr(self, f"_{job}_steps")(self._found))
        *earlier, last = steps if is_rehearsal else steps[: self._choose_last(steps) + 1]
        try:
            for step in earlier:
                self._time(step)
            is_acknowledged = self._kill_during(last, is_rehearsal)
        finally:
            self._front_end.clear_up()
        without = earlier[-1].result if earlier else before.holdings
        self._found = inspect(self._front_end.copy_record(self._folder))
        check(before, self._found, [last.result] if is_acknowledged else [without, last.result])
        if is_acknowledged:
            return "just after"
        if without == last.result:
            return "during"
        return "stored but not shown" if self._found.holdings == last.result else "not yet stored"

    def _choose_last(self, steps: list[Step]) -> int:
        """Mostly a step that changes the holdings."""
        results = [self._found.holdings, *(step.result for step in steps)]
        weights = [1 if results[i] == results[i + 1] else 4 for i in range(len(steps))]
        return self._rng.choices(range(len(steps)), weights)[0]

    def _time(self, step: Step) -> None:
        start = time.monotonic()
        step.do()
        seconds = time.monotonic() - start
        self._seconds[step.name] = (self._seconds.get(step.name, seconds) + seconds) / 2

    def _kill_during(self, step: Step, is_rehearsal: bool) -> bool:
        """Return whether the step was acknowledged."""
        if is_rehearsal or step.name not in self._seconds:
            self._time(step)
            self._front_end.kill()
            return True
        is_killed = Event()
        earliest = self._front_end.share_before_work if step.name == "open" else 0
        delay = self._seconds[step.name] * self._rng.uniform(earliest, _OVERSHOOT)
        killer = Timer(delay, lambda: (is_killed.set(), self._front_end.kill()))
        killer.start()
        try:
            self._time(step)
        except Exception:
            if not is_killed.is_set():
                raise
            self._seconds[step.name] = max(self._seconds[step.name], delay)
            return False
        finally:
            killer.join()
        return True

    def _migration_steps(self, found: Findings) -> Iterator[Step]:
        yield Step("open", self._front_end.open_home, found.holdings)

    def _answers_steps(self, found: Findings) -> Iterator[Step]:
        front_end, held = self._front_end, found.holdings
        if found.run_is_at:
            yield Step("resume", partial(front_end.resume_practice, found.run_is_at == "feedback"), held)
        else:
            yield Step("start", partial(front_end.start_practice, self._rng.randrange(10**6)), held)
        for number in range(2):
            if number or found.run_is_at == "feedback":
                yield Step("go on", front_end.go_on, held)
            option = self._rng.randint(1, 4)
            held = held._replace(chosen=held.chosen + Counter([option]))
            yield Step("answer", partial(front_end.answer, option), held)

    def _mock_steps(self, found: Findings) -> Iterator[Step]:
        front_end, held = self._front_end, found.holdings
        seed = None if held.marks else self._rng.randrange(10**6)
        marks = list(held.marks or [None] * QUESTIONS)
        held = held._replace(marks=tuple(marks))
        yield Step("resume mock" if seed is None else "new mock", partial(front_end.open_mock, seed), held)
        for place in range(found.place, QUESTIONS - 1)[:1]:
            marks[place] = option = self._rng.randint(1, 4)
            held = held._replace(marks=tuple(marks))
            yield Step("mark", partial(front_end.mark_and_turn, option, place), held)
        chosen = held.chosen + Counter(filter(None, marks))
        yield Step("hand in", front_end.hand_in, Holdings(chosen, None, held.mocks_handed_in + 1))

    def _merge_steps(self, found: Findings) -> Iterator[Step]:
        held, other = found.holdings, self._other.holdings
        yield Step("open merge", self._front_end.open_merge, held)
        merged = Holdings(held.chosen + other.chosen, held.marks, held.mocks_handed_in + 1)
        for name in ("merge", "merge again"):
            yield Step(name, partial(self._front_end.merge, self._other_copy), merged)


def _make_other_copy(path: Path) -> Path:
    """A record from another device, with some practice and a mock exam that was handed in."""
    with Record.in_memory() as record:
        session = StudySession(Bank(), record, Translator("en"))
        run = session.start_practice(count=3, seed=0)
        for option in (1, 2, 3):
            run.choose(option), run.next()
        mock = session.open_mock(0, half=True)
        for place in range(10):
            mock.go_to(place), mock.choose(1 + place % 4)
        mock.hand_in()
        record.database.copy_to(path)
    return path
