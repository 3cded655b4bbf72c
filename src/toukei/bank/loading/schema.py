"""The keys of a template file, as structs. Every value is still text here; compiling gives it meaning."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from toukei.question.model import Style

Expression: TypeAlias = str | list[Any]
"""YAML reads an expression that starts with a bracket as a list."""

Level: TypeAlias = Literal["1", "2", "3", "１", "２", "３"]
Flag: TypeAlias = Literal["true", "false"]


class Spec(Struct, forbid_unknown_fields=True, kw_only=True):
    """A YAML mapping in which an unknown key is a fault."""


class BilingualText(Spec, kw_only=True):
    """A text in Japanese and English."""

    ja: str | None = None
    en: str | None = None


TextSpec: TypeAlias = str | BilingualText
WordSpec: TypeAlias = str | BilingualText | list[Any]


class MistakeSpec(BilingualText, kw_only=True):
    """A wrong result, with why it is wrong. `ja` and `en` give it where the result is a text."""

    value: Expression | None = None
    centre: Expression | None = None
    margin: Expression | None = None
    lower: Expression | None = None
    upper: Expression | None = None
    when: str | None = None
    why: TextSpec | None = None


Mistakes: TypeAlias = dict[str, str | list[Any] | MistakeSpec]


class NumberSpec(Spec, kw_only=True):
    """How a numeric answer and its wrong options print."""

    number: Expression | None = None
    digits: str | None = None
    fraction: Flag = "false"
    range: Expression | None = None
    unit: TextSpec | None = None


class AlternativeSpec(BilingualText, kw_only=True):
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
    pick: list[AlternativeSpec] | None = None
    mistakes: Mistakes = {}


class IntervalSpec(Spec, kw_only=True):
    """An interval by `centre` and `margin`, or by `lower` and `upper`."""

    centre: Expression | None = None
    margin: Expression | None = None
    lower: Expression | None = None
    upper: Expression | None = None


class PieceSpec(Spec, kw_only=True):
    """A piece of a formula, and its wrong forms."""

    right: str
    mistakes: Mistakes


class ClaimSpec(Spec, kw_only=True):
    """A `right` statement and its `wrong` twin, or a `claim` that `holds` of some draws."""

    right: TextSpec | None = None
    wrong: TextSpec | None = None
    claim: TextSpec | None = None
    opposite: TextSpec | None = None
    holds: str | None = None
    why: TextSpec
    mistake: str | None = None
    when: str | None = None
    each: str | None = None
    group: str | None = None


class AnswerSpec(NumberSpec, kw_only=True):
    """The right answer, under the name of its style."""

    interval: IntervalSpec | None = None
    plus_minus: Flag = field(default="false", name="plus-minus")
    blanks: list[BlankSpec] | None = None
    statements: list[ClaimSpec] | None = None
    sentence: list[ClaimSpec] | None = None
    ask: Literal["right", "wrong"] = "right"
    order: Literal["shuffled", "fixed"] = "shuffled"
    formula: str | None = None
    pieces: dict[str, PieceSpec] = {}
    equals: Expression | None = None
    chart: str | None = None


STYLES: tuple[Style, ...] = ("number", "interval", "blanks", "statements", "sentence", "formula", "chart")


class PartSpec(Spec, kw_only=True):
    """One question: the whole template, or one of its `parts`."""

    topic: str | None = None
    level: Level | None = None
    text: TextSpec
    answer: AnswerSpec | None = None
    mistakes: Mistakes = {}
    solution: TextSpec | None = None


class TemplateSpec(PartSpec, kw_only=True):
    """A toukei question template."""

    terms: list[str] = []
    beyond: Flag = "false"
    stories: list[dict[str, WordSpec]] = []
    words: dict[str, WordSpec] = {}
    draw: dict[str, Expression] = {}
    given: dict[str, Expression] = {}
    steps: dict[str, Expression] = {}
    require: list[str] = []
    parts: list[PartSpec] = []
