"""The home screen."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType

from toukei.i18n import Message
from toukei.study import StudySession
from toukei.study.views.pages import HomeAction, ProgressView, TopicRow
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import Lines, Span, block_lines, heading, pad_or_crop, paragraph
from toukei.tui.palette import PaletteCommand
from toukei.tui.screens.base import OpenPractice
from toukei.tui.screens.menu import MenuRow, MenuScreen

_DIGITS = "1234567890"
_ROOMY_HEIGHT = 40
"""From this many rows, each item has a blank line above and below."""


class HomeScreen(MenuScreen):
    """Its first row is always the next thing to do, so that Enter alone reaches a question."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(digit, f"highlight({row})") for row, digit in enumerate(_DIGITS)),
        bind("d", "app.switch_theme", Message("Dark or light")),
        bind("escape,q", "app.quit", Message("Quit")),
    ]

    def __init__(self, session: StudySession, template_folders: Sequence[Path]) -> None:
        super().__init__(session)
        self._template_folders = template_folders
        self._commands: list[PaletteCommand] = []
        self._situation: tuple[list[HomeAction], date | None] = [], None
        """The rows and the exam date. When either changes, the highlight returns to the first row."""

    def redraw(self) -> None:
        tr, view = self.tr, self.session.home()
        items: list[tuple[str, str, Callable[[], None]]] = [
            (item.title, item.description, partial(self._open, item.action)) for item in view.items
        ]
        items.append(
            (tr("Make a problem set"), tr("For tutors: papers as PDF and more"), self._open_set_form)
        )
        self._commands = [PaletteCommand(title, open_item) for title, _, open_item in items]
        title_width = 3 + max(cell_len(title) for title, _, _ in items)
        is_roomy = self.app.size.height >= _ROOMY_HEIGHT
        preview = partial(self._progress_lines, cache(self.session.progress_view))
        rows = []
        for digit, (title, about, open_item) in zip(_DIGITS.ljust(len(items)), items, strict=False):
            name = pad_or_crop([Span(title, "header")], title_width)
            line = [Span(f"{digit}  ", "key"), *name, Span(about, "muted")]
            rows.append(MenuRow([Span("\n"), *line, Span("\n ")] if is_roomy else line, open_item, preview))
        before = self._situation
        self._situation = [item.action for item in view.items], view.exam_date
        self.show_title(tr("toukei  Practice for 統計検定2級"))
        summary = "\n".join(view.summary)
        self.show_menu(
            lambda width: paragraph(summary, width), rows, None if before == self._situation else 0
        )

    def palette_commands(self) -> Iterable[PaletteCommand]:
        yield from self._commands
        yield from super().palette_commands()
        for chapter in self.session.chapters():
            for row in (chapter, *chapter.topics):
                name = self.tr("Practise: {topic}", topic=row.name)
                yield PaletteCommand(name, partial(self._practise, row))

    def action_highlight(self, row: int) -> None:
        if row < self.menu.option_count:
            self.menu.highlighted = row

    def _progress_lines(self, read_progress: Callable[[], ProgressView], width: int) -> Lines:
        overview = read_progress().overview
        return [heading(self.tr("Progress"), width), *block_lines(overview, width)]

    def _practise(self, row: TopicRow) -> None:
        with self.app.reporting_errors():
            self.post_message(OpenPractice(self.session.start_practice([row.id])))

    def _open(self, action: HomeAction) -> None:
        with self.app.reporting_errors():
            match action:
                case "resume":
                    self.post_message(OpenPractice(self.session.resume_practice()))
                case "placement":
                    self.post_message(OpenPractice(self.session.start_placement()))
                case "today":
                    self.post_message(OpenPractice(self.session.start_today()))
                case "quick":
                    self.post_message(OpenPractice(self.session.start_quick()))
                case _:
                    from toukei.tui.screens.home_pages import PAGES

                    self.app.push_screen(PAGES[action](self.session))

    def _open_set_form(self) -> None:
        from toukei.tui.screens.set_form import SetFormScreen

        self.app.push_screen(SetFormScreen(self.session, self._template_folders))
