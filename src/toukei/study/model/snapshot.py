"""The bank's topics as they stand for the candidate today."""

from collections.abc import Container, Mapping
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.lessons.teaching_order import TeachingOrder
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.study.model.ability import (
    CHAPTER_VARIANCE,
    TOPIC_VARIANCE,
    AbilityOffset,
    OverallAbility,
    TopicSkill,
    ability_weights,
    topic_skill,
)
from toukei.study.model.derived_state import ChapterState, DayState, OverallState, TopicState
from toukei.study.model.schedule import due_day, is_ahead

LESSON_MINUTES, EXAMPLE_MINUTES, PRIMER_MINUTES = 5, 2, 4
READING_SECONDS = 30
"""Allowed for reading each solution."""
_LEAST_WEIGHT = 0.1


class TopicStatus(NamedTuple):
    """One topic as it stands today: the candidate's skill in it, and when it is due."""

    id: str
    chapter: str
    section: str
    weight: float
    entries: list[TemplateEntry]
    """Its templates within the syllabus; it may have none."""
    state: TopicState
    offsets: tuple[AbilityOffset, AbilityOffset]
    """Its chapter's and its own."""
    skill: TopicSkill
    due: int | None
    missed: list[TemplateEntry]
    """The templates to come back, longest waiting first."""
    rank: int
    """Its place in the teaching order."""
    requires: tuple[str, ...]
    rests_on: frozenset[str]
    primers: tuple[str, ...]
    has_lesson: bool
    started: bool = False
    """Whether its lesson has been read or it has been shown to be known, so that others can build on it."""

    @property
    def exam_level_rights(self) -> int:
        """The unaided right answers above level 1; at any level, if it has no harder template."""
        has_harder = any(entry.level > 1 for entry in self.entries)
        return self.state.exam_level_rights if has_harder else self.state.unaided_rights

    @property
    def learnt(self) -> bool:
        """Whether it had unaided right answers on two days, one at exam level, and has not lapsed."""
        return len(self.state.right_days) >= 2 and self.exam_level_rights > 0 and self.state.misses_in_row < 2

    @property
    def in_rotation(self) -> bool:
        """Whether it is reviewed. A topic that was only met in placement or a mock is taught first."""
        return self.started or self.state.practised

    @property
    def interval(self) -> int:
        """The days between its last review and its next."""
        return self.state.memory.due - self.state.memory.reviewed if self.state.memory else 0

    @property
    def practice_weight(self) -> float:
        """Its weight in the exam, but never nothing: a tutor's own topic gets its turn too."""
        return max(self.weight, _LEAST_WEIGHT)

    @property
    def need(self) -> float:
        """The marks that there are to gain in it."""
        return self.practice_weight * (1 - self.skill.mastery())


class StudySnapshot(NamedTuple):
    """Everything that choosing and forecasting need, from one read of the record."""

    today: int
    exam_date: date | None
    overall: OverallState
    ability: OverallAbility
    topics: list[TopicStatus]
    daily_minutes: int
    minutes_used: float
    """What has been done today."""
    is_day_done: bool
    lessons_read: frozenset[str]
    last_mock_day: int
    unfinished_mock_minutes: float
    unfinished_mock_day: int
    """The day on which it was begun."""

    @property
    def minutes_left(self) -> float:
        """What is left of today's minutes."""
        return 0 if self.is_day_done else max(0, self.daily_minutes - self.minutes_used)

    def due(self, days_ahead: int = 0) -> list[TopicStatus]:
        """The topics whose review falls by then."""
        last = self.today + days_ahead
        return [t for t in self.topics if t.due is not None and t.due <= last and (t.entries or t.missed)]


class SavedState(NamedTuple):
    """The derived state and the exam date, as read from the record at one moment."""

    overall: OverallState
    chapters: Mapping[str, ChapterState]
    topics: Mapping[str, TopicState]
    exam_date: date | None
    daily_minutes: int
    today: DayState
    day_done: int
    """The last day whose planned work was finished."""
    lessons_read: Mapping[str, int]
    """The day on which each lesson was read."""
    last_mock_day: int
    unfinished_mock_minutes: float
    unfinished_mock_day: int
    """The day on which it was begun."""
    mock_seconds_today: float
    """Today's time on the unfinished mock, whose answers are not yet in the log."""
    mock_seconds_earlier: float
    """Earlier days' time on mocks that were handed in today, all of whose answers are logged as today's."""


