"""What is derived from the log. ``absorb`` is the only writer, for one new answer and for a rebuild alike."""

import sqlite3
from typing import TypeVar

import msgspec
from msgspec import Struct

from toukei.bank.loading.syllabus import chapter_key
from toukei.study import schedule
from toukei.study.ability import CHAPTER_VARIANCE, GUESS, TOPIC_VARIANCE, Ability, Offset, loadings, skill_of
from toukei.study.log import Answer

_RECENT_TEMPLATES = 8
_LONGEST_SECONDS = 600
"""Beyond this the candidate was away, not thinking."""
_HABIT_KEPT = 0.6
"""What is left of a habit's strength each time its trap is offered and the question is answered rightly."""


class Overall(Struct):
    """The candidate as a whole. ``pace`` is a moving average of the seconds that an answer takes."""

    answered: int = 0
    correct: int = 0
    misses: int = 0
    pace: float = 90
    ability: Ability = Ability()


class ChapterState(Struct):
    """A chapter."""

    offset: Offset = Offset(0, CHAPTER_VARIANCE)


class TopicState(Struct):
    """A topic. Its counts leave out retries of a question whose answer had been seen."""

    answered: int = 0
    correct: int = 0
    offset: Offset = Offset(0, TOPIC_VARIANCE)
    memory: schedule.Memory | None = None
    recent: list[str] = []
    """The templates last asked, latest first."""
    missed: dict[str, tuple[int, int]] = {}
    """The day and the part of each template that was missed and has not been solved since."""


class HabitState(Struct):
    """A named mistake."""

    made: int = 0
    offered: int = 0
    strength: float = 0
    name: str = ""
    topics: list[str] = []


class DayState(Struct):
    """A day of study."""

    answered: int = 0
    correct: int = 0


Kind = TypeVar("Kind", Overall, ChapterState, TopicState, HabitState, DayState)
_STORED_AS: dict[type, str] = {
    Overall: "Overall",
    ChapterState: "ChapterState",
    TopicState: "TopicState",
    HabitState: "HabitState",
    DayState: "DayState",
}
"""The names in the file, which never change with a class's name."""


class Ledger:
    """The ``state`` table. What ``edit`` returns is changed in place and written by ``flush``."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._open: dict[tuple[str, str], Struct] = {}

    def read(self, kind: type[Kind], key: str = "") -> Kind:
        """One row, or a fresh value."""
        row = self._db.execute("SELECT value FROM state WHERE kind = ? AND key = ?", (_STORED_AS[kind], key))
        return next((msgspec.json.decode(value, type=kind) for (value,) in row.fetchall()), kind())

    def read_all(self, kind: type[Kind], last: int = -1) -> dict[str, Kind]:
        """The rows of a kind in the order of their keys, or only the last so many."""
        query = "SELECT key, value FROM state WHERE kind = ? ORDER BY key DESC LIMIT ?"
        decode = msgspec.json.Decoder(kind).decode
        return {
            key: decode(value)
            for key, value in self._db.execute(query, (_STORED_AS[kind], last)).fetchall()[::-1]
        }

    def edit(self, kind: type[Kind], key: str = "") -> Kind:
        """A row to change."""
        value = self._open.get((_STORED_AS[kind], key))
        if not isinstance(value, kind):
            value = self._open[_STORED_AS[kind], key] = self.read(kind, key)
        return value

    def flush(self) -> None:
        """Write the rows that were changed."""
        rows = [
            (kind, key, msgspec.json.encode(value, enc_hook=str)) for (kind, key), value in self._open.items()
        ]
        self._db.executemany("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", rows)


def absorb(ledger: Ledger, answer: Answer) -> None:
    """Take one more answer into account."""
    overall = ledger.edit(Overall)
    overall.answered += 1
    overall.correct += answer.correct
    if answer.mode == "retry":  # Its answer had been shown, so it says nothing of skill.
        return
    overall.misses += not answer.correct
    overall.pace += (min(answer.seconds, _LONGEST_SECONDS) - overall.pace) / 20
    topic = ledger.edit(TopicState, answer.topic)
    _estimate(overall, ledger.edit(ChapterState, chapter_key(answer.topic)), topic, answer)
    _remember(topic, answer)
    for tally in (topic, ledger.edit(DayState, str(answer.day))):
        tally.answered += 1
        tally.correct += answer.correct
    for mistake in filter(None, answer.offered.split("\n")):
        _note_habit(ledger.edit(HabitState, mistake), mistake, answer)


def _estimate(overall: Overall, chapter: ChapterState, topic: TopicState, answer: Answer) -> None:
    ability = overall.ability.on(answer.day)
    wide, narrow = (
        chapter.offset.on(answer.day, CHAPTER_VARIANCE),
        topic.offset.on(answer.day, TOPIC_VARIANCE),
    )
    guess = GUESS if answer.typed is None else 0
    # "I don't know" earns what a blind guess would on average, so that honesty costs nothing.
    credit = GUESS if answer.chosen is None and answer.typed is None else answer.correct
    surprise = skill_of(ability, wide, narrow, topic.answered).surprise(answer.level, guess, credit)
    overall.ability = ability.moved(loadings(topic.answered), *surprise)
    chapter.offset, topic.offset = wide.moved(*surprise), narrow.moved(*surprise)


def _remember(topic: TopicState, answer: Answer) -> None:
    topic.memory = schedule.reviewed(topic.memory, answer)
    topic.recent = list(dict.fromkeys([answer.template, *topic.recent]))[:_RECENT_TEMPLATES]
    if not answer.correct:
        topic.missed[answer.template] = (answer.day, answer.part)
    elif answer.template in topic.missed and answer.part in (0, topic.missed[answer.template][1]):
        del topic.missed[answer.template]


def _note_habit(habit: HabitState, mistake: str, answer: Answer) -> None:
    habit.offered += 1
    if answer.correct:
        habit.strength *= _HABIT_KEPT
    elif mistake == answer.mistake:
        habit.made += 1
        habit.strength += 1
        habit.name = answer.mistake_name
        habit.topics = list(dict.fromkeys([answer.topic, *habit.topics]))
