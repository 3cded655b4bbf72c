"""The one entry point of the study core."""

import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.selection import fresh_seed, split_code
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks
from toukei.study.context import StudyContext
from toukei.study.dates import Clock
from toukei.study.flows.agenda import agenda_of_today, agenda_of_topic
from toukei.study.flows.mock import MockFlow
from toukei.study.flows.planned_steps import PlannedQuestion
from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.question_sources import AdaptiveSource, ChosenSource, DrillSource
from toukei.study.flows.review import ReviewFlow, ReviewState
from toukei.study.model.selector import PLACEMENT_SIZE
from toukei.study.plan_settings import parse_exam_date, parse_minutes
from toukei.study.reports.habits import habit_rows
from toukei.study.reports.home import home_view, needs_placement, unfinished_run
from toukei.study.reports.lessons import lesson_view, slider_view
from toukei.study.reports.mock_report import find_mock, missed_and_studied, mock_menu, mock_report
from toukei.study.reports.notebook import notebook_neighbours, notebook_page, notebook_query
from toukei.study.reports.plan import plan_view
from toukei.study.reports.progress import Progress, summarise_progress
from toukei.study.reports.progress_page import progress_view, summary_lines, trend_chart
from toukei.study.reports.search import search_preview, search_rows
from toukei.study.reports.topics import chapter_rows
from toukei.study.store.choice_table import (
    BOOKMARK,
    DAILY_MINUTES,
    EXAM_DATE,
    PLACEMENT,
)
from toukei.study.store.merge import MergeCounts
from toukei.study.store.record import Record
from toukei.study.views.lesson import LessonView, LinkView, SearchRow, SliderView
from toukei.study.views.mock import MockMenuView, MockReportView
from toukei.study.views.pages import HabitRow, HomeView, NotebookFilter, NotebookPage, ProgressView, TopicRow
from toukei.study.views.plan import PlanView

