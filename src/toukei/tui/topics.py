"""The topic picker."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from toukei.tui import runs
from toukei.tui.lines import Lines, Span, meter, paragraph, span, spread
from toukei.tui.menu import Menu, Row
from toukei.tui.reader import Note
from toukei.tui.view import Key

if TYPE_CHECKING:
    from toukei.tui.app import Toukei


class Topics(Menu):
    """The chapters that have templates, each unfolding into its topics."""

    open_word = "practise"

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.unfolded: set[str] = set()

    def enter(self) -> None:
        self.counts = Counter(entry.topic for entry in self.app.bank.entries.values())
        chapters = self.app.coach.progress(self.app.lang).chapters
        self.mastery = {topic.id: topic.mastery for chapter in chapters for topic in chapter.topics}
        self.mastery |= {chapter.id: chapter.mastery for chapter in chapters}

    def title(self) -> str:
        return self.say("topics")

    def listed(self) -> list[str]:
        """The id on each row; the first, for the whole bank, is empty."""
        ids = [""]
        for chapter in self.app.bank.chapters:
            if topics := self.topics_of(chapter):
                ids += [chapter, *(t for t in topics if chapter in self.unfolded and t != chapter)]
        return ids

    def topics_of(self, name: str) -> list[str]:
        """The topics with templates that a row stands for."""
        chapter = self.app.bank.chapters.get(name)
        topics = [topic.id for topic in chapter.topics] if chapter else [name] if name else list(self.counts)
        return [topic for topic in topics if self.counts[topic]]

    def rows(self, width: int) -> list[Row]:
        rows = []
        for name in self.listed():
            if not name:
                left = [Span("  "), Span(self.say("all_topics"), "header")]
            elif name in self.app.bank.chapters:
                fold = Span("- " if name in self.unfolded else "+ ", "key", partial(self.fold, name))
                left = [fold, span(self.app.topic_name(name), "header")]
            else:
                left = [Span("    "), span(self.app.topic_name(name))]
            rows.append(Row(spread(left, self.detail(name), width - 1), partial(self.practise, name)))
        return rows

    def detail(self, name: str) -> list[Span]:
        """The right of a row: mastery, once tried, and the number of templates."""
        count = sum(self.counts[topic] for topic in self.topics_of(name))
        mastery = self.mastery.get(name)
        return [*([] if mastery is None else meter(mastery)), Span(self.say("kinds", count=count), "muted")]

    def head(self, width: int) -> Lines:
        return paragraph(self.say("topics_hint"), width, "muted")

    def own_keys(self) -> list[Key]:
        return [
            Key("right tab", self.unfold, "unfold", shown="◂ ▸"),
            Key("left", self.fold_up),
            Key("n", self.note, "note"),
        ]

    def fold(self, chapter: str) -> None:
        """Show a chapter's topics, or hide them."""
        self.unfolded ^= {chapter}
        self.cursor = self.listed().index(chapter)
        shown = len(self.topics_of(chapter)) if chapter in self.unfolded else 0
        self.scroll.reveal(self.cursor, self.cursor + shown + 1, self.scroll.height)

    def unfold(self) -> None:
        """Fold or unfold the chapter at the pointer."""
        if (name := self.listed()[self.cursor]) in self.app.bank.chapters:
            self.fold(name)

    def fold_up(self) -> None:
        """Hide the topics around the pointer."""
        name = self.listed()[self.cursor]
        chapter = name if name in self.app.bank.chapters else self.app.bank.chapter_of(name).id
        if chapter in self.unfolded:
            self.fold(chapter)

    def note(self) -> None:
        """Open the note of the topic at the pointer."""
        name = self.listed()[self.cursor]
        if name in self.app.bank.topics:
            self.app.open(Note(self.app, name))
            return
        if name and name not in self.unfolded:
            self.fold(name)
        self.app.notice = self.say("note_needs_topic")

    def practise(self, name: str) -> None:
        """Start on a row's templates."""
        self.app.open(runs.chosen(self.app, self.app.bank.select([name] if name else [])))
