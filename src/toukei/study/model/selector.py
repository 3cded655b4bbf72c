"""Choosing a topic for the placement round or for five spare minutes, and a template within a topic."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import Rng
from toukei.study.model.snapshot import StudySnapshot, TopicStatus

Reason: TypeAlias = Literal[
    "review",
    "missed",
    "weak",
    "test",
    "example",
    "first",
    "exam_level",
    "easier",
    "hinted",
    "prerequisite",
    "placement",
    "chosen",
    "drill",
    "fresh",
    "retry",
]
"""Why a question is being asked. "test" lets a new topic be skipped; "first" follows its lesson."""

PLACEMENT_SIZE = 9
_TARGET_CHANCE = 0.7


class TemplatePick(NamedTuple):
    """A template, and why it was chosen."""

    entry: TemplateEntry
    reason: Reason
    topic: TopicStatus


def review_priority(topic: TopicStatus, days_waited: int) -> float:
    """Marks to gain, raised the longer a review has waited, so that none waits for ever."""
    return (topic.need + 0.05) * (1 + max(0, days_waited) / 7)


def pick_placement(snapshot: StudySnapshot, earlier: Sequence[TopicStatus], rng: Rng) -> TemplatePick | None:
    """The sections in turn, from another chapter each time. Right answers lead to later topics."""
    topics = [topic for topic in snapshot.topics if topic.section and stand_alone(topic.entries)]
    if not topics:
        return None
    sections, chapters = [topic.section for topic in earlier], [topic.chapter for topic in earlier]
    section = min(topics, key=lambda topic: sections.count(topic.section)).section
    ranked = sorted((topic for topic in topics if topic.section == section), key=lambda t: len(t.rests_on))
    target = 0.25 + sum(0.3 if t.state.correct else -0.15 for t in earlier if t.section == section)

    def unsuitability(place: int) -> tuple[int, float]:
        distance = abs(place / len(ranked) - target)
        return chapters.count(ranked[place].chapter), distance - ranked[place].weight * rng.uniform() / 2

    topic = ranked[min(range(len(ranked)), key=unsuitability)]
    return TemplatePick(pick_template(topic, stand_alone(topic.entries), rng), "placement", topic)


def pick_quick(snapshot: StudySnapshot, earlier: Sequence[TopicStatus], rng: Rng) -> TemplatePick | None:
    """A question that needs no calculator or tables, from a topic that is due, weak or near the start."""
    topics = [topic for topic in snapshot.topics if any(entry.quick for entry in topic.entries)]
    asked = [topic.id for topic in earlier]
    most_basic = sorted(topics, key=lambda topic: len(topic.rests_on))[:3]
    topics = [topic for topic in topics if topic.in_rotation] or most_basic
    if not topics:
        return None

    def urgency(topic: TopicStatus) -> tuple[int, bool, float]:
        waited = -1 if topic.due is None else snapshot.today - topic.due
        return -asked.count(topic.id), waited >= 0, review_priority(topic, waited) * (1 + rng.uniform())

    topic = max(topics, key=urgency)
    reason: Reason = "review" if topic.due is not None and topic.due <= snapshot.today else "chosen"
    return TemplatePick(
        pick_template(topic, [entry for entry in topic.entries if entry.quick], rng), reason, topic
    )


def pick_for(topic: TopicStatus, reason: Reason, rng: Rng) -> TemplatePick:
    """The template that suits the reason: the easiest, one at exam level, a missed one, or the best fit."""
    entries = stand_alone(topic.entries) or topic.entries
    if reason == "review" and topic.missed:
        return TemplatePick(topic.missed[0], "missed", topic)
    if reason == "exam_level" and topic.state.misses_in_row:
        reason = "first"
    if reason in ("first", "easier", "hinted", "prerequisite", "test", "exam_level"):
        wanted = 2.4 if reason in ("test", "exam_level") else 1
        level = min({entry.level for entry in entries}, key=lambda level: abs(level - wanted))
        entries = [entry for entry in entries if entry.level == level]
    elif reason == "weak" and topic.learnt:  # A multi-part problem is for a topic that is known.
        entries = topic.entries
    return TemplatePick(pick_template(topic, entries, rng), reason, topic)


def stand_alone(entries: Iterable[TemplateEntry]) -> list[TemplateEntry]:
    """The templates that make one question."""
    return [entry for entry in entries if entry.parts == 1]


def pick_template(topic: TopicStatus, entries: Sequence[TemplateEntry], rng: Rng) -> TemplateEntry:
    """One that the candidate will probably, but not surely, solve, and has not met lately."""
    off_target = {
        level: abs(topic.skill.chance(level) - _TARGET_CHANCE) for level in {e.level for e in entries}
    }
    if topic.state.right_days and not topic.state.exam_level_rights:  # Level 1 is behind them.
        off_target[1] = 1
    recency = {name: 0.1 + 0.3 / (1 + age) for age, name in enumerate(topic.state.recent)}
    return min(entries, key=lambda e: off_target[e.level] + recency.get(e.id, 0) + 0.08 * rng.uniform())
