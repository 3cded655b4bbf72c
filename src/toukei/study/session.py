"""The one entry point of the study core."""

import time
from collections.abc import Sequence
from datetime import date

from toukei.bank.bank import Bank
from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.study.context import StudyContext
from toukei.study.dates import Clock, parse_date
from toukei.study.flows.mock import MockFlow
from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.question_sources import AdaptiveSource, ChosenSource, DrillSource
from toukei.study.flows.review import ReviewFlow, ReviewState
from toukei.study.model.selector import PLACEMENT_SIZE, session_size
from toukei.study.reports.habits import habit_rows
from toukei.study.reports.home import home_view, needs_placement, unfinished_run
from toukei.study.reports.mock_report import find_mock, mock_menu, mock_report
from toukei.study.reports.notebook import notebook_page
from toukei.study.reports.progress import Progress, summarise_progress
from toukei.study.reports.progress_page import progress_view
from toukei.study.reports.topics import chapter_rows, note_view
from toukei.study.store.choice_table import EXAM_DATE, PLACEMENT
from toukei.study.store.record import Record
from toukei.study.views.mock import MockMenuView, MockReportView
from toukei.study.views.pages import HabitRow, HomeView, NotebookPage, NoteView, ProgressView, TopicRow

CHOSEN_SIZE = 10
DRILL_SIZE = 5


class StudySession:
    """One candidate at one bank: the pages to show, and the flows to start."""

    def __init__(self, bank: Bank, record: Record, tr: Translator, clock: Clock = time.time) -> None:
        self._context = StudyContext(bank, record, tr, clock)

    def set_translator(self, tr: Translator) -> None:
        """Change the language of every later view, also of the flows that are under way."""
        self._context.tr = tr

    def template_faults(self) -> tuple[str, ...]:
        """Why each template that had to be left out was. Practice goes on without them."""
        faults = (*self._context.bank.faults, *self._context.faults.values())
        return tuple(self._context.tr(fault.describe()) for fault in faults)

    # Practice

    def start_today(self, count: int | None = None, seed: int | None = None) -> PracticeFlow:
        """Today's practice, by default twenty minutes' worth. On a first visit it skips placement."""
        context, record = self._context, self._context.record
        if needs_placement(record):
            record.choices.decide(PLACEMENT, "skipped", context.clock())
        total = count or session_size(record.overall().pace)
        return PracticeFlow.start(context, "today", total, AdaptiveSource("today", _or_fresh(seed)))

    def start_placement(self, seed: int | None = None) -> PracticeFlow:
        """Three questions from each section, whose level follows the answers."""
        source = AdaptiveSource("placement", _or_fresh(seed))
        return PracticeFlow.start(self._context, "placement", PLACEMENT_SIZE, source)

    def start_practice(
        self,
        topics: Sequence[str] = (),
        templates: Sequence[str] = (),
        count: int | None = None,
        seed: int | None = None,
    ) -> PracticeFlow:
        """Questions from these chapters, topics and templates; with none, from the whole bank."""
        self._context.bank.select(topics, templates)  # It refuses a name that the bank does not know.
        source = ChosenSource(tuple(topics), tuple(templates), count or CHOSEN_SIZE, _or_fresh(seed))
        return PracticeFlow.start(self._context, "chosen", source.count, source)

    def start_drill(self, mistake: str, count: int = DRILL_SIZE, seed: int | None = None) -> PracticeFlow:
        """Questions that have this mistake among their options."""
        source = DrillSource.for_mistake(self._context, mistake, _or_fresh(seed))
        return PracticeFlow.start(self._context, "drill", count, source)

    def resume_practice(self) -> PracticeFlow:
        """The run that was left unfinished, at the question or the feedback that was last shown."""
        if (state := unfinished_run(self._context.record)) is None:
            raise ToukeiError(Message("There is no unfinished practice."))
        return PracticeFlow(self._context, state)

    # Mock exams

    def mock_menu(self) -> MockMenuView:
        """The rules, and the exams so far."""
        return mock_menu(self._context)

    def open_mock(self, seed: int | None = None) -> MockFlow:
        """The unfinished exam, unless another seed is asked for; or else a new one. Its clock starts."""
        return MockFlow.resume(self._context, seed) or MockFlow.start(self._context, _or_fresh(seed))

    def discard_mock(self) -> None:
        """Give up the unfinished exam, if there is one."""
        if flow := MockFlow.resume(self._context):
            flow.discard()

    def mock_report(self, mock_id: int) -> MockReportView:
        """The report on a finished exam."""
        record = self._context.record
        mock = find_mock(record, mock_id)
        return mock_report(self._context, mock, [record.questions.get(row) for row in mock.question_rows])

    # Reviews. An index counts from 0, in the order of the rows of the summary, the report or the notebook.

    def review_practice(self, flow: PracticeFlow, index: int) -> ReviewFlow:
        """The solutions of a run."""
        total = len(self._context.record.answers.of_run(flow.state.uid))
        return self.review(ReviewState(source="practice", key=flow.state.uid, index=index, total=total))

    def review_mock(self, mock_id: int, index: int) -> ReviewFlow:
        """The solutions of a finished exam."""
        total = len(find_mock(self._context.record, mock_id).question_rows)
        return self.review(ReviewState(source="mock", key=str(mock_id), index=index % total, total=total))

    def review_notebook(self, index: int) -> ReviewFlow:
        """The solutions of the missed questions. Later misses do not shift it."""
        latest = self.notebook(limit=1)
        key = latest.rows[0].id if latest.rows else ""
        return self.review(ReviewState(source="notebook", key=key, index=index, total=latest.total))

    def review(self, state: ReviewState) -> ReviewFlow:
        """A review from its stored state."""
        return ReviewFlow(self._context, state)

    # Pages

    def home(self) -> HomeView:
        """The home screen."""
        return home_view(self._context)

    def chapters(self) -> tuple[TopicRow, ...]:
        """What can be practised, with the candidate's mastery."""
        return chapter_rows(self._context)

    def note(self, topic: str) -> NoteView:
        """A topic's note."""
        return note_view(self._context, topic)

    def notebook(self, limit: int = 50, offset: int = 0) -> NotebookPage:
        """Missed questions, latest first."""
        return notebook_page(self._context, limit, offset)

    def habits(self) -> tuple[HabitRow, ...]:
        """The commonest named mistakes, across topics."""
        return habit_rows(self._context)

    def progress(self) -> Progress:
        """Where the candidate stands, as figures."""
        return summarise_progress(self._context)

    def progress_view(self) -> ProgressView:
        """The same, as pages."""
        return progress_view(self.progress(), self._context.tr)

    def exam_date(self) -> date | None:
        """The day of the real exam, if it has been set."""
        return self._context.record.choices.exam_date()

    def set_exam_date(self, typed: str) -> None:
        """Set the day of the real exam from what was typed; a blank clears it."""
        now = self._context.clock()
        today = date.fromtimestamp(now)
        day = parse_date(typed, today) if typed.strip() else None
        if day and day < today:
            raise ToukeiError(Message("{day} has already passed.", day=day))
        self._context.record.choices.decide(EXAM_DATE, day.isoformat() if day else "", now)


def _or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed
