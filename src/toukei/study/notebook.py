"""The mistake notebook: each missed question as it was shown."""

from typing import NamedTuple

from toukei.question.model import Question
from toukei.study.record import Record
from toukei.study.state import Ledger, TopicState

_PAGE = """
    SELECT id, at, shown, chosen, typed, mistake_name FROM answers WHERE id IN (
        SELECT id FROM answers WHERE NOT correct AND mode != 'retry' ORDER BY id DESC LIMIT ? OFFSET ?
    ) ORDER BY id DESC
"""


class Note(NamedTuple):
    """A missed question. With neither ``chosen`` nor ``typed``, the answer was "I don't know"."""

    id: int
    at: float
    question: Question
    chosen: int | None
    typed: str | None
    mistake_name: str
    mended: bool
    """Whether its template has since been solved with new numbers."""


def notes(record: Record, limit: int, offset: int) -> list[Note]:
    """One page of the notebook, latest first."""
    page = []
    with record.transaction() as db:
        topics = Ledger(db).read_all(TopicState)
        for row, at, shown, chosen, typed, mistake_name in db.execute(_PAGE, (limit, offset)).fetchall():
            question = record.shown(shown)
            mended = question.template not in topics[question.topic].missed
            page.append(Note(row, at, question, chosen, typed, mistake_name, mended))
    return page
