"""Asking before a step that is hard to take back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from toukei.tui.lines import Action, Line, Lines, Span, paragraph
from toukei.tui.menu import Menu, Row
from toukei.tui.view import Key

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Confirm(Menu):
    """``name`` is the step in ``words``. The pointer starts on "no", so a stray Enter does nothing."""

    open_word = "confirm"
    one_click = True

    def __init__(self, app: "Toukei", name: str, question: Callable[[], str], action: Action) -> None:
        super().__init__(app)
        self.below, self.name, self.question, self.action = app.views[-1], name, question, action

    def title(self) -> str:
        return self.say(self.name)

    def status(self) -> Line:
        return self.below.status()

    def head(self, width: int) -> Lines:
        return [[], *paragraph(self.question(), width), []]

    def rows(self, width: int) -> list[Row]:
        return [
            Row([Span("n ", "key"), Span(self.say("no"))], self.app.back),
            Row([Span("y ", "key"), Span(self.say("yes", step=self.say(self.name)))], self.agree),
        ]

    def own_keys(self) -> list[Key]:
        return [Key("y", self.agree), Key("n", self.app.back)]

    def agree(self) -> None:
        """Take the step."""
        self.app.back()
        self.action()
