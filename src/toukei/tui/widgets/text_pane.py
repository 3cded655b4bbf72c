"""The widget that paints questions, solutions and any other lines from ``toukei.tui.drawing``."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from toukei.tui.drawing.lines import ROLES, Lines, ambiguous_overflow, line_width


class TextPane(ScrollView, can_focus=False):
    """Lines that are wrapped anew for each width. They go out as segments, so nothing is read as markup.

    Textual's own text widgets break lines only at spaces, which Japanese does not have.
    """

    ALLOW_MAXIMIZE = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: Lines = []
        self.right_neighbour: Widget | None = None
        """What stands to its right. See ``render_lines``."""
        self._draw: Callable[[int], Lines] = lambda width: []
        self._drawn_width = 0
        self._role_styles: dict[str, Style] = {}

    @property
    def overflows(self) -> bool:
        """Whether there is more than is in sight."""
        return self.display and self.max_scroll_y > 0

    def show(self, draw: Callable[[int], Lines], top: int | None = None) -> None:
        """Show the lines that ``draw`` gives for a width; from line ``top``, or else where it was."""
        self._draw = draw
        self.redraw()
        if top is not None:
            self.jump_to(top)

    def redraw(self) -> None:
        """Ask for the lines again."""
        before = self.lines
        if self._drawn_width and self.display:
            self._wrap(self._drawn_width)
        else:
            self._drawn_width = 0  # It is drawn when it is first painted.
        if self.lines != before or not self._drawn_width:
            self.refresh(layout=self.styles.is_auto_height)

    def jump_to(self, top: int) -> None:
        """Scroll to a line. Unlike ``scroll_to``, it does not go by a size that is about to change."""
        if self.scroll_offset == (0, top):
            return
        self.set_scroll(0, top)
        self.set_reactive(Widget.scroll_target_y, float(top))
        if top or self.show_vertical_scrollbar:
            self.vertical_scrollbar.position = top
        self.refresh()

    def scroll_lines(self, lines: int) -> None:
        """Scroll at once, even before the scrollbar has appeared, so that no key typed ahead is lost."""
        self.scroll_to(y=self.scroll_y + lines, animate=False, force=True, immediate=True)

    def reveal(self, lines: range, height: int) -> None:
        """Scroll as little as will bring these lines into a window of this height."""
        if lines:
            self.jump_to(min(lines.start, max(self.scroll_offset.y, lines.stop - height)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._draw(width)) if width else 0

    def render_lines(self, crop: Region) -> list[Strip]:
        """Where × ² σ ① are drawn wide, their rows run into the neighbour, so it is then painted again."""
        if (width := self.scrollable_content_region.width) != self._drawn_width:
            self._wrap(width)
        if self.right_neighbour and self.screen.is_active:
            self._repaint_overrun_rows(self.right_neighbour)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        line = self.lines[top + y] if top + y < len(self.lines) else []
        strip = Strip([Segment(part.text, self._style_of(part.role)) for part in line if part.text])
        return strip.simplify().crop_extend(left, left + self._drawn_width, self._style_of(""))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._role_styles.clear()

    async def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        x, y = offset + self.scroll_offset
        for part in self.lines[y] if y < len(self.lines) else ():
            x -= cell_len(part.text)
            if x < 0:
                if part.action:
                    await self.app.run_action(part.action, self.parent)
                return

    def _repaint_overrun_rows(self, neighbour: Widget) -> None:
        top = self.scroll_offset.y
        in_sight = self.lines[top : top + self.size.height]
        x, y = Offset(neighbour.region.x, self.content_region.y) - neighbour.content_region.offset
        rows = [
            Region(x, y + row, neighbour.region.width, 1)
            for row, line in enumerate(in_sight)
            if ambiguous_overflow(line)
        ]
        if rows:
            self.call_later(neighbour.refresh, *rows)

    def _wrap(self, width: int) -> None:
        self._drawn_width, self.lines = width, self._draw(width)
        if self.styles.overflow_x == self.styles.overflow_y == "hidden":
            return  # It never scrolls, and a new size would cost the whole screen another layout.
        self.virtual_size = Size(max(map(line_width, self.lines), default=0), len(self.lines))

    def _style_of(self, roles: str) -> Style:
        if roles not in self._role_styles:
            style_of = self.screen.get_component_rich_style
            layers = (style_of(role, partial=True) for role in roles.split() if role in ROLES)
            self._role_styles[roles] = Style.chain(self.rich_style, *layers)
        return self._role_styles[roles]
