"""The screen that shows where the candidate stands."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.widgets import TabbedContent, TabPane, Tabs

from toukei.i18n import Message
from toukei.study import StudySession
from toukei.study.views.pages import ProgressView
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import block_lines, heading
from toukei.tui.screens.base import OpenPractice, StudyScreen
from toukei.tui.widgets.text_pane import TextPane

_PAGES = {
    "overview": Message("Overview"),
    "by_topic": Message("By topic"),
    "trend": Message("Trend and mocks"),
}
"""By the name of the page's field in ``ProgressView``."""


class ProgressScreen(StudyScreen):
    """Three tabs; a wide window shows the next one too. The digits start on the suggested topics."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right,tab", "turn(1)", Message.in_context("of the progress screen", "Page"), cap="◂ ▸"),
        bind("left,shift+tab", "turn(-1)"),
        bind("1", "practise(0)", Message("Practise a suggestion"), cap="1-3"),
        *(bind(str(number), f"practise({number - 1})") for number in range(2, 10)),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._view = ProgressView(overview=(), by_topic=(), trend=(), suggested_topics=())
        self._panes = {name: TextPane() for name in _PAGES}
        self._tabs, self._preview_pane = TabbedContent(id="list"), TextPane("preview")

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            with self._tabs:
                for name, title in _PAGES.items():
                    yield TabPane(Content(self.tr(title)), self._panes[name], id=name)
            yield self._preview_pane

    def on_mount(self) -> None:
        self._tabs.query_one(Tabs).can_focus = False

    def scrolling_panes(self) -> Iterable[TextPane]:
        return self._panes[self._page_after(0)], self._preview_pane

    def redraw(self) -> None:
        self._view = self.session.progress_view()
        self.show_title(self.tr("Progress"))
        for name, title in _PAGES.items():
            self._tabs.get_tab(name).label = Content(self.tr(title))
            self._panes[name].show(partial(block_lines, getattr(self._view, name)))
        self.on_tabbed_content_tab_activated()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action == "practise":
            return self._page_after(0) == "overview" and parameters[0] < len(self._view.suggested_topics)
        return True

    def action_turn(self, by: int) -> None:
        self._tabs.active = self._page_after(by)

    def action_practise(self, index: int) -> None:
        self.post_message(OpenPractice(self.session.start_practice([self._view.suggested_topics[index]])))

    def on_tabbed_content_tab_activated(self) -> None:
        name = self._page_after(1)
        title, blocks = self.tr(_PAGES[name]), getattr(self._view, name)
        self._preview_pane.show(lambda width: [heading(title, width), *block_lines(blocks, width)], top=0)
        self.refresh_bindings()

    def _page_after(self, steps: int) -> str:
        names = [*_PAGES]
        return names[(names.index(self._tabs.active or names[0]) + steps) % len(names)]
