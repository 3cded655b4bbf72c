"""All that is stored of a practice run. Field names are stored, so a new field needs a default."""

from typing import Literal, TypeAlias

from msgspec import Struct

from toukei.study.flows.question_sources import PlannedQuestion, QuestionSource
from toukei.study.judging.verdict import Verdict

PracticeMode: TypeAlias = Literal["today", "placement", "chosen", "drill", "fresh", "retry"]


class PracticeState(Struct, frozen=True, kw_only=True):
    """A run at one moment. The answers that it has had are in the log, under its ``uid``."""

    uid: str
    revision: int = 0
    mode: PracticeMode
    total: int
    source: QuestionSource | None
    waiting: tuple[PlannedQuestion, ...] = ()
    """Questions that are drawn and not yet asked, such as the later parts of a problem."""
    number: int = 0
    current: PlannedQuestion | None = None
    """None once the run has ended."""
    is_extra: bool = False
    """Whether the current question is the last one again with new numbers, and so is not counted."""
    verdict: Verdict | None = None
    """None until the current question is answered."""
    right: int = 0
    wrong: int = 0

    @property
    def has_questions_left(self) -> bool:
        """Whether there is anything to resume."""
        return self.current is not None and (self.verdict is None or self.number < self.total)
