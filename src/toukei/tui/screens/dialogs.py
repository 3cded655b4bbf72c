"""Dialogs: the frame that they share, a confirmation, and texts that are only to be read."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Label

from toukei.i18n import Message
from toukei.render.plain.inline import one_line
from toukei.study.views.question import SolutionView
from toukei.tui.base_app import HELP_KEY, LANGUAGE_KEY, THEME_KEY
from toukei.tui.bindings import bind, key_cap
from toukei.tui.drawing.lines import Lines, Span, hanging_indent, pad_or_crop, paragraph
from toukei.tui.drawing.solution import other_option_lines
from toukei.tui.screens.base import BaseScreen
from toukei.tui.widgets.text_pane import TextPane


class Dialog(BaseScreen, ModalScreen[None]):
    """A titled box over the screen below, with a text and whatever ``compose_body`` adds under it."""

    BINDINGS: ClassVar[list[BindingType]] = [LANGUAGE_KEY, THEME_KEY, HELP_KEY]

    def __init__(self) -> None:
        super().__init__()
        self._heading, self.text_pane = Label(id="dialog-title"), TextPane()

    def compose(self) -> ComposeResult:
        yield Vertical(self._heading, self.text_pane, *self.compose_body(), id="dialog")
        yield self.footer

    def compose_body(self) -> ComposeResult:
        return ()

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self.text_pane,)

    def show_text(self, title: str, draw: Callable[[int], Lines], top: int | None = None) -> None:
        """Fill the box."""
        self._heading.update(Content(one_line(title)))
        self.text_pane.show(draw, top)


class ConfirmDialog(Dialog):
    """Asks before a step that is hard to take back. The focus starts on "no", so a stray Enter is safe."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("y", "agree", Message("Yes")),
        bind("n", "back", Message("No")),
        bind("right,down,j", "app.focus_next"),
        bind("left,up,k", "app.focus_previous"),
    ]

    def __init__(self, step: Message, warning: Callable[[], str], take_step: Callable[[], object]) -> None:
        super().__init__()
        self._step, self._warning, self._take_step = step, warning, take_step
        self._no, self._yes = Button(id="no", compact=True), Button(id="yes", compact=True)

    def compose_body(self) -> ComposeResult:
        yield HorizontalGroup(self._no, self._yes, classes="buttons")

    def redraw(self) -> None:
        tr, warning = self.tr, self._warning()
        self._no.label, self._yes.label = Content(tr("No, go back")), Content(tr(self._step))
        self.show_text(tr(self._step), lambda width: paragraph(warning, width))

    def action_agree(self) -> None:
        self.app.pop_screen()
        self._take_step()

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action("agree" if event.button is self._yes else "back")


class ReadingDialog(Dialog):
    """A text that Enter closes too."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter", "back")]


class HelpDialog(ReadingDialog):
    """Every key of the screen below."""

    BINDINGS: ClassVar[list[BindingType]] = [bind(HELP_KEY.key, "back")]

    def __init__(self, below: BaseScreen) -> None:
        super().__init__()
        self._below = below

    def redraw(self) -> None:
        bindings = [each.binding for each in self._below.active_bindings.values() if each.binding.description]
        bindings.sort(key=lambda binding: not binding.show)
        cap_width = 2 + max(cell_len(key_cap(binding)) for binding in bindings)
        foot = self.tr(
            "Keys and options on screen can be clicked, and the wheel scrolls. Full-width digits work too."
        )

        def draw(width: int) -> Lines:
            lines: Lines = []
            for binding in bindings:
                cap = pad_or_crop([Span(key_cap(binding), "key")], cap_width)
                lines += hanging_indent(cap, paragraph(binding.description, width - cap_width))
            return [*lines, [], *paragraph(foot, width, "muted")]

        self.show_text(self.tr("Help"), draw)


class FaultsDialog(ReadingDialog):
    """The templates that had to be left out, each with its cause."""

    def __init__(self, read_faults: Callable[[], Sequence[str]]) -> None:
        super().__init__()
        self._read_faults = read_faults

    def redraw(self) -> None:
        text = "\n\n".join(self._read_faults())
        self.show_text(self.tr("Templates that were left out"), lambda width: paragraph(text, width))


class OtherOptionsDialog(ReadingDialog):
    """Why each wrong option that was not chosen is wrong."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("w", "back")]

    def __init__(self, read_solution: Callable[[], SolutionView]) -> None:
        super().__init__()
        self._read_solution = read_solution

    def redraw(self) -> None:
        view = self._read_solution()
        title = self.tr("Why the other options are wrong")
        self.show_text(title, lambda width: other_option_lines(view, width))
