"""``toukei show FILE --watch``: a template as a candidate will see it, redrawn whenever it is saved."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from toukei.bank.authoring.preview import POLL_SECONDS, Preview
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message, Translator
from toukei.question.model import Question
from toukei.tui.base_app import BaseApp
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import (
    Lines,
    Span,
    block_lines,
    hanging_indent,
    heading,
    line_width,
    paragraph,
    verdict_mark,
)
from toukei.tui.drawing.options import label_row, option_label
from toukei.tui.screens.base import BaseScreen
from toukei.tui.widgets.text_pane import TextPane


class WatchScreen(BaseScreen):
    """Every part of the template's question, with each option's feedback and the solution."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("n,enter", "step(1)", Message("Next seed")),
        bind("p", "step(-1)", Message("Previous seed")),
        bind("escape,q", "app.quit", Message("Quit")),
    ]

    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._preview, self._pane = preview, TextPane("template")

    def compose_body(self) -> ComposeResult:
        yield self._pane

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self._pane,)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self.redraw_if_saved)

    def redraw_if_saved(self) -> None:
        """Look at the file."""
        if self._preview.changed():
            self.redraw()

    def redraw(self) -> None:
        self.show_title(self._preview.path.name)
        try:
            self._pane.show(partial(_template_lines, self._preview.questions(self.tr.lang), self.tr))
        except ToukeiError as error:
            self._pane.show(partial(paragraph, self.tr(error.describe())))

    def action_step(self, by: int) -> None:
        self._preview.step(by)
        self.redraw()


class Watch(BaseApp):
    """The app that previews a template. It changes no saved setting."""

    def __init__(self, preview: Preview, lang: Lang) -> None:
        super().__init__(Translator(lang))
        self._preview = preview

    def on_mount(self) -> None:
        self.push_screen(WatchScreen(self._preview))

    def remember(self, **changes: object) -> None:
        """An author switches language to check a translation, not to change their own."""


def _template_lines(parts: Sequence[Question], tr: Translator, width: int) -> Lines:
    lines = [*block_lines(parts[0].shared, width)]
    for question in parts:
        lines += [heading(question.code, width), *block_lines(question.text, width), []]
        for number, option in enumerate(question.options, 1):
            label = option_label(number, False, verdict_mark(True) if number == question.answer else None)
            room = width - line_width(label) - 1  # ① may be drawn wide.
            body = block_lines(option.body, room, stack_lone=True)
            feedback = [[Span("╎ ", "rule"), *line] for line in block_lines(option.feedback, room - 2)]
            lines += hanging_indent(label, body + feedback, label_row(body))
        lines += [[], heading(tr("Solution"), width), *block_lines(question.solution, width), []]
    return lines
