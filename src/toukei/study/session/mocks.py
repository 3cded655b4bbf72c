"""The part of a study session that has to do with mock exams."""

from collections.abc import Sequence

from toukei.question.model import Question
from toukei.study.flows.mock import MockFlow
from toukei.study.flows.mock_questions import MockQuestions
from toukei.study.flows.practice import PracticeFlow
from toukei.study.reports.mock_report import find_mock, missed_and_studied, mock_menu, mock_report
from toukei.study.session.base import SessionBase
from toukei.study.store.mock_table import StoredMock
from toukei.study.views.mock import MockMenuView, MockReportView


class MockMethods(SessionBase):
    """Sitting a mock exam, and what follows it."""

    def mock_menu(self) -> MockMenuView:
        """The rules, and the exams so far."""
        return mock_menu(self._context)

    def open_mock(self, seed: int | None = None, *, half: bool = False) -> MockFlow:
        """The unfinished exam, unless another seed is asked for; or else a new one. Its clock starts."""
        return MockFlow.resume(self._context, seed) or MockFlow.start(self._context, seed, is_half=half)

    def resume_mock(self) -> MockFlow | None:
        """The unfinished exam, if there is one. Its clock starts."""
        return MockFlow.resume(self._context)

    def discard_mock(self) -> None:
        """Give up the unfinished exam, if there is one."""
        if flow := MockFlow.resume(self._context):
            flow.discard()

    def mock_report(self, mock_id: int) -> MockReportView:
        """The report on a finished exam."""
        return mock_report(self._context, *self._finished_mock(mock_id))

    def practise_after_mock(self, mock_id: int) -> PracticeFlow:
        """The templates that were missed in a finished exam, with new numbers."""
        missed = missed_and_studied(self._context, *self._finished_mock(mock_id))
        return PracticeFlow.of_templates(self._context, missed)

    def _finished_mock(self, mock_id: int) -> tuple[StoredMock, Sequence[Question]]:
        mock = find_mock(self._context.record, mock_id)
        return mock, MockQuestions.read(self._context, mock).drawn
