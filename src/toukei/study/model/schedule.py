"""When a topic is next reviewed: FSRS, in whole local days."""

from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING
from zlib import crc32

from msgspec import Struct

from toukei.study.model.answer import Answer

if TYPE_CHECKING:
    from fsrs import Scheduler

RETENTION = 0.85
"""Below FSRS's usual 0.9, which would fill every evening with reviews before all topics had been met."""
LONGEST_INTERVAL = 120
FINAL_DAYS = 14
_SLOW_SECONDS = 300


class ReviewCard(Struct, frozen=True, array_like=True):
    """A topic's FSRS card. Days are date ordinals."""

    stability: float
    difficulty: float
    reviewed: int
    due: int


def review(memory: ReviewCard | None, answer: Answer) -> ReviewCard:
    """The card after an answer. A basic or slow right one is "hard"; a hinted one is due next day."""
    from fsrs import Card, Rating, State  # late: only answering needs it

    if memory is None:
        day, card = answer.day, Card(card_id=0)
    else:
        day, last = answer.day, _moment(min(memory.reviewed, answer.day))
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
    passed = (
        Rating.Hard if answer.hints or answer.level == 1 or answer.seconds > _SLOW_SECONDS else Rating.Good
    )
    card, _ = _scheduler().review_card(card, passed if answer.correct else Rating.Again, _moment(day))
    assert card.stability is not None and card.difficulty is not None  # a review sets both
    return ReviewCard(card.stability, card.difficulty, day, day + 1 if answer.hints else card.due.toordinal())


def due_day(topic: str, memory: ReviewCard, today: int, exam: int | None) -> int | None:
    """The day of the next review; None if the last one before the exam has been done.

    Reviews that would miss the exam are spread over the days before it, each topic on a day of its own.
    """
    if is_ahead(memory.reviewed, today):
        return today
    if exam is None or exam < today or memory.due < exam:
        return min(memory.due, today + LONGEST_INTERVAL)
    final = exam - 1 - crc32(topic.encode()) % FINAL_DAYS
    return final if final > memory.reviewed else None


def is_ahead(day: int, today: int) -> bool:
    """Whether a day was logged by a clock that ran ahead. A change of time zone explains one day."""
    return day > today + 1


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(
        desired_retention=RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )


def _moment(day: int) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=UTC)
