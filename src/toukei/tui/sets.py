"""The tutor's form for making a problem set."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

from textual.worker import get_current_worker

from toukei.bank.bank import Bank
from toukei.bank.selection import fresh_seed
from toukei.classroom.sets.output_folder import numbered
from toukei.classroom.sets.publish import FORMATS, publish
from toukei.classroom.sets.request import DEFAULT_COUNT, QuestionFilter, SetRequest
from toukei.errors import ToukeiError
from toukei.tui.field import Field
from toukei.tui.lines import POINTER, Line, Lines, Span, fitted, meter, paragraph, span, styled
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from textual.worker import Worker

    from toukei.tui.app import Toukei

_EVERYTHING, _EXAM = "", "@exam"
_LABEL = 14


@dataclass
class Choice:
    """A field with a few values to step through."""

    values: tuple[str, ...]
    index: int = 0

    @property
    def text(self) -> str:
        """The current value."""
        return self.values[self.index % len(self.values)]


class _Cancelled(Exception):
    """Unwinds ``publish``, which then leaves no file behind."""


def _seed_field() -> Field:
    return Field(str(fresh_seed()), 18, Field.DIGITS)


class SetForm(View):
    """The set is made in a thread, so the screen stays alive and Esc can stop it."""

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        bank = app.bank
        chapters = {bank.chapter_of(entry.topic).id for entry in bank.entries.values()}
        self.fields: dict[str, Choice | Field] = {
            "set_source": Choice((_EVERYTHING, _EXAM, *(name for name in bank.chapters if name in chapters))),
            "set_count": Field(str(DEFAULT_COUNT), 5, Field.DIGITS),
            "set_versions": Field("1", 4, Field.DIGITS),
            "set_format": Choice(FORMATS),
            "set_folder": Field(str(next(p for p in numbered(Path("toukei-set")) if not p.exists())), 240),
            "set_seed": _seed_field(),
        }
        self.current = "set_source"
        self.worker: Worker[None] | None = None
        self.share = 0.0
        self.outcome: list[tuple[str, str]] = []

    def title(self) -> str:
        return self.say("sets")

    def names(self) -> list[str]:
        """The fields that apply: a mock exam has its own length."""
        return [
            name for name in self.fields if name != "set_count" or self.fields["set_source"].text != _EXAM
        ]

    def document(self, width: int) -> Lines:
        lines: Lines = [[], *(self._line(name, width) for name in self.names()), []]
        if self.worker:
            return [*lines, [Span(self.say("making")), *meter(self.share, 30)]]
        told = self.outcome or [(self.say("set_hint"), "muted")]
        return lines + [line for text, role in told for line in paragraph(text, width, role)]

    def keys(self) -> list[Key]:
        if self.worker:
            return [Key("escape", self.close, "cancel")]
        field = self.fields[self.current]
        stepping = [
            Key("right space", partial(self.step, 1), "change", shown="◂ ▸"),
            Key("left", partial(self.step, -1)),
        ]
        return [
            Key("down tab", partial(self.move, 1), "move", shown="▴ ▾"),
            Key("up shift+tab", partial(self.move, -1)),
            *(field.keys() if isinstance(field, Field) else stepping),
            Key("enter", self.make, "make"),
            *super().keys(),
        ]

    def takes_text(self) -> bool:
        return self.current == "set_folder" and not self.worker

    def write(self, character: str) -> bool:
        field = self.fields[self.current]
        return not self.worker and isinstance(field, Field) and field.write(character)

    def move(self, by: int) -> None:
        """Go to another field."""
        names = self.names()
        self.current = names[(names.index(self.current) + by) % len(names)]

    def step(self, by: int, name: str = "") -> None:
        """Go to a field, and change it if it is a choice."""
        self.current = name or self.current
        if isinstance(field := self.fields[self.current], Choice):
            field.index += by

    def make(self) -> None:
        """Start the work."""
        source, folder = self.fields["set_source"].text, self.fields["set_folder"].text.strip(' "')
        if not folder:
            raise ToukeiError(self.say("needs_folder"))
        exam = source == _EXAM
        pick = (
            QuestionFilter()
            if exam
            else QuestionFilter(topics=(source,) if source else (), count=self._number("set_count"))
        )
        versions, seed = self._number("set_versions"), self._number("set_seed")
        request = SetRequest(seed=seed, picks=(pick,), exam=exam, versions=versions, lang=self.app.lang)
        path = Path(expanduser(folder)).absolute()  # noqa: PTH111 - Path's raises for an unknown ~user
        self.share, self.outcome = 0, []
        self.worker = self.app.run_worker(partial(self._work, request, path), thread=True)

    def close(self) -> None:
        if self.worker:
            self.worker.cancel()
        self.worker = None

    def _number(self, name: str) -> int:
        if not self.fields[name].text:
            raise ToukeiError(self.say("needs_number", field=self.say(name)))
        return int(self.fields[name].text)

    def _work(self, request: SetRequest, folder: Path) -> None:
        formats = [self.fields["set_format"].text]
        with suppress(_Cancelled):
            try:
                bank = Bank(self.app.bank.folders[1:])  # Compiled templates are not shared between threads.
                made, paths = publish(bank, request, folder, formats, progress=self._progress)
                outcome = [(self.say("made", count=len(paths), seed=request.seed, folder=folder), "right")]
                outcome += [(note, "warning") for note in made.notes]
            except ToukeiError as error:
                outcome = [(self.say("failed", cause=error), "wrong")]
            if not get_current_worker().is_cancelled:
                self.app.call_from_thread(self.app.act, partial(self._finish, outcome))

    def _progress(self, what: str, share: float) -> None:
        if get_current_worker().is_cancelled:
            raise _Cancelled
        self.share = share

    @property
    def ticking(self) -> bool:
        return self.worker is not None

    def _finish(self, outcome: list[tuple[str, str]]) -> None:
        self.worker, self.outcome = None, outcome
        if outcome[0][1] == "right":  # With the homework's seed, a test would repeat its questions.
            self.fields["set_seed"] = _seed_field()

    def _line(self, name: str, width: int) -> Line:
        field, here = self.fields[name], name == self.current
        click = None if self.worker else partial(self.step, 0, name)
        label = fitted(
            [Span(f"{POINTER if here else ' '} {self.say(name)}", "heading" if here else "")], _LABEL
        )
        if isinstance(field, Field):
            return styled([*label, Span("  "), *field.draw(width - _LABEL - 2, here)], "", click)
        special = {_EVERYTHING: self.say("all_topics"), _EXAM: self.say("set_exam")}
        text = (
            field.text if name == "set_format" else special.get(field.text) or self.app.topic_name(field.text)
        )
        back, on = (
            Span(mark, "key", click and partial(self.step, by, name)) for mark, by in (("◂ ", -1), (" ▸", 1))
        )
        return styled([*label, back, span(text, "chosen" if here else ""), on], "", click)
