"""Where a practice run's questions come from.

A source is frozen and is stored with its run. ``draw`` gives the next question, or all parts of a problem,
and the source that follows it; ``room`` is how many questions the run has left. No questions means the end.
"""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from toukei.bank.rng import Rng, derive_seed
from toukei.bank.selection import SEED_RANGE, choose_templates, derive_seeds
from toukei.errors import ToukeiError
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.flows.planned_steps import PlannedQuestion
from toukei.study.model.selector import pick_placement, pick_quick

_TRIES_FOR_MISTAKE = 40
_TRIES_FOR_NEW_NUMBERS = 10


class AdaptiveSource(Struct, frozen=True, tag="adaptive"):
    """Each question is chosen from the record as it stands after the last answer."""

    kind: Literal["quick", "placement"]
    seed: int
    asked_topics: tuple[str, ...] = ()

    def draw(self, context: StudyContext, room: int) -> tuple[list[PlannedQuestion], Self]:
        """The question that helps most now."""
        choose = pick_quick if self.kind == "quick" else pick_placement
        while True:  # Each fault leaves one template fewer.
            snapshot = context.snapshot()
            topics = {topic.id: topic for topic in snapshot.topics}
            earlier = [topics[topic] for topic in self.asked_topics if topic in topics]
            # With the count of answers in the key, a seed used again still brings new numbers.
            rng = Rng("pick", self.seed, len(earlier), snapshot.overall.answered)
            if (pick := choose(snapshot, earlier, rng)) is None:
                return [], self
            if parts := context.draw(pick.entry, rng.below(SEED_RANGE)):
                following = replace(self, asked_topics=(*self.asked_topics, pick.topic.id))
                return [PlannedQuestion(part, pick.reason) for part in parts], following


class ChosenSource(Struct, frozen=True, tag="chosen"):
    """Questions from the topics and templates that the candidate named. They depend on the seed alone."""

    topics: tuple[str, ...]
    templates: tuple[str, ...]
    count: int
    seed: int
    is_one_topic: bool = False
    """If so, its easier templates come first."""
    position: int = 0

    def draw(self, context: StudyContext, room: int) -> tuple[list[PlannedQuestion], Self]:
        """The next template in the seed's order."""
        try:
            selected = context.bank.select(self.topics, self.templates)
        except ToukeiError:  # The run was resumed without the folder that it came from.
            return [], self
        source = self
        while entries := [entry for entry in selected if entry.id not in context.faults]:
            order = choose_templates(entries, source.count, source.seed)
            if self.is_one_topic:
                order.sort(key=lambda entry: entry.level)
            if source.position < len(order):
                seed = list(derive_seeds(order[: source.position + 1], source.seed))[-1]
                if parts := context.draw(order[source.position], seed):
                    following = replace(source, position=source.position + 1)
                    return [PlannedQuestion(part, "chosen") for part in parts], following
            # A template failed, or the bank has changed: order the rest afresh.
            source = replace(source, count=room, seed=derive_seed(source.seed, room), position=0)
        return [], self


class DrillSource(Struct, frozen=True, tag="drill"):
    """Questions that have one mistake among their options, from different topics in turn."""

    mistake: str
    seed: int
    templates: tuple[str, ...]
    """Those that list the mistake, the next to be tried first."""

    @classmethod
    def for_mistake(cls, context: StudyContext, mistake: str, seed: int) -> Self:
        """A drill over the topics that the candidate has studied, or failing that has met."""
        entries = [entry for entry in context.usable_entries().values() if mistake in entry.mistakes]
        entries = [entry for entry in entries if not entry.beyond] or entries
        topics = context.snapshot().topics
        studied, met = {t.id for t in topics if t.in_rotation}, {t.id for t in topics if t.state.answered}
        entries = (
            [e for e in entries if e.topic in studied] or [e for e in entries if e.topic in met] or entries
        )
        order = choose_templates(entries, sum(entry.parts for entry in entries), seed)
        return cls(mistake, seed, tuple(dict.fromkeys(entry.id for entry in order)))

    def draw(self, context: StudyContext, room: int) -> tuple[list[PlannedQuestion], Self]:
        """The next question. A template that never offers the mistake is dropped."""
        for index, template in enumerate(self.templates):
            if question := self._offering_mistake(context, template, derive_seed(self.seed, room)):
                following = replace(self, templates=(*self.templates[index + 1 :], template))
                return [PlannedQuestion(question, "drill")], following
        return [], self

    def _offering_mistake(self, context: StudyContext, template: str, seed: int) -> Question | None:
        """A template that lists a mistake does not offer it in every draw."""
        for attempt in range(_TRIES_FOR_MISTAKE):
            if (entry := context.usable_entries().get(template)) is None:
                break
            for question in context.draw(entry, derive_seed(seed, attempt) % SEED_RANGE):
                if any(option.mistake == self.mistake for option in question.options):
                    return question
        return None


def with_new_numbers(context: StudyContext, old: Question, seed: int) -> PlannedQuestion:
    """A question's template, or its part of one, drawn again."""
    entry = context.bank.entry(old.template)
    for attempt in range(_TRIES_FOR_NEW_NUMBERS):
        parts = context.bank.questions(
            entry, derive_seed(seed, old.code, attempt) % SEED_RANGE, context.tr.lang
        )
        question = parts[max(old.part - 1, 0) % len(parts)]
        if not old.given or question.given != old.given:
            break
    return PlannedQuestion(question, "fresh")