def take_snapshot(
    saved: SavedState,
    bank: Bank,
    entries: Mapping[str, TemplateEntry],
    order: TeachingOrder,
    lessons: Container[str],
    today: int,
) -> StudySnapshot:
    """Each topic as it stands today. ``entries`` are the templates that can be asked."""
    pools: dict[str, list[TemplateEntry]] = {}
    for entry in entries.values():
        if not entry.beyond:
            pools.setdefault(entry.topic, []).append(entry)
    ranks = {topic: rank for rank, topic in enumerate(order.topics)}
    ability = saved.overall.ability.on_day(today)
    exam_day = saved.exam_date.toordinal() if saved.exam_date else None
    states, statuses = _by_topic_id(saved.topics, bank), []
    for chapter in bank.chapters.values():
        for topic in chapter.topics:
            state = states.get(topic.id) or TopicState()
            chapter_state = saved.chapters.get(chapter_key(topic.id)) or ChapterState()
            offsets = (
                chapter_state.offset.on_day(today, CHAPTER_VARIANCE),
                state.offset.on_day(today, TOPIC_VARIANCE),
            )
            missed = sorted((day, name) for name, (day, _) in state.missed.items() if name in entries)
            owed_since = missed[0][0] if missed else None
            if owed_since is None and not state.memory:
                owed_since = saved.lessons_read.get(topic.id)
            status = TopicStatus(
                id=topic.id,
                chapter=chapter.id,
                section=chapter.section,
                weight=topic.weight,
                entries=pools.get(topic.id, []),
                state=state,
                offsets=offsets,
                skill=topic_skill(
                    ability, *offsets, ability_weights(state.answered, topic.id in saved.lessons_read)
                ),
                due=_next_review(topic.id, state, owed_since, today, exam_day),
                missed=[entries[name] for _, name in missed],
                rank=ranks[topic.id],
                requires=order.requires[topic.id],
                rests_on=order.rests_on[topic.id],
                primers=tuple(name for name in topic.primers if name in lessons),
                has_lesson=topic.id in lessons,
            )
            statuses.append(status)
    read_today = [name for name, day in saved.lessons_read.items() if day == today]
    reading = sum(
        LESSON_MINUTES + EXAMPLE_MINUTES if name in ranks else PRIMER_MINUTES for name in read_today
    )
    answering = max(0, saved.today.seconds - saved.mock_seconds_earlier) + saved.mock_seconds_today
    answering += READING_SECONDS * saved.today.answered
    return StudySnapshot(
        today=today,
        exam_date=saved.exam_date,
        overall=saved.overall,
        ability=ability,
        topics=_mark_started(statuses, saved.lessons_read),
        daily_minutes=saved.daily_minutes,
        minutes_used=reading + answering / 60,
        is_day_done=saved.day_done == today,
        lessons_read=frozenset(saved.lessons_read),
        last_mock_day=min(saved.last_mock_day, today),
        unfinished_mock_minutes=saved.unfinished_mock_minutes,
        unfinished_mock_day=saved.unfinished_mock_day,
    )


def _mark_started(statuses: list[TopicStatus], lessons_read: Container[str]) -> list[TopicStatus]:
    """One right answer may be luck, so it starts a topic only if that topic's prerequisites are started."""
    started: set[str] = set()
    for topic in sorted(statuses, key=lambda topic: topic.rank):
        is_ready = started.issuperset(topic.requires)
        is_known = topic.exam_level_rights >= (1 if is_ready else 2)
        is_met = topic.id in lessons_read if topic.has_lesson else topic.state.practised
        if is_known or is_met or not topic.entries:
            started.add(topic.id)
    return [topic._replace(started=topic.id in started and bool(topic.entries)) for topic in statuses]


def _by_topic_id(states: Mapping[str, TopicState], bank: Bank) -> dict[str, TopicState]:
    """A released record can hold answers under a topic's name, if a tutor's template gave that."""
    joined = {topic: state for topic, state in states.items() if topic in bank.topics}
    for name in sorted(states.keys() - joined.keys()):
        named, topic = states[name], bank.topic_id(name)
        if own := joined.get(topic):
            named = replace(own, answered=own.answered + named.answered, correct=own.correct + named.correct)
        joined[topic] = named
    return joined


def _next_review(
    topic: str, state: TopicState, owed_since: int | None, today: int, exam_day: int | None
) -> int | None:
    """The scheduled review, or the day after ``owed_since`` if that is sooner and the exam is not over.

    A question is owed after a miss, and after a lesson that no question followed.
    """
    due = due_day(topic, state.memory, today, exam_day) if state.memory else None
    if owed_since is None or owed_since == today == exam_day:
        return due
    retry = today if is_ahead(owed_since, today) else owed_since + 1
    return min(due or retry, retry)
