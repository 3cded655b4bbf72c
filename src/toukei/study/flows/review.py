"""Leafing through the solutions of a practice run, a mock exam or the mistake notebook."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.flows.planned_steps import PlannedQuestion
from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.practice_views import numbered_title
from toukei.study.flows.question_sources import with_new_numbers
from toukei.study.flows.question_views import solution_view
from toukei.study.judging.verdict import Verdict, judge_choice
from toukei.study.reports.mock_report import MOCK_NAME, find_mock
from toukei.study.reports.notebook import NOTEBOOK_NAME, notebook_query
from toukei.study.store.answer_log import AnswerQuery
from toukei.study.store.choice_table import BOOKMARK
from toukei.study.views.pages import NotebookFilter
from toukei.study.views.question import ReviewView


class ReviewState(Struct, frozen=True, kw_only=True):
    """A place in a list of answered questions."""

    source: Literal["practice", "mock", "notebook", "answer"]
    key: str
    """The run's uid, the mock's id, the uid of the notebook's latest miss when it was opened, or that of the
    one answer that is shown.
    """
    index: int
    total: int
    only: NotebookFilter = NotebookFilter()


class ReviewFlow:
    """It changes nothing in the record, though the practice that it starts does."""

    def __init__(self, context: StudyContext, state: ReviewState) -> None:
        self._context, self.state = context, state
        # Fixed now, so that solving a question or taking its bookmark off does not shift the list.
        self._notebook = notebook_query(context, state.only, state.key if state.source == "notebook" else "")

    def view(self) -> ReviewView:
        """The current solution, in the reader's present language."""
        state = self.state
        name = {"practice": Message("Practice"), "mock": MOCK_NAME}.get(state.source, NOTEBOOK_NAME)
        title = name if state.source == "answer" else numbered_title(name, state.index + 1, state.total)
        question, verdict, uid = self._load(state)
        return ReviewView(
            title=self._context.tr(title),
            index=state.index,
            solution=solution_view(self._context, question, verdict),
            can_retry_same=state.source in ("notebook", "answer"),
            answer_id=uid,
            is_bookmarked=bool(uid and self._context.record.choices.get(BOOKMARK + uid)),
        )

    def turn(self, by: int) -> ReviewView:
        """Go so many solutions forward, or back, wrapping round at the ends."""
        self.state = replace(self.state, index=(self.state.index + by) % max(1, self.state.total))
        return self.view()

    def retry_same(self) -> PracticeFlow:
        """Practise the question as it was shown, even if its template has changed or gone."""
        question = PlannedQuestion(self._load(self.state)[0], "retry")
        return PracticeFlow.start(self._context, "retry", 1, waiting=[question])

    def retry_with_new_numbers(self) -> PracticeFlow:
        """Practise the question's template."""
        question = with_new_numbers(self._context, self._load(self.state)[0], fresh_seed())
        return PracticeFlow.start(self._context, "fresh", 1, waiting=[question])

    def _load(self, state: ReviewState) -> tuple[Question, Verdict, str]:
        """The question, what was answered, and that answer's uid."""
        record = self._context.record
        with record.transaction():
            if state.source == "mock":
                mock = find_mock(record, int(state.key))
                question = record.questions.get(mock.question_rows[state.index])
                chosen = mock.sitting.chosen[state.index]
                return (
                    question,
                    judge_choice(question, chosen),
                    mock.sitting.answer_uid(state.index) if chosen else "",
                )
            if state.source == "notebook":
                found = record.answers.find(self._notebook, 1, state.index)
            elif state.source == "answer":
                found = record.answers.find(AnswerQuery(uids=[state.key]), 1)
            else:
                found = record.answers.of_run(state.key)[state.index :]
            if not found:
                raise ToukeiError(Message("This answer is no longer in the record."))
            row, answer = found[0]
            return record.questions.get(row), Verdict(answer.correct, answer.chosen, answer.typed), answer.uid
