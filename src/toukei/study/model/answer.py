"""One row of the answer log, from which everything else about a candidate is derived."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta

from toukei.question.model import OPTION_COUNTS, Question
from toukei.study.dates import study_day
from toukei.study.judging.verdict import Verdict

Mode: TypeAlias = Literal[
    "today", "placement", "learn", "quick", "chosen", "drill", "fresh", "retry", "mock", "guessed"
]
"""Where an answer was given. "fresh" is a question asked again with new numbers, and "retry" as it was.

A "guessed" row is no answer of its own: it says that the right answer before it was a guess.
"""

# The bounds are checked on a record that is offered for merging.
Timestamp: TypeAlias = Annotated[float, Meta(ge=0, le=3e10)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e10)]


class Answer(NamedTuple):
    """A logged answer. With neither ``chosen`` nor ``typed``, the candidate said "I don't know"."""

    uid: str
    """The same in every copy of the record, so that merging can tell which answers it already has."""
    run: str
    """The id of the practice run or the mock paper."""
    at: Timestamp
    day: Annotated[int, Meta(ge=719_000, le=1_100_000)]
    """The day of study, stored so that a rebuild in another time zone gives the same state."""
    mode: Mode
    template: str
    seed: str
    """As text: a seed can be past SQLite's integers."""
    part: int
    topic: str
    level: Annotated[int, Meta(ge=1, le=3)]
    offered: str
    """The ids of the mistakes that could have been made, one to a line."""
    chosen: int | None
    typed: str | None
    correct: bool
    mistake: str | None
    mistake_name: str
    seconds: Seconds
    hints: int = 0
    """How many hints had been shown, opening the lesson counting as one."""
    taught: bool = False
    """Whether the topic's lesson had been read."""
    option_count: Annotated[int, Meta(ge=min(OPTION_COUNTS), le=max(OPTION_COUNTS))] = 5


def make_answer(
    question: Question,
    verdict: Verdict,
    *,
    uid: str,
    run: str,
    mode: Mode,
    seconds: float,
    now: float,
    taught: bool = False,
    hints: int = 0,
) -> Answer:
    """The row for an answer given now."""
    offered = {option.mistake for option in question.options} | {verdict.mistake}
    return Answer(
        uid=uid,
        run=run,
        at=now,
        day=study_day(now),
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
        seconds=seconds,
        hints=hints,
        taught=taught,
        option_count=len(question.options),
    )
