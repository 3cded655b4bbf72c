"""The mistake notebook: the list of missed and bookmarked questions."""

from datetime import datetime

from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.model.derived_state import TopicState
from toukei.study.store.answer_log import AnswerQuery
from toukei.study.views.pages import NotebookFilter, NotebookPage, NotebookRow

NOTEBOOK_NAME = Message("Mistake notebook")


def notebook_query(context: StudyContext, only: NotebookFilter, latest: str = "") -> AnswerQuery:
    """Which answers a filter lets through, up to the one whose uid is ``latest``."""
    record, bank = context.record, context.bank
    states = record.states(TopicState)
    in_scope = [name for name in states if only.topic in (bank.topic_id(name), bank.chapter_of(name).id)]
    return AnswerQuery(
        topics=in_scope if only.topic else None,
        templates=[name for state in states.values() for name in state.missed]
        if only.show == "unsolved"
        else None,
        uids=sorted(record.choices.bookmarks()) if only.show == "bookmarked" else None,
        latest=latest,
    )


def notebook_page(context: StudyContext, only: NotebookFilter, limit: int, offset: int) -> NotebookPage:
    """Some rows of the notebook, latest first."""
    record = context.record
    with record.transaction():
        query = notebook_query(context, only)
        topics, bookmarks = record.states(TopicState), record.choices.bookmarks()
        total, found = record.answers.count(query), record.answers.find(query, limit, offset)
    rows = (
        NotebookRow(
            id=answer.uid,
            day=f"{datetime.fromtimestamp(answer.at):%m/%d}",
            topic_name=context.topic_name(answer.topic),
            mistake_name=context.mistake_name(answer.mistake, answer.mistake_name),
            solved_since=not answer.correct
            and answer.template not in topics.get(answer.topic, TopicState()).missed,
            is_bookmarked=answer.uid in bookmarks,
        )
        for _, answer in found
    )
    return NotebookPage(total=total, rows=tuple(rows))


def notebook_neighbours(context: StudyContext, uid: str, only: NotebookFilter) -> tuple[str, str]:
    """The ids of the rows above and below an answer, which need not pass the filter; empty at an end."""
    answers = context.record.answers
    with context.record.transaction():
        query = notebook_query(context, only)
        up_to_it = query._replace(latest=uid)
        later = answers.count(query) - answers.count(up_to_it)
        above = answers.find(query, 1, later - 1) if later else []
        below = [row for row in answers.find(up_to_it, 2) if row.answer.uid != uid]
    return above[0].answer.uid if above else "", below[0].answer.uid if below else ""
