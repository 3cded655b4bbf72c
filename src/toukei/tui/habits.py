"""The named mistakes that keep coming back, each with a drill."""

from functools import partial

from toukei.tui import runs
from toukei.tui.lines import Lines, Span, drawn, heading, meter, paragraph, span, spread
from toukei.tui.menu import Menu, Row


class Habits(Menu):
    """The advice for the habit at the pointer is shown under the list."""

    open_word = "start_drill"

    def enter(self) -> None:
        self.habits = self.app.coach.habits(self.app.lang)

    def title(self) -> str:
        return self.say("habits")

    def head(self, width: int) -> Lines:
        return [[], *paragraph(self.say("habits_hint" if self.habits else "no_habits"), width, "muted"), []]

    def rows(self, width: int) -> list[Row]:
        rows = []
        for habit in self.habits:
            count = Span(f"{habit.made}/{habit.offered} ", "muted")
            share = habit.made / max(habit.made, habit.offered)
            line = spread([span(habit.name)], [count, *meter(share)], width - 1)
            rows.append(Row(line, partial(self.drill, habit.mistake)))
        return rows

    def foot(self, width: int) -> Lines:
        if not self.habits:
            return []
        habit = self.habits[self.cursor]
        topics = self.say("seen_in", topics=" / ".join(map(self.app.topic_name, habit.topics)))
        return [
            [],
            heading(habit.name, width),
            *drawn(habit.advice, width),
            *paragraph(topics, width, "muted"),
        ]

    def drill(self, mistake: str) -> None:
        """Practise questions that offer the mistake."""
        self.app.open(runs.drill(self.app, mistake))
