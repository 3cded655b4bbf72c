"""The column that holds a question, before and after it is answered."""

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Label

from toukei.question.blocks import Blocks
from toukei.render.plain.inline import one_line
from toukei.study.views.question import QuestionView, SolutionView
from toukei.tui.base_app import BaseApp
from toukei.tui.drawing.lines import Line, Lines, Span, line_width, paragraph, rule
from toukei.tui.drawing.options import OptionGrid
from toukei.tui.drawing.question import (
    QUESTION_TAB,
    ROOMY_HEIGHT,
    QuestionPage,
    fit_question,
    hint_lines,
    opening_line,
    option_lines,
    statement_lines,
)
from toukei.tui.drawing.solution import (
    explanation_lines,
    marked_option_lines,
    marked_question_lines,
    solution_page,
)
from toukei.tui.widgets.answer_input import AnswerInput
from toukei.tui.widgets.text_pane import TextPane

_PANE_MARGINS = 2
"""A TextPane's left padding and its scrollbar."""


class QuestionPanel(Vertical):
    """Text that scrolls, over the options or the answer field. In a wide window, ``side_pane`` takes the
    solution or the chart options."""

    app = getters.app(BaseApp)

    def __init__(self, side_pane: TextPane, *, allows_typing: bool) -> None:
        super().__init__()
        self._allows_typing = allows_typing
        self.text_pane, self._pinned_pane, self._side_pane = TextPane("text"), TextPane("pinned"), side_pane
        self.answer_input, self._hint_pane = AnswerInput(), TextPane("hint")
        self._banner_pane = TextPane("banner")
        self._answer_label, self._unit_label = Label(id="answer-label"), Label()
        self._answer_row = HorizontalGroup(
            self._answer_label, self.answer_input, self._unit_label, id="answer"
        )
        self.view: QuestionView | SolutionView | None = None
        self.chosen: int | None = None
        self.typing_hint = Span("")
        """How to type the answer, or why it was refused. It is empty while the options are shown."""
        self.banner = Span("")
        """A sentence that stays above the text: why the question comes now, or advice on its answer."""
        self.hints: tuple[Blocks, ...] = ()
        self.help_keys: Line = []
        """The keys for help with a question, which stand at the end of the row under its text."""
        self.tabs: tuple[int, ...] = ()
        self.overflows = False
        self._viewed: int | None = None
        self._last_option = 1
        self._room = Size(0, 0)
        self._is_unread = False

    def compose(self) -> ComposeResult:
        yield from (self._banner_pane, self.text_pane, self._pinned_pane)
        if self._allows_typing:
            yield from (self._answer_row, self._hint_pane)

    def show(self, view: QuestionView | SolutionView, *, is_new: bool, chosen: int | None = None) -> None:
        """Put up a question or a solution. Unless it ``is_new``, it stays scrolled as it was."""
        self.view, self.chosen = view, chosen
        self.set_class(
            (view if isinstance(view, QuestionView) else view.question).style == "chart", "-charts"
        )
        if is_new:
            self._viewed, self._last_option, self._is_unread = None, chosen or 1, True
            self.answer_input.clear()
        self.redraw()

    def turn_to(self, tab: int) -> None:
        """Bring an option into sight, or the question's own figures."""
        self._viewed, self._last_option = tab, tab or self._last_option
        self.redraw(follow=True)

    def turn_by(self, step: int) -> None:
        """Bring the next chart option into sight, or the one before."""
        assert isinstance(self.view, QuestionView)  # The screen offers this only for chart options.
        tabs = self.tabs or tuple(range(1, len(self.view.options) + 1))
        place = tabs.index(self._viewed) if self._viewed in tabs else 0
        self.turn_to(tabs[(place + step) % len(tabs)])

    def flip(self) -> None:
        """Go from an option to the question's own figures, and back to the same option."""
        self.turn_to(QUESTION_TAB if self._viewed else self._last_option)

    def on_resize(self, event: events.Resize) -> None:
        if self.size != self._room:
            self._room = self.size
            self.redraw(follow=self.has_class("-charts"))

    def redraw(self, follow: bool = False, to_last_hint: bool = False) -> None:
        """Fit the view into the room. Then scroll to the option last turned to, or to the last hint."""
        if self.view is None:
            return
        width, height = self._room or self.app.size - (0, 2)  # Before the first layout, it is a guess.
        width -= _PANE_MARGINS
        height -= self._show_banner(width)
        is_typing = bool(self.typing_hint.text) and isinstance(self.view, QuestionView)
        self._answer_row.display = self._hint_pane.display = is_typing
        if isinstance(self.view, SolutionView):
            page, top = self._solution_page(self.view, width, height)
        else:
            height -= self._show_answer_field(self.view, width) if is_typing else 0
            page, top = self._question_page(self.view, width, height, follow), opening_line(self.view, width)
        if len(page.text) + len(page.pinned) + 3 <= height and not self.screen.has_class("-wide"):
            page = page._replace(text=[[], *page.text])  # There is room for a margin under the title.
        self.tabs = page.tabs
        shown = self._show_page(page, width, height, gap=is_typing)
        if self._is_unread:
            self.text_pane.jump_to(max(0, min(top, len(page.text) - shown)))
            self._side_pane.jump_to(0)
            self._is_unread = not self._room
        if follow and self._viewed is not None:
            self.text_pane.reveal(page.in_sight, shown)
        if to_last_hint:
            earlier, hints = (hint_lines(each, width, self.app.tr) for each in (self.hints[:-1], self.hints))
            start = page.text.index(hints[len(earlier)])
            self.text_pane.reveal(range(start, start + len(hints) - len(earlier)), shown)

    def _show_banner(self, width: int) -> int:
        """Return the rows that it takes."""
        lines = paragraph(self.banner.text, width, self.banner.role) if self.banner.text else []
        self._banner_pane.styles.height = len(lines)
        self._banner_pane.show(lambda width: lines)
        return len(lines)

    def _show_page(self, page: QuestionPage, width: int, height: int, gap: bool) -> int:
        """Show the text over what is pinned, and return how many of its lines are in sight."""
        help_keys = self.help_keys if isinstance(self.view, QuestionView) else []
        has_gap = gap or bool(page.pinned or help_keys)
        bar = any(line_width(line) > width for line in page.text)  # A horizontal scrollbar takes a row.
        self.overflows = len(page.text) + bar + has_gap + len(page.pinned) > height
        room = width - line_width(help_keys)
        divider: Lines = [[Span(" " * room), *help_keys]] if has_gap else []
        if self.overflows and (has_gap or any(page.text[-1])):
            keys = Span("▴▾ Space", "key", "screen.page(1)"), Span(f" {self.app.tr('Scroll')}", "muted")
            divider = [[*rule(room, [*keys]), *help_keys]]
        pinned = [*divider, *page.pinned]
        shown = max(1, min(len(page.text), height - len(pinned) - bar))
        self.text_pane.styles.height, self._pinned_pane.styles.height = shown + bar, len(pinned)
        self.text_pane.show(lambda width: page.text)
        self._pinned_pane.show(lambda width: pinned)
        return shown

    def _solution_page(self, view: SolutionView, width: int, height: int) -> tuple[QuestionPage, int]:
        tr = self.app.tr
        self._side_pane.display = self.screen.has_class("-wide")
        if not self._side_pane.display:
            lines, top = solution_page(view, width, height, tr)
            return QuestionPage(lines, []), top
        if view.question.style == "chart":  # The charts stay in the column where they were compared.
            lines = statement_lines(view.question, width)
            self._side_pane.show(
                lambda width: [*explanation_lines(view, width, tr), [], *marked_option_lines(view, width)]
            )
        else:
            lines = marked_question_lines(view, width, spaced=height >= ROOMY_HEIGHT)
            self._side_pane.show(lambda width: explanation_lines(view, width, tr))
        return QuestionPage(lines, []), opening_line(view.question, width)

    def _question_page(self, view: QuestionView, width: int, height: int, follow: bool) -> QuestionPage:
        side, chosen, viewed = self._side_pane, self.chosen, self._viewed
        side.display = self.screen.has_class("-wide") and view.style == "chart"
        if side.display:
            side.show(lambda width: option_lines(OptionGrid(view, width), chosen, viewed)[0])
            if follow and (room := side.scrollable_content_region):
                side.reveal(option_lines(OptionGrid(view, room.width), chosen, viewed)[1], room.height)
        if side.display or self.typing_hint.text:
            return QuestionPage(statement_lines(view, width) + hint_lines(self.hints, width, self.app.tr), [])
        return fit_question(view, chosen, viewed, width, height, self.app.tr, self.hints)

    def _show_answer_field(self, view: QuestionView, width: int) -> int:
        """Label the field, and return the rows that it takes with its hint."""
        self.answer_input.unit = view.unit
        for label, text in ((self._answer_label, self.app.tr("Answer")), (self._unit_label, view.unit)):
            label.update(Content(one_line(text)))
        hint = paragraph(self.typing_hint.text, width, self.typing_hint.role)
        self._hint_pane.styles.height = len(hint)
        self._hint_pane.show(lambda width: hint)
        return 1 + len(hint)
