"""The part of a study session that starts practice."""

from collections.abc import Sequence

from toukei.bank.selection import fresh_seed, split_code
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study.flows.agenda import agenda_of_today, agenda_of_topic
from toukei.study.flows.planned_steps import PlannedQuestion
from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.question_sources import AdaptiveSource, ChosenSource, DrillSource
from toukei.study.model.selector import PLACEMENT_SIZE
from toukei.study.reports.home import needs_placement, unfinished_run
from toukei.study.session.base import SessionBase
from toukei.study.store.choice_table import PLACEMENT

CHOSEN_SIZE = 10
DRILL_SIZE = QUICK_SIZE = 5
TEMPLATE_SIZE = 3


class PracticeMethods(SessionBase):
    """Each gives a run at its first step, or at the step where it was left."""

    def start_today(self, seed: int | None = None) -> PracticeFlow:
        """What is left of today's plan. Once that is done, what would come next, as extra work.

        On a first visit it skips the placement round for good.
        """
        context, record = self._context, self._context.record
        if needs_placement(record):
            record.choices.decide(PLACEMENT, "skipped", context.clock())
        return PracticeFlow.start(context, "today", 0, agenda_of_today(context, _or_fresh(seed)))

    def start_learning(self, topic: str, seed: int | None = None) -> PracticeFlow:
        """One topic: its unread primers, its lesson, a worked example and two questions."""
        agenda = agenda_of_topic(self._context.snapshot(), topic, _or_fresh(seed))
        return PracticeFlow.start(self._context, "learn", 0, agenda)

    def start_quick(self, seed: int | None = None) -> PracticeFlow:
        """Five questions that need no calculator or tables. They count as reviews, like any others."""
        return PracticeFlow.start(
            self._context, "quick", QUICK_SIZE, AdaptiveSource("quick", _or_fresh(seed))
        )

    def start_placement(self, seed: int | None = None) -> PracticeFlow:
        """Three questions from each section, whose level follows the answers."""
        source = AdaptiveSource("placement", _or_fresh(seed))
        return PracticeFlow.start(self._context, "placement", PLACEMENT_SIZE, source)

    def start_practice(
        self,
        topics: Sequence[str] = (),
        templates: Sequence[str] = (),
        count: int | None = None,
        seed: int | None = None,
    ) -> PracticeFlow:
        """Questions from these chapters, topics and templates; with none, from the whole bank."""
        selected = self._context.bank.select(topics, templates)
        is_one_topic = not templates and len({entry.topic for entry in selected}) == 1
        source = ChosenSource(
            tuple(topics), tuple(templates), count or CHOSEN_SIZE, _or_fresh(seed), is_one_topic
        )
        return PracticeFlow.start(self._context, "chosen", source.count, source)

    def start_template(self, template: str, seed: int | None = None) -> PracticeFlow:
        """A few questions of one template, such as one that a search has found."""
        return self.start_practice(templates=[template], count=TEMPLATE_SIZE, seed=seed)

    def start_drill(self, mistake: str, count: int = DRILL_SIZE, seed: int | None = None) -> PracticeFlow:
        """Questions that have this mistake among their options."""
        source = DrillSource.for_mistake(self._context, mistake, _or_fresh(seed))
        return PracticeFlow.start(self._context, "drill", count, source)

    def start_question(self, code: str) -> PracticeFlow:
        """The one question that a code names."""
        template, seed = split_code(code)
        if seed is None:
            raise ToukeiError(
                Message("`{code}` is not a question's code, which is template@seed.", code=code)
            )
        question = self._context.bank.question(template, seed, self._context.tr.lang)
        return PracticeFlow.start(self._context, "chosen", 1, waiting=[PlannedQuestion(question, "chosen")])

    def reopen_practice(self, uid: str) -> PracticeFlow:
        """One of the latest runs, finished or not, as it was last saved."""
        return PracticeFlow.reopen(self._context, uid)

    def resume_practice(self) -> PracticeFlow:
        """The run that was left unfinished, at the question or the feedback that was last shown."""
        if (state := unfinished_run(self._context.record)) is None:
            raise ToukeiError(Message("There is no unfinished practice."))
        return PracticeFlow(self._context, state)


def _or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed
