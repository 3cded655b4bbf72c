"""The exam's pocket calculator: twelve digits, cut off rather than rounded, and no precedence."""

from decimal import ROUND_DOWN, Context, Decimal

from toukei.errors import ToukeiError
from toukei.i18n import Message

DIGITS = 12
OPERATORS = ("+", "-", "*", "/")
KEYS = (*"0123456789", ".", *OPERATORS, "=", "sqrt", "%", "+/-", "M+", "M-", "MR", "MC", "back", "C", "AC")
KEYBOARD = {
    **{key: key for key in "0123456789.+-*/=%"},
    "x": "*",
    "r": "sqrt",
    "s": "+/-",
    "p": "M+",
    "m": "M-",
    "v": "MR",
    "z": "MC",
    "a": "AC",
}
"""The calculator's key for each character of a computer's keyboard."""
MISSING_KEYS = ("^", "(", ")")
"""Those that people reach for, and that it lacks."""

_WIDE = Context(prec=4 * DIGITS, rounding=ROUND_DOWN)
_OPERATIONS = {"+": _WIDE.add, "-": _WIDE.subtract, "*": _WIDE.multiply, "/": _WIDE.divide}


class Calculator:
    """``C`` clears the number shown and ``AC`` the whole sum; only ``MC`` clears the memory.

    >>> calculator = Calculator()
    >>> [calculator.press(key) for key in "2+3*4="]
    ['2', '2', '3', '5', '4', '20']
    """

    error: bool

    def __init__(self) -> None:
        self.memory = Decimal(0)
        self._clear()

    @property
    def display(self) -> str:
        """What the window shows. After an overflow, ÷ 0 or the root of a negative, it is ``E``."""
        return "E" if self.error else self._entry or f"{_WIDE.normalize(self._shown):f}"

    def press(self, key: str) -> str:
        """Press one of ``KEYS``, and return the display."""
        if key in MISSING_KEYS:  # Ignored, it would leave 2^3 as 23.
            self.error = True
            raise ToukeiError(
                Message(
                    "The exam's calculator has no {key}. Clear it with a, and work step by step.", key=key
                )
            )
        if key not in KEYS:
            raise ToukeiError(Message("the calculator has no key `{key}`", key=key))
        if key == "AC" or (key == "C" and self.error):
            self._clear()
        elif not self.error:
            try:
                self._press(key)
            except ArithmeticError:
                self.error = True
        return self.display

    def _clear(self) -> None:
        self.error = False
        self.operator = ""
        """The operation that is waiting for its second number."""
        self._shown = self._left = Decimal(0)
        self._entry = ""
        self._has_right = False
        self._constant: tuple[str, Decimal] | None = None

    def _press(self, key: str) -> None:
        if key.isdigit() or key == ".":
            self._press_digit(key)
        elif key in OPERATORS:
            if self.operator and self._has_right:
                self._press_equals()
            self.operator, self._left, self._constant = key, self._shown, None
            self._entry, self._has_right = "", False
        elif key == "=":
            self._press_equals()
        elif key == "%":
            self._press_percent()
        elif key == "sqrt":
            self._show(_WIDE.sqrt(self._shown))
        elif key == "+/-" and self._entry:
            self._enter(self._entry[1:] if self._entry[0] == "-" else f"-{self._entry}")
        elif key == "+/-":
            self._show(self._shown.copy_negate())
        elif key == "back" and self._entry:
            self._enter(self._entry[:-1] if self._entry[:-1].strip("-") else "0")
        elif key == "C":
            self._show(Decimal(0))
        elif key.startswith("M"):
            self._press_memory(key)

    def _press_digit(self, key: str) -> None:
        entry = self._entry or "0"
        if key == ".":
            self._enter(entry if "." in entry else f"{entry}.")
        elif entry.lstrip("-") == "0":
            self._enter(entry[:-1] + key)
        elif sum(map(str.isdigit, entry)) < DIGITS:
            self._enter(entry + key)

    def _press_equals(self) -> None:
        """``5 × =`` squares, ``5 ÷ =`` inverts, and a further ``=`` repeats the last step."""
        left, right = self._left, self._shown
        if operator := self.operator:
            if not self._has_right and operator != "*":
                left = Decimal(operator == "/")
            self._constant = (operator, left if operator == "*" else right)
        elif self._constant:
            left, (operator, right) = self._shown, self._constant
        self.operator = ""
        self._show(_OPERATIONS[operator](left, right) if operator else right)

    def _press_percent(self) -> None:
        """``200 × 5 %`` is 10, ``10 ÷ 200 %`` is 5, and ``200 + 5 %`` is 210."""
        share = _WIDE.divide(self._shown, 100)
        if self.operator in ("+", "-"):
            share = _WIDE.multiply(self._left, share)
        self._show(_OPERATIONS[self.operator](self._left, share) if self.operator else share)
        self.operator, self._constant = "", None

    def _press_memory(self, key: str) -> None:
        if key == "MR":
            self._show(self.memory)
        elif key == "MC":
            self.memory, self._entry = Decimal(0), ""
        else:
            if self.operator:
                self._press_equals()
            self._entry = ""
            self.memory = _cut_to_display(_OPERATIONS[key[1]](self.memory, self._shown))

    def _enter(self, entry: str) -> None:
        self._entry, self._shown, self._has_right = entry, Decimal(entry) or Decimal(0), True

    def _show(self, value: Decimal) -> None:
        self._entry, self._shown, self._has_right = "", _cut_to_display(value), True


def _cut_to_display(value: Decimal) -> Decimal:
    """The value cut to the window, where the 0 of 0.5 takes a digit."""
    whole = max(value.adjusted() + 1, 1) if value else 1
    if whole > DIGITS:
        raise OverflowError
    return _WIDE.quantize(value, Decimal(f"1e{whole - DIGITS}")) or Decimal(0)