CHOSEN_SIZE = 10
DRILL_SIZE = QUICK_SIZE = 5
MOST_RETRIED = 50
_EVERY_MISS = NotebookFilter()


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

    def start_today(self, seed: int | None = None) -> PracticeFlow:
        """What is left of today's plan. Once that is done, what would come next, as extra work.

        On a first visit it skips the placement round for good.
        """
        context, record = self._context, self._context.record
        if needs_placement(record):
            record.choices.decide(PLACEMENT, "skipped", context.clock())
        return PracticeFlow.start(context, "today", 0, agenda_of_today(context, _or_fresh(seed)))

    def start_learning(self, topic: str, seed: int | None = None) -> PracticeFlow:
        """One topic: its unread primers, its lesson, a worked example and two questions."""
        agenda = agenda_of_topic(self._context.snapshot(), topic, _or_fresh(seed))
        return PracticeFlow.start(self._context, "learn", 0, agenda)

    def start_quick(self, seed: int | None = None) -> PracticeFlow:
        """Five questions that need no calculator or tables. They count as reviews, like any others."""
        return PracticeFlow.start(
            self._context, "quick", QUICK_SIZE, AdaptiveSource("quick", _or_fresh(seed))
        )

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
        selected = self._context.bank.select(topics, templates)
        is_one_topic = not templates and len({entry.topic for entry in selected}) == 1
        source = ChosenSource(
            tuple(topics), tuple(templates), count or CHOSEN_SIZE, _or_fresh(seed), is_one_topic
        )
        return PracticeFlow.start(self._context, "chosen", source.count, source)

    def start_drill(self, mistake: str, count: int = DRILL_SIZE, seed: int | None = None) -> PracticeFlow:
        """Questions that have this mistake among their options."""
        source = DrillSource.for_mistake(self._context, mistake, _or_fresh(seed))
        return PracticeFlow.start(self._context, "drill", count, source)

    def start_question(self, code: str) -> PracticeFlow:
        """The one question that a code names."""
        template, seed = split_code(code)
        if seed is None:
            raise ToukeiError(
                Message("`{code}` is not a question's code, which is template@seed.", code=code)
            )
        question = self._context.bank.question(template, seed, self._context.tr.lang)
        return PracticeFlow.start(self._context, "chosen", 1, waiting=[PlannedQuestion(question, "chosen")])

    def reopen_practice(self, uid: str) -> PracticeFlow:
        """One of the latest runs, finished or not, as it was last saved."""
        return PracticeFlow.reopen(self._context, uid)

    def resume_practice(self) -> PracticeFlow:
        """The run that was left unfinished, at the question or the feedback that was last shown."""
        if (state := unfinished_run(self._context.record)) is None:
            raise ToukeiError(Message("There is no unfinished practice."))
        return PracticeFlow(self._context, state)

    # Mock exams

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
        record = self._context.record
        mock = find_mock(record, mock_id)
        return mock_report(self._context, mock, [record.questions.get(row) for row in mock.question_rows])

    def practise_after_mock(self, mock_id: int) -> PracticeFlow:
        """The templates that were missed in a finished exam, with new numbers."""
        record = self._context.record
        mock = find_mock(record, mock_id)
        questions = [record.questions.get(row) for row in mock.question_rows]
        return PracticeFlow.of_templates(self._context, missed_and_studied(self._context, mock, questions))

    # Reviews. An index counts from 0, in the order of the rows of the summary, the report or the notebook.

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

    # Pages

    def home(self) -> HomeView:
        """The home screen."""
        return home_view(self._context)

    def chapters(self) -> tuple[TopicRow, ...]:
        """What can be practised, with the candidate's mastery."""
        return chapter_rows(self._context)

    def chapter_names(self) -> dict[str, str]:
        """The name of each chapter, by its id."""
        return {name: self._context.topic_name(name) for name in self._context.bank.chapters}

    def lesson(self, lesson_id: str) -> LessonView:
        """The lesson of a topic, a primer or a formula sheet."""
        return lesson_view(self._context, lesson_id)

    def has_page(self, lesson_id: str) -> bool:
        """Whether this is a topic, a primer or a formula sheet."""
        context = self._context
        return context.bank.topic_id(lesson_id) in (*context.bank.topics, *context.lesson_ids)

    def move_slider(self, lesson_id: str, position: int) -> SliderView | None:
        """A lesson's figure at another of its values."""
        return slider_view(self._context, lesson_id, position)

    def search(self, words: str) -> tuple[SearchRow, ...]:
        """What matches in either language, by reading or by another name. Quick enough for each keystroke."""
        return search_rows(self._context, words)

    def search_preview(self, words: str, index: int) -> Blocks:
        """The definition, formula or question of a row of that search."""
        return search_preview(self._context, words, index)

    def reference_pages(self) -> tuple[LinkView, ...]:
        """The formula sheets and the primers."""
        context = self._context
        names = [name for name in (*context.bank.sheets, *context.bank.primers) if name in context.lesson_ids]
        return tuple(LinkView(name, context.lessons.title(name, context.tr.lang)) for name in names)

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

    def habits(self) -> tuple[HabitRow, ...]:
        """The commonest named mistakes, across topics."""
        return habit_rows(self._context)

    def progress(self) -> Progress:
        """Where the candidate stands, as figures."""
        return summarise_progress(self._context)

    def progress_view(self) -> ProgressView:
        """The same, as pages."""
        return progress_view(self.progress(), self._context.tr)

    def progress_summary(self, progress: Progress) -> list[str]:
        """The totals, the expected score and what is due, as sentences."""
        return summary_lines(progress, self._context.tr)

    def trend_chart(self, progress: Progress) -> Blocks:
        """The share of right answers over time; nothing until there are two days."""
        return trend_chart(progress, self._context.tr)

    def plan(self, exam_date: str | None = None, minutes: str | int | None = None) -> PlanView:
        """The plan. Given a date or minutes as they were typed, it is a preview, and nothing is stored."""
        snapshot = self._context.snapshot()
        if exam_date is not None:
            snapshot = snapshot._replace(exam_date=parse_exam_date(exam_date, self._context.clock()))
        if minutes is not None:
            snapshot = snapshot._replace(daily_minutes=parse_minutes(minutes))
        return plan_view(self._context, snapshot)

    def set_daily_minutes(self, typed: str | int) -> None:
        """Set the minutes a day that the plan fills."""
        self._context.record.choices.decide(DAILY_MINUTES, str(parse_minutes(typed)), self._context.clock())

    def exam_date(self) -> date | None:
        """The day of the real exam, if it has been set."""
        return self._context.record.choices.exam_date()

    def set_exam_date(self, typed: str) -> None:
        """Set the day of the real exam from what was typed; a blank clears it."""
        day = parse_exam_date(typed, self._context.clock())
        self._context.record.choices.decide(EXAM_DATE, day.isoformat() if day else "", self._context.clock())

    # The record as a file

    def backup(self) -> bytes:
        """A copy of the record, for ``merge`` on this device or another."""
        from toukei.study.store.backup import backup_bytes

        return backup_bytes(self._context.record)

    def merge(self, backup: Path) -> MergeCounts:
        """Add the answers, mock exams and lessons of another copy."""
        from toukei.study.store.backup import merge_into

        return merge_into(self._context.record, backup)

    def answers_as_csv(self) -> bytes:
        """Every answer, for a spreadsheet."""
        from toukei.study.store.csv_export import export_csv

        return export_csv(self._context.record)


def _or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed
