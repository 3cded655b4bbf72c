"""The one widget: it paints lines, and finds what was clicked."""

from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from toukei.tui.lines import Action, Lines

_ROLES = """
    label math header rule output axis grid shade series0 series1 series2 series3 series4
    bar key heading muted more notice right wrong warning chosen crossed
"""


class Sheet(Widget):
    """Text reaches the terminal as segments, so nothing in it can be read as markup."""

    COMPONENT_CLASSES: ClassVar[set[str]] = set(_ROLES.split())

    def __init__(self) -> None:
        super().__init__()
        self.lines: Lines = []
        self._role_styles: dict[str, Style] = {}

    def show(self, lines: Lines) -> None:
        """Repaint the rows that changed, each from its left edge: a terminal that draws ① wide would put
        a part of a row in the wrong place."""
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, lines, strict=True)):
            if [part[:2] for part in old] != [part[:2] for part in new]:
                self.refresh(Region(0, y, self.size.width, 1))

    def action_at(self, x: int, y: int) -> Action | None:
        """What a click on this cell does."""
        for part in self.lines[y] if 0 <= y < len(self.lines) else ():
            x -= cell_len(part.text)
            if x < 0:
                return part.click
        return None

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._role_styles.clear()

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        strip = Strip([Segment(part.text, self._style(part.role)) for part in line if part.text])
        return strip.adjust_cell_length(self.size.width, self._style(""))

    def _style(self, roles: str) -> Style:
        if roles not in self._role_styles:
            layers = (self.get_component_rich_style(role, partial=True) for role in roles.split())
            self._role_styles[roles] = Style.chain(self.rich_style, *layers)
        return self._role_styles[roles]
