"""A run that follows a list of things to do: today's part of the plan, or learning one topic."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from toukei.bank.rng import Rng
from toukei.bank.selection import SEED_RANGE
from toukei.errors import ToukeiError
from toukei.study.context import StudyContext
from toukei.study.flows.planned_steps import PlannedLesson, PlannedQuestion, PlannedStep
from toukei.study.model.plan import PlannedDay, Planner, is_likely_known, question_minutes
from toukei.study.model.selector import pick_for
from toukei.study.model.snapshot import (
    EXAMPLE_MINUTES,
    LESSON_MINUTES,
    PRIMER_MINUTES,
    StudySnapshot,
    TopicStatus,
)
from toukei.study.store.choice_table import DEFAULT_MINUTES

_TEACHING: tuple[Literal["lesson", "example", "first", "exam_level"], ...] = (
    "lesson",
    "example",
    "first",
    "exam_level",
)


class AgendaItem(Struct, frozen=True, array_like=True):
    """One thing to do, and the topic or primer that it is about."""

    kind: Literal["primer", "lesson", "example", "test", "first", "exam_level", "review", "weak"]
    id: str


class AgendaSource(Struct, frozen=True, tag="agenda"):
    """Each item's question is chosen when its turn comes, so it follows the answers before it."""

    items: tuple[AgendaItem, ...]
    seed: int
    keeps_to_minutes: bool = False
    tested: str = ""
    """The topic of the last "test". If the candidate has shown that they know it, its teaching is skipped."""
    rights_before_test: int = 0
    day: int = 0
    """The day of study whose plan it follows, if it follows one. It may be resumed on a later day."""

    def questions_left(self) -> int:
        """How many questions are planned, if every test is passed."""
        tested = {self.tested, *(item.id for item in self.items if item.kind == "test")}
        taught = sum(item.kind in ("first", "exam_level") and item.id not in tested for item in self.items)
        return taught + sum(item.kind in ("test", "review", "weak") for item in self.items)

    def with_test_of(self, topic: str) -> Self:
        """The agenda with a test before a lesson that has just been shown."""
        return replace(self, items=(AgendaItem("test", topic), AgendaItem("lesson", topic), *self.items))

    def draw(self, context: StudyContext, room: int) -> tuple[list[PlannedStep], Self]:
        """The next item that still applies."""
        snapshot, source = context.snapshot(), self
        topics = {topic.id: topic for topic in snapshot.topics}
        while source.items:
            item, source = source.items[0], replace(source, items=source.items[1:])
            topic = topics.get(item.id)
            if item.kind in _TEACHING and topic and item.id == source.tested:
                if topic.state.unaided_rights > source.rights_before_test and item.kind == "lesson":
                    rest = tuple(i for i in source.items if not (i.id == item.id and i.kind in _TEACHING))
                    source = replace(source, items=rest, tested="")
                    continue
                source = replace(source, tested="")
            if not source._fits_today(item, topic, snapshot, topics):
                continue
            if item.kind == "test" and topic:
                source = replace(source, tested=item.id, rights_before_test=topic.state.unaided_rights)
            rng = Rng("agenda", self.seed, len(source.items), snapshot.overall.answered)
            steps = _steps_of(context, item, topic, rng)
            is_too_long = len(steps) > 1 and len(steps) * question_minutes(snapshot) > snapshot.minutes_left
            if steps and not (source.keeps_to_minutes and is_too_long):
                return steps, source
        return [], source

    def _fits_today(
        self,
        item: AgendaItem,
        topic: TopicStatus | None,
        snapshot: StudySnapshot,
        topics: dict[str, TopicStatus],
    ) -> bool:
        """Whether there is time for an item, and what it rests on has been started."""
        if not self.keeps_to_minutes:
            return True
        minutes = {"lesson": LESSON_MINUTES + EXAMPLE_MINUTES, "primer": PRIMER_MINUTES, "example": 0}
        needed = minutes.get(item.kind, question_minutes(snapshot))
        if topic is None or item.kind in ("review", "weak"):
            return snapshot.minutes_left >= needed
        # A lesson that did not fit leaves its topic unstarted, and what rests on that must wait too.
        earlier = topic.requires if item.kind in ("test", "lesson") or not topic.has_lesson else (topic.id,)
        is_ready = all(topics[name].started or not topics[name].entries for name in earlier)
        return is_ready and snapshot.minutes_left >= needed


