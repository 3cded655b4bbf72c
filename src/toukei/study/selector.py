"""What to ask next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.rng import Rng
from toukei.study.outlook import Outlook, Standing

Reason: TypeAlias = Literal[
    "review", "missed", "new", "weak", "placement", "chosen", "drill", "fresh", "retry"
]

SESSION_SECONDS = 20 * 60
_READING_SECONDS = 30
_SESSION_SIZES = (6, 20)
_TARGET_CHANCE = 0.7
_NEW_PLACES = (1, 3)
"""Of each five questions, these go to new topics while there are any, however many reviews are waiting."""


class Pick(NamedTuple):
    """A template, and why it was chosen."""

    entry: TemplateEntry
    reason: Reason
    topic: Standing


def session_size(pace: float) -> int:
    """How many questions fill twenty minutes, with their solutions, at so many seconds an answer."""
    fewest, most = _SESSION_SIZES
    return min(max(round(SESSION_SECONDS / (pace + _READING_SECONDS)), fewest), most)


def priority(topic: Standing, today: int) -> float:
    """Marks to gain, raised the longer a review has waited, so that none waits for ever."""
    waited = max(0, today - topic.due) if topic.due is not None else 0
    return (topic.need + 0.05) * (1 + waited / 7)


def pick_today(outlook: Outlook, earlier: Sequence[Pick], room: int, rng: Rng) -> Pick | None:
    """Reviews and new topics in turn, then weak topics; another topic and chapter each time."""
    topics = [t for t in outlook.topics if any(e.parts <= room for e in t.missed) or _fits(t, room)]
    asked = {pick.topic.id for pick in earlier}
    topics = [t for t in topics if t.id not in asked] or topics
    due = {topic.id for topic in outlook.due()}
    queues: list[tuple[Reason, list[Standing]]] = [
        ("review", [t for t in topics if t.id in due]),
        ("new", [t for t in topics if not t.state.answered]),
    ]
    if len(earlier) % 5 in _NEW_PLACES:
        queues.reverse()
    queues.append(("weak", topics))
    last = earlier[-1].topic.chapter if earlier else None
    apart = [(reason, [t for t in queue if t.chapter != last]) for reason, queue in queues]
    for reason, queue in (*apart, *queues):
        if queue:
            topic = max(queue, key=lambda t: priority(t, outlook.today) * (1 + rng.uniform()))
            if missed := [entry for entry in topic.missed if entry.parts <= room]:
                return Pick(missed[0], "missed", topic)
            return Pick(_template(topic, room, rng), reason, topic)
    return None


def pick_placement(outlook: Outlook, earlier: Sequence[Pick], room: int, rng: Rng) -> Pick | None:
    """The sections in turn, a heavy topic of another chapter each time, one question at a time."""
    topics = [topic for topic in outlook.topics if topic.section and _fits(topic, 1)]
    if not topics:
        return None
    sections, chapters = [pick.topic.section for pick in earlier], [pick.topic.chapter for pick in earlier]
    topic = min(
        topics,
        key=lambda t: (
            sections.count(t.section),
            chapters.count(t.chapter),
            -t.weight * (0.5 + rng.uniform()),
        ),
    )
    return Pick(_template(topic, 1, rng), "placement", topic)


def _fits(topic: Standing, room: int) -> bool:
    return any(entry.parts <= room for entry in topic.entries)


def _template(topic: Standing, room: int, rng: Rng) -> TemplateEntry:
    """One that the candidate will probably, but not surely, solve, and has not met lately."""
    misfit = {
        level: abs(topic.skill.chance(level) - _TARGET_CHANCE) for level in {e.level for e in topic.entries}
    }
    met = {name: 0.1 + 0.3 / (1 + age) for age, name in enumerate(topic.state.recent)}
    return min(
        (entry for entry in topic.entries if entry.parts <= room),
        key=lambda entry: misfit[entry.level] + met.get(entry.id, 0) + 0.08 * rng.uniform(),
    )
