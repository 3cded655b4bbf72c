"""The screen of the named mistakes that keep coming back."""

from functools import partial

from toukei.study.views.pages import HabitRow
from toukei.tui.drawing.lines import Lines, Span, block_lines, meter, paragraph, user_text
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.menu import MenuRow, MenuScreen


class HabitsScreen(MenuScreen):
    """Each habit has its advice, and Enter starts its drill."""

    DEFAULT_CLASSES = "-always-preview"
    OPENS_ON_FIRST_CLICK = False

    def redraw(self) -> None:
        tr, habits = self.tr, self.session.habits()
        if habits:
            intro = tr(
                "Enter starts a drill. The figures are times made / times it was among the options. "
                "Right answers make a habit sink."
            )
        else:
            intro = tr("Named mistakes that you make are listed here. There are none now.")
        self.show_title(tr("My habits"))
        self.show_menu(lambda width: paragraph(intro, width, "muted"), [*map(self._menu_row, habits)])

    def _menu_row(self, habit: HabitRow) -> MenuRow:
        count = Span(f"{habit.made:>4}/{habit.offered:<4} ", "muted")
        return MenuRow(
            [*meter(habit.made / max(habit.made, habit.offered, 1)), count, user_text(habit.name)],
            lambda: self.post_message(OpenPractice(self.session.start_drill(habit.mistake))),
            partial(self._advice_lines, habit),
        )

    def _advice_lines(self, habit: HabitRow, width: int) -> Lines:
        topics = self.tr("Made in: {topics}", topics=" / ".join(habit.topic_names))
        return [
            *paragraph(habit.name, width, "heading"),
            *block_lines(habit.advice, width),
            *paragraph(topics, width, "muted"),
        ]
