"""The totals and estimates that are derived from the answer log, and kept beside it for speed.

``apply_answer`` is their only writer, for one new answer and for a rebuild alike. Field names are stored.
"""

from typing import Protocol, TypeVar

from msgspec import Struct

from toukei.bank.loading.syllabus import chapter_key
from toukei.study.model import schedule
from toukei.study.model.ability import (
    CHAPTER_VARIANCE,
    TOPIC_VARIANCE,
    AbilityOffset,
    OverallAbility,
    ability_weights,
    topic_skill,
)
from toukei.study.model.answer import Answer

_RECENT_TEMPLATES = 8
_LONGEST_SECONDS = 600
"""Beyond this the candidate was away, not thinking."""
_HINTED_CREDIT = 0.4
_HABIT_KEPT = 0.6
"""What is left of a habit's strength after a right answer to a question that offers its mistake."""


class OverallState(Struct):
    """The candidate as a whole. ``pace`` is a moving average of the seconds that an answer takes."""

    answered: int = 0
    correct: int = 0
    misses: int = 0
    pace: float = 90.0
    ability: OverallAbility = OverallAbility()


class ChapterState(Struct):
    """What is known of the candidate in one chapter."""

    offset: AbilityOffset = AbilityOffset(0, CHAPTER_VARIANCE)


class TopicState(Struct):
    """What is known of the candidate in one topic. The counts leave out retries of a seen question."""

    answered: int = 0
    correct: int = 0
    offset: AbilityOffset = AbilityOffset(0, TOPIC_VARIANCE)
    memory: schedule.ReviewCard | None = None
    recent: list[str] = []
    """The templates last asked, latest first."""
    missed: dict[str, tuple[int, int]] = {}
    """The day and the part of each template that was missed and has not been solved since."""
    misses_in_row: int = 0
    right_days: dict[int, int] = {}
    """By day, the right answers that were neither hinted nor guessed."""
    exam_level_rights: int = 0
    """How many of those were above level 1."""
    practised: bool = False
    """Whether it has been met outside the placement round and mock exams."""

    @property
    def unaided_rights(self) -> int:
        """The right answers that were neither hinted nor guessed."""
        return sum(self.right_days.values())


class HabitState(Struct):
    """How often one named mistake has been made, and how strong a habit it still is."""

    made: int = 0
    offered: int = 0
    strength: float = 0.0
    name: str = ""
    topics: list[str] = []


class DayState(Struct):
    """The counts of one day of study."""

    answered: int = 0
    correct: int = 0
    seconds: float = 0.0


State = TypeVar("State", OverallState, ChapterState, TopicState, HabitState, DayState)


class StateEditor(Protocol):
    """Where the derived state is kept."""

    def edit(self, kind: type[State], key: str = "") -> State:
        """The state of one chapter, topic, mistake or day, to be changed in place."""


def apply_answer(states: StateEditor, answer: Answer) -> None:
    """Take one more answer into account."""
    overall = states.edit(OverallState)
    if answer.mode == "guessed":
        return _take_back_credit(states, overall, answer)
    overall.answered += 1
    overall.correct += answer.correct
    if answer.mode == "retry":  # Its answer had been shown, so it says nothing of skill.
        return
    overall.misses += not answer.correct
    overall.pace += (min(answer.seconds, _LONGEST_SECONDS) - overall.pace) / 20
    topic = states.edit(TopicState, answer.topic)
    _update_ability(overall, states.edit(ChapterState, chapter_key(answer.topic)), topic, answer)
    _update_schedule(topic, answer)
    day = states.edit(DayState, str(answer.day))
    for counts in (topic, day):
        counts.answered += 1
        counts.correct += answer.correct
    day.seconds += min(answer.seconds, _LONGEST_SECONDS)
    for mistake in filter(None, answer.offered.split("\n")):
        _update_habit(states.edit(HabitState, mistake), mistake, answer)


def _take_back_credit(states: StateEditor, overall: OverallState, answer: Answer) -> None:
    """A guess counts as a right answer followed by "I don't know", and its template comes back tomorrow."""
    topic = states.edit(TopicState, answer.topic)
    not_known = answer._replace(chosen=None, typed=None, correct=False)
    _update_ability(overall, states.edit(ChapterState, chapter_key(answer.topic)), topic, not_known)
    topic.memory = schedule.review(topic.memory, not_known)
    topic.missed[answer.template] = (answer.day, answer.part)
    if not answer.hints and topic.right_days.get(answer.day):
        topic.right_days[answer.day] -= 1
        topic.right_days = {day: count for day, count in topic.right_days.items() if count}
        topic.exam_level_rights -= answer.level > 1


def _update_ability(overall: OverallState, chapter: ChapterState, topic: TopicState, answer: Answer) -> None:
    ability = overall.ability.on_day(answer.day)
    chapter_offset = chapter.offset.on_day(answer.day, CHAPTER_VARIANCE)
    topic_offset = topic.offset.on_day(answer.day, TOPIC_VARIANCE)
    guess = 1 / answer.option_count if answer.typed is None else 0
    # "I don't know" earns what a blind guess would on average, so that honesty costs nothing.
    credit = guess if answer.chosen is None and answer.typed is None else answer.correct
    credit *= _HINTED_CREDIT if answer.hints and answer.correct else 1
    weights = ability_weights(topic.answered, answer.taught)
    evidence = topic_skill(ability, chapter_offset, topic_offset, weights).evidence(
        answer.level, guess, credit
    )
    overall.ability = ability.after_answer(weights, *evidence)
    chapter.offset = chapter_offset.after_answer(*evidence)
    topic.offset = topic_offset.after_answer(*evidence)


def _update_schedule(topic: TopicState, answer: Answer) -> None:
    topic.memory = schedule.review(topic.memory, answer)
    topic.recent = list(dict.fromkeys([answer.template, *topic.recent]))[:_RECENT_TEMPLATES]
    topic.practised |= answer.mode not in ("placement", "mock")
    topic.misses_in_row = 0 if answer.correct else topic.misses_in_row + 1
    if answer.correct and not answer.hints:
        topic.right_days[answer.day] = topic.right_days.get(answer.day, 0) + 1
        topic.exam_level_rights += answer.level > 1
    if not answer.correct:
        topic.missed[answer.template] = (answer.day, answer.part)
    elif (
        not answer.hints
        and answer.template in topic.missed
        and answer.part in (0, topic.missed[answer.template][1])
    ):
        del topic.missed[answer.template]


def _update_habit(habit: HabitState, mistake: str, answer: Answer) -> None:
    habit.offered += 1
    if answer.correct:
        habit.strength *= _HABIT_KEPT
    elif mistake == answer.mistake:
        habit.made += 1
        habit.strength += 1
        habit.name = answer.mistake_name
        habit.topics = list(dict.fromkeys([answer.topic, *habit.topics]))
