"""The printed tables, as a panel next to the question."""

from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Tab, Tabs

from toukei.i18n import Message
from toukei.render.statistical_tables import TABLE_TABS, table_of
from toukei.tui.base_app import BaseApp
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import Lines
from toukei.tui.drawing.printed_tables import resting_table_lines, table_lines
from toukei.tui.widgets.text_pane import TextPane


class TablesPanel(Vertical, can_focus=True):
    """It opens where it was left, and never at the table that a question needs: choosing is the skill."""

    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down,j", "move(1, 0)", Message("Move"), cap="▴▾◂▸"),
        bind("up,k", "move(-1, 0)"),
        bind("left", "move(0, -1)"),
        bind("right", "move(0, 1)"),
        bind("],shift+down", "move(5, 0)", Message("5 rows"), cap="[ ]"),
        bind("[,shift+up", "move(-5, 0)"),
        bind("tab", "turn(1)", Message("Next table")),
        bind("shift+tab", "turn(-1)"),
    ]

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._tabs = Tabs(*(Tab(Content(tab.title), id=f"table-{i}") for i, tab in enumerate(TABLE_TABS)))
        self._tabs.can_focus = False
        self._pane = TextPane()
        self._index = self._height = 0
        self._cursors = [(0, 0)] * len(TABLE_TABS)

    def compose(self) -> ComposeResult:
        yield from (self._tabs, self._pane)

    def redraw(self) -> None:
        """Show the part of the table around the highlight."""
        tab, (row, column), pane = TABLE_TABS[self._index], self._cursors[self._index], self._pane

        def draw(width: int) -> Lines:
            lines = table_lines(tab, row, column, width, self._height, self.app.tr)
            return lines if self.has_class("-open") else resting_table_lines(lines, self.app.tr)

        pane.show(draw)

    def action_turn(self, step: int) -> None:
        self._tabs.active = f"table-{(self._index + step) % len(TABLE_TABS)}"

    def action_move(self, down: int, right: int) -> None:
        row, column = self._cursors[self._index]
        self._point(row + down, column + right)

    async def action_click_cell(self, row: int, column: int) -> None:
        self._point(row, column)
        if not self.has_class("-open"):
            await self.run_action("screen.toggle_tool('tables')")

    def _point(self, row: int, column: int) -> None:
        """Highlight a cell, or the nearest one to it."""
        table = table_of(TABLE_TABS[self._index])
        last_row, last_column = len(table.rows) - 1, len(table.columns) - 1
        self._cursors[self._index] = max(0, min(row, last_row)), max(0, min(column, last_column))
        self.redraw()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self._index = int(self._tabs.active.removeprefix("table-"))
        self.redraw()

    def on_resize(self) -> None:
        self._height = self._pane.size.height  # It is kept, since a hidden pane has none.
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(1, 0)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-1, 0)
