"""Drawing one template's questions for version after version, without repeating their numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, repeat

import msgspec

from toukei.bank.bank import Bank
from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import derive_seeds
from toukei.bank.template.drawn_template import DrawnTemplate
from toukei.classroom.sets.problem_set import short_list
from toukei.i18n import Lang, Message
from toukei.question.model import Question

TRIES = 30
"""Draws that may all repeat earlier numbers before a template is taken to have run out."""

_TRIES_FOR_METHOD = 200
"""Draws in which a template that has several methods must come up with the one that the set uses."""

_NEW, _IN_ANOTHER_VERSION, _IN_THIS_VERSION = range(3)
"""How badly a draw repeats an earlier one."""
_NUMBER = re.compile(rb'"-?[0-9]')


class TemplateSampler:
    """Draws a template's questions. None of them depends on another template or on a later version."""

    def __init__(self, bank: Bank, entry: TemplateEntry, set_seed: int, lang: Lang) -> None:
        self._bank, self._entry, self._set_seed, self._lang = bank, entry, set_seed, lang
        self._last_version_with: dict[int, str] = {}
        self._repeat_allowed = _NEW
        self._methods: list[str] = []
        """The method at each of the template's places, which the first version decides."""

    @property
    def ran_out(self) -> bool:
        """Whether it has had to repeat a question."""
        return self._repeat_allowed != _NEW

    def mark_used(self, version: str, first_part: Question) -> None:
        """Avoid the numbers of a problem that a version already has."""
        self._last_version_with[_fingerprint(first_part)] = version
        self._methods.append(first_part.method)

    def draw(self, version: str, times: int) -> Iterator[Sequence[Question]]:
        """So many problems for a version, each with all its parts."""
        seeds = derive_seeds(repeat(self._entry), self._set_seed, version)
        for use in range(times):
            candidates = []
            for _ in range(TRIES):
                parts = self._draw_with_method(seeds, use).questions(self._lang, typed=False)
                fingerprint = _fingerprint(parts[0])
                seen_in = self._last_version_with.get(fingerprint)
                repetition = (
                    _IN_THIS_VERSION if seen_in == version else _IN_ANOTHER_VERSION if seen_in else _NEW
                )
                candidates.append((repetition, fingerprint, parts))
                if repetition <= self._repeat_allowed:
                    break
            repetition, fingerprint, parts = min(candidates, key=lambda candidate: candidate[0])
            self._repeat_allowed = max(self._repeat_allowed, repetition)
            self._last_version_with[fingerprint] = version
            yield parts

    def _draw_with_method(self, seeds: Iterator[int], use: int) -> DrawnTemplate:
        """The next draw that needs the same method as the other versions do at this place."""
        for seed in islice(seeds, _TRIES_FOR_METHOD):
            drawn = self._bank.template(self._entry).draw(seed)
            if use == len(self._methods):
                self._methods.append(drawn.method)
            if self._methods[use] in ("", drawn.method):
                return drawn
        raise TemplateError(
            Location(self._entry.path),
            Message("its `method` is hardly ever the same in two draws"),
            Message("Let `method` be a switch with a few values."),
        )


def repeats_note(template_ids: set[str]) -> Message:
    """The note on templates that ran out of numbers."""
    names = short_list(sorted(template_ids))
    return Message("Too few different questions, so some repeat: {templates}", templates=names)


def _fingerprint(question: Question) -> int:
    """The same for two draws with the same numbers or, from a pool or with no numbers, that ask the same."""
    given = msgspec.json.encode(question.given, enc_hook=str)
    if _NUMBER.search(given) and question.style not in ("sentence", "statements"):
        return hash(given)
    options = [option.body for option in question.options] if question.style in ("sentence", "chart") else []
    return hash((question.shared, question.text, frozenset(options)))
