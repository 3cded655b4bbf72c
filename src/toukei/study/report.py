"""A mock exam's result."""

from typing import NamedTuple

from toukei.bank.mock_paper import PASS_MARK
from toukei.errors import ToukeiError
from toukei.question.model import Question
from toukei.study.forecast import points
from toukei.study.record import Record
from toukei.study.verdict import Verdict, judge_choice


class MockItem(NamedTuple):
    """One question of a paper; ``number`` counts from 1."""

    number: int
    question: Question
    verdict: Verdict
    flagged: bool
    seconds: float
    shown: int
    """The question's row in the record."""


class MockReport(NamedTuple):
    """A paper that has been handed in."""

    id: int
    seed: int
    finished: float
    items: list[MockItem]

    @property
    def correct(self) -> int:
        """How many were right."""
        return sum(item.verdict.correct for item in self.items)

    @property
    def score(self) -> int:
        """Out of 100."""
        return points(self.correct)

    @property
    def passed(self) -> bool:
        """Whether the score reaches the pass mark."""
        return self.score >= PASS_MARK

    @property
    def seconds(self) -> float:
        """The time used."""
        return sum(item.seconds for item in self.items)


def items_of(record: Record, mock: int) -> list[MockItem]:
    """A paper as it is stored, finished or not."""
    query = "SELECT place, shown, chosen, flagged, seconds FROM mock_items WHERE mock = ? ORDER BY place"
    items = []
    with record.transaction() as db:
        for place, shown, chosen, flagged, seconds in db.execute(query, (mock,)).fetchall():
            question = record.shown(shown)
            items.append(
                MockItem(place + 1, question, judge_choice(question, chosen), bool(flagged), seconds, shown)
            )
    return items


def report_of(record: Record, mock: int) -> MockReport:
    """The report on a finished paper."""
    with record.transaction() as db:
        row = db.execute(
            "SELECT seed, finished FROM mocks WHERE id = ? AND finished NOT NULL", (mock,)
        ).fetchone()
        if row is None:
            raise ToukeiError(f"there is no finished mock exam {mock}")
        return MockReport(mock, int(row[0]), row[1], items_of(record, mock))
