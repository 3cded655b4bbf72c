"""The part of a study session that says where the candidate stands, and what comes next."""

from toukei.question.blocks import Blocks
from toukei.study.plan_settings import parse_exam_date, parse_minutes
from toukei.study.reports.home import home_view
from toukei.study.reports.plan import plan_view
from toukei.study.reports.progress import Progress, summarise_progress
from toukei.study.reports.progress_page import progress_view, summary_lines, trend_chart
from toukei.study.reports.repeated_mistakes import habit_rows
from toukei.study.reports.topics import chapter_rows
from toukei.study.session.base import SessionBase
from toukei.study.store.choice_table import DAILY_MINUTES, EXAM_DATE
from toukei.study.views.pages import HabitRow, HomeView, ProgressView, TopicRow
from toukei.study.views.plan import PlanView


class ProgressMethods(SessionBase):
    """The home screen, the topics, habits, progress and the plan."""

    def home(self) -> HomeView:
        """The home screen."""
        return home_view(self._context)

    def chapters(self) -> tuple[TopicRow, ...]:
        """What can be practised, with the candidate's mastery."""
        return chapter_rows(self._context)

    def chapter_names(self) -> dict[str, str]:
        """The name of each chapter, by its id."""
        return {name: self._context.topic_name(name) for name in self._context.bank.chapters}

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

    def save_plan(self, exam_date: str | None, minutes: str | None) -> None:
        """Store what ``plan`` previews. If either cannot be read, neither is stored."""
        with self._context.record.transaction(write=True):
            if exam_date is not None:
                self.set_exam_date(exam_date)
            if minutes is not None:
                self.set_daily_minutes(minutes)

    def set_daily_minutes(self, typed: str | int) -> None:
        """Set the minutes a day that the plan fills."""
        self._context.record.choices.decide(DAILY_MINUTES, str(parse_minutes(typed)), self._context.clock())

    def set_exam_date(self, typed: str) -> None:
        """Set the day of the real exam from what was typed; a blank clears it."""
        day = parse_exam_date(typed, self._context.clock())
        self._context.record.choices.decide(EXAM_DATE, day.isoformat() if day else "", self._context.clock())
