"""The pocket calculator, as a panel under the question."""

from functools import partial

from toukei.errors import ToukeiError
from toukei.study.calculator import DIGITS, Calculator
from toukei.tui.lines import Lines, Span, flowed, rule, styled
from toukei.tui.view import Key
from toukei.tui.words import Say

_PLAIN = "0123456789.+-*/%="
_LETTERED = (
    ("r", "sqrt", "√"),
    ("s", "+/-", "+/-"),
    ("delete", "C", "C"),
    ("a", "AC", "AC"),
    ("p", "M+", "M+"),
    ("m", "M-", "M-"),
    ("v", "MR", "MR"),
    ("z", "MC", "MC"),
)
"""The keyboard's key, the calculator's, and its face."""


class Keypad:
    """While it is open, digits and Enter are the calculator's."""

    least_height = 4

    def __init__(self, say: Say) -> None:
        self.say = say
        self.calculator = Calculator()

    def keys(self) -> list[Key]:
        """The keys that are not written as they are typed."""
        press = self.calculator.press
        keys = [
            Key("enter", partial(press, "="), "equals"),
            Key("backspace", partial(press, "back"), "erase"),
        ]
        return keys + [Key(name, partial(press, key)) for name, key, _ in _LETTERED]

    def write(self, character: str) -> bool:
        """Press a digit or an operator. An x means times here, never "I don't know"."""
        key = "*" if character in ("x", "X") else character
        if taken := len(key) == 1 and key in _PLAIN:
            self.calculator.press(key)
        elif key in ("^", "(", ")"):  # Ignored, it would leave 2^3 as 23.
            self.calculator.error = True
            raise ToukeiError(self.say("no_such_key", key=key))
        return taken

    def wheel(self, steps: int) -> None:
        """There is nothing to scroll."""

    def draw(self, width: int, height: int) -> Lines:
        """The display and two rows of keys."""
        calculator, press = self.calculator, self.calculator.press
        display = [
            Span(" M " if calculator.memory else "   ", "crossed warning"),
            Span(f"{calculator.display:>{DIGITS + 2}} ", "crossed header"),
            Span(f"{calculator.operator or ' '} ", "crossed key"),
        ]
        plain = [[Span(f" {key} ", "crossed", partial(press, key))] for key in _PLAIN]
        lettered = [
            styled(
                [Span(name.replace("delete", "Del"), "key"), Span(f" {face} ", "crossed")],
                "",
                partial(press, key),
            )
            for name, key, face in _LETTERED
        ]
        title = rule(width, [Span(self.say("calculator"), "heading")])
        return [
            title,
            display,
            *flowed(plain, width, int(width >= 4 * len(plain))),
            *flowed(lettered, width),
        ]
