"""The bank's topics as they stand for the candidate today."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.study.model.ability import (
    CHAPTER_VARIANCE,
    TOPIC_VARIANCE,
    AbilityOffset,
    OverallAbility,
    TopicSkill,
    topic_skill,
)
from toukei.study.model.derived_state import ChapterState, OverallState, TopicState
from toukei.study.model.schedule import due_day, is_ahead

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


def take_snapshot(
    saved: SavedState, bank: Bank, entries: Mapping[str, TemplateEntry], today: int
) -> StudySnapshot:
    """Each topic as it stands today. ``entries`` are the templates that can be asked."""
    pools: dict[str, list[TemplateEntry]] = {}
    for entry in entries.values():
        if not entry.beyond:
            pools.setdefault(entry.topic, []).append(entry)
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
            status = TopicStatus(
                id=topic.id,
                chapter=chapter.id,
                section=chapter.section,
                weight=topic.weight,
                entries=pools.get(topic.id, []),
                state=state,
                offsets=offsets,
                skill=topic_skill(ability, *offsets, state.answered),
                due=_next_review(topic.id, state, missed[0][0] if missed else None, today, exam_day),
                missed=[entries[name] for _, name in missed],
            )
            statuses.append(status)
    return StudySnapshot(today, saved.exam_date, saved.overall, ability, statuses)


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
    topic: str, state: TopicState, first_miss: int | None, today: int, exam_day: int | None
) -> int | None:
    """The scheduled review, or the day after a miss if that is sooner and the exam is not over by then."""
    due = due_day(topic, state.memory, today, exam_day) if state.memory else None
    if first_miss is None or first_miss == today == exam_day:
        return due
    retry = today if is_ahead(first_miss, today) else first_miss + 1
    return min(due or retry, retry)
