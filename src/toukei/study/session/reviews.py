"""The part of a study session that goes back to answered questions."""

from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.review import ReviewFlow, ReviewState
from toukei.study.reports.mock_report import find_mock
from toukei.study.reports.notebook import notebook_neighbours, notebook_page, notebook_query
from toukei.study.session.base import SessionBase
from toukei.study.store.choice_table import BOOKMARK
from toukei.study.views.pages import NotebookFilter, NotebookPage

MOST_RETRIED = 50
_EVERY_MISS = NotebookFilter()


class ReviewMethods(SessionBase):
    """Solutions and the mistake notebook. An index counts the rows of a list from 0."""

    def review_practice(self, flow: PracticeFlow, index: int) -> ReviewFlow:
        """The solutions of a run."""
        total = len(self._context.record.answers.of_run(flow.state.uid))
        return self.review(ReviewState(source="practice", key=flow.state.uid, index=index, total=total))

    def review_mock(self, mock_id: int, index: int) -> ReviewFlow:
        """The solutions of a finished exam."""
        total = len(find_mock(self._context.record, mock_id).question_rows)
        return self.review(ReviewState(source="mock", key=str(mock_id), index=index % total, total=total))

    def review_notebook(self, index: int, only: NotebookFilter = _EVERY_MISS) -> ReviewFlow:
        """The solutions of the missed questions. Later misses do not shift it."""
        latest = self.notebook(limit=1, only=only)
        key = latest.rows[0].id if latest.rows else ""
        return self.review(
            ReviewState(source="notebook", key=key, index=index, total=latest.total, only=only)
        )

    def review_answer(self, answer_id: str) -> ReviewFlow:
        """The solution of one row of the notebook."""
        return self.review(ReviewState(source="answer", key=answer_id, index=0, total=1))

    def review(self, state: ReviewState) -> ReviewFlow:
        """A review from its stored state."""
        return ReviewFlow(self._context, state)

    def notebook(self, limit: int = 50, offset: int = 0, only: NotebookFilter = _EVERY_MISS) -> NotebookPage:
        """Missed or bookmarked questions, latest first."""
        return notebook_page(self._context, only, limit, offset)

    def notebook_neighbours(self, answer_id: str, only: NotebookFilter = _EVERY_MISS) -> tuple[str, str]:
        """The ids of the rows above and below this one; empty at either end."""
        return notebook_neighbours(self._context, answer_id, only)

    def retry_notebook(self, only: NotebookFilter = _EVERY_MISS) -> PracticeFlow:
        """Each template that the filter lists, with new numbers; of a long list, the latest fifty."""
        found = self._context.record.answers.find(notebook_query(self._context, only), 20 * MOST_RETRIED)
        templates = list(dict.fromkeys(answer.template for _, answer in found))
        return PracticeFlow.of_templates(self._context, templates[:MOST_RETRIED])

    def toggle_bookmark(self, answer_id: str) -> None:
        """Bookmark an answered question, or take its bookmark off."""
        choices, name = self._context.record.choices, BOOKMARK + answer_id
        choices.decide(name, "" if choices.get(name) else "set", self._context.clock())
