"""Drawing one template's questions for version after version, without repeating their numbers."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, repeat
from typing import NamedTuple

from msgspec import Struct

from toukei.bank.bank import Bank
from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import derive_seeds
from toukei.bank.template.drawn_template import DrawnTemplate
from toukei.bank.template.template import OtherMethod
from toukei.classroom.sets.picking.sameness import fingerprint, question_digest
from toukei.classroom.sets.problem_set import short_list
from toukei.i18n import Lang, Message
from toukei.question.model import Question

TRIES = 30
"""Draws that may all repeat earlier numbers before a template is taken to have run out."""

_TRIES_FOR_METHOD = 200
"""Draws in which a template that has several methods must come up with the one that the set uses."""

_NEW, _IN_ANOTHER_VERSION, _IN_EARLIER_SET, _IN_THIS_VERSION = range(4)
"""How badly a draw repeats an earlier one."""


class _Candidate(NamedTuple):
    repetition: int
    fingerprint: int
    parts: Sequence[Question]


class Repeats(Struct):
    """Which questions a template has had to repeat."""

    within_set: bool = False
    of_earlier_set: bool = False


class TemplateSampler:
    """Draws a template's questions. None of them depends on another template or on a later version."""

    def __init__(
        self, bank: Bank, entry: TemplateEntry, set_seed: int, lang: Lang, avoid: Iterable[str] = ()
    ) -> None:
        """``avoid`` has the digests of this template's questions in earlier sets."""
        self._bank, self._entry, self._set_seed, self._lang = bank, entry, set_seed, lang
        self._avoid = set(avoid)
        self._last_version_with: dict[int, str] = {}
        self._repeat_allowed = _NEW
        self._methods: dict[int, str] = {}
        """The method at each of the template's places, which the first version decides."""
        self._unseen: defaultdict[int, deque[Sequence[Question]]] = defaultdict(lambda: deque(maxlen=TRIES))
        """At each place, the latest draws that no earlier set has."""
        self.repeats = Repeats()

    def mark_used(self, version: str, use: int, parts: Sequence[Question]) -> None:
        """Avoid the numbers of a problem that a version already has, at one of the template's places."""
        self._take(self._judge(parts, version), version, use)

    def draw(self, version: str, kept_seeds: Sequence[int | None]) -> Iterator[Sequence[Question]]:
        """A version's problems, each with all its parts: that of each seed given, and a new one for None."""
        kept = {}
        for use, seed in enumerate(kept_seeds):
            if seed is not None:
                kept[use] = self._questions(self._bank.template(self._entry).draw(seed))
                self.mark_used(version, use, kept[use])
        seeds = derive_seeds(repeat(self._entry), self._set_seed, version)
        for use in range(len(kept_seeds)):
            yield kept.get(use) or self._draw_new(version, use, seeds)

    def _draw_new(self, version: str, use: int, seeds: Iterator[int]) -> Sequence[Question]:
        candidates = []
        for _ in range(TRIES):
            candidates.append(self._judge(self._questions(self._draw_with_method(seeds, use)), version))
            if candidates[-1].repetition <= self._repeat_allowed:
                break
        else:  # Another version's question is better than one that the class has seen.
            candidates += [self._judge(parts, version) for parts in self._unseen[use]]
        best = min(candidates, key=lambda candidate: candidate.repetition)
        self.repeats.within_set |= best.fingerprint in self._last_version_with
        self._repeat_allowed = max(self._repeat_allowed, best.repetition)
        self._take(best, version, use)
        return best.parts

    def _judge(self, parts: Sequence[Question], version: str) -> _Candidate:
        seen_in = self._last_version_with.get(mark := fingerprint(parts[0]))
        if seen_in == version:
            return _Candidate(_IN_THIS_VERSION, mark, parts)
        if self._is_in_earlier_set(parts):
            return _Candidate(_IN_EARLIER_SET, mark, parts)
        return _Candidate(_IN_ANOTHER_VERSION if seen_in else _NEW, mark, parts)

    def _take(self, chosen: _Candidate, version: str, use: int) -> None:
        self._last_version_with[chosen.fingerprint] = version
        self._methods.setdefault(use, chosen.parts[0].method)
        if self._is_in_earlier_set(chosen.parts):
            self.repeats.of_earlier_set = True
        elif self._avoid:
            self._unseen[use].append(chosen.parts)

    def _is_in_earlier_set(self, parts: Sequence[Question]) -> bool:
        return bool(self._avoid) and question_digest(parts[0]) in self._avoid

    def _questions(self, drawn: DrawnTemplate) -> Sequence[Question]:
        return drawn.questions(self._lang, typed=False)

    def _draw_with_method(self, seeds: Iterator[int], use: int) -> DrawnTemplate:
        """The next draw that needs the same method as the other versions do at this place."""
        for seed in islice(seeds, _TRIES_FOR_METHOD):
            with suppress(OtherMethod):
                drawn = self._bank.template(self._entry).draw(seed, method=self._methods.get(use, ""))
                self._methods.setdefault(use, drawn.method)
                return drawn
        raise TemplateError(
            Location(self._entry.path),
            Message("its `method` is hardly ever the same in two draws"),
            Message("Let `method` be a switch with a few values."),
        )


def repeat_notes(repeats: dict[str, Repeats]) -> list[Message]:
    """The notes on those templates, given by id, that ran out of numbers."""
    notes = []
    if ran_out := sorted(id_ for id_, own in repeats.items() if own.within_set):
        notes.append(
            Message("Too few different questions, so some repeat: {templates}", templates=short_list(ran_out))
        )
    if seen := sorted(id_ for id_, own in repeats.items() if own.of_earlier_set):
        notes.append(
            Message(
                "Some questions are the same as in an earlier set, because you named their code or their "
                "template has no others: {templates}",
                templates=short_list(seen),
            )
        )
    return notes
