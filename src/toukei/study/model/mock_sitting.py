"""A mock exam as it is stored, and how copies of one are joined."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from toukei.bank.mock_paper import minutes_for
from toukei.study.dates import study_day
from toukei.study.model.answer import Seconds, Timestamp


class SheetRow(Struct, frozen=True, array_like=True):
    """What the answer sheet holds for one question."""

    chosen: int | None = None
    flagged: bool = False
    seconds: Seconds = 0
    chosen_at: Timestamp = 0
    """When ``chosen`` was last changed."""


class UndrawnQuestion(Struct, frozen=True, array_like=True):
    """A question of a paper that has been chosen, and is yet to be made from its template."""

    template: str
    seed: Annotated[int, Meta(ge=0)]
    topic: str


class MockSitting(Struct, frozen=True, kw_only=True):
    """One answer sheet for a paper. A paper has several only if it was continued in two records."""

    paper: str
    """The same in every copy of the record."""
    seed: Annotated[str, Meta(pattern=r"\A[0-9]{1,20}\Z")]
    started: Timestamp
    sheet: tuple[SheetRow, ...]
    place: int = 0
    finished: Timestamp | None = None
    """When it was handed in or discarded."""
    discarded: bool = False
    tailored: bool = False
    """Whether its templates were chosen for this candidate, so its seed alone does not give the paper."""

    @property
    def chosen(self) -> tuple[int | None, ...]:
        """The option marked at each place."""
        return tuple(row.chosen for row in self.sheet)

    @property
    def seconds(self) -> float:
        """The time used."""
        return sum(row.seconds for row in self.sheet)

    def seconds_on(self, day: int) -> float:
        """The time of the questions that were marked on a day of study."""
        return sum(row.seconds for row in self.sheet if row.chosen and study_day(row.chosen_at) == day)

    def seconds_before(self, day: int) -> float:
        """The time of the questions that were marked before it."""
        return sum(row.seconds for row in self.sheet if row.chosen and study_day(row.chosen_at) < day)

    @property
    def seconds_left(self) -> float:
        """The time that it still has."""
        return max(0, 60 * minutes_for(len(self.sheet)) - self.seconds)

    @property
    def questions_needed(self) -> int:
        """How many questions must have been drawn: all that it has reached, and all once it is handed in."""
        if self.finished is not None and not self.discarded:
            return len(self.sheet)
        marked = (place for place, chosen in enumerate(self.chosen) if chosen is not None)
        return 1 + max(self.place, max(marked, default=0))

    def answer_uid(self, place: int) -> str:
        """The uid in the log of the answer at a place, which is the same for the same mark in every copy."""
        return f"{self.paper}-{place:02}-{self.sheet[place].chosen}"

    @property
    def identity(self) -> object:
        """What is equal for two copies of one sitting of a paper: its marks, once they cannot change."""
        return None if self.finished is None else (self.discarded, self.chosen)


def join_sittings(sittings: Sequence[MockSitting]) -> list[MockSitting]:
    """The sittings of one paper from two records, each once. The order in which they come does not matter.

    Unfinished sheets become one, with the latest mark at each place. That is kept unless the finished sheets
    already hold all its marks.
    """
    copies: dict[object, list[MockSitting]] = {}
    for sitting in sittings:
        copies.setdefault(sitting.identity, []).append(sitting)
    unfinished = copies.pop(None, [])
    finished = [
        replace(min(same, key=lambda s: (s.finished, s.place)), sheet=_join_sheets(same))
        for same in copies.values()
    ]
    if not unfinished:
        return finished
    furthest = max(unfinished, key=lambda sitting: (sitting.seconds, sitting.place))
    joined = replace(furthest, sheet=_join_sheets([*unfinished, *finished]))
    if finished and joined.chosen == tuple(row.chosen for row in _join_sheets(finished)):
        return finished
    return [*finished, joined]


def _join_sheets(sittings: Sequence[MockSitting]) -> tuple[SheetRow, ...]:
    return tuple(
        replace(
            max(rows, key=lambda row: (row.chosen_at, row.chosen or 0)),
            flagged=any(row.flagged for row in rows),
            seconds=max(row.seconds for row in rows),
        )
        for rows in zip(*(sitting.sheet for sitting in sittings), strict=True)
    )
