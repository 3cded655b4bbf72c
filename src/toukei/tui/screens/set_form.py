"""The tutor's form for making a problem set."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Grid, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label
from textual.worker import Worker, get_current_worker

from toukei.bank.bank import Bank
from toukei.classroom.formats import FORMATS
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import DEFAULT_COUNT, QuestionFilter, SetRequest, fresh_set_seed
from toukei.classroom.sets.storage.output_folder import numbered_paths
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.study import StudySession
from toukei.tui.bindings import bind
from toukei.tui.drawing.lines import paragraph
from toukei.tui.screens.base import StudyScreen
from toukei.tui.widgets.form_fields import NarrowProgressBar, SteppingSelect
from toukei.tui.widgets.text_pane import TextPane

_EVERYTHING, _WHOLE_EXAM = "", "@exam"
_LABELS = {
    "source": Message.in_context("where a set's questions come from", "From"),
    "count": Message.in_context("how many a set has", "Questions"),
    "versions": Message.in_context("how many a set has", "Versions"),
    "format": Message("Format"),
    "folder": Message.in_context("where a set is saved", "Folder"),
    "seed": Message("Seed"),
}
_MOST_DIGITS = 20

Outcome = list[tuple[Message, str]]
"""What to tell the tutor: paragraphs, each with its role."""


class _Cancelled(Exception):
    """Unwinds ``publish``, which then leaves no file behind."""


class SetFormScreen(StudyScreen):
    """The set is made in a thread, so the screen stays alive and Esc can stop it."""

    AUTO_FOCUS = "#source"
    DEFAULT_CLASSES = "-always-preview"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down", "app.focus_next", Message("Move"), cap="▴▾"),
        bind("up", "app.focus_previous"),
        bind("enter", "make", Message("Make"), priority=True),
        bind("escape", "cancel", Message("Cancel")),
        bind("escape,q", "back", Message("Back")),
    ]

    def __init__(self, session: StudySession, template_folders: Sequence[Path]) -> None:
        super().__init__(session)
        self._template_folders = template_folders
        folder = next(path for path in numbered_paths(Path("toukei-set")) if not path.exists())
        values = {"count": DEFAULT_COUNT, "versions": 1, "folder": folder, "seed": fresh_set_seed()}
        self._inputs = {name: Input(str(value), id=name, compact=True) for name, value in values.items()}
        self._source = SteppingSelect({_EVERYTHING: ""}, id="source")
        self._format = SteppingSelect({name: name for name in FORMATS}, id="format")
        self._button, self._progress_bar = Button(compact=True), NarrowProgressBar(total=1, show_eta=False)
        self._outcome_pane = TextPane("preview")
        self._outcome: Outcome = []
        self._worker: Worker[None] | None = None

    def compose_body(self) -> ComposeResult:
        fields: dict[str, Widget] = {"source": self._source, "format": self._format, **self._inputs}
        cells = (widget for name in _LABELS for widget in (Label(id=f"{name}-label"), fields[name]))
        form = Grid(*cells, Label(), self._button, Label(), self._progress_bar, id="form")
        yield Container(Vertical(form, id="list"), self._outcome_pane, id="body")

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self._outcome_pane,)

    def redraw(self) -> None:
        tr = self.tr
        self.show_title(tr("Make a problem set"))
        for name, label in _LABELS.items():
            self.query_one(f"#{name}-label", Label).update(Content(tr(label)))
        chapters = {chapter.id: chapter.name for chapter in self.session.chapters()}
        self._source.set_names(
            {_EVERYTHING: tr("Everything"), _WHOLE_EXAM: tr("A whole mock exam"), **chapters}
        )
        self._button.label = Content(tr("Cancel") if self._worker else tr("Make"))
        self._progress_bar.visible = self._worker is not None
        hint = Message("Each version has its own numbers. The same seed gives the same set.")
        told = [(tr(text), role) for text, role in self._outcome or [(hint, "muted")]]
        self._outcome_pane.show(
            lambda width: [line for text, role in told for line in paragraph(text, width, role)], 0
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action == "make":
            return self._worker is None and not self._source.expanded and not self._format.expanded
        return self._worker is not None if action == "cancel" else True

    def on_select_changed(self) -> None:
        self._inputs["count"].disabled = self._source.value == _WHOLE_EXAM  # A mock exam has its own length.

    async def on_button_pressed(self) -> None:
        await self.run_action("cancel" if self._worker else "make")

    def action_make(self) -> None:
        source, folder = self._source.selection, self._inputs["folder"].value.strip(' "')
        if not folder:
            raise ToukeiError(Message("Name a folder for the files."))
        is_exam = source == _WHOLE_EXAM
        pick = QuestionFilter()
        if not is_exam:
            pick = QuestionFilter(topics=(source,) if source else (), count=self._number("count"))
        versions, seed = self._number("versions"), self._number("seed")
        request = SetRequest(seed=seed, picks=(pick,), exam=is_exam, versions=versions, lang=self.tr.lang)
        path = Path(expanduser(folder)).absolute()  # noqa: PTH111 - Path's raises for an unknown ~user
        self._progress_bar.progress, self._outcome = 0, []
        self._worker = self.run_worker(
            partial(self._make, request, path, str(self._format.value)), thread=True
        )
        self.redraw()

    def action_cancel(self) -> None:
        self.workers.cancel_node(self)
        self._worker = None
        self.redraw()

    def _number(self, name: str) -> int:
        typed = self._inputs[name].value.strip()
        if not typed.isdecimal() or len(typed) > _MOST_DIGITS:
            raise ToukeiError(
                Message(
                    "{field} must be a whole number of up to {digits} digits.",
                    field=_LABELS[name],
                    digits=_MOST_DIGITS,
                )
            )
        return int(typed)

    def _make(self, request: SetRequest, folder: Path, format_: str) -> None:
        """This runs in the worker's thread."""
        worker = get_current_worker()

        def report_progress(what: object, share: float) -> None:
            if worker.is_cancelled:
                raise _Cancelled
            self.call_later(self._progress_bar.update, progress=share)

        with suppress(_Cancelled):
            try:
                bank = Bank(self._template_folders)  # Read anew, since the tutor may have edited it.
                made, paths = publish(bank, request, folder, [format_], progress=report_progress)
            except (ToukeiError, OSError) as error:
                self.call_later(self._finish, worker, [(reason_for(error), "wrong")], False)
            else:
                wrote = Message(
                    "Wrote {count} files (seed {seed}) to {folder}",
                    count=len(paths),
                    seed=request.seed,
                    folder=folder,
                )
                outcome = [(wrote, "right"), *((note, "warning") for note in made.notes)]
                self.call_later(self._finish, worker, outcome, True)

    def _finish(self, worker: Worker[None], outcome: Outcome, succeeded: bool) -> None:
        """A set that was finished just as it was cancelled is still reported."""
        self._outcome = outcome
        if self._worker is worker:
            self._worker = None
        if succeeded:  # With the homework's seed, a test would repeat its questions.
            self._inputs["seed"].value = str(fresh_set_seed())
        self.on_redraw()
