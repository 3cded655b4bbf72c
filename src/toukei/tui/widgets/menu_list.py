"""The list that menus are made of."""

from collections.abc import Sequence
from typing import ClassVar

from rich.style import Style
from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList

from toukei.i18n import Message
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import ROLES, Line

LIST_KEYS = (
    bind("down,j", "cursor_down", Message("Move"), cap="▴▾"),
    bind("up,k", "cursor_up"),
    bind("pagedown,space", "page_down"),
)


class MenuList(OptionList):
    """An OptionList of spans. Unless ``opens_on_first_click``, a first click only highlights a row."""

    BINDINGS: ClassVar[list[BindingType]] = [*LIST_KEYS, bind("enter", "screen.open", Message("Open"))]

    def __init__(self, *, opens_on_first_click: bool) -> None:
        super().__init__(markup=False, compact=True)
        self._opens_on_first_click = opens_on_first_click
        self._rows: Sequence[Line] = ()

    def show(self, rows: Sequence[Line], highlighted: int) -> None:
        """Replace the rows, and highlight one, or the nearest to it."""
        if rows != self._rows:
            self._rows, top = rows, self.scroll_y
            self.set_options(map(_content, rows))
            self.scroll_y = top
        self.highlighted = highlighted

    def render_line(self, y: int) -> Strip:
        """With NO_COLOR the highlight is reversed, which an OptionList's stylesheet cannot ask for."""
        strip = super().render_line(y)
        rows = (part.style.meta.get("option", -1) for part in strip if part.style)
        return (
            strip.apply_style(Style(reverse=True))
            if self.app.no_color and self.highlighted in rows
            else strip
        )

    async def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (row := event.style.meta.get("option")) is not None:
            is_second_click, self.highlighted = row == self.highlighted, row
            if is_second_click or self._opens_on_first_click:
                await self.run_action("screen.open")


def _content(line: Line) -> Content:
    """A style that starts with a dot is a component class of the screen."""
    return Content.assemble(*((text, f".{role}") if role in ROLES else text for text, role, _ in line))
