"""A run of practice questions, each judged and recorded as it is answered."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from toukei.errors import ToukeiError
from toukei.question.model import Question
from toukei.study.log import Mode, logged
from toukei.study.record import Record
from toukei.study.selector import Reason
from toukei.study.typed import judge_typed
from toukei.study.verdict import Verdict, judge_choice

Clock: TypeAlias = Callable[[], float]


class Turn(NamedTuple):
    """A question, and why it is being asked."""

    question: Question
    reason: Reason


class Run:
    """Turns are drawn only when they are asked for, so each can depend on the answers before it."""

    def __init__(self, record: Record, clock: Clock, mode: Mode, total: int, turns: Iterable[Turn]) -> None:
        self.mode, self.total, self.number = mode, total, 0
        self.results: list[tuple[Turn, Verdict]] = []
        self._record, self._clock, self._turns = record, clock, iter(turns)
        self._open: Turn | None = None

    def next(self) -> Turn | None:
        """The next turn, or None at the end. A question left unanswered is skipped and not recorded."""
        self._open = next(self._turns, None) if self.number < self.total else None
        self.number += self._open is not None
        return self._open

    def choose(self, option: int, seconds: float) -> Verdict:
        """Answer with an option, counted from 1."""
        return self._settle(lambda question: judge_choice(question, option), seconds)

    def type_in(self, text: str, seconds: float) -> Verdict:
        """Answer with a number."""
        return self._settle(lambda question: judge_typed(question, text), seconds)

    def dont_know(self, seconds: float) -> Verdict:
        """Give up on the question. It counts as missed, and blames no mistake."""
        return self._settle(lambda question: judge_choice(question, None), seconds)

    def _settle(self, judge: Callable[[Question], Verdict], seconds: float) -> Verdict:
        """If judging or saving fails, the question stays open and can be answered again."""
        if (turn := self._open) is None:
            raise ToukeiError("there is no question waiting for an answer")
        verdict = judge(turn.question)
        self._record.add(logged(turn.question, verdict, self.mode, seconds, self._clock()), turn.question)
        self._open = None
        self.results.append((turn, verdict))
        return verdict
