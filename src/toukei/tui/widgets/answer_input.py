"""The field in which a numeric answer is typed."""

from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widgets import Input

from toukei.i18n import Message
from toukei.tui.bindings import bind
from toukei.tui.ime import key_characters

_KEYS_WHILE_EMPTY = frozenset("xq/")
_KEYS_OUTSIDE_WORDS = frozenset("hnitcld?!")


class AnswerInput(Input):
    """It takes every character but the screen's own keys, so that 514*8 is refused rather than read as 5148.

    Those keys are text too where they can be part of an answer: the x of 2x10^3, the / of 1/8, or a unit.
    """

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter", "screen.confirm", Message("Confirm"))]

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False
        self.unit = ""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if not super().check_consume_key(key, character):
            return False
        meant = key_characters(character or "")
        if not self.value:
            return meant not in _KEYS_WHILE_EMPTY | _KEYS_OUTSIDE_WORDS
        before = self.value[: self.cursor_position][-1:]
        is_in_word = meant.isalpha() and (before.isalpha() or self.unit.lower().startswith(meant))
        return is_in_word or meant not in _KEYS_OUTSIDE_WORDS

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()
