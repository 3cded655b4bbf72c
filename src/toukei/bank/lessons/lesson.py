"""A lesson, compiled from its file and written out in either language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.calls import MAY_DRAW
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.operators import NUMBERS
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.lessons.schema import LessonSpec, SliderSpec
from toukei.bank.loading import yaml_reader
from toukei.bank.rng import Rng
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.template.word_values import compile_word
from toukei.bank.text import number_formats
from toukei.bank.text.topic_notes import read_note
from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import Blocks
from toukei.stats.numbers.exact import LimitError

MAX_SLIDER_VALUES = 60
HEADINGS = {
    "question": Message("The question"),
    "idea": Message("The idea"),
    "slider": Message("Try it"),
    "formula": Message("The formula"),
    "example": Message("An example"),
    "trap": Message("The usual trap"),
    "summary": Message("In short"),
    "text": Message.verbatim(""),
}


class LessonSection(NamedTuple):
    """One section in one language. ``name`` is its key in the file."""

    name: str
    heading: str
    blocks: Blocks


class SliderFrame(NamedTuple):
    """A lesson's movable figure at one of its values."""

    label: str
    values: tuple[str, ...]
    position: int
    """Which of the values it shows."""
    blocks: Blocks


class Lesson:
    """A lesson file, or a tutor's note, which is a lesson of one section."""

    def __init__(self, lesson_id: str, path: Path) -> None:
        self.id, self.path = lesson_id, path
        self.spec = spec = LessonSpec() if path.suffix == ".md" else yaml_reader.load(path, LessonSpec)
        self.context = context = CompileContext({})
        context.names = dict.fromkeys(spec.words)
        self._values = _compile_values(spec.values, context)
        self._words = {name: compile_word(word, context) for name, word in spec.words.items()}
        written = {
            name: spec.slider and spec.slider.text if name == "slider" else getattr(spec, name)
            for name in HEADINGS
        }
        self._texts = {name: context.text(text) for name, text in written.items() if text}
        self._slider = _CompiledSlider(spec.slider, context) if spec.slider else None
        self._meanings = [context.text(term.means) for term in spec.terms]

    def sections(self, lang: Lang) -> list[LessonSection]:
        """The lesson. The figure that ``slider`` gives follows the section of that name."""
        if self.path.suffix == ".md":
            return [LessonSection("text", "", read_note(self.path, lang))]
        tr, scope = Translator(lang), self._scope(lang)
        with _limits_as_faults(self.path):
            return [
                LessonSection(name, tr(HEADINGS[name]), text.blocks(scope))
                for name, text in self._texts.items()
            ]

    def slider(self, lang: Lang, index: int | None = None) -> SliderFrame | None:
        """The movable figure at its value of this index, or at its start; None if the lesson has none."""
        with _limits_as_faults(self.path):
            return self._slider.frame(self._scope(lang), index) if self._slider else None

    def meanings(self, lang: Lang) -> list[Blocks]:
        """What each of ``spec.terms`` means."""
        scope = self._scope(lang)
        return [meaning.blocks(scope) for meaning in self._meanings]

    def _scope(self, lang: Lang) -> Scope:
        """Random values are seeded by the lesson's id, so every reader sees the same."""
        scope = Scope(dict(self._words), Rng("lesson", self.id), TimeLimit())
        scope.lang, scope.can_redraw = lang, False
        with _limits_as_faults(self.path):
            for name, expression in self._values.items():
                scope.values[name] = expression(scope)
        return scope


class _CompiledSlider:
    def __init__(self, spec: SliderSpec, context: CompileContext) -> None:
        self._name, self._label = spec.name, context.text(spec.label)
        self._values, self._start = (
            context.expression(spec.values),
            spec.start and context.expression(spec.start),
        )
        context = context.with_names(spec.name)
        self._steps = _compile_values(spec.steps, context)
        self._show = context.text(spec.show)

    def frame(self, scope: Scope, index: int | None) -> SliderFrame:
        values = self._values(scope)
        is_list = isinstance(values, list) and 2 <= len(values) <= MAX_SLIDER_VALUES
        if not (is_list and all(isinstance(value, NUMBERS) for value in values)):
            raise self._values.fault(Message("a slider needs 2 to {limit} numbers", limit=MAX_SLIDER_VALUES))
        if index is None:
            start = self._start.number(scope) if self._start else values[0]
            index = min(range(len(values)), key=lambda place: abs(values[place] - start))
        index = min(max(index, 0), len(values) - 1)
        scope.values[self._name] = values[index]
        for name, expression in self._steps.items():
            scope.values[name] = expression(scope)
        texts = tuple(number_formats.default_format(value)[0].replace("-", "−") for value in values)
        return SliderFrame(self._label.plain(scope), texts, index, self._show.blocks(scope))


def _compile_values(specs: Mapping[str, Any], context: CompileContext) -> dict[str, Expression]:
    """Each value can read those before it, and ``context`` then has them all."""
    compiled = {}
    for name, source in specs.items():
        compiled[name] = context.with_names(MAY_DRAW).expression(source)
        context.names[name] = None
    return compiled


@contextmanager
def _limits_as_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except LimitError as error:
        raise TemplateError(Location(str(path)), error.message) from None
