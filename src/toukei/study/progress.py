"""Where a candidate stands. ``toukei progress --format json`` prints a ``Progress``."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from toukei.bank.bank import Bank
from toukei.i18n import Lang
from toukei.study.forecast import Forecast, answers_wanted, forecast, points
from toukei.study.outlook import Outlook, Standing, exam_date
from toukei.study.record import Record
from toukei.study.selector import session_size
from toukei.study.state import DayState, Ledger

TREND_DAYS = 120
_SUGGESTIONS = 3


class TopicProgress(Struct, frozen=True):
    """Mastery is the estimated chance of solving an exam-level question without guessing; None if untried."""

    id: str
    name: str
    answered: int
    correct: int
    mastery: float | None
    due: date | None


class ChapterProgress(Struct, frozen=True):
    """Mastery is over all its topics by exam weight; coverage is the share of them that has been tried."""

    id: str
    name: str
    answered: int
    correct: int
    mastery: float | None
    coverage: float
    topics: list[TopicProgress]


class Day(Struct, frozen=True):
    """A day of study."""

    day: date
    answered: int
    correct: int


class MockScore(Struct, frozen=True):
    """A finished mock exam."""

    id: int
    day: date
    correct: int
    score: int


class Progress(Struct, frozen=True, kw_only=True):
    """The record, summed up."""

    answered: int
    correct: int
    answered_today: int
    session_size: int
    """How many questions today's practice will have."""
    reviews_due: int
    reviews_this_week: int
    """Within seven days, those due now included."""
    exam_date: date | None
    days_left: int | None
    """None without an exam date, or once it has passed."""
    expected: Forecast | None
    answers_wanted: int
    """Before there is an expected score."""
    study_next: list[TopicProgress]
    chapters: list[ChapterProgress]
    days: list[Day]
    mocks: list[MockScore]


def summarise(record: Record, bank: Bank, outlook: Outlook, lang: Lang) -> Progress:
    """The progress that an outlook and the record's history add up to."""
    with record.transaction() as db:
        days, exam = Ledger(db).read_all(DayState, TREND_DAYS), exam_date(record)
        mocks = db.execute(
            "SELECT id, finished, correct FROM mocks WHERE finished NOT NULL ORDER BY 2"
        ).fetchall()
    topics = [topic for topic in outlook.topics if topic.entries or topic.state.answered]
    chapters: dict[str, list[Standing]] = {}
    for topic in topics:
        chapters.setdefault(topic.chapter, []).append(topic)
    neediest = sorted((topic for topic in topics if topic.entries), key=lambda topic: -topic.need)
    return Progress(
        answered=outlook.overall.answered,
        correct=outlook.overall.correct,
        answered_today=days.get(str(outlook.today), DayState()).answered,
        session_size=session_size(outlook.overall.pace),
        reviews_due=len(outlook.due()),
        reviews_this_week=len(outlook.due(7)),
        exam_date=exam,
        days_left=exam.toordinal() - outlook.today if exam and exam.toordinal() >= outlook.today else None,
        expected=forecast(outlook),
        answers_wanted=answers_wanted(outlook),
        study_next=[_topic(topic, bank, lang) for topic in neediest[:_SUGGESTIONS]],
        chapters=[_chapter(chapter, own, bank, lang) for chapter, own in chapters.items()],
        days=[Day(date.fromordinal(int(day)), state.answered, state.correct) for day, state in days.items()],
        mocks=[
            MockScore(row, date.fromtimestamp(at), correct, points(correct)) for row, at, correct in mocks
        ],
    )


def _topic(topic: Standing, bank: Bank, lang: Lang) -> TopicProgress:
    name, state = bank.topic_name(topic.id, lang), topic.state
    mastery = round(topic.skill.knows(), 3) if state.answered else None
    due = date.fromordinal(topic.due) if topic.due else None
    return TopicProgress(str(topic.id), str(name), state.answered, state.correct, mastery, due)


def _chapter(chapter: str, topics: Sequence[Standing], bank: Bank, lang: Lang) -> ChapterProgress:
    tried = sum(topic.state.answered > 0 for topic in topics)
    weight = sum(topic.practice_weight for topic in topics)
    mastery = sum(topic.practice_weight * topic.skill.knows() for topic in topics) / weight
    return ChapterProgress(
        id=str(chapter),
        name=str(bank.chapters[chapter].name(lang) or chapter),
        answered=sum(topic.state.answered for topic in topics),
        correct=sum(topic.state.correct for topic in topics),
        mastery=round(mastery, 3) if tried else None,
        coverage=round(tried / len(topics), 3),
        topics=[_topic(topic, bank, lang) for topic in topics],
    )
