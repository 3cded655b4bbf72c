"""The screen for picking a chapter or a topic to read about, learn or practise."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study import StudySession
from toukei.study.views.pages import TopicRow
from toukei.tui.bindings import bind
from toukei.tui.drawing.lesson import lesson_lines
from toukei.tui.drawing.lines import Lines, Span, justify, meter, paragraph, user_text
from toukei.tui.screens.base import OpenPractice, StudyScreen
from toukei.tui.screens.lesson import LEARN_KEY, LESSON_KEY, LessonScreen
from toukei.tui.widgets.menu_list import LIST_KEYS
from toukei.tui.widgets.text_pane import TextPane

_INDENT = 2


class TopicTree(Tree[TopicRow]):
    """Chapters that unfold into topics, with mastery and the number of templates at the right."""

    ICON_NODE, ICON_NODE_EXPANDED = "▸ ", "▾ "
    BINDINGS: ClassVar[list[BindingType]] = [
        *LIST_KEYS,
        bind("enter", "screen.practise", Message("Practise")),
        bind("right,tab", "toggle_node", Message("Fold, unfold"), cap="◂ ▸"),
        bind("left", "fold"),
        bind("home", "scroll_home"),
        bind("end", "scroll_end"),
    ]

    def __init__(self) -> None:
        super().__init__(Text())
        self.show_root = self.show_guides = self.auto_expand = False
        self.guide_depth = _INDENT

    def render_label(self, node: TreeNode[TopicRow], base_style: Style, style: Style) -> Text:
        if (row := node.data) is None:
            return Text()
        is_topic = node.parent is not self.root
        icon = super().render_label(node, base_style, style) if node.allow_expand else Text("  ")
        figures = [
            Span(f"{row.status}  " if row.status else "", "muted"),
            *(meter(row.mastery) if row.mastery is not None else ()),
            Span(f"{row.template_count:>5} ", "muted"),
        ]
        width = self.scrollable_content_region.width - _INDENT * (1 + is_topic) - 1
        line = justify([user_text(row.name, "" if is_topic else "header")], figures, width)
        style_of = self.screen.get_component_rich_style
        parts = ((text, style + style_of(role, partial=True) if role else style) for text, role, _ in line)
        return Text.assemble(icon, *parts)

    def action_fold(self) -> None:
        node = self.cursor_node
        if node and (chapter := node if node.parent is self.root else node.parent):
            self.move_cursor(chapter)
            chapter.collapse()

    async def on_click(self, event: events.Click) -> None:
        """A first click highlights a row, and a second starts on it."""
        meta = event.style.meta
        if meta.get("line") == self.cursor_line and not meta.get("toggle"):
            await self.run_action("screen.practise")


class TopicsScreen(StudyScreen):
    """In a wide window, the highlighted topic's lesson is beside the list."""

    AUTO_FOCUS = "TopicTree"
    BINDINGS: ClassVar[list[BindingType]] = [LESSON_KEY, LEARN_KEY]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self._tree, self._intro_pane, self._preview_pane = TopicTree(), TextPane("intro"), TextPane("preview")

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._intro_pane, self._tree, id="list"), self._preview_pane, id="body")

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self._preview_pane,)

    def redraw(self) -> None:
        tr, tree, chapters = self.tr, self._tree, self.session.chapters()
        count = sum(chapter.template_count for chapter in chapters)
        everything = TopicRow(id="", name=tr("Everything"), template_count=count, mastery=None)
        unfolded = {node.data.id for node in tree.root.children if node.data and node.is_expanded}
        line = tree.cursor_line
        tree.root.remove_children()
        for row in (everything, *chapters):
            node = tree.root.add(Text(), row, expand=row.id in unfolded, allow_expand=bool(row.topics))
            for topic in row.topics:
                node.add_leaf(Text(), topic)
        tree.move_cursor_to_line(max(0, min(line, tree.last_line)))
        intro = tr("Take a chapter, or unfold it. On the right: mastery, and kinds of question.")
        self.show_title(tr("Practise a topic"))
        self._intro_pane.show(lambda width: paragraph(intro, width, "muted"))
        self.on_tree_node_highlighted()

    def on_tree_node_highlighted(self) -> None:
        self._preview_pane.show(self._lesson_lines, top=0)

    def action_practise(self) -> None:
        if (node := self._tree.cursor_node) and node.data:
            self.post_message(
                OpenPractice(self.session.start_practice([node.data.id] if node.data.id else []))
            )

    def action_lesson(self) -> None:
        if topic := self._highlighted_topic():
            self.app.push_screen(LessonScreen(self.session, topic))

    def action_learn(self) -> None:
        if topic := self._highlighted_topic():
            self.post_message(OpenPractice(self.session.start_learning(topic)))

    def _highlighted_topic(self) -> str | None:
        """For a chapter, or for everything, it is the first of its topics."""
        node = self._tree.cursor_node
        if node and node.data and not node.data.id:
            node = node.next_sibling
        row = node.data if node else None
        return (row.topics or (row,))[0].id if row else None

    def _lesson_lines(self, width: int) -> Lines:
        if (topic := self._highlighted_topic()) is None:
            return []
        try:
            lesson = self.session.lesson(topic)
        except ToukeiError as error:
            return paragraph(self.tr(error.describe()), width, "wrong")
        sections = tuple(section for section in lesson.sections if not section.has_slider)
        lines, _ = lesson_lines(replace(lesson, requires=(), sections=sections), width, self.tr)
        return [*paragraph(lesson.title, width, "header"), [], *lines]
