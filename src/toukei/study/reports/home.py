"""The home screen."""

from toukei.bank.mock_paper import MINUTES, PASS_MARK, QUESTIONS
from toukei.i18n import Translator
from toukei.study.context import StudyContext
from toukei.study.flows.practice_state import PracticeState
from toukei.study.flows.practice_views import RUN_NAMES, numbered_title
from toukei.study.model.selector import PLACEMENT_SIZE
from toukei.study.reports.mock_report import MOCK_NAME
from toukei.study.reports.notebook import NOTEBOOK_NAME
from toukei.study.reports.progress import Progress, summarise_progress
from toukei.study.store.choice_table import PLACEMENT
from toukei.study.store.record import Record
from toukei.study.views.pages import HomeItem, HomeView


def needs_placement(record: Record) -> bool:
    """Whether to offer the placement round: until there is an answer, or it has been skipped."""
    return not record.overall().answered and not record.choices.get(PLACEMENT)


def unfinished_run(record: Record) -> PracticeState | None:
    """The latest practice run, if it was left with questions to go."""
    state: PracticeState | None = record.runs.latest_resumable(PracticeState)
    return state if state and state.has_questions_left else None


def home_view(context: StudyContext) -> HomeView:
    """Where the candidate stands, and what can be done."""
    tr, record = context.tr, context.record
    with record.transaction():
        progress, misses = summarise_progress(context), record.overall().misses
        first_items, has_paused_mock = (
            _practice_items(context, progress),
            record.mocks.unfinished() is not None,
        )
    if has_paused_mock:
        about_mock = tr("One is waiting to be resumed")
    else:
        about_mock = tr("{count} questions in {minutes} minutes", count=QUESTIONS, minutes=MINUTES)
    if progress.days_left is None:
        about_date = tr("Fit the reviews in before it")
    else:
        about_date = tr("{day}; days left: {days}", day=progress.exam_date, days=progress.days_left)
    items = (
        *first_items,
        HomeItem("topics", tr("Practise a topic"), tr("Questions and notes by chapter and topic")),
        HomeItem("mock", tr(MOCK_NAME), about_mock),
        HomeItem("notebook", tr(NOTEBOOK_NAME), tr("Missed questions to retry: {count}", count=misses)),
        HomeItem("habits", tr("My habits"), tr("Your commonest mistakes, with drills")),
        HomeItem("progress", tr("Progress"), tr("Mastery, trend, what to study next")),
        HomeItem("exam_date", tr("Exam date"), about_date),
    )
    return HomeView(summary=_summary(tr, progress), items=items)


def _practice_items(context: StudyContext, progress: Progress) -> list[HomeItem]:
    tr, items = context.tr, []
    if run := unfinished_run(context.record):
        place = numbered_title(RUN_NAMES[run.mode], run.number, run.total)
        items.append(HomeItem("resume", tr("Resume practice"), tr(place)))
    if needs_placement(context.record):
        if not (run and run.mode == "placement"):
            about = tr("{count} questions to find where to start", count=PLACEMENT_SIZE)
            items.append(HomeItem("placement", tr(RUN_NAMES["placement"]), about))
        about_today = tr("Skip the placement round")
    else:
        about_today = tr(
            "{count} questions, 20 minutes; reviews due: {due}",
            count=progress.session_size,
            due=progress.reviews_due,
        )
    return [*items, HomeItem("today", tr(RUN_NAMES["today"]), about_today)]


def _summary(tr: Translator, progress: Progress) -> tuple[str, ...]:
    if not progress.answered:
        return (tr("Welcome. Every question has new numbers, and a wrong answer is explained."),)
    so_far = tr(
        "Answered: {today} today, {answered} in all ({correct} right)",
        today=progress.answered_today,
        answered=progress.answered,
        correct=progress.correct,
    )
    if expected := progress.expected:
        low, high = expected.low, expected.high
        return so_far, tr(
            "Expected score on this bank: {low} to {high} (pass mark {mark}).",
            low=low,
            high=high,
            mark=PASS_MARK,
        )
    return so_far, tr(
        "An expected score appears after {count} more, over all three sections.",
        count=progress.answers_wanted,
    )
