"""Where the candidate stands, in three pages."""

from functools import partial
from typing import TYPE_CHECKING

from toukei.question.blocks import Blocks, Prose
from toukei.study import progress_page
from toukei.tui import runs
from toukei.tui.lines import Line, Lines, Span, drawn
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_PAGES = ("overview", "by_topic", "trend")


class Progress(View):
    """The digits start on the topics that it suggests."""

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.page = 0

    def enter(self) -> None:
        self.progress = self.app.coach.progress(self.app.lang)

    def title(self) -> str:
        return self.say("progress")

    def keys(self) -> list[Key]:
        keys = [
            Key("right tab", partial(self.turn_to, self.page + 1), "next_page", shown="◂ ▸"),
            Key("left shift+tab", partial(self.turn_to, self.page - 1)),
        ]
        suggested = [] if self.page else self.progress.study_next
        for number, topic in enumerate(suggested, 1):
            word = "practise_next" if number == 1 else ""
            keys.append(Key(str(number), partial(self.practise, topic.id), word, shown=f"1-{len(suggested)}"))
        return [*keys, *super().keys()]

    def turn_to(self, page: int) -> None:
        """Show another page."""
        self.page, self.scroll.top = page % len(_PAGES), 0

    def practise(self, topic: str) -> None:
        """Start on a topic."""
        self.app.open(runs.chosen(self.app, self.app.bank.select([topic])))

    def document(self, width: int) -> Lines:
        return drawn(self._blocks(), width)

    def draw(self, width: int, height: int) -> Lines:
        tabs: Line = []
        for page, name in enumerate(map(self.say, _PAGES)):
            text, role = (f"[{name}]", "chosen") if page == self.page else (f" {name} ", "")
            tabs += [Span(text, role, partial(self.turn_to, page)), Span(" ")]
        return [tabs, *super().draw(width, height - 1)]

    def _blocks(self) -> Blocks:
        progress, lang = self.progress, self.app.lang
        if self.page == 0:
            return progress_page.summary_blocks(progress, lang, ids=False) + progress_page.chapter_blocks(
                progress, lang
            )
        if self.page == 1:
            return tuple(
                b for chapter in progress.chapters for b in progress_page.topic_blocks(chapter, lang)
            )
        trend = progress_page.trend_blocks(progress, lang) or (Prose((self.say("no_trend"),)),)
        return trend + progress_page.mock_blocks(progress, lang)
