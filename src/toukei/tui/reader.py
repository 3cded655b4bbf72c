"""Views that are only to be read: a topic's note, the help, and what went wrong."""

from typing import TYPE_CHECKING

from toukei.question.blocks import Blocks
from toukei.question.model import Lang
from toukei.tui.lines import Lines, Span, drawn, fitted, hung, paragraph
from toukei.tui.view import Key, View, key_named

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Reader(View):
    """A text that Enter closes too."""

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("enter", self.app.back)]


class Note(Reader):
    """A topic's idea, formulas and usual trap."""

    def __init__(self, app: "Toukei", topic: str) -> None:
        super().__init__(app)
        self.topic = topic
        self._notes: dict[Lang, Blocks] = {}
        self.enter()

    def enter(self) -> None:
        if self.app.lang not in self._notes:
            self._notes[self.app.lang] = self.app.bank.note(self.topic, self.app.lang)

    def title(self) -> str:
        return f"{self.say('note')}: {self.app.topic_name(self.topic)}"

    def document(self, width: int) -> Lines:
        return drawn(self._notes.get(self.app.lang, ()), width) or paragraph(
            self.say("no_note"), width, "muted"
        )


class Help(Reader):
    """Every key of the view below."""

    def __init__(self, app: "Toukei", keys: list[Key]) -> None:
        super().__init__(app)
        self.listed = [key for key in keys if key.word and key is key_named(keys, key.names.split()[0])]

    def title(self) -> str:
        return self.say("help")

    def document(self, width: int) -> Lines:
        lines: Lines = [[]]
        for key in self.listed:
            lines += hung(
                fitted([Span(f"  {key.cap}", "key")], 20), paragraph(self.say(key.word), width - 20)
            )
        return [*lines, [], *paragraph(self.say("help_foot"), width, "muted")]


class Problems(Reader):
    """The templates that had to be left out, each with its cause."""

    def title(self) -> str:
        return self.say("problems")

    def document(self, width: int) -> Lines:
        return [line for problem in self.app.problems for line in [[], *paragraph(problem, width)]]
