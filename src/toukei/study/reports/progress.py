"""Where a candidate stands. ``toukei progress --format json`` prints a ``Progress``."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from toukei.study.context import StudyContext
from toukei.study.model.derived_state import DayState
from toukei.study.model.forecast import ScoreForecast, answers_wanted, forecast_score, mock_score
from toukei.study.model.plan import question_minutes
from toukei.study.model.schedule import is_ahead
from toukei.study.model.snapshot import StudySnapshot, TopicStatus
from toukei.study.reports.plan import recommend_topics

TREND_DAYS = 120


class TopicProgress(Struct, frozen=True):
    """Mastery is the estimated chance of solving an exam-level question without guessing; None if untried."""

    id: str
    name: str
    answered: int
    correct: int
    mastery: float | None
    due: date | None
    learnt: bool = False
    """Whether it has been shown by right answers on different days."""
    reason: str = ""
    """Why it is recommended, in ``study_next``."""


class ChapterProgress(Struct, frozen=True):
    """Mastery is over all its topics by exam weight; coverage is the share of them that has been tried."""

    id: str
    name: str
    answered: int
    correct: int
    mastery: float | None
    coverage: float
    topics: list[TopicProgress]


class DayProgress(Struct, frozen=True):
    """The answers of one day of study."""

    day: date
    answered: int
    correct: int


class MockScore(Struct, frozen=True):
    """A finished mock exam. ``id`` counts them from 1, so it is the same in every copy of the record."""

    id: int
    day: date
    correct: int
    score: int
    questions: int


class Progress(Struct, frozen=True, kw_only=True):
    """The record, summed up."""

    answered: int
    correct: int
    answered_today: int
    session_size: int
    """How many questions fit into a day's minutes."""
    reviews_due: int
    reviews_this_week: int
    """Within seven days, those due now included."""
    exam_date: date | None
    days_left: int | None
    """None without an exam date, or once it has passed."""
    expected: ScoreForecast | None
    answers_wanted: int
    """Before there is an expected score."""
    study_next: list[TopicProgress]
    chapters: list[ChapterProgress]
    days: list[DayProgress]
    mocks: list[MockScore]


def summarise_progress(context: StudyContext, snapshot: StudySnapshot | None = None) -> Progress:
    """Where the candidate stands now. A caller that has a snapshot saves taking another."""
    record = context.record
    with record.transaction():
        snapshot = snapshot or context.snapshot()
        day_states, mocks = record.states(DayState), record.mocks.scores()
    days = {int(day): state for day, state in day_states.items() if not is_ahead(int(day), snapshot.today)}
    # The countdown follows the calendar: at 01:00 on the day of the exam, there is no day left.
    days_left = (snapshot.exam_date - date.fromtimestamp(context.clock())).days if snapshot.exam_date else -1
    topics = [topic for topic in snapshot.topics if topic.entries or topic.state.answered]
    chapters: dict[str, list[TopicStatus]] = {}
    for topic in topics:
        chapters.setdefault(topic.chapter, []).append(topic)
    trend = [DayProgress(date.fromordinal(day), own.answered, own.correct) for day, own in days.items()]
    recommended = recommend_topics(context, snapshot)
    return Progress(
        answered=snapshot.overall.answered,
        correct=snapshot.overall.correct,
        answered_today=days.get(snapshot.today, DayState()).answered,
        session_size=int(snapshot.daily_minutes / question_minutes(snapshot)),
        reviews_due=len(snapshot.due()),
        reviews_this_week=len(snapshot.due(7)),
        exam_date=snapshot.exam_date,
        days_left=days_left if days_left >= 0 else None,
        expected=forecast_score(snapshot),
        answers_wanted=answers_wanted(snapshot),
        study_next=[replace(_topic(topic, context), reason=context.tr(why)) for topic, why in recommended],
        chapters=[_chapter(chapter, own, context) for chapter, own in chapters.items()],
        days=trend[-TREND_DAYS:],
        mocks=[
            MockScore(number, date.fromtimestamp(at), correct, mock_score(correct, questions), questions)
            for number, (_, at, correct, questions) in enumerate(mocks, 1)
        ],
    )


def _topic(topic: TopicStatus, context: StudyContext) -> TopicProgress:
    name, state = context.topic_name(topic.id), topic.state
    mastery = round(topic.skill.mastery(), 3) if state.answered else None
    due = date.fromordinal(topic.due) if topic.due else None
    return TopicProgress(str(topic.id), str(name), state.answered, state.correct, mastery, due, topic.learnt)


def _chapter(chapter: str, topics: Sequence[TopicStatus], context: StudyContext) -> ChapterProgress:
    tried = sum(topic.state.answered > 0 for topic in topics)
    weight = sum(topic.practice_weight for topic in topics)
    mastery = sum(topic.practice_weight * topic.skill.mastery() for topic in topics) / weight
    return ChapterProgress(
        id=str(chapter),
        name=str(context.bank.chapters[chapter].name(context.tr.lang) or chapter),
        answered=sum(topic.state.answered for topic in topics),
        correct=sum(topic.state.correct for topic in topics),
        mastery=round(mastery, 3) if tried else None,
        coverage=round(tried / len(topics), 3),
        topics=[_topic(topic, context) for topic in topics],
    )
