"""The pane that holds a lesson."""

from msgspec.structs import replace
from textual import getters

from toukei.study.views.lesson import LessonView, SliderView
from toukei.tui.base_app import BaseApp
from toukei.tui.drawing.lesson import lesson_lines
from toukei.tui.drawing.lines import Lines, paragraph
from toukei.tui.widgets.text_pane import TextPane


class LessonPane(TextPane):
    """A lesson that scrolls, and whose figure is redrawn where it is."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.view: LessonView | None = None
        self._reason = ""
        self._slider_lines = range(0)

    def show_lesson(self, view: LessonView, reason: str, *, is_new: bool) -> None:
        """Put up a lesson, under the reason for reading it. Unless it ``is_new``, it stays scrolled."""
        self.view, self._reason = view, reason
        self.show(self._lines, top=0 if is_new else None)

    def show_slider(self, slider: SliderView | None) -> None:
        """Redraw the figure. The lesson scrolls only if the slider is out of sight."""
        assert self.view  # A slider is moved only in a lesson.
        self.view = replace(self.view, slider=slider)
        self.redraw()
        top, height = self.scroll_offset.y, self.scrollable_content_region.height
        if self._slider_lines.stop <= top or self._slider_lines.start >= top + height:
            self.reveal(self._slider_lines, height)

    def _lines(self, width: int) -> Lines:
        if self.view is None:
            return []
        above = paragraph(self._reason, width, "remark") if self._reason else []
        lines, slider = lesson_lines(self.view, width, self.app.tr)
        self._slider_lines = range(len(above) + slider.start, len(above) + slider.stop)
        return [*above, *lines]
