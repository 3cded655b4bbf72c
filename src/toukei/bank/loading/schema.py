"""The keys of a template file, as structs. Every value is still text here; compiling gives it meaning."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from toukei.question.model import Style

ExpressionSpec: TypeAlias = str | list[Any]
"""YAML reads an expression that starts with a bracket as a list."""

Level: TypeAlias = Literal["1", "2", "3", "１", "２", "３"]
TrueOrFalse: TypeAlias = Literal["true", "false"]


class StrictMapping(Struct, forbid_unknown_fields=True, kw_only=True):
    """A YAML mapping in which an unknown key is a fault."""


class BilingualText(StrictMapping, kw_only=True):
    """A text in Japanese and English."""

    ja: str | None = None
    en: str | None = None


class TextWithWork(BilingualText, kw_only=True):
    """A text in Japanese and English, then formulas, tables or figures that serve for both."""

    work: str | None = None


TextSpec: TypeAlias = str | TextWithWork
AnyTextSpec: TypeAlias = str | BilingualText | list[TextSpec]
WordSpec: TypeAlias = str | BilingualText | list[Any]


class MistakeSpec(BilingualText, kw_only=True):
    """A wrong result, with why it is wrong. `ja` and `en` give it where the result is a text."""

    value: ExpressionSpec | None = None
    centre: ExpressionSpec | None = None
    margin: ExpressionSpec | None = None
    lower: ExpressionSpec | None = None
    upper: ExpressionSpec | None = None
    when: str | None = None
    why: TextSpec | None = None


MistakeSpecs: TypeAlias = dict[str, str | list[Any] | MistakeSpec]


class NumberSpec(StrictMapping, kw_only=True):
    """How a numeric answer and its wrong options print."""

    number: ExpressionSpec | None = None
    digits: str | None = None
    fraction: TrueOrFalse = "false"
    range: ExpressionSpec | None = None
    unit: TextSpec | None = None


class PickItemSpec(BilingualText, kw_only=True):
    """One of the wordings that a `pick` blank offers, and when it is the right one."""

    when: str
    mistake: str | None = None
    why: TextSpec | None = None


class BlankSpec(NumberSpec, kw_only=True):
    """One blank: a `number`, a `text`, a `verdict` or a `pick`."""

    text: TextSpec | None = None
    verdict: str | None = None
    then: TextSpec | None = None
    otherwise: TextSpec | None = field(default=None, name="else")
    mistake: str | None = None
    why: TextSpec | None = None
    pick: list[PickItemSpec] | None = None
    mistakes: MistakeSpecs = {}


class IntervalSpec(StrictMapping, kw_only=True):
    """An interval by `centre` and `margin`, or by `lower` and `upper`."""

    centre: ExpressionSpec | None = None
    margin: ExpressionSpec | None = None
    lower: ExpressionSpec | None = None
    upper: ExpressionSpec | None = None


class FormulaPieceSpec(StrictMapping, kw_only=True):
    """A piece of a formula, and its wrong forms."""

    right: str
    mistakes: MistakeSpecs


class StatementSpec(StrictMapping, kw_only=True):
    """A `right` statement and its `wrong` twin, or a `claim` that `holds` of some draws."""

    right: TextSpec | None = None
    wrong: TextSpec | None = None
    claim: TextSpec | None = None
    opposite: TextSpec | None = None
    holds: str | None = None
    why: TextSpec
    feedback: TextSpec | None = None
    corrected: TextSpec | None = None
    mistake: str | None = None
    when: str | None = None
    each: str | None = None
    group: str | None = None


class AnswerSpec(NumberSpec, kw_only=True):
    """The right answer, under the name of its style."""

    options: Literal["4", "5", "４", "５"] = "5"
    interval: IntervalSpec | None = None
    plus_minus: TrueOrFalse = field(default="false", name="plus-minus")
    blanks: list[BlankSpec] | None = None
    statements: list[StatementSpec] | None = None
    sentence: list[StatementSpec] | None = None
    ask: Literal["right", "wrong"] = "right"
    order: Literal["shuffled", "fixed"] = "shuffled"
    formula: str | None = None
    pieces: dict[str, FormulaPieceSpec] = {}
    equals: ExpressionSpec | None = None
    chart: str | None = None


STYLES: tuple[Style, ...] = ("number", "interval", "blanks", "statements", "sentence", "formula", "chart")


class StepSpec(TextWithWork, kw_only=True):
    """A step of a solution. `ask` is what a hint asks before it shows the step."""

    ask: TextSpec | None = None
    when: str | None = None


class PartSpec(StrictMapping, kw_only=True):
    """One question: the whole template, or one of its `parts`."""

    topic: str | None = None
    level: Level | None = None
    text: TextSpec | list[TextSpec]
    answer: AnswerSpec | None = None
    mistakes: MistakeSpecs = {}
    solution: TextSpec | list[str | StepSpec] | None = None


class TemplateSpec(PartSpec, kw_only=True):
    """A toukei question template."""

    title: str | BilingualText | None = None
    terms: list[str] = []
    reading: TrueOrFalse = "false"
    method: str | None = None
    data: dict[str, str] = {}
    beyond: TrueOrFalse = "false"
    copy_of: str = ""
    stories: list[dict[str, WordSpec]] = []
    words: dict[str, WordSpec] = {}
    draw: dict[str, ExpressionSpec] = {}
    given: dict[str, ExpressionSpec] = {}
    steps: dict[str, ExpressionSpec] = {}
    require: list[str] = []
    parts: list[PartSpec] = []


class DataNotesSpec(StrictMapping, kw_only=True):
    """What ``NAME.csv.yaml`` says of the data in ``NAME.csv``. Only the credit is printed."""

    credit: str | BilingualText | None = None
    publisher: str = ""
    edition: str = ""
    terms: str = ""
    changes: str = ""
    columns: dict[str, str] = {}
    notes: str = ""
