"""The home screen."""

from toukei.bank.mock_paper import MINUTES, PASS_MARK, QUESTIONS
from toukei.i18n import Translator
from toukei.study.context import StudyContext
from toukei.study.flows.practice_state import PracticeState
from toukei.study.flows.practice_views import RUN_NAMES, numbered_title
from toukei.study.model.plan import PlannedDay, Planner
from toukei.study.model.selector import PLACEMENT_SIZE
from toukei.study.reports.mock_report import MOCK_NAME
from toukei.study.reports.notebook import NOTEBOOK_NAME
from toukei.study.reports.plan import describe_day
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
        snapshot = context.snapshot()
        progress, planner = summarise_progress(context, snapshot), Planner(snapshot)
        today = planner.today()
        first_items = _practice_items(context, today)
    if snapshot.unfinished_mock_minutes:
        about_mock = tr("One is waiting to be resumed")
    elif today.mock:
        about_mock = tr("Planned for today. You can pause it at any time")
    else:
        about_mock = tr(
            "{count} questions in {minutes} minutes, or half that", count=QUESTIONS, minutes=MINUTES
        )
    if progress.days_left is None:
        about_plan = tr("Set your exam date and minutes a day")
    elif planner.left_out:
        about_plan = tr(
            "Days left: {days}; topics that do not fit: {count}",
            days=progress.days_left,
            count=len(planner.left_out),
        )
    else:
        about_plan = tr("Days left: {days}; on track", days=progress.days_left)
    about_notebook = tr(
        "Missed: {count}; kinds not yet solved: {kinds}",
        count=snapshot.overall.misses,
        kinds=sum(len(topic.missed) for topic in snapshot.topics),
    )
    mock = HomeItem("mock", tr(MOCK_NAME), about_mock)
    items = [
        *first_items,
        HomeItem("topics", tr("Practise a topic"), tr("Lessons and questions by chapter and topic")),
        mock,
        HomeItem("notebook", tr(NOTEBOOK_NAME), about_notebook),
        HomeItem("habits", tr("My habits"), tr("Your commonest mistakes, with drills")),
        HomeItem("progress", tr("Progress"), tr("Mastery, trend, what to study next")),
        HomeItem("plan", tr("Exam date and plan"), about_plan),
        HomeItem("quick", tr(RUN_NAMES["quick"]), tr("Formulas and concepts, with no calculator")),
    ]
    if today.mock and not (today.learn or today.review or first_items[0].action != "today"):
        items.insert(0, items.pop(items.index(mock)))
    return HomeView(summary=_summary(tr, progress), items=tuple(items), exam_date=snapshot.exam_date)


def _practice_items(context: StudyContext, today: PlannedDay) -> list[HomeItem]:
    tr, items = context.tr, []
    if run := unfinished_run(context.record):
        place = numbered_title(RUN_NAMES[run.mode], max(run.number, 1), max(run.total, 1))
        items.append(HomeItem("resume", tr("Resume practice"), tr(place)))
    if needs_placement(context.record):
        if not (run and run.mode == "placement"):
            about = tr("{count} questions to find where to start", count=PLACEMENT_SIZE)
            items.append(HomeItem("placement", tr(RUN_NAMES["placement"]), about))
        about_today = tr("Skip the placement round")
    elif today.primers or today.learn or today.review or today.practise:
        about_today = tr(describe_day(context, today._replace(mock="")))
    elif today.mock:
        about_today = tr("Today's time is for the mock exam; this adds a few questions")
    else:
        about_today = tr("Done for today. Any more is extra")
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
