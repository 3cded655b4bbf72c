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
"""What the plan expects of the review schedule after a right answer."""
_USUAL_MISSES, _USUAL_ANSWERS = 3, 10
"""Added to the candidate's own counts, so that a few answers do not sway the plan."""
_USUAL_REVIEW_SHARE, _HURRIED_REVIEW_SHARE = 0.5, 0.25
"""How much of a day goes to reviews before a second new topic; less if topics would be left out."""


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
        self._review_share = _USUAL_REVIEW_SHARE
        self._topics = {topic.id: topic for topic in snapshot.topics if topic.entries}
        exam = snapshot.exam_date.toordinal() if snapshot.exam_date else 0
        self._exam = exam if exam >= snapshot.today else None
        waiting = sorted((t for t in self._topics.values() if not t.started), key=lambda topic: topic.rank)
        self.to_learn = waiting
        """The topics that the plan teaches, in order."""
        if not self._all_fit(waiting):
            self._review_share = _HURRIED_REVIEW_SHARE
            if not self._all_fit(waiting):
                self.to_learn = self._those_worth_most(waiting)
        kept = {topic.id for topic in self.to_learn}
        self.left_out = [topic for topic in waiting if topic.id not in kept]

    def days(self) -> Iterator[PlannedDay]:
        """Each day from today to the eve of the exam; without an exam date, until every topic is taught."""
        return self._simulate(self.to_learn)

    def today(self) -> PlannedDay:
        """What is left of today."""
        return next(self.days())

    def _all_fit(self, topics: list[TopicStatus]) -> bool:
        if self._exam is None or self._exam - self._snapshot.today > LONGEST_PLAN:
            return True
        return len(self._taught(topics)) == len(topics)

    def _those_worth_most(self, waiting: list[TopicStatus]) -> list[TopicStatus]:
        by_value = self._by_marks_for_time(waiting)
        chosen = by_value[: len(self._taught(by_value))]
        in_order = sorted(chosen, key=lambda topic: topic.rank)
        return in_order if self._all_fit(in_order) else chosen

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
        reviews, mocks = _ReviewCalendar(self._snapshot, begun), _MockCalendar(self._snapshot, self._exam)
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
            waited = reviews.due_on(number)
            due = sorted(waited, key=lambda name: review_priority(self._topics[name], waited[name]))
            left = self._fill(day, budget - mock_minutes, due, waiting, read)
            begun += [self._topics[name] for name in day.learn if not self._topics[name].in_rotation]
            reviews.follow(day)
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
        for most_topics, review_share in ((1, self._review_share), (len(waiting), 1.0)):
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
                and (len(day.review) + 1) * self._question <= review_share * self._minutes
            ):
                if (name := due.pop()) not in day.learn:
                    day.review.append(name)
                    left -= self._question
        return left

    def _share_of_exam(self, topics: Sequence[TopicStatus]) -> float:
        return sum(topic.weight for topic in topics) / (
            sum(topic.weight for topic in self._topics.values()) or 1
        )


class _ReviewCalendar:
    """When each topic is expected to be due, if the candidate goes on missing as often as so far."""

    def __init__(self, snapshot: StudySnapshot, begun: Sequence[TopicStatus]) -> None:
        self._due = {topic.id: topic.due for topic in begun if topic.due is not None}
        self._intervals: dict[str, float] = {topic.id: topic.interval for topic in begun}
        overall = snapshot.overall
        self._miss_rate = (overall.misses + _USUAL_MISSES) / (overall.answered + _USUAL_ANSWERS)
        self._part_of_miss = 0.0

    def due_on(self, day: int) -> dict[str, int]:
        """The topics that are due by then, and the days that each has waited."""
        return {name: day - due for name, due in self._due.items() if due <= day}

    def follow(self, day: PlannedDay) -> None:
        """Take a day as done. Misses are spread evenly, and each brings its topic back the next day."""
        self._intervals |= dict.fromkeys(day.learn, 0)
        for name in (*day.review, *day.learn):
            is_miss, self._part_of_miss = divmod(self._part_of_miss + self._miss_rate, 1)
            interval = 0 if is_miss else max(_FIRST_INTERVAL, self._intervals[name] * _INTERVAL_GROWTH)
            self._due[name], self._intervals[name] = day.day + max(1, round(interval)), interval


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
