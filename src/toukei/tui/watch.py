"""``toukei show FILE --watch``: a template as a candidate will see it, redrawn whenever it is saved."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from toukei.bank.authoring.preview import POLL_SECONDS, Preview
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.question.blocks import Block, Prose, add_label
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.terminal.blocks import lay_out


class Watch(App[None]):
    """The preview."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,enter,ｎ", "step(1)", "次のシード Next seed"),
        Binding("p,ｐ", "step(-1)", "前 Previous"),
        Binding("l,ｌ", "language", "日本語/English"),
        Binding("q,escape,ctrl+c,ｑ", "quit", "終了 Quit", priority=True),
    ]

    def __init__(self, preview: Preview, lang: Lang) -> None:
        super().__init__()
        self.preview, self.lang, self.page = preview, lang, Static()

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self.page)
        yield Footer()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self.poll)

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def poll(self) -> None:
        """Redraw if the file has been saved."""
        if self.preview.changed():
            self._draw()

    def action_step(self, by: int) -> None:
        self.preview.step(by)
        self._draw()

    def action_language(self) -> None:
        self.lang = "en" if self.lang == "ja" else "ja"
        self._draw()

    def _draw(self) -> None:
        try:
            parts = self.preview.questions(self.lang)
            blocks = (*parts[0].shared, *(block for part in parts for block in _blocks(part)))
        except ToukeiError as error:
            blocks = tuple(Prose((line,)) for line in str(error).split("\n"))
        lines = lay_out(blocks, self.size.width - 3)
        self.page.update(Content("\n".join("".join(text for text, _ in line) for line in lines)))


def _blocks(question: Question) -> Iterator[Block]:
    yield Prose((f"[{question.code}]",))
    yield from question.text
    for number, option in enumerate(question.options, 1):
        label = f"{'*' if number == question.answer else ' '}{OPTION_MARKS[number - 1]}"
        yield from add_label(option.body, label)
        for block in option.feedback:
            yield Prose(block.line, "    >") if isinstance(block, Prose) else block
    yield from question.solution
