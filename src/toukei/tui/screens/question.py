"""What practice, a mock exam and a review have in common: a question, with the tables or the calculator."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias

from textual.app import ComposeResult
from textual.binding import ActiveBinding, BindingType
from textual.containers import Container, Vertical

from toukei.i18n import Message
from toukei.question.blocks import Blocks, Picture
from toukei.study import StudySession
from toukei.study.views.question import QuestionView, SolutionView
from toukei.tui.bindings import bind, hide_from_footer
from toukei.tui.drawing.question import QUESTION_TAB
from toukei.tui.picture_page import blocks_of, save_page
from toukei.tui.screens.base import QuestionShown, StudyScreen
from toukei.tui.widgets.question_panel import QuestionPanel
from toukei.tui.widgets.text_pane import TextPane

if TYPE_CHECKING:
    from toukei.tui.widgets.calculator_panel import CalculatorPanel
    from toukei.tui.widgets.tables_panel import TablesPanel

ToolName: TypeAlias = Literal["tables", "calculator"]


class QuestionScreen(StudyScreen):
    """An open tool has the focus, and so first call on the keys. In a wide window, the tables are in sight
    whenever nothing else needs the second column."""

    ALLOWS_TYPING = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("1", "select(1)", Message("Select"), cap="1-5"),
        *(bind(str(number), f"select({number})") for number in range(2, 6)),
        bind("down,j", "scroll_or_step(1)", Message("Scroll, or select"), footer=False, cap="▴▾"),
        bind("up,k", "scroll_or_step(-1)"),
        bind("tab", "turn_chart(1)", Message("Look at the next chart"), footer=False),
        bind("shift+tab", "turn_chart(-1)"),
        bind("s", "flip_to_question", Message("Flip between the question and a chart"), footer=False),
        bind("v", "view_pictures", Message("Picture")),
        bind("t", "toggle_tool('tables')", Message("Tables")),
        bind("c", "toggle_tool('calculator')", Message("Calc")),
        bind("escape,q", "close_tool", Message("Close")),
        bind("escape,q", "back", Message("Back")),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self.side_pane = TextPane("side-pane")
        self.panel = QuestionPanel(self.side_pane, allows_typing=self.ALLOWS_TYPING)
        self.open_tool: ToolName | None = None
        self._tools: dict[ToolName, TablesPanel | CalculatorPanel] = {}
        self._side = Vertical(*self.compose_side(), self.side_pane, id="side")

    @property
    def is_choosing(self) -> bool:
        """Whether there are options to choose from."""
        return isinstance(self.panel.view, QuestionView) and not self.panel.typing_hint.text

    @property
    def option_count(self) -> int:
        """How many options the question that waits for an answer has; 0 if none waits."""
        return len(self.panel.view.options) if isinstance(self.panel.view, QuestionView) else 0

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        bindings = super().active_bindings
        if (first := bindings.get("1")) and first.binding.action == "select(1)":
            keys = replace(first.binding, key_display=f"1-{self.option_count}")
            bindings = bindings | {"1": first._replace(binding=keys)}
        if self.open_tool:
            return hide_from_footer(bindings, lambda each: each.node is self and each.binding.key != "escape")
        if isinstance(self.panel.view, SolutionView):  # Its own keys need the room.
            return hide_from_footer(bindings, lambda each: each.binding.action.startswith("toggle_tool"))
        return bindings

    def compose_body(self) -> ComposeResult:
        yield Container(*self.compose_main(), self._side, id="body")

    def compose_main(self) -> ComposeResult:
        """What the first column can hold."""
        yield self.panel

    def compose_side(self) -> ComposeResult:
        """What stands at the top of the second column."""
        return ()

    def scrolling_panes(self) -> Iterable[TextPane]:
        return self.panel.text_pane, self.side_pane

    def show_question(
        self, view: QuestionView | SolutionView, is_new: bool, chosen: int | None = None
    ) -> None:
        """Put up a question or a solution, and arrange the tools and the focus around it."""
        self.panel.show(view, is_new=is_new, chosen=chosen)
        self.arrange_tools()
        if is_new:
            self.post_message(QuestionShown())

    def shown_blocks(self) -> Blocks:
        """The question or the solution that is up."""
        return blocks_of(self.panel.view) + sum(self.panel.hints, ())

    def choose(self, number: int) -> None:
        """An option has been selected."""
        self.panel.chosen = number

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        view = self.panel.view
        match action:
            case "select":
                return self.is_choosing and parameters[0] <= self.option_count
            case "step" | "click_option":
                return self.is_choosing
            case "turn_chart":
                return isinstance(view, QuestionView) and view.style == "chart"
            case "flip_to_question":
                return QUESTION_TAB in self.panel.tabs
            case "view_pictures":
                return any(isinstance(block, Picture) for block in self.shown_blocks())
            case "close_tool":
                return self.open_tool is not None
        return True

    def action_select(self, number: int) -> None:
        self.choose(number)
        self.panel.turn_to(number)

    def action_click_option(self, number: int) -> None:
        self.action_select(number)

    def action_step(self, by: int) -> None:
        chosen, count = self.panel.chosen, self.option_count
        self.action_select((chosen - 1 + by if chosen else min(by, 0)) % count + 1)

    def action_scroll_or_step(self, by: int) -> None:
        if self.is_choosing and not self.panel.overflows and not self.side_pane.overflows:
            self.action_step(by)
        else:
            self.action_scroll(by)

    def action_page(self, pages: int) -> None:
        """The tables take the arrows, so Space then goes round from the end to the start."""
        is_at_end = all(pane.scroll_y >= pane.max_scroll_y for pane in self.scrolling_panes() if pane.display)
        super().action_page(-10_000 if self.open_tool and pages == 1 and is_at_end else pages)

    def action_turn_chart(self, by: int) -> None:
        self.panel.turn_by(by)

    def action_flip_to_question(self) -> None:
        self.panel.flip()

    def action_view_pictures(self) -> None:
        page = save_page(self.shown_blocks())
        self.app.open_url(page.as_uri())
        self.app.show_notice(self.tr("Opening {path} in your browser.", path=page))

    async def action_toggle_tool(self, name: ToolName) -> None:
        await self._mount_tool(name)
        self.open_tool = None if self.open_tool == name else name
        self.arrange_tools()

    def action_close_tool(self) -> None:
        self.open_tool = None
        self.arrange_tools()

    def arrange_tools(self) -> None:
        """Show the tools that are wanted, and give the focus to the one in use or to the answer."""
        is_wide = self.has_class("-wide")
        shows_tables = is_wide and not self.side_pane.display
        if shows_tables and "tables" not in self._tools:
            self.call_after_refresh(self._mount_tables_after_first_paint)
        for name, tool in self._tools.items():
            tool.display = name == self.open_tool or (name == "tables" and shows_tables)
            tool.set_class(name == self.open_tool, "-open")
            if tool.display:
                tool.redraw()
        self._side.display = is_wide or self.open_tool is not None
        self._side.set_class(self.open_tool == "calculator", "-calculator")
        for pane in self.panel.query_children(TextPane):
            pane.right_neighbour = self._side if is_wide else None
        is_typing = isinstance(self.panel.view, QuestionView) and not self.is_choosing
        tool_in_use = self._tools[self.open_tool] if self.open_tool else None
        self.set_focus(tool_in_use or (self.panel.answer_input if is_typing else None), scroll_visible=False)
        self.refresh_bindings()

    async def _mount_tables_after_first_paint(self) -> None:
        await self._mount_tool("tables")
        self.arrange_tools()

    async def _mount_tool(self, name: ToolName) -> None:
        from toukei.tui.widgets.calculator_panel import CalculatorPanel
        from toukei.tui.widgets.tables_panel import TablesPanel

        if name not in self._tools:
            tool = self._tools[name] = TablesPanel() if name == "tables" else CalculatorPanel()
            await self._side.mount(tool)
