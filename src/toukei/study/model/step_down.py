"""What to ask someone who has missed a topic twice in a row."""

from typing import Literal, NamedTuple

from toukei.study.model.snapshot import StudySnapshot, TopicStatus

MISSES_BEFORE_HELP = 2


class StepDown(NamedTuple):
    """The topic of the next question, which is one of its easiest, and why."""

    topic: TopicStatus
    reason: Literal["easier", "hinted", "prerequisite"]


def step_down(
    snapshot: StudySnapshot, topic: TopicStatus, level: int, mistake: str | None, taken: int
) -> StepDown:
    """An easier question; or a prerequisite; or an easy question with its first hint open.

    ``level`` and ``mistake`` are those of the miss, and ``taken`` counts the steps down so far.
    """
    if any(entry.level < level for entry in topic.entries):
        return StepDown(topic, "easier")
    earlier = [other for other in snapshot.topics if other.id in topic.rests_on and other.entries]

    def share_offering_mistake(other: TopicStatus) -> tuple[float, int]:
        return sum(mistake in entry.mistakes for entry in other.entries) / len(other.entries), other.rank

    if earlier and share_offering_mistake(pointed_to := max(earlier, key=share_offering_mistake))[0]:
        return StepDown(pointed_to, "prerequisite")
    direct = [other for other in earlier if other.id in topic.requires]
    if direct and taken % 3 == 1:
        return StepDown(min(direct, key=lambda other: other.skill.mastery()), "prerequisite")
    return StepDown(topic, "hinted")
