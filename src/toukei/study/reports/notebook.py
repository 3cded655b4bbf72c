"""The mistake notebook: the list of missed questions."""

from datetime import datetime

from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.model.derived_state import TopicState
from toukei.study.views.pages import NotebookPage, NotebookRow

NOTEBOOK_NAME = Message("Mistake notebook")


def notebook_page(context: StudyContext, limit: int, offset: int) -> NotebookPage:
    """Some rows of the notebook, latest first."""
    record = context.record
    with record.transaction():
        total, topics, misses = (
            record.overall().misses,
            record.states(TopicState),
            record.answers.misses(limit, offset),
        )
    rows = (
        NotebookRow(
            id=answer.uid,
            day=f"{datetime.fromtimestamp(answer.at):%m/%d}",
            topic_name=context.topic_name(answer.topic),
            mistake_name=context.mistake_name(answer.mistake, answer.mistake_name),
            solved_since=answer.template not in topics.get(answer.topic, TopicState()).missed,
        )
        for _, answer in misses
    )
    return NotebookPage(total=total, rows=tuple(rows))
