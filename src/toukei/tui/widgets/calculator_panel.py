"""The pocket calculator, as a panel next to the question."""

from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Button, Static

from toukei.i18n import Message
from toukei.study.calculator import KEYBOARD, MISSING_KEYS, Calculator
from toukei.tui.base_app import BaseApp
from toukei.tui.bindings import bind
from toukei.tui.ime import key_characters

_NUMBER_PAD = "789/456*123-0.=+"
_FUNCTIONS = (
    ("r", "sqrt", "√"),
    ("s", "+/-", "+/-"),
    ("", "%", "%"),
    ("p", "M+", "M+"),
    ("m", "M-", "M-"),
    ("Del", "C", "C"),
    ("v", "MR", "MR"),
    ("z", "MC", "MC"),
    ("a", "AC", "AC"),
)
"""The keyboard's key, the calculator's, and its face."""
_MOST_PASTED = 500


class CalculatorPanel(HorizontalGroup, can_focus=True):
    """While it has the focus, digits and Enter are the calculator's, and x means times."""

    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "press('=')", Message.verbatim("=")),
        bind("backspace", "press('back')", Message("Erase")),
        bind("delete", "press('C')"),
        *(bind(typed, f"type('{typed}')") for typed in (*KEYBOARD, *MISSING_KEYS)),
    ]

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._calculator, self._window = Calculator(), Static(id="calculator-window")

    def compose(self) -> ComposeResult:
        functions = (
            _button(key, Content.assemble((f"{typed} " if typed else "", "$primary"), face))
            for typed, key, face in _FUNCTIONS
        )
        yield VerticalGroup(self._window, Grid(*functions, id="functions"))
        yield Grid(*(_button(key, Content(key)) for key in _NUMBER_PAD), id="number-pad")

    def redraw(self) -> None:
        """Show the number, with M while the memory holds one, and the operation that is waiting."""
        calculator = self._calculator
        self.border_title = Content(self.app.tr("Calculator"))
        memory = ("M  " if calculator.memory else "", "$warning")
        number = Content.assemble(memory, calculator.display, (f" {calculator.operator or ' '}", "$primary"))
        self._window.update(number, layout=False)

    def action_press(self, key: str) -> None:
        try:
            self._calculator.press(key)
        finally:
            self.redraw()

    def action_type(self, typed: str) -> None:
        if typed in KEYBOARD or typed in MISSING_KEYS:
            self.action_press(KEYBOARD.get(typed, typed))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        with self.app.reporting_errors():
            for typed in key_characters(event.text[:_MOST_PASTED]):
                self.action_type(typed)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_press(event.button.name or "")


def _button(key: str, face: Content) -> Button:
    button = Button(face, name=key, compact=True)
    button.can_focus = False
    button.styles.line_pad = 0  # A stylesheet cannot say 0.
    button.active_effect_duration = 0  # While the effect lasts, a button ignores a second click.
    return button
