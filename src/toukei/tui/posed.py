"""A question on screen with its options, and the tables or the calculator under it."""

from functools import partial
from typing import TYPE_CHECKING, Protocol

from toukei.question.blocks import Prose
from toukei.question.model import Question
from toukei.tui.lines import Lines, drawn, rule
from toukei.tui.options import Options
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_LEAST_TEXT = 5
"""The options stay in sight only if they leave the text this many rows."""


class Tool(Protocol):
    """A panel that shares the screen with a question, and has first call on the keys."""

    least_height: int

    def keys(self) -> list[Key]: ...
    def write(self, character: str) -> bool: ...
    def wheel(self, steps: int) -> None: ...
    def draw(self, width: int, height: int) -> Lines: ...


def statement(question: Question, width: int) -> Lines:
    """What is asked, after what the parts of a problem share."""
    shared = drawn(question.shared, width)
    return [*shared, *([[]] if shared else []), *drawn(question.text, width)]


class Posed(View):
    """What practice, the mock exam and a solution have in common."""

    question: Question

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.chosen: int | None = None
        self.viewed = 1
        """The chart option in sight, where they come one at a time."""
        self.tool: Tool | None = None
        self._tool_top = 0
        self._follow = self.fresh = False

    def pose(self, question: Question, chosen: int | None = None) -> None:
        """Put up a question."""
        self.question, self.chosen = self.app.translated(question), chosen
        self.viewed = chosen or 1
        self.scroll.top, self._follow, self.fresh = 0, False, True

    def enter(self) -> None:
        self.question = self.app.translated(self.question)

    def choose(self, number: int) -> None:
        """Select an option."""
        self.chosen, self.viewed, self._follow = number, number, True

    def look(self, by: int) -> None:
        """Bring another chart option into sight, without selecting it."""
        self.viewed, self._follow = (self.viewed - 1 + by) % len(self.question.options) + 1, True

    def click(self, number: int) -> None:
        """An option was clicked."""
        self.choose(number)

    def step(self, by: int) -> None:
        """Select the next option, or the one before."""
        self.choose((self.chosen - 1 + by if self.chosen else min(by, 0)) % len(self.question.options) + 1)

    def own_keys(self) -> list[Key]:
        """The keys of this kind of view."""
        raise NotImplementedError

    def choice_keys(self, sideways: bool = False) -> list[Key]:
        """Digits select; so do the arrows, unless the text needs them."""
        keys = [Key(str(number), partial(self.choose, number)) for number in range(2, 6)]
        keys.insert(0, Key("1", partial(self.choose, 1), "select", shown="1-5"))
        if self.question.style == "chart":
            keys += [Key("tab", partial(self.look, 1)), Key("shift+tab", partial(self.look, -1))]
        if sideways:
            keys += [Key("right", partial(self.step, 1)), Key("left", partial(self.step, -1))]
        if not self.scroll.overflows:
            keys += [Key("down j", partial(self.step, 1)), Key("up k", partial(self.step, -1))]
        return keys

    def keys(self) -> list[Key]:
        tools = [
            Key("t", partial(self.toggle, "tables"), "tables"),
            Key("c", partial(self.toggle, "calculator"), "calculator"),
        ]
        if self.tool is None:
            return [*self.own_keys(), *tools, *self.scroll_keys(), Key("escape q", self.leave, "back")]
        first = [*self.tool.keys(), Key("escape q", partial(self.toggle, None), "close")]
        if self.scroll.overflows:
            first.append(Key("space pagedown", self._turn, "scroll_question"))
        return [*first, *(key._replace(word="") for key in (*self.own_keys(), *tools, *self.scroll_keys()))]

    def leave(self) -> None:
        """Esc was pressed."""
        self.app.back()

    def toggle(self, name: str | None) -> None:
        """Open a tool, or close it if it is open."""
        if name and not self.app.tools:
            from toukei.tui.calculator import Keypad
            from toukei.tui.tables import Tables

            self.app.tools = {"tables": Tables(self.say), "calculator": Keypad(self.say)}
        tool = self.app.tools.get(name or "")
        self.tool = None if tool is self.tool else tool

    def write(self, character: str) -> bool:
        return self.tool is not None and self.tool.write(character)

    def wheel(self, steps: int, row: int) -> None:
        if self.tool and row >= self._tool_top:
            self.tool.wheel(steps)
        else:
            super().wheel(steps, row)

    def draw(self, width: int, height: int) -> Lines:
        if self.tool is None:
            return self.main(width, height)
        main = self.main(width, max(_LEAST_TEXT, height - self.tool.least_height))
        panel = self.tool.draw(width, height - len(main))
        self._tool_top = height - len(panel)
        return main + [[]] * (self._tool_top - len(main)) + panel

    def main(self, width: int, height: int) -> Lines:
        """The question. If it does not fit, its text scrolls above the options, or else with them."""
        text = statement(self.question, width)
        rows = self.answer_rows(width, height - len(text) - 1)
        options = [line for row in rows for line in row]
        room = height - len(options) - 1
        follow, fresh = self._follow, self.fresh
        self._follow = self.fresh = False
        if fresh and self.question.part > 1:  # The shared text has been read: start at what is new.
            self.scroll.top = len(drawn(self.question.shared, width))
        if len(text) <= room:
            return [*self.scroll.window(text, width, room), [], *options]
        if room >= max(_LEAST_TEXT, self._tallest_figure(width) + 2):
            return [*self.scroll.window([*text, rule(width)], width, room + 1), *options]
        if follow:
            row = (self.viewed - 1) // -(-len(self.question.options) // len(rows))
            start = len(text) + 1 + sum(map(len, rows[:row]))
            self.scroll.reveal(start, start + len(rows[row]), height)
        return self.scroll.window([*text, [], *options], width, height)

    def answer_rows(self, width: int, room: int) -> list[Lines]:
        """The options as rows, given the lines that the text leaves free."""
        options = Options(self.question, width)
        rows = options.grid(self.chosen, self.click)
        if sum(map(len, rows)) <= room:
            return rows
        if options.charts:
            return [options.page(self.viewed, self.chosen, self.click, self.say("chart_hint"))]
        return Options(self.question, width, tight=True).grid(self.chosen, self.click)

    def _tallest_figure(self, width: int) -> int:
        """A chart or a table is read as a whole, so the text's window must hold it."""
        blocks = (*self.question.shared, *self.question.text)
        return max(
            (len(drawn((block,), width)) for block in blocks if not isinstance(block, Prose)), default=0
        )

    def _turn(self) -> None:
        """Page down, and from the end back to the start."""
        before = self.scroll.top
        self.scroll.page(1)
        if self.scroll.top == before:
            self.scroll.top = 0
