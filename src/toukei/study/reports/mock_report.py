"""A mock exam's report, and the list of mock exams."""

from collections.abc import Sequence
from datetime import date
from itertools import count

from toukei.bank.mock_paper import MINUTES, PASS_MARK, QUESTIONS, minutes_for
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.blocks import Table
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.model.forecast import mock_score
from toukei.study.model.plan import Planner
from toukei.study.reports.formatting import minutes_and_seconds, paragraph, percent, text_table
from toukei.study.store.mock_table import StoredMock
from toukei.study.store.record import Record
from toukei.study.views.mock import MockMenuView, MockReportView, PastMockRow
from toukei.study.views.question import ResultRow

MOCK_NAME = Message("Mock exam")


def find_mock(record: Record, mock_id: int) -> StoredMock:
    """A mock exam that was handed in."""
    if (mock := record.mocks.handed_in(mock_id)) is None:
        raise ToukeiError(Message("This mock exam is no longer in the record."))
    return mock


def mock_menu(context: StudyContext) -> MockMenuView:
    """What is offered before a mock exam."""
    tr, resume_text = context.tr, ""
    if unfinished := context.record.mocks.unfinished():
        resume_text = tr(
            "Resume ({time} left, {count} answered)",
            time=minutes_and_seconds(unfinished.sitting.seconds_left),
            count=sum(chosen is not None for chosen in unfinished.sitting.chosen),
        )
    past = [
        PastMockRow(
            id=row,
            text=tr("Report of {day} ({count} questions)", day=date.fromtimestamp(at), count=questions),
            score=mock_score(correct, questions),
        )
        for row, at, correct, questions in reversed(context.record.mocks.scores())
    ]
    rules = tr(
        "{count} questions in {minutes} minutes, with a pass mark of {mark}. You can go back and flag "
        "questions. Nothing is marked until you hand in. If you stop, your answers and time are kept.",
        count=QUESTIONS,
        minutes=MINUTES,
        mark=PASS_MARK,
    )
    half_text = tr(
        "Half length: {count} questions in {minutes} minutes",
        count=(QUESTIONS + 1) // 2,
        minutes=MINUTES // 2,
    )
    return MockMenuView(
        rules=rules,
        resume_text=resume_text,
        half_text=half_text,
        is_half_planned=Planner(context.snapshot()).today().mock == "half",
        past=tuple(past),
    )


def mock_report(
    context: StudyContext, mock: StoredMock, questions: Sequence[Question], *, is_time_up: bool = False
) -> MockReportView:
    """The score against the pass mark, the sections, and each question's result."""
    tr, sitting = context.tr, mock.sitting
    rows = []
    for number, (question, row) in enumerate(zip(questions, sitting.sheet, strict=True), 1):
        remarks = [tr("Flagged")] * row.flagged + [tr("Not answered")] * (row.chosen is None)
        result = ResultRow(
            number=number,
            correct=row.chosen == question.answer,
            topic_name=context.topic_name(question.topic),
            remark="  ".join(remarks),
            time=minutes_and_seconds(row.seconds),
        )
        rows.append(result)
    right = sum(row.correct for row in rows)
    if short := next(more for more in count() if mock_score(right + more, len(rows)) >= PASS_MARK):
        verdict = tr(
            "More right answers needed for the pass mark of {mark}: {count}", mark=PASS_MARK, count=short
        )
    else:
        verdict = tr("That reaches the pass mark of {mark}.", mark=PASS_MARK)
    time = tr(
        "Time: {time} of {limit} minutes; unanswered: {blank}",
        time=minutes_and_seconds(sitting.seconds),
        limit=minutes_for(len(rows)),
        blank=sitting.chosen.count(None),
    )
    missed = missed_and_studied(context, mock, questions)
    score = mock_score(right, len(rows))
    return MockReportView(
        id=mock.id,
        title=tr("{name}: results", name=MOCK_NAME)
        if sitting.tailored
        else tr("Mock exam: results  seed {seed}", seed=sitting.seed),
        notice=tr("Time is up, so the paper has been handed in.") if is_time_up else "",
        score=score,
        passed=not short,
        score_text=tr("Score: {score} ({right} of {total} right)", score=score, right=right, total=len(rows)),
        details=(
            paragraph(verdict),
            paragraph(time),
            _section_table(context, questions, rows),
            paragraph(tr("The real exam's points are unpublished, so all questions weigh the same here.")),
        ),
        rows=tuple(rows),
        next_step=tr("Practise what you missed, with new numbers: {count} questions", count=len(missed))
        if missed
        else "",
    )


def missed_and_studied(context: StudyContext, mock: StoredMock, questions: Sequence[Question]) -> list[str]:
    """The templates missed or left blank in topics already studied. The plan teaches the rest."""
    studied = {topic.id for topic in context.snapshot().topics if topic.in_rotation}
    marked = zip(questions, mock.sitting.chosen, strict=True)
    missed = [q for q, chosen in marked if chosen != q.answer and q.template in context.usable_entries()]
    return [question.template for question in missed if question.topic in studied or not studied]


def _section_table(
    context: StudyContext, questions: Sequence[Question], results: Sequence[ResultRow]
) -> Table:
    tr, bank, rows = context.tr, context.bank, []
    sections = [bank.chapter_of(question.topic).section for question in questions]
    for section in bank.sections.values():
        if marks := [
            result.correct for result, own in zip(results, sections, strict=True) if own == section.id
        ]:
            rows.append(
                (section.name(tr.lang), f"{sum(marks)}/{len(marks)}", percent(sum(marks) / len(marks)))
            )
    return text_table((tr("Section"), tr("Right"), tr("Share right")), rows)
