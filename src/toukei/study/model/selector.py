"""Choosing the next question of today's practice and of the placement round.

``earlier`` is the topics that the run has asked so far, and ``room`` the questions that it has left.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import Rng
from toukei.study.model.snapshot import StudySnapshot, TopicStatus

Reason: TypeAlias = Literal[
    "review", "missed", "new", "weak", "placement", "chosen", "drill", "fresh", "retry"
]
"""Why a question is being asked."""

PLACEMENT_SIZE = 9
SESSION_SECONDS = 20 * 60
_READING_SECONDS = 30
_SESSION_SIZES = (6, 20)
_TARGET_CHANCE = 0.7
_NEW_PLACES = (1, 3)
"""Of each five questions, these go to new topics while there are any, however many reviews are waiting."""


class TemplatePick(NamedTuple):
    """A template, and why it was chosen."""

    entry: TemplateEntry
    reason: Reason
    topic: TopicStatus


def session_size(pace: float) -> int:
    """How many questions fill twenty minutes, with their solutions, at so many seconds an answer."""
    fewest, most = _SESSION_SIZES
    return min(max(round(SESSION_SECONDS / (pace + _READING_SECONDS)), fewest), most)


def priority(topic: TopicStatus, today: int) -> float:
    """Marks to gain, raised the longer a review has waited, so that none waits for ever."""
    waited = max(0, today - topic.due) if topic.due is not None else 0
    return (topic.need + 0.05) * (1 + waited / 7)


def pick_today(
    snapshot: StudySnapshot, earlier: Sequence[TopicStatus], room: int, rng: Rng
) -> TemplatePick | None:
    """Reviews and new topics in turn, then weak topics; another topic and chapter each time."""
    topics = [
        t for t in snapshot.topics if any(e.parts <= room for e in t.missed) or _has_short_template(t, room)
    ]
    asked = {topic.id for topic in earlier}
    topics = [t for t in topics if t.id not in asked] or topics
    due = {topic.id for topic in snapshot.due()}
    queues: list[tuple[Reason, list[TopicStatus]]] = [
        ("review", [t for t in topics if t.id in due]),
        ("new", [t for t in topics if not t.state.answered]),
    ]
    if len(earlier) % 5 in _NEW_PLACES:
        queues.reverse()
    queues.append(("weak", topics))
    last = earlier[-1].chapter if earlier else None
    apart = [(reason, [t for t in queue if t.chapter != last]) for reason, queue in queues]
    for reason, queue in (*apart, *queues):
        if queue:
            topic = max(queue, key=lambda t: priority(t, snapshot.today) * (1 + rng.uniform()))
            if missed := [entry for entry in topic.missed if entry.parts <= room]:
                return TemplatePick(missed[0], "missed", topic)
            return TemplatePick(_pick_template(topic, room, rng), reason, topic)
    return None


def pick_placement(
    snapshot: StudySnapshot, earlier: Sequence[TopicStatus], room: int, rng: Rng
) -> TemplatePick | None:
    """The sections in turn, a heavy topic of another chapter each time, one question at a time."""
    topics = [topic for topic in snapshot.topics if topic.section and _has_short_template(topic, 1)]
    if not topics:
        return None
    sections, chapters = [topic.section for topic in earlier], [topic.chapter for topic in earlier]
    topic = min(
        topics,
        key=lambda t: (
            sections.count(t.section),
            chapters.count(t.chapter),
            -t.weight * (0.5 + rng.uniform()),
        ),
    )
    return TemplatePick(_pick_template(topic, 1, rng), "placement", topic)


def _has_short_template(topic: TopicStatus, room: int) -> bool:
    return any(entry.parts <= room for entry in topic.entries)


def _pick_template(topic: TopicStatus, room: int, rng: Rng) -> TemplateEntry:
    """One that the candidate will probably, but not surely, solve, and has not met lately."""
    off_target = {
        level: abs(topic.skill.chance(level) - _TARGET_CHANCE) for level in {e.level for e in topic.entries}
    }
    recency_penalty = {name: 0.1 + 0.3 / (1 + age) for age, name in enumerate(topic.state.recent)}
    return min(
        (entry for entry in topic.entries if entry.parts <= room),
        key=lambda entry: off_target[entry.level] + recency_penalty.get(entry.id, 0) + 0.08 * rng.uniform(),
    )