def agenda_of_today(context: StudyContext, seed: int) -> AgendaSource:
    """What is left of today's plan; once that is done, a short day's extra work with no time limit."""
    snapshot = context.snapshot()
    if items := _items_of_day(Planner(snapshot).today(), snapshot):
        timed = AgendaSource(items, seed, keeps_to_minutes=True, day=snapshot.today)
        # The day's last item can turn out longer than was planned. Having been offered, it is still given.
        return timed if timed.draw(context, 0)[0] else replace(timed, keeps_to_minutes=False)
    extra = snapshot._replace(
        daily_minutes=DEFAULT_MINUTES,
        minutes_used=0,
        is_day_done=False,
        last_mock_day=snapshot.today,
        unfinished_mock_minutes=0,
    )
    return AgendaSource(_items_of_day(Planner(extra).today(), extra), seed, day=snapshot.today)


def agenda_of_topic(snapshot: StudySnapshot, topic_id: str, seed: int) -> AgendaSource:
    """One topic's unread primers, and then its teaching."""
    items = []
    for topic in snapshot.topics:
        if topic.id == topic_id:
            items += [
                AgendaItem("primer", name) for name in topic.primers if name not in snapshot.lessons_read
            ]
            items += _teaching_items(topic, test_first=False)
    return AgendaSource(tuple(items), seed)


def _teaching_items(topic: TopicStatus, *, test_first: bool) -> list[AgendaItem]:
    """A lesson, a worked example, a first easy question and one at exam level."""
    items = [AgendaItem(kind, topic.id) for kind in _TEACHING]
    return [AgendaItem("test", topic.id), *items] if test_first else items


def _items_of_day(day: PlannedDay, snapshot: StudySnapshot) -> tuple[AgendaItem, ...]:
    """Two reviews to warm up, the new topics, then other reviews and weak topics, from chapters in turn."""
    topics = {topic.id: topic for topic in snapshot.topics}
    reviews = [
        AgendaItem("review", name) for name in _chapters_in_turn([topics[name] for name in day.review])
    ]
    primers, new = list(day.primers), []
    for topic in map(topics.__getitem__, day.learn):
        new += [AgendaItem("primer", name) for name in topic.primers if name in primers]
        primers = [name for name in primers if name not in topic.primers]
        new += _teaching_items(topic, test_first=is_likely_known(topic))
    weak = [AgendaItem("weak", name) for name in _chapters_in_turn([topics[name] for name in day.practise])]
    return (*reviews[:2], *new, *(AgendaItem("primer", name) for name in primers), *reviews[2:], *weak)


def _chapters_in_turn(topics: Sequence[TopicStatus]) -> Iterator[str]:
    waiting, last = list(topics), ""
    while waiting:
        topic = waiting.pop(next((i for i, other in enumerate(waiting) if other.chapter != last), 0))
        last = topic.chapter
        yield topic.id


def _steps_of(
    context: StudyContext, item: AgendaItem, topic: TopicStatus | None, rng: Rng
) -> list[PlannedStep]:
    if item.kind == "primer" or item.kind == "lesson":
        return [PlannedLesson(item.id)] if item.id in context.lesson_ids else []
    if topic is None or not topic.entries:
        return []
    if item.kind == "example":
        try:
            example = context.lessons.worked_example(topic.id, context.tr.lang) if topic.has_lesson else None
        except ToukeiError:
            return []  # The template is reported when it is next asked.
        return [PlannedQuestion(example, "example")] if example else []
    pick = pick_for(topic, item.kind, rng)
    return [PlannedQuestion(part, pick.reason) for part in context.draw(pick.entry, rng.below(SEED_RANGE))]
