"""The types that every answer style takes and returns."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from toukei.bank.errors import Location
from toukei.bank.expr.scope import Scope
from toukei.bank.rng import Rng
from toukei.bank.template.mistakes import Diagnosis
from toukei.question.blocks import Blocks
from toukei.question.model import MethodResult


class KeyPlacement(NamedTuple):
    """Where the right option will go. It is drawn before the data, so that redraws cannot bias it."""

    option_count: int
    position: int
    """Where the answer goes, from 0."""
    random_number: int
    """Decides whatever else a style fixes in advance."""

    @classmethod
    def draw(cls, option_count: int, rng: Rng) -> "KeyPlacement":
        """A placement in which every position is equally likely."""
        return cls(option_count, rng.below(option_count), rng.below(2**40))


class WorkingsByMethod(NamedTuple):
    """One draw, worked as the template says and by the other fair methods."""

    scope: Scope
    other_methods: list[Scope]


class DraftOption(NamedTuple):
    """An option before it is put into a language."""

    body: Callable[[Scope], Blocks]
    values: tuple[str, ...] = ()
    diagnoses: Sequence[Diagnosis] = ()
    feedback: Callable[[Scope], Blocks] = lambda scope: ()
    has_filler: bool = False
    """Whether its feedback says of some number that no known mistake gives it."""
    columns: tuple[object, ...] = ()
    """What it has in each blank, or the truth that it gives each statement."""
    filler_inputs: frozenset[str] | None = None
    """In an option of several numbers, the names that its last filler's right value is worked from."""


class ObservedVerdict(NamedTuple):
    """How a condition came out in one draw. `toukei check` requires that it varies between draws."""

    location: Location
    outcome: object
    limit: float
    """The greatest share of draws in which the outcome may be the same."""


class OptionSet(NamedTuple):
    """The options, the answer being at the placement's position."""

    options: list[DraftOption]
    answer: Any = None
    """What `answer` is in the solution."""
    verdicts: Sequence[ObservedVerdict] = ()
    after_text: Callable[[Scope], Blocks] = lambda scope: ()
    after_solution: Callable[[Scope], Blocks] = lambda scope: ()
    method_results: Callable[[Scope], tuple[MethodResult, ...]] = lambda scope: ()
    unit: Callable[[Scope], str] = lambda scope: ""
    statements: Sequence[Callable[[Scope], Blocks]] = ()
    """The statements to be judged, in the `statements` and `sentence` styles."""


class CompiledAnswer(Protocol):
    """A compiled ``answer:`` block."""

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        """The options for this draw. Raises RejectedDraw if it gives too few sound ones."""
