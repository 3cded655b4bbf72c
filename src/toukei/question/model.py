"""The frozen Question: what a person is shown, and what is stored of it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from toukei.i18n import Lang
from toukei.question.blocks import Blocks

Style: TypeAlias = Literal["number", "interval", "blanks", "statements", "sentence", "formula", "chart"]

OPTION_MARKS = "①②③④⑤"
OPTION_COUNTS = (4, 5)
"""How many options a question may have."""


class Option(Struct, frozen=True):
    """One of a question's options."""

    body: Blocks
    values: tuple[str, ...] = ()
    """Its numbers in ASCII: ``0.891``, ``-3/8``."""
    mistake: str | None = None
    """The id of the mistake that leads here; None for the answer and for fillers."""
    mistake_name: str = ""
    feedback: Blocks = ()


class MethodResult(Struct, frozen=True):
    """The number that one method, fair or mistaken, gives for a ``number`` question; typed answers are
    compared with it.
    """

    value: str
    """In ASCII, with more digits than the options show."""
    mistake: str | None = None
    """None for a fair method: exact quantiles, the printed tables, a pocket calculator."""
    mistake_name: str = ""
    feedback: Blocks = ()


class Question(Struct, frozen=True, kw_only=True):
    """One question in one language."""

    template: str
    seed: int
    topic: str
    level: int
    style: Style
    lang: Lang
    given: dict[str, Any]
    """The printed values: numbers as exact strings, in lists and mappings."""
    shared: Blocks = ()
    """What all parts of a multi-part problem are told; it is shown before ``text``."""
    text: Blocks
    options: tuple[Option, ...]
    answer: int
    """The right option's number, from 1."""
    solution: Blocks
    group: str | None = None
    """The same for all parts of a multi-part problem; None for a question that stands alone."""
    part: int = 0
    """Its number within the group, from 1."""
    tables: tuple[str, ...] = ()
    """The printed tables that it needs, of ``normal``, ``t``, ``chi2`` and ``f``."""
    unit: str = ""
    """What follows the number in the options of a ``number`` question."""
    method_results: tuple[MethodResult, ...] = field(default=(), name="landings")
    hints: tuple[Blocks, ...] = ()
    """To be shown one at a time before the answer is given. None of them holds it."""
    source: str | None = None
    """The credit for real data, which the question's text prints too."""
    method: str = ""
    """Which of its template's methods it needs, if that has several. A set's versions agree in it."""

    @property
    def code(self) -> str:
        """What ``toukei show`` reopens. It gives the answer away, so it stays off students' papers."""
        return f"{self.template}@{self.seed}"

    @property
    def has_own_feedback(self) -> bool:
        """Whether its feedback adds to the solution. Without steps, that of a statement only repeats it."""
        return bool(self.hints) or self.style not in ("statements", "sentence")

    @property
    def marked_options(self) -> list[tuple[str, Option]]:
        """Its four or five options, each with its mark: ①, ② and so on."""
        return list(zip(OPTION_MARKS, self.options, strict=False))

    @property
    def key(self) -> Option:
        """The right option."""
        return self.options[self.answer - 1]
