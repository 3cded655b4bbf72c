"""Views that are only to be read: a topic's note, the help, and what went wrong."""

from functools import partial
from typing import TYPE_CHECKING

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

    def enter(self) -> None:
        self.blocks = self.app.bank.note(self.topic, self.app.lang)

    def keys(self) -> list[Key]:
        return [
            Key("right", partial(self.turn, 1), "other_notes", shown="◂ ▸"),
            Key("left", partial(self.turn, -1)),
            *super().keys(),
        ]

    def turn(self, by: int) -> None:
        """Go to the next topic's note, or the one before."""
        topics = list(self.app.bank.topics)
        place = topics.index(self.topic) + by if self.topic in topics else 0
        self.app.swap(Note(self.app, topics[place % len(topics)]))

    def title(self) -> str:
        return f"{self.say('note')}: {self.app.topic_name(self.topic)}"

    def document(self, width: int) -> Lines:
        return drawn(self.blocks, width) or paragraph(self.say("no_note"), width, "muted")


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
