"""The plan up to exam day: what to learn and review each day, and when the mock exams fall.

It is worked out afresh from the record whenever it is needed, so it follows the answers and any missed days.
Times are in minutes, and days are ordinals.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple

from toukei.bank.mock_paper import MINUTES
from toukei.study.model.selector import review_priority
from toukei.study.model.snapshot import (
    EXAMPLE_MINUTES,
    LESSON_MINUTES,
    PRIMER_MINUTES,
    READING_SECONDS,
    StudySnapshot,
    TopicStatus,
)

LONGEST_PLAN = 366
_LIKELY_KNOWN = 0.6
"""From this mastery on, a new topic opens with a question that lets the candidate skip its lesson."""
_REACHABLE_MASTERY = 0.8
_DAYS_WITHOUT_NEW_TOPICS = 3
_MINUTES_ON_EXAM_DAY = 10
"""Just a warm-up."""
_MOCKS_BEFORE_EXAM = (2, 9, 23, 44)
"""So many days before the exam, a mock ends."""
_MOCK_EVERY = 21
"""Days between mocks when there is no exam date."""
_DAYS_OF_GRACE = 2
"""A mock that is not sat is offered for so many more days, and then the plan goes on without it."""
_FIRST_INTERVAL, _INTERVAL_GROWTH = 2, 2.8
"""What the plan expects of the review schedule."""


class PlannedDay(NamedTuple):
    """One day's work. A mock that is longer than a day's minutes is paused, and goes on the next day."""

    day: int
    primers: list[str]
    learn: list[str]
    review: list[str]
    practise: list[str]
    """Weak topics, for the time that is left."""
    mock: Literal["", "half", "full"]
    minutes: float


def question_minutes(snapshot: StudySnapshot) -> float:
    """How long one question takes this candidate, with its solution."""
    return min(max((snapshot.overall.pace + READING_SECONDS) / 60, 1), 4)


def is_likely_known(topic: TopicStatus) -> bool:
    """Whether to ask before teaching."""
    return topic.skill.mastery() >= _LIKELY_KNOWN


class Planner:
    """A plan from today. If not every topic fits, it keeps those with most marks to gain for their time."""

    def __init__(self, snapshot: StudySnapshot) -> None:
        self._snapshot, self._minutes = snapshot, snapshot.daily_minutes
        self._question = question_minutes(snapshot)
        self._topics = {topic.id: topic for topic in snapshot.topics if topic.entries}
        exam = snapshot.exam_date.toordinal() if snapshot.exam_date else 0
        self._exam = exam if exam >= snapshot.today else None
        waiting = sorted((t for t in self._topics.values() if not t.started), key=lambda topic: topic.rank)
        self.to_learn = self._those_that_fit(waiting)
        """The topics that the plan teaches, in order."""
        kept = {topic.id for topic in self.to_learn}
        self.left_out = [topic for topic in waiting if topic.id not in kept]

    def days(self) -> Iterator[PlannedDay]:
        """Each day from today to the eve of the exam; without an exam date, until every topic is taught."""
        return self._simulate(self.to_learn)

    def today(self) -> PlannedDay:
        """What is left of today."""
        return next(self.days())

    def _those_that_fit(self, waiting: list[TopicStatus]) -> list[TopicStatus]:
        if self._exam is None or self._exam - self._snapshot.today > LONGEST_PLAN:
            return waiting
        if len(self._taught(waiting)) == len(waiting):
            return waiting
        by_value = self._by_marks_for_time(waiting)
        chosen = by_value[: len(self._taught(by_value))]
        in_order = sorted(chosen, key=lambda topic: topic.rank)
        return in_order if len(self._taught(in_order)) == len(chosen) else chosen

    def _taught(self, topics: Sequence[TopicStatus]) -> list[str]:
        taught: list[str] = []
        for day in self._simulate(topics):
            taught += day.learn
            if len(taught) == len(topics):
                break
        return taught

    def _by_marks_for_time(self, waiting: Sequence[TopicStatus]) -> list[TopicStatus]:
        """In turn, the topic that gains most a minute together with the prerequisites that it lacks."""
        left = {topic.id: topic for topic in waiting}
        gains = {t.id: t.practice_weight * max(0.05, _REACHABLE_MASTERY - t.skill.mastery()) for t in waiting}
        costs = {topic.id: self._learning_minutes(topic) + 2 * self._question for topic in waiting}
        ordered: list[TopicStatus] = []
        while left:
            groups = ([name, *(topic.rests_on & left.keys())] for name, topic in left.items())
            best = max(
                groups,
                key=lambda group: round(
                    sum(map(gains.__getitem__, group)) / sum(map(costs.__getitem__, group)), 9
                ),
            )
            ordered += sorted(map(left.pop, best), key=lambda topic: topic.rank)
        return ordered

    def _learning_minutes(self, topic: TopicStatus) -> float:
        taught = min(
            self._minutes, topic.has_lesson * (LESSON_MINUTES + EXAMPLE_MINUTES) + 2 * self._question
        )
        if is_likely_known(topic):
            return min(self._minutes, self._question + (1 - topic.skill.chance(2)) * taught)
        return taught

    def _simulate(self, topics: Sequence[TopicStatus]) -> Iterator[PlannedDay]:
        today, waiting = self._snapshot.today, list(topics)
        read = set(self._snapshot.lessons_read)
        begun = [topic for topic in self._topics.values() if topic.in_rotation]
        # By topic: the day of its next review, and the interval that led to it.
        reviews: dict[str, tuple[int, float]] = {
            t.id: (t.due, t.interval) for t in begun if t.due is not None
        }
        mocks = _MockCalendar(self._snapshot, self._exam)
        last = (
            today + LONGEST_PLAN - 1
            if self._exam is None
            else min(max(self._exam - 1, today), today + LONGEST_PLAN)
        )
        for number in range(today, last + 1):
            budget = self._snapshot.minutes_left if number == today else self._minutes
            if number == self._exam:
                budget = max(0, min(budget, _MINUTES_ON_EXAM_DAY - self._snapshot.minutes_used))
            mock, mock_minutes = mocks.on_day(number, self._share_of_exam(begun), budget)
            day = PlannedDay(number, [], [], [], [], mock, 0)
            due = [name for name, (when, _) in reviews.items() if when <= number]
            due.sort(key=lambda name: review_priority(self._topics[name], number - reviews[name][0]))
            left = self._fill(day, budget - mock_minutes, due, waiting, read)
            begun += [self._topics[name] for name in day.learn if not self._topics[name].in_rotation]
            for name in day.review:
                interval = max(_FIRST_INTERVAL, reviews[name][1] * _INTERVAL_GROWTH)
                reviews[name] = number + round(interval), interval
            reviews |= dict.fromkeys(day.learn, (number + _FIRST_INTERVAL, _FIRST_INTERVAL))
            weak = sorted((t for t in begun if t.id not in (*day.review, *day.learn)), key=lambda t: -t.need)
            day.practise.extend(topic.id for topic in weak[: int(left / self._question)])
            yield day._replace(minutes=budget - left + len(day.practise) * self._question)
            if self._exam is None and not waiting:
                return

    def _fill(
        self, day: PlannedDay, left: float, due: list[str], waiting: list[TopicStatus], read: set[str]
    ) -> float:
        """Fill a day with a new topic, some reviews, then more of each. Return the minutes left.

        Reviews take only the time that there is, so a backlog is worked off over several days.
        """
        is_final = self._exam is not None and self._exam - day.day <= _DAYS_WITHOUT_NEW_TOPICS
        is_catching_up = len(due) * self._question > 3 * self._minutes and day.day % 3 == 0
        for most_topics, review_share in ((1, 0.5), (len(waiting), 1.0)):
            while waiting and len(day.learn) < most_topics and not (is_final or is_catching_up):
                topic = waiting[0]
                primer = (
                    None
                    if is_likely_known(topic)
                    else next((p for p in topic.primers if p not in read), None)
                )
                if (cost := PRIMER_MINUTES if primer else self._learning_minutes(topic)) > left:
                    break
                left -= cost
                if primer:
                    day.primers.append(primer)
                    read.add(primer)
                else:
                    day.learn.append(waiting.pop(0).id)
            while (
                due
                and left >= self._question
                and len(day.review) * self._question < review_share * self._minutes
            ):
                if (name := due.pop()) not in day.learn:
                    day.review.append(name)
                    left -= self._question
        return left

    def _share_of_exam(self, topics: Sequence[TopicStatus]) -> float:
        return sum(topic.weight for topic in topics) / (
            sum(topic.weight for topic in self._topics.values()) or 1
        )


class _MockCalendar:
    """Mocks are fixed to the exam date, so that they do not move as the days pass."""

    def __init__(self, snapshot: StudySnapshot, exam: int | None) -> None:
        self._exam, self._last_mock = exam, snapshot.last_mock_day
        self._size: Literal["half", "full"] = "full" if snapshot.daily_minutes >= MINUTES else "half"
        self._length = MINUTES if self._size == "full" else MINUTES / 2
        self._days = ceil(self._length / snapshot.daily_minutes)
        is_abandoned = snapshot.today - snapshot.unfinished_mock_day >= self._days + _DAYS_OF_GRACE
        self._to_go = 0 if is_abandoned else snapshot.unfinished_mock_minutes

    def on_day(
        self, day: int, share_studied: float, budget: float
    ) -> tuple[Literal["", "half", "full"], float]:
        """The mock on this day, if any, and its minutes. Call it for each day in turn."""
        is_eve = self._exam is not None and self._exam - day <= 1
        if not self._to_go and self._begins_on(day, share_studied):
            self._to_go = self._length
        if is_eve or (minutes := min(self._to_go, budget)) <= 0:
            return "", 0
        self._to_go, self._last_mock = self._to_go - minutes, day
        return self._size, minutes

    def _begins_on(self, day: int, share_studied: float) -> bool:
        """A mock of mostly untaught topics would only discourage."""
        since = day - self._last_mock
        if self._exam is None:
            return share_studied >= 0.5 and day % _MOCK_EVERY <= _DAYS_OF_GRACE and since > 7
        for before in _MOCKS_BEFORE_EXAM:
            is_final = before == _MOCKS_BEFORE_EXAM[0]
            # A missed day puts an earlier mock off a little. The last one has no room for that.
            if -_DAYS_OF_GRACE * (not is_final) <= self._exam - before - day < self._days and since > 3:
                return share_studied >= (0.25 if is_final else 0.5)
        return False
