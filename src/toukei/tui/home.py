"""The home screen."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from toukei.bank.mock_paper import MINUTES, PASS_MARK, QUESTIONS
from toukei.study.coach import PLACEMENT_SIZE
from toukei.tui.lines import Action, Lines, Span, fitted, hung, paragraph, rule
from toukei.tui.menu import Menu, Row
from toukei.tui.view import Key

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_NAME = 22


class Home(Menu):
    """Its first row is always the next thing to do, so that Enter alone reaches a question."""

    leave_word = "quit"
    one_click = True

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.first_run = False

    def enter(self) -> None:
        coach = self.app.coach
        if self.first_run and not coach.needs_placement:
            self.cursor = 0  # The rows have moved.
        self.first_run = coach.needs_placement
        self.progress, self.misses = coach.progress(self.app.lang), coach.record.misses()
        self.paused = coach.unfinished_mock()

    def title(self) -> str:
        return self.say("home")

    def head(self, width: int) -> Lines:
        say, progress = self.say, self.progress
        if not progress.answered:
            told = [say("welcome")]
        else:
            told = [
                say(
                    "so_far",
                    today=progress.answered_today,
                    answered=progress.answered,
                    correct=progress.correct,
                )
            ]
            if expected := progress.expected:
                told.append(say("expected", low=expected.low, high=expected.high, mark=PASS_MARK))
            else:
                told.append(say("wanted", count=progress.answers_wanted))
        lines = [line for text in told for line in paragraph(text, width - 2)]
        return [[], *hung([Span("  ")], lines), [], rule(width)]

    def rows(self, width: int) -> list[Row]:
        say, progress = self.say, self.progress
        items: list[tuple[str, str, Action]] = []
        if self.first_run:
            items.append(("placement", say("placement_about", count=PLACEMENT_SIZE), self.placement))
            items.append(("skip_placement", say("skip_about"), self.today))
        else:
            about = say("today_about", count=progress.session_size, due=progress.reviews_due)
            items.append(("today", about, self.today))
        exam = say("exam_paused") if self.paused else say("exam_about", count=QUESTIONS, minutes=MINUTES)
        day = say("date_about")
        if progress.days_left is not None:
            day = say("countdown", day=progress.exam_date, days=progress.days_left)
        for name, about, view in (
            ("topics", say("topics_about"), "topics.Topics"),
            ("exam", exam, "lobby.Lobby"),
            ("notebook", say("notebook_about", count=self.misses), "notebook.Notebook"),
            ("habits", say("habits_about"), "habits.Habits"),
            ("progress", say("progress_about"), "progress.Progress"),
            ("date", day, "exam_date.ExamDate"),
            ("sets", say("sets_about"), "sets.SetForm"),
        ):
            items.append((name, about, partial(self.visit, view)))
        return [
            Row(
                [Span(f"{i}  ", "key"), *fitted([Span(say(name), "header")], _NAME), Span(about, "muted")],
                action,
            )
            for i, (name, about, action) in enumerate(items, 1)
        ]

    def foot(self, width: int) -> Lines:
        return [rule(width)]

    def own_keys(self) -> list[Key]:
        digits = [Key(str(row + 1), partial(self.move, row - self.cursor)) for row in range(len(self.shown))]
        return [*digits, Key("d", self.app.switch_theme, "theme_short")]

    def placement(self) -> None:
        """Start the placement round."""
        from toukei.tui import runs

        self.app.open(runs.placement(self.app))

    def today(self) -> None:
        """Start today's practice; on a first run, that skips the placement round for good."""
        from toukei.tui import runs

        if self.first_run:
            self.app.coach.skip_placement()
        self.app.open(runs.today(self.app))

    def visit(self, view: str) -> None:
        """Open a screen, whose module is imported only now."""
        module, _, name = view.partition(".")
        self.app.open(getattr(import_module(f"toukei.tui.{module}"), name)(self.app))
