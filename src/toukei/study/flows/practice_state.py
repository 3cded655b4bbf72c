"""All that is stored of a practice run. Field names are stored, so a new field needs a default."""

from typing import Literal, TypeAlias

from msgspec import Struct

from toukei.question.model import Question
from toukei.study.flows.agenda import AgendaSource
from toukei.study.flows.planned_steps import PlannedQuestion, PlannedStep
from toukei.study.flows.question_sources import AdaptiveSource, ChosenSource, DrillSource
from toukei.study.judging.verdict import Verdict

PracticeMode: TypeAlias = Literal["today", "placement", "learn", "quick", "chosen", "drill", "fresh", "retry"]
QuestionSource: TypeAlias = AdaptiveSource | AgendaSource | ChosenSource | DrillSource


class PracticeState(Struct, frozen=True, kw_only=True):
    """A run at one moment. The answers that it has had are in the log, under its ``uid``."""

    uid: str
    revision: int = 0
    mode: PracticeMode
    total: int
    """How many questions it has. A run that follows an agenda revises this as it goes."""
    source: QuestionSource | None
    waiting: tuple[PlannedStep, ...] = ()
    """Steps that are drawn and not yet shown, such as the later parts of a problem."""
    number: int = 0
    steps_shown: int = 0
    current: PlannedStep | None = None
    """None once the run has ended."""
    is_extra: bool = False
    """Whether the current question is the last one again with new numbers, and so is not counted."""
    verdict: Verdict | None = None
    """None until the current question is answered."""
    answer_uid: str = ""
    """The current question's answer in the log, once it has one."""
    hints_shown: int = 0
    used_lesson: bool = False
    guessed: bool = False
    right: int = 0
    wrong: int = 0
    struggling_with: str = ""
    """The topic that the run last stepped down from."""
    steps_down: int = 0
    is_complete: bool = False
    """Whether it ran to its end, and was not left early."""

    @property
    def question(self) -> Question | None:
        """The question that is being asked, or has just been answered."""
        step = self.current
        return step.question if isinstance(step, PlannedQuestion) and step.reason != "example" else None

    @property
    def step(self) -> int:
        """It differs between one step or feedback and the next, and stays the same as hints are shown."""
        return 2 * self.steps_shown + (self.verdict is not None)

    def follows_plan_of(self, day: int) -> bool:
        """Whether it was made from the plan for this day of study."""
        return isinstance(self.source, AgendaSource) and self.source.day == day

    @property
    def has_questions_left(self) -> bool:
        """Whether there is anything to resume."""
        has_agenda = isinstance(self.source, AgendaSource) and bool(self.source.items)
        return self.current is not None and (self.verdict is None or self.number < self.total or has_agenda)
