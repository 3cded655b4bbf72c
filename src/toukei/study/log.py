"""One row of the answer log, which is the truth that everything else is derived from."""

from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from toukei.question.model import Question
from toukei.study.verdict import Verdict

Mode: TypeAlias = Literal["today", "placement", "chosen", "drill", "fresh", "retry", "mock"]


class Answer(NamedTuple):
    """With neither ``chosen`` nor ``typed``, the candidate said "I don't know"."""

    at: float
    day: int
    """The local date's ordinal, stored so that a rebuild in another time zone gives the same state."""
    mode: Mode
    template: str
    seed: str
    """As text: a seed can be past SQLite's integers."""
    part: int
    topic: str
    level: int
    offered: str
    """The ids of the mistakes that could have been made, one to a line."""
    chosen: int | None
    typed: str | None
    correct: bool
    mistake: str | None
    mistake_name: str
    seconds: float


COLUMNS = ", ".join(Answer._fields)


def day_of(now: float) -> int:
    """The ordinal of the local date."""
    return date.fromtimestamp(now).toordinal()


def logged(question: Question, verdict: Verdict, mode: Mode, seconds: float, now: float) -> Answer:
    """The row for an answer given now."""
    offered = {option.mistake for option in question.options} | {verdict.mistake}
    return Answer(
        at=now,
        day=day_of(now),
        mode=mode,
        template=question.template,
        seed=str(question.seed),
        part=question.part,
        topic=question.topic,
        level=question.level,
        offered="\n".join(sorted(filter(None, offered))),
        chosen=verdict.chosen,
        typed=verdict.typed,
        correct=verdict.correct,
        mistake=verdict.mistake,
        mistake_name=verdict.mistake_name,
        seconds=max(0.0, float(seconds)),
    )
